//! The panel that goes with a board: beside it, or under it on a narrow screen. Its body scrolls if it must, over
//! rows of buttons that stay in sight.

use eframe::egui::{Color32, Frame, Margin, Rect, RichText, Sense, Ui, UiBuilder, Vec2, vec2};

use super::{Button, ButtonRow, scroll_area};
use crate::canvas::{Cut, Env};
use crate::theme::{sans, serif};

/// Between one part and the next.
pub const GAP: f32 = 4.0;
/// Within the scrolling body, so that a focus ring is not cut off.
const MARGIN: f32 = 6.0;
/// Above and below the heading and the body.
const MARGINS: f32 = 17.0;
/// Of the screen's height, for a panel under the board.
const MOST_SHARE: f32 = 0.56;
/// The side of a button in the heading.
const ICON: f32 = 44.0;
const WIDEST: f32 = 620.0;

type Body<'a> = Box<dyn FnOnce(&mut Ui, f32) + 'a>;

#[derive(Clone, Copy)]
pub struct Panel {
    pub rect: Rect,
    pub is_beside: bool,
}

impl Panel {
    /// Takes it out of `screen`. Under the board it is as tall as `height` says, given the width of its contents.
    pub fn cut(screen: &mut Rect, height: impl FnOnce(f32) -> f32) -> Self {
        let is_beside =
            screen.width() >= screen.height() * if screen.width() >= 600.0 { 1.0 } else { 1.4 };
        let rect = match is_beside {
            true => screen.cut_right((screen.width() * 0.25).clamp(284.0, 300.0).round(), 0.0),
            false => screen.cut_bottom(
                height(contents_width(*screen)).min(MOST_SHARE * screen.height()).ceil(),
                0.0,
            ),
        };
        Self { rect, is_beside }
    }

    fn paint_ground(&self, ui: &Ui, env: &Env) {
        let canvas = env.canvas(ui.painter());
        let rect = self.rect;
        let edge = match self.is_beside {
            true => rect.with_max_x(rect.left() + 1.0),
            false => rect.with_max_y(rect.top() + 1.0),
        };
        canvas.fill(rect, 0.0, env.palette.paper);
        canvas.fill(edge, 0.0, env.palette.line);
    }

    /// `body` is given how far down it can reach without scrolling. `key` tells this panel from others.
    pub fn show<T>(
        &self,
        ui: &mut Ui,
        env: &Env,
        key: &str,
        body: impl FnOnce(&mut Ui, f32) -> Option<T>,
        footer: Vec<ButtonRow<T>>,
    ) -> Option<T> {
        let mut ui = ui.new_child(UiBuilder::new().id_salt(key).max_rect(self.rect));
        ui.spacing_mut().item_spacing.y = GAP;
        let width = contents_width(self.rect);
        let footer_height = footer.iter().map(|row| row.height(&ui, env, width)).sum();
        let mut chosen = None;
        let body = Box::new(|ui: &mut Ui, bottom| chosen = body(ui, bottom));
        let mut below = self.show_body(&mut ui, env, body, footer_height);
        footer.into_iter().map(|row| row.show(&mut below, env)).fold(chosen, Option::or)
    }

    /// Returns where the footer goes.
    fn show_body(&self, ui: &mut Ui, env: &Env, body: Body, footer_height: f32) -> Ui {
        self.paint_ground(ui, env);
        let width = contents_width(self.rect);
        let is_roomy = self.is_beside && self.rect.height() > 600.0;
        let mut room = self
            .rect
            .shrink2(vec2((self.rect.width() - width) / 2.0, if is_roomy { 10.0 } else { 2.0 }));
        let footer_rect = room.cut_bottom(footer_height, 0.0);

        let mut above = ui.new_child(UiBuilder::new().max_rect(room.expand2(vec2(MARGIN, 0.0))));
        let margins = Frame::new().inner_margin(Margin::symmetric(MARGIN as i8, GAP as i8));
        let shown = scroll_area(0.0).auto_shrink(false).show(&mut above, |ui| {
            margins.show(ui, |ui| body(ui, ui.cursor().top() + room.height() - 2.0 * GAP));
        });
        if shown.content_size.y > shown.inner_rect.height() + 1.0 {
            let rule = room.with_min_y(room.bottom() - 1.0);
            env.canvas(ui.painter()).fill(rule, 0.0, env.palette.line);
        }
        ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer_rect))
    }
}

fn contents_width(panel: Rect) -> f32 {
    (panel.width() - 20.0).min(WIDEST)
}

/// What a panel under a board needs for its [`heading`] and `footer`.
pub fn height_without_body<T>(
    ui: &Ui,
    env: &Env,
    width: f32,
    [title, detail]: &[String; 2],
    footer: &[ButtonRow<T>],
) -> f32 {
    let height = |text: &str, font| {
        ui.painter().layout(text.to_owned(), font, Color32::PLACEHOLDER, width - 50.0).size().y
    };
    let heading = height(title, serif(19.0)) + height(detail, sans(12.5));
    MARGINS + heading.max(ICON) + footer.iter().map(|row| row.height(ui, env, width)).sum::<f32>()
}

/// What is left of `screen` by a square board that takes `share` of its width, with the strip above it.
pub fn spare_height(screen: Rect, share: f32) -> f32 {
    screen.height() - share * screen.width() - 64.0
}

/// Fills what a short body leaves empty, down to `bottom`.
pub fn decorate(ui: &Ui, env: &Env, bottom: f32) {
    env.canvas(ui.painter()).waves(ui.available_rect_before_wrap().with_max_y(bottom));
}

/// A panel's first row. Returns whether `way_out` was clicked.
pub fn heading(ui: &mut Ui, env: &Env, way_out: Button, words: &[String; 2]) -> bool {
    heading_with_tools(ui, env, way_out, words, Vec::new()).is_some()
}

/// Returns the number of the button that was clicked, from the left.
pub(super) fn heading_with_tools(
    ui: &mut Ui,
    env: &Env,
    way_out: Button,
    [title, detail]: &[String; 2],
    tools: Vec<Button>,
) -> Option<usize> {
    let row = ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(ICON));
        let mut clicked = way_out.clicked(ui, env, place).then_some(0);
        let mut rest = ui.available_rect_before_wrap().with_max_y(place.bottom());
        let mut corner = rest.cut_right(ICON * tools.len() as f32, 0.0);
        ui.vertical(|ui| {
            ui.set_max_width(rest.width());
            ui.spacing_mut().item_spacing.y = -2.0;
            ui.label(RichText::new(title).font(serif(19.0)));
            caption(ui, env, detail);
        });
        for (tool, number) in tools.into_iter().zip(1..) {
            if tool.clicked(ui, env, corner.cut_left(ICON, 0.0)) {
                clicked = Some(number);
            }
        }
        clicked
    });
    row.inner
}

/// The next place in `ui`, across its whole width, for something that is painted.
pub fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// A line of small print, which wraps.
pub fn caption(ui: &mut Ui, env: &Env, text: &str) {
    ui.label(RichText::new(text).font(sans(12.5)).color(env.palette.faint_ink));
}
