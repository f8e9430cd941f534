//! The home screen: the five games as they stand, and the app's name in the sixth place.

use eframe::egui::{Align2, Key, Rect, Ui, vec2};
use itsutsu_words::of_game;

use super::Request;
use super::table::AnyTable;
use super::widgets::{Button, Style, control, focus_ring};
use crate::art::icons::{Emblem, Icon};
use crate::canvas::{Cut, Env, square};
use crate::theme::{brush, sans, serif};

pub fn show(ui: &Ui, env: &Env, tables: &[Box<dyn AnyTable>], listening: bool) -> Option<Request> {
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
        sans((13.0 * scale).round().max(11.0)),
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

fn title(ui: &Ui, env: &Env, rect: Rect) -> Option<Request> {
    let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
    let mut inside = rect.shrink2(vec2(rect.width() * 0.05, rect.height() * 0.04));
    // Too small for their names, they stand in one row.
    let is_small = inside.width() < 250.0 || inside.height() < 220.0;
    let places = match is_small {
        true => inside.cut_bottom(38.0, 8.0).columns(2.0),
        false => {
            let [[c, d], [a, b]] = [(); 2].map(|()| inside.cut_bottom(38.0, 8.0).columns(8.0));
            [a, b, c, d]
        }
    };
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
        inside.cut_top(14.0 * unit, 0.0),
        Align2::CENTER_CENTER,
        "I T S U T S U",
        serif((8.0 * unit).round().max(11.0)),
        palette.ink,
    );
    canvas.text(
        inside.cut_top(12.0 * unit, 0.0),
        Align2::CENTER_CENTER,
        &env.words.get("app-tagline"),
        sans((5.5 * unit).round().max(11.0)),
        palette.faint_ink,
    );
    let doors = [
        ("puzzles", Icon::Puzzle, Request::Puzzles),
        ("records", Icon::Records, Request::Records),
        ("statistics", Icon::Bars, Request::Statistics),
        ("settings", Icon::Settings, Request::Settings),
    ];
    let style = if is_small { Style::Icon } else { Style::Card };
    let clicked = |((id, icon, request), rect)| {
        Button::new(env, id, style).icon(icon).clicked(ui, env, rect).then_some(request)
    };
    doors.into_iter().zip(places).map(clicked).fold(None, Option::or)
}
