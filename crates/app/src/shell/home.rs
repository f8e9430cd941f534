//! The home screen: the five games as they stand, and the app's name in the sixth place.

use eframe::egui::{Align2, Key, Rect, Ui, UiBuilder, vec2};
use itsutsu_words::of_game;

use super::Request;
use super::button_row::ButtonRow;
use super::table::AnyTable;
use super::widgets::{Button, Style, control, focus_ring};
use crate::art::icons::{Emblem, Icon};
use crate::canvas::{Cut, Env, square};
use crate::theme::{brush, sans, serif};

pub fn show(
    ui: &mut Ui,
    env: &Env,
    tables: &[Box<dyn AnyTable>],
    listening: bool,
) -> Option<Request> {
    let screen = ui.max_rect();
    let columns = if screen.width() > screen.height() * 0.95 { 3 } else { 2 };
    let counts = vec2(columns as f32, (tables.len() + 1).div_ceil(columns) as f32);
    let gap = (screen.size().min_elem() * 0.03).clamp(10.0, 32.0).round();
    let room = (screen.size() - vec2(gap, gap) * 1.6) / counts;
    let pitch = room.min(vec2(room.y * 1.15, room.x * 1.2)).floor();
    let corner = screen.center() - pitch * counts / 2.0;
    let place = |index: usize| {
        Rect::from_min_size(
            corner + pitch * vec2((index % columns) as f32, (index / columns) as f32),
            pitch,
        )
        .shrink(gap / 2.0)
    };

    let mut request = None;
    for (index, table) in tables.iter().enumerate() {
        let by_key = Key::from_name(&(index + 1).to_string())
            .is_some_and(|key| listening && ui.input(|input| input.key_pressed(key)));
        if card(ui, env, table.as_ref(), place(index + 1)) || by_key {
            request = Some(Request::Table(index));
        }
    }
    request.or(title(ui, env, place(0)))
}

fn card(ui: &Ui, env: &Env, table: &dyn AnyTable, rect: Rect) -> bool {
    let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
    let name = env.words.say(&of_game(table.name(), "name"));
    let response = control(ui, env, rect, table.name(), &name, true);
    canvas.shadow(rect.shrink(2.0), 14.0, if response.hovered() { 8.0 } else { 3.0 });
    canvas.surface(rect, 14.0, palette.paper);
    if response.hovered() {
        canvas.outline(rect, 14.0, 1.5, palette.accent);
    }
    focus_ring(ui, env, &response, 14.0);
    let scale = (rect.height() / 330.0).clamp(0.72, 1.5);
    let mut inside = rect.shrink(16.0 * scale);
    let (in_progress, caption) = table.caption();
    let colour = if in_progress { palette.accent } else { palette.faint_ink };
    canvas.text(
        inside.cut_bottom(18.0 * scale, 0.0),
        Align2::CENTER_CENTER,
        &env.words.say(&caption),
        sans((13.0 * scale).round().max(12.0)),
        colour,
    );
    canvas.text(
        inside.cut_bottom(30.0 * scale, 12.0 * scale),
        Align2::CENTER_CENTER,
        &name,
        serif((20.0 * scale).round()),
        palette.ink,
    );
    table.thumbnail(&canvas.clipped(rect), inside);
    response.clicked()
}

fn title(ui: &mut Ui, env: &Env, rect: Rect) -> Option<Request> {
    let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
    let mut inside = rect.shrink2(vec2(rect.width() * 0.05, rect.height() * 0.04));
    let doors = [
        ("puzzles", Icon::Puzzle, Request::Puzzles),
        ("records", Icon::Records, Request::Records),
        ("statistics", Icon::Bars, Request::Statistics),
        ("settings", Icon::Settings, Request::Settings),
    ];
    let is_small = inside.width() < 250.0 || inside.height() < 220.0;
    let style = if is_small { Style::Tool } else { Style::Card };
    let doors = doors.map(|(id, icon, request)| (Button::new(env, id, style).icon(icon), request));
    let doors = ButtonRow(doors.into());
    let place = inside.cut_bottom(doors.height(ui, env, inside.width()), 0.0);
    let unit = inside.height() / 100.0;
    inside.cut_top(8.0 * unit, 0.0);
    let size = (46.0 * unit).min(inside.width() * 0.4).round();
    let name = canvas.text(
        inside.cut_top(52.0 * unit, 0.0),
        Align2::CENTER_CENTER,
        "五つ",
        brush(size),
        palette.ink,
    );
    canvas.sprite(&Emblem, square(name.right_center() + vec2(0.1, 0.3) * size, size * 0.26));
    canvas.text(
        inside.cut_top((14.0 * unit).max(18.0), 0.0),
        Align2::CENTER_CENTER,
        "I T S U T S U",
        serif((8.0 * unit).round().max(12.0)),
        palette.ink,
    );
    // On a small phone the doors need its room.
    if unit > 1.0 {
        let (place, tagline) = (inside.cut_top(16.0 * unit, 0.0), env.words.get("app-tagline"));
        let font = sans((5.5 * unit).round().max(12.0));
        canvas.text(place, Align2::CENTER_CENTER, &tagline, font, palette.faint_ink);
    }
    doors.show(&mut ui.new_child(UiBuilder::new().max_rect(place)), env)
}
