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
use super::button_row::ButtonRow;
use super::panel::{self, Panel};
use super::table::layout;
use super::widgets::{Button, Style};
use super::{Place, Request};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env, square};
use crate::narrator::Voice;
use crate::theme::{ON_SEAL, WIN, sans, serif};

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
    panel: Panel,
}

impl Stage {
    /// Under the board, the panel has `body_height` between its heading and `footer`.
    fn new<T>(ui: &Ui, env: &Env, body_height: f32, footer: &[ButtonRow<T>]) -> Self {
        let mut room = ui.max_rect();
        let height = |width| panel::height_without_body(ui, env, width, footer) + body_height;
        let panel = Panel::cut(&mut room, height);
        let (header, area) = layout::header_and_board(room);
        // A study has whole sentences to say there.
        Self { header, area, panel }.with_header(LEAST_HEADER)
    }

    /// With the strip above the board at least `height` tall.
    fn with_header(mut self, height: f32) -> Self {
        let extra = (height - self.header.height()).max(0.0);
        self.header.max.y += extra;
        self.area.min.y += extra;
        self
    }

    /// As [`Panel::show`], under a title, a line of detail and the way back. That is the request, if it is taken.
    fn show_panel<T>(
        &self,
        ui: &mut Ui,
        env: &Env,
        heading: [Message; 2],
        body: impl FnOnce(&mut Ui, f32) -> Option<T>,
        footer: Vec<ButtonRow<T>>,
    ) -> (Option<T>, Option<Request>) {
        let ([title, detail], mut leaves) = (heading.map(|text| env.words.say(&text)), false);
        let body = |ui: &mut Ui, bottom| {
            let back = Button::new(env, "back", Style::Icon).icon(Icon::Return);
            leaves = panel::heading(ui, env, back, &title, &detail);
            body(ui, bottom)
        };
        (self.panel.show(ui, env, &title, body, footer), leaves.then_some(Request::Back))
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
    canvas.fill(banner, 10.0, WIN);
    let mut inside = banner.shrink2(vec2(14.0, 2.0));
    canvas.tinted(&Icon::Check, square(inside.cut_left(28.0, 10.0).center(), 28.0), ON_SEAL);
    canvas.paragraph(inside, Align2::LEFT_CENTER, &env.words.get(id), serif(size), ON_SEAL);
}
