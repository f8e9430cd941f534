//! The layout of every screen that has a board: a strip above the board, and a panel beside it or under it.

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use super::panel::{self, Panel};
use super::{Button, ButtonRow, Strip, Style};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};

/// Above the strip, and between it and the board.
const STRIP_MARGIN: f32 = 3.0;
/// Of the height that the panel leaves. A strip that needs more scrolls.
const MOST_STRIP_SHARE: f32 = 0.42;
/// A title, and two lines.
const STEADY_STRIP: f32 = 64.0;

pub struct Stage {
    header: Rect,
    /// The board's.
    pub area: Rect,
    pub panel: Panel,
}

/// The height that the strip asked for when it was last shown. What it says is not known until the board has had its
/// input, so the room is made a frame later.
fn wanted_height(ui: &Ui) -> f32 {
    ui.data(|data| data.get_temp(Id::unique("strip"))).unwrap_or(0.0)
}

impl Stage {
    /// Under the board, the panel is as tall as `panel_height` says, given the width of its contents.
    pub fn new(ui: &Ui, panel_height: impl FnOnce(f32) -> f32) -> Self {
        let mut room = ui.max_rect();
        let panel = Panel::cut(&mut room, panel_height);
        let margin = (room.size().min_elem() * 0.028).clamp(6.0, 24.0).round();
        let usual = (room.height() * 0.1).clamp(54.0, 76.0);
        let height = wanted_height(ui).min(MOST_STRIP_SHARE * room.height()).max(usual);
        room = room.shrink2(vec2(margin, 0.0));
        let header = room.cut_top(height.round(), 0.0);
        Self { header, area: room.with_max_y(room.bottom() - margin), panel }
    }

    /// For [`Stage::show_panel`]. Under the board, that has `body_height` between `heading` and `footer`.
    pub fn with_body<T>(
        ui: &Ui,
        env: &Env,
        heading: &[String; 2],
        body_height: f32,
        footer: &[ButtonRow<T>],
    ) -> Self {
        Self::new(ui, |width| {
            panel::height_without_body(ui, env, width, heading, footer) + body_height
        })
    }

    /// As [`Panel::show`], under a title, a line of detail and the way back, which means `back`.
    pub fn show_panel<T>(
        &self,
        ui: &mut Ui,
        env: &Env,
        heading: &[String; 2],
        back: T,
        body: impl FnOnce(&mut Ui, f32) -> Option<T>,
        footer: Vec<ButtonRow<T>>,
    ) -> Option<T> {
        self.show_panel_with_tools(ui, env, heading, (back, Vec::new()), body, footer)
    }

    /// `tools` are icons, at the right of the title.
    pub fn show_panel_with_tools<T>(
        &self,
        ui: &mut Ui,
        env: &Env,
        heading: &[String; 2],
        (back, tools): (T, Vec<(Button, T)>),
        body: impl FnOnce(&mut Ui, f32) -> Option<T>,
        footer: Vec<ButtonRow<T>>,
    ) -> Option<T> {
        let way_out = Button::new(env, "back", Style::Icon).icon(Icon::Return);
        let (tools, mut meanings): (_, Vec<_>) = tools.into_iter().unzip();
        meanings.insert(0, back);
        let body = |ui: &mut Ui, bottom| {
            let clicked = panel::heading_with_tools(ui, env, way_out, heading, tools);
            body(ui, bottom).or(clicked.map(|number| meanings.swap_remove(number)))
        };
        self.panel.show(ui, env, &heading[0], body, footer)
    }

    /// All the room above `board`. Its width is not the board's, which depends on the strip's height.
    fn room_above(&self, board: Rect) -> Rect {
        let width = (self.header.height() + self.area.height()).max(640.0).min(self.header.width());
        let room = self.header.with_max_y(board.top().max(self.header.bottom()));
        room.shrink2(vec2((room.width() - width) / 2.0, STRIP_MARGIN))
    }

    /// The place of a strip of one row, just above `board`.
    pub fn strip_place(&self, board: Rect) -> Rect {
        let room = self.room_above(board);
        let gap = ((room.height() - Strip::<()>::HEIGHT) / 2.0).clamp(0.0, 6.0);
        room.translate(vec2(0.0, -gap)).cut_bottom(Strip::<()>::HEIGHT, 0.0)
    }

    /// Shows it above `board`, which gives way if the strip needs more room. Returns what was clicked.
    pub fn show_strip<T>(&self, ui: &mut Ui, env: &Env, board: Rect, strip: Strip<T>) -> Option<T> {
        Self::reserve_for_strip(ui, self.height_for(ui, env, board, &strip));
        self.show_passing_strip(ui, env, board, strip)
    }

    /// As [`Stage::show_strip`], but the board seldom moves: `most` is the most that the strip has needed at its
    /// present width, and it keeps that.
    pub fn show_steady_strip<T>(
        &self,
        ui: &mut Ui,
        env: &Env,
        board: Rect,
        strip: Strip<T>,
        most: &mut Vec2,
    ) -> Option<T> {
        let width = self.area.width();
        let before = if width == most.x { most.y } else { STEADY_STRIP };
        *most = vec2(width, self.height_for(ui, env, board, &strip).max(before));
        Self::reserve_for_strip(ui, most.y);
        self.show_passing_strip(ui, env, board, strip)
    }

    /// What `strip` needs above the board.
    fn height_for<T>(&self, ui: &Ui, env: &Env, board: Rect, strip: &Strip<T>) -> f32 {
        strip.height(ui, env, self.room_above(board).width()) + 2.0 * STRIP_MARGIN
    }

    /// As [`Stage::show_strip`], for words that come and go while the player is aiming at the board. That stays
    /// put, and they scroll if they must.
    pub fn show_passing_strip<T>(
        &self,
        ui: &mut Ui,
        env: &Env,
        board: Rect,
        strip: Strip<T>,
    ) -> Option<T> {
        let room = self.room_above(board);
        let height = strip.height(ui, env, room.width());
        let bottom = self.strip_place(board).bottom().max(room.top() + height).min(room.bottom());
        strip.show(ui, env, room.with_max_y(bottom).with_min_y((bottom - height).max(room.top())))
    }

    /// Keeps at least `height` above the board from now on.
    pub fn reserve_for_strip(ui: &Ui, height: f32) {
        if height != wanted_height(ui) {
            ui.data_mut(|data| data.insert_temp(Id::unique("strip"), height));
            ui.ctx().request_repaint();
        }
    }
}
