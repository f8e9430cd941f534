//! The frame of a screen that has no board: one column, under a title and the way home.

use eframe::egui::{Align2, Frame, Margin, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::Request;
use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::theme::{sans, serif};

pub struct Page {
    /// What is left of the title's row.
    pub heading: Rect,
    pub body: Rect,
    pub request: Option<Request>,
}

impl Page {
    /// `title` is a message's ID.
    pub fn begin(ui: &Ui, env: &Env, title: &str) -> Self {
        let screen = ui.max_rect();
        let mut body =
            screen.shrink2(vec2(((screen.width() - 820.0) / 2.0).max(10.0).round(), 16.0));
        let mut heading = body.cut_top(40.0, 10.0).shrink2(vec2(4.0, 0.0));
        let home = Button::new(env, "home", Style::Icon).icon(Icon::Home);
        let request = home.clicked(ui, env, heading.cut_left(40.0, 8.0)).then_some(Request::Home);
        let (canvas, title) = (env.canvas(ui.painter()), env.words.get(title));
        let title = canvas.text(heading, Align2::LEFT_CENTER, &title, serif(24.0), env.palette.ink);
        Self { heading: heading.with_min_x(title.right() + 12.0), body, request }
    }

    /// Runs `contents` in the body, which scrolls. It starts from the top whenever `key` is new.
    pub fn scroll<T>(&self, ui: &mut Ui, key: u32, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let mut body = ui.new_child(UiBuilder::new().max_rect(self.body));
        ScrollArea::vertical().id_salt(key).auto_shrink(false).show(&mut body, contents).inner
    }

    /// In the middle of a body that has nothing else to show.
    pub fn say(&self, ui: &Ui, env: &Env, id: &str) {
        let (canvas, text) = (env.canvas(ui.painter()), env.words.get(id));
        canvas.paragraph(
            self.body,
            Align2::CENTER_CENTER,
            &text,
            sans(15.0),
            env.palette.faint_ink,
        );
    }
}

/// The next sheet of paper in a scrolling body.
pub fn card(ui: &mut Ui, env: &Env, height: f32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let rect = rect.shrink2(vec2(4.0, 2.0));
    env.canvas(ui.painter()).surface(rect, 10.0, env.palette.paper);
    rect
}

/// As [`card`], as tall as `contents` make it. They keep clear of the last `aside` of its width. Returns the card too.
pub fn sheet<T>(
    ui: &mut Ui,
    env: &Env,
    aside: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> (Rect, T) {
    let edge = if env.palette.is_stark { 1.0 } else { 0.0 };
    let frame = Frame::new().fill(env.palette.paper).stroke((edge, env.palette.line));
    let frame = frame.corner_radius(10).inner_margin(Margin::symmetric(12, 8));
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
