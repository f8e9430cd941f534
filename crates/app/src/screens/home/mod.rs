//! The home screen: the five games as they stand, and the app's name in the sixth place. Under them is the day.

mod today;

use eframe::egui::{Align2, Key, Rect, Ui, UiBuilder, Vec2, vec2};
use itsutsu_store::Store;
use itsutsu_words::of_game;

use self::today::Today;
use super::friends::Lookout;
use super::table::AnyTable;
use super::{AppAction, Place, ScreenContext};
use crate::art::icons::{Emblem, Icon};
use crate::canvas::{Canvas, Cut, Env, square};
use crate::theme::{brush, legible, sans, serif};
use crate::widgets::{Button, ButtonRow, Style, control, focus_ring, scroll_area};

/// With less for each row, the screen scrolls.
const LEAST_HEIGHT: f32 = 144.0;

#[derive(Default)]
pub struct Home {
    today: Option<Today>,
    lookout: Option<Lookout>,
}

impl Home {
    /// What it says of the day may have changed.
    pub fn refresh(&mut self) {
        self.today = None;
        self.lookout = None;
    }

    pub fn update(&mut self, env: &Env, store: &Store) {
        self.lookout.get_or_insert_with(|| Lookout::new(env, store)).update(env, store);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: ScreenContext) -> Option<AppAction> {
        let day = cx.env.today_on_show();
        self.today.take_if(|today| today.day != day);
        let today = self.today.get_or_insert_with(|| Today::read(day, cx));
        today.friends = self.lookout.as_ref().and_then(Lookout::summary);
        show(ui, cx, today)
    }
}

fn show(ui: &mut Ui, cx: ScreenContext, today: &Today) -> Option<AppAction> {
    let screen = ui.max_rect().size();
    let columns = if screen.x > screen.y * 0.95 { 3 } else { 2 };
    let counts = vec2(columns as f32, (cx.tables.len() + 1).div_ceil(columns) as f32);
    let gap = (screen.min_elem() * 0.03).clamp(8.0, 32.0).round();
    let pitch_over = |band: f32| {
        let room = (screen - vec2(gap, gap + band)) / counts;
        let pitch = room.min(vec2((room.y * 1.15).max(240.0), (room.x * 1.2).max(190.0)));
        pitch.max(vec2(0.0, LEAST_HEIGHT)).floor()
    };
    // The band's height depends on the grid's width, which hardly depends on that.
    let width = pitch_over(4.0 * gap + 64.0).x * counts.x;
    let band = today.height(ui, cx.env, width - gap, gap) + gap;
    let pitch = pitch_over(band);
    let whole = pitch * counts + vec2(0.0, band);
    let scrolling = scroll_area(0.0).id_salt("home").auto_shrink(false);
    let shown = scrolling.show(ui, |ui| {
        let (_, all) = ui.allocate_space(screen.max(whole));
        let corner = all.center() - whole / 2.0;
        let place = |index: usize| {
            let offset = pitch * vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_min_size(corner + offset, pitch).shrink(gap / 2.0)
        };
        let mut chosen = None;
        for (index, table) in cx.tables.iter().enumerate() {
            let key = Key::from_name(&(index + 1).to_string());
            let by_key = key.is_some_and(|key| ui.input(|input| input.key_pressed(key)));
            if card(ui, cx.env, table.as_ref(), place(index + 1)) || by_key {
                chosen = Some(Place::Table(table.name().to_owned()));
            }
        }
        let band = Rect::from_min_size(corner, whole).cut_bottom(band, 0.0).shrink(gap / 2.0);
        let chosen = chosen.or(today.show(ui, cx.env, band, gap));
        chosen.or(title(ui, cx.env, place(0), today.game))
    });
    shown.inner.map(AppAction::Go)
}

fn card(ui: &Ui, env: &Env, table: &dyn AnyTable, rect: Rect) -> bool {
    let canvas = env.canvas(ui.painter());
    let palette = env.palette;
    let name = env.words.say(&of_game(table.name(), "name"));
    let response = control(ui, env, rect, table.name(), &name, true);
    canvas.shadow(rect.shrink(2.0), 14.0, if response.hovered() { 8.0 } else { 3.0 });
    canvas.surface(rect, 14.0, palette.paper);
    if response.hovered() {
        canvas.outline(rect, 14.0, 1.5, palette.accent);
    }
    focus_ring(ui, env, &response, 14.0);
    let scale = (rect.height() / 330.0).clamp(0.7, 1.5);
    let mut inside =
        rect.shrink2(if scale > 0.7 { Vec2::splat(16.0 * scale) } else { vec2(4.0, 7.0) });
    let (in_progress, caption) = table.caption();
    let colour = if in_progress { palette.accent } else { palette.faint_ink };
    for (text, font, colour) in [
        (env.words.say(&caption), sans(legible(13.0 * scale)), colour),
        (name, serif((20.0 * scale).round()), palette.ink),
    ] {
        let taken = canvas.paragraph(inside, Align2::CENTER_BOTTOM, &text, font, colour);
        inside.cut_bottom(taken.height(), 4.0 * scale);
    }
    inside.cut_bottom(8.0 * scale, 0.0);
    table.thumbnail(&canvas.clipped(rect), inside);
    response.clicked()
}

/// `learning` is the game whose course opens first.
fn title(ui: &mut Ui, env: &Env, rect: Rect, learning: &str) -> Option<Place> {
    let canvas = env.canvas(ui.painter());
    let mut inside = rect
        .shrink2((0.1 * (rect.size() - Vec2::splat(170.0))).clamp(Vec2::ZERO, 0.05 * rect.size()));
    let doors = [
        ("learn", Icon::Book, Place::Course(learning.to_owned())),
        ("records", Icon::Records, Place::Records),
        ("statistics", Icon::Bars, Place::Statistics),
        ("settings", Icon::Settings, Place::Settings),
    ];
    let is_small = inside.width() < 250.0 || inside.height() < 220.0;
    let style = if is_small { Style::Tool } else { Style::Card };
    let doors = doors.map(|(id, icon, place)| (Button::new(env, id, style).icon(icon), place));
    let doors = ButtonRow(doors.into());
    let place = inside.cut_bottom(doors.height(ui, env, inside.width()), 0.0);
    paint_name(&canvas, inside);
    doors.show(&mut ui.new_child(UiBuilder::new().max_rect(place)), env)
}

/// With as many of the lines under it as there is room for. On a small phone the doors need that.
fn paint_name(canvas: &Canvas, mut room: Rect) {
    let palette = canvas.env.palette;
    let unit = room.height() / 100.0;
    room.cut_bottom(8.0 * unit, 0.0);
    let lines = [
        (canvas.env.words.get("app-tagline"), sans(legible(5.5 * unit)), palette.faint_ink, 100.0),
        ("I T S U T S U".to_owned(), serif(legible(8.0 * unit)), palette.ink, 56.0),
    ];
    for (text, font, colour, least_height) in lines {
        if 100.0 * unit >= least_height {
            let taken = canvas.paragraph(room, Align2::CENTER_BOTTOM, &text, font, colour);
            room.cut_bottom(taken.height(), 3.0 * unit);
        }
    }
    let size = legible((0.75 * room.height()).min(0.4 * room.width()));
    let name = canvas.text(room, Align2::CENTER_CENTER, "五つ", brush(size), palette.ink);
    canvas.sprite(&Emblem, square(name.right_center() + vec2(0.1, 0.3) * size, size * 0.26));
}
