//! Screens with a board on which no game is being played: the review, puzzles, the opening explorer and the
//! guided first game.
//! Nothing that is done on one changes a record.

mod drill;
mod explorer;
mod graph;
mod guide;
mod line_player;
mod review;
mod review_panel;
mod review_strip;
mod sandbox;

use std::any::Any;
use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use itsutsu_kit::Message;
use itsutsu_store::Store;

pub use self::drill::{Day, Drill, PuzzleKind, PuzzleSource};
pub use self::explorer::Explorer;
pub use self::guide::GuidedGame;
pub use self::line_player::LinePlayer;
pub use self::review::Reviewer;
use super::table::layout;
use super::widgets::{Button, Style};
use super::{Place, Request};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env, square};
use crate::narrator::Voice;
use crate::theme::{ON_SEAL, rgb, sans, serif};

const GAP: f32 = 6.0;
const LEAST_HEADER: f32 = 62.0;

pub trait Study: Any + Send {
    fn game(&self) -> &'static str;
    fn place(&self) -> Place;
    /// Runs one frame. `now` is `None` under a dialog.
    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) -> Option<Request>;
    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool;
}

/// A study's screen, laid out as a table's is.
struct Stage {
    header: Rect,
    area: Rect,
    panel: Rect,
    /// What is left of the panel's first row, and of the rest of it.
    heading: Rect,
    room: Rect,
    is_beside: bool,
    request: Option<Request>,
}

impl Stage {
    /// `title` is a message's ID.
    fn begin(ui: &Ui, env: &Env, title: &str) -> Self {
        Self::with_header(ui, env, title, |_| LEAST_HEADER)
    }

    /// `least_height` is that of the strip above the board, given its width.
    fn with_header(ui: &Ui, env: &Env, title: &str, least_height: fn(f32) -> f32) -> Self {
        let (panel, rest) = layout::split(ui.max_rect());
        let ((header, area), canvas) = (layout::header_and_board(rest), env.canvas(ui.painter()));
        // A study has whole sentences to say there.
        let extra = (least_height(header.width()) - header.height()).max(0.0);
        let (header, area) =
            (header.with_max_y(header.bottom() + extra), area.with_min_y(area.top() + extra));
        panel.paint_ground(ui, env);
        let mut room = layout::inside(panel);
        let mut heading = room.cut_top(34.0, GAP);
        let back = Button::new(env, "back", Style::Icon).icon(Icon::Return);
        let request = back.clicked(ui, env, heading.cut_left(32.0, 4.0)).then_some(Request::Back);
        let title = canvas.text(
            heading,
            Align2::LEFT_CENTER,
            &env.words.get(title),
            serif(19.0),
            env.palette.ink,
        );
        Self {
            header,
            area,
            panel: panel.rect,
            heading: heading.with_min_x(title.right() + 8.0),
            room,
            is_beside: panel.is_beside,
            request,
        }
    }

    /// Fills what a short panel leaves empty, below `top`.
    fn decorate(&self, ui: &Ui, env: &Env, top: f32) {
        if self.is_beside {
            env.canvas(ui.painter()).waves(self.panel.with_min_y(top).shrink2(vec2(1.0, 0.0)));
        }
    }

    /// The strip above the board, as wide as that is within reason.
    fn strip(&self, board: Rect) -> Rect {
        let width = board.width().max(680.0).min(self.header.width());
        let strip = self.header.shrink2(vec2((self.header.width() - width) / 2.0, -5.0));
        strip.translate(vec2(0.0, (board.top() - self.area.top()).max(0.0)))
    }
}

/// A screen reader speaks it whenever it changes.
fn say_in(ui: &Ui, env: &Env, rect: Rect, message: &Message, size: f32, colour: Color32) {
    let canvas = env.canvas(ui.painter()).voiced(Voice::Announced);
    canvas.paragraph(rect, Align2::LEFT_CENTER, &env.words.say(message), sans(size), colour);
}

/// Fills the strip above the board with good news.
fn congratulate(ui: &Ui, env: &Env, strip: Rect, id: &str, size: f32) {
    let (canvas, banner) =
        (env.canvas(ui.painter()).voiced(Voice::Announced), strip.shrink2(vec2(0.0, 5.0)));
    canvas.fill(banner, 10.0, rgb(0x1d7a45));
    let mut inside = banner.shrink2(vec2(14.0, 2.0));
    canvas.tinted(&Icon::Check, square(inside.cut_left(28.0, 10.0).center(), 28.0), ON_SEAL);
    canvas.paragraph(inside, Align2::LEFT_CENTER, &env.words.get(id), serif(size), ON_SEAL);
}
