//! The frame of a screen that has no board: one column, under a title and the way home.

use eframe::egui::{Align2, Frame, Margin, Rect, RichText, Ui, UiBuilder, vec2};
use itsutsu_kit::Message;

use super::{Button, Style, scroll_area};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::theme::{sans, serif};

pub struct Page {
    /// What is left of the title's row.
    pub heading: Rect,
    pub body: Rect,
    /// Whether the way home has been taken.
    pub leaves: bool,
    /// Keeps its scrolling apart from other pages'.
    title: &'static str,
}

impl Page {
    /// `title` is a message's ID.
    pub fn begin(ui: &Ui, env: &Env, title: &'static str) -> Self {
        let screen = ui.max_rect();
        let side = ((screen.width() - 820.0) / 2.0).max(4.0).round();
        let mut body = screen.shrink2(vec2(side, if screen.height() < 600.0 { 4.0 } else { 16.0 }));
        let mut heading = body.cut_top(44.0, 4.0).shrink2(vec2(4.0, 0.0));
        let home = Button::new(env, "home", Style::Icon).icon(Icon::Home);
        let leaves = home.clicked(ui, env, heading.cut_left(44.0, 4.0));
        let canvas = env.canvas(ui.painter());
        let name = env.words.get(title);
        let name = canvas.text(heading, Align2::LEFT_CENTER, &name, serif(22.0), env.palette.ink);
        Self { heading: heading.with_min_x(name.right() + 4.0), body, leaves, title }
    }

    /// Runs `contents` in the body, which scrolls. It starts from the top whenever `key` is new.
    pub fn scroll<T>(&self, ui: &mut Ui, key: u32, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let mut body = ui.new_child(UiBuilder::new().max_rect(self.body));
        scroll_area(0.0)
            .id_salt((self.title, key))
            .auto_shrink(false)
            .show(&mut body, contents)
            .inner
    }
}

/// For a body that has nothing else to show. `id` is that of a message.
pub fn say_nothing_here(ui: &mut Ui, env: &Env, id: &str) {
    ui.add_space((ui.available_height() / 3.0).clamp(0.0, 160.0));
    let text = RichText::new(env.words.get(id)).font(sans(15.0)).color(env.palette.faint_ink);
    ui.vertical_centered(|ui| ui.label(text));
}

/// The next sheet of paper in a scrolling body, as tall as `contents` make it. They keep clear of the last `aside` of
/// its width. Returns its place too.
pub fn sheet<T>(
    ui: &mut Ui,
    env: &Env,
    aside: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> (Rect, T) {
    let edge = if env.palette.is_stark { 1.0 } else { 0.0 };
    let frame = Frame::new().fill(env.palette.paper).stroke((edge, env.palette.line));
    let frame = frame.corner_radius(10).inner_margin(Margin::symmetric(12, 6));
    let shown = frame.outer_margin(Margin::symmetric(4, 0)).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 40.0));
        let room = ui.available_width() - aside;
        let column = ui.vertical(|ui| {
            ui.set_max_width(room);
            contents(ui)
        });
        column.inner
    });
    (shown.response.rect.shrink2(vec2(4.0, 0.0)), shown.inner)
}

/// A [`sheet`] with a heading.
pub fn titled<T>(
    ui: &mut Ui,
    env: &Env,
    title: &Message,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let contents = |ui: &mut Ui| {
        ui.label(RichText::new(env.words.say(title)).font(serif(16.0)));
        contents(ui)
    };
    sheet(ui, env, 0.0, contents).1
}
