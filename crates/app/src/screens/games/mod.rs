//! The list of games, and what each adds to the screens that all of them share.

mod gomoku;
mod hasami;
mod mahjong;
mod mines;
mod othello;
mod picture;

pub use self::picture::Picture;
use itsutsu_kit::{Options, Record};

use super::Screen;
use super::table::{CustomRules, OpenTable, Workshop, table};
use crate::boards::gomoku::GomokuBoard;
use crate::boards::hasami::HasamiBoard;
use crate::boards::mahjong::MahjongBoard;
use crate::boards::mines::MinesBoard;
use crate::boards::othello::OthelloBoard;
use crate::boards::{SolitaireBoard, TwoPlayerBoard};
use crate::widgets::Form;

/// One table for each game, in the catalog's order.
pub const TABLES: &[OpenTable] = &[
    table::<MinesBoard>,
    table::<GomokuBoard>,
    table::<OthelloBoard>,
    table::<MahjongBoard>,
    table::<HasamiBoard>,
];

/// Opens a screen on a finished game.
pub type Breakdown<G> = fn(&Record<G>) -> Box<dyn Screen>;

/// A board with all that its table needs. A screen is compiled for each game that can reach it, so every way to the
/// study, the explorer and the position editor is closed by a test of the constant `SOLITAIRE`.
pub trait Playable: TwoPlayerBoard + SolitaireBoard {
    /// A record to picture on the home screen until a game has been played.
    const SHOWCASE: &'static str;

    /// The pictures for "how to play".
    const PICTURES: [Picture; 3];

    /// The screen that shows where a finished game's time went.
    const BREAKDOWN: Option<Breakdown<Self::Game>> = None;
    /// The ID of the name on the button that opens the new game dialog.
    const CHANGE: &'static str = "game-options";
    /// What a newcomer is dealt on a phone, as `key=value` words, where the usual game would not be in sight as a whole.
    const FIRST_ON_A_PHONE: Option<&'static str> = None;
    /// How wide the new game dialog is.
    const FORM_WIDTH: f32 = 580.0;

    /// The part of the new game dialog that chooses the rules.
    fn rules_form(form: &mut Form, options: &mut Options);

    /// The part of the new game dialog that chooses among the player's own rules, and the game's.
    fn custom_rules_form(
        _form: &mut Form,
        _options: &mut Options,
        _custom_rules: &mut CustomRules,
    ) {
    }

    /// A screen on which the player makes rules of their own.
    fn workshop(_settings: &Options) -> Option<Box<dyn Workshop>> {
        None
    }
}
