//! A [`Board`] draws a read-only [`Scene`] and turns [`Input`] into moves. It owns only selection,
//! scrolling and the keyboard cursor; animations follow from the time since the last move.

pub mod finger;
pub mod gomoku;
pub mod grid;
pub mod hasami;
mod input;
pub mod mahjong;
pub mod marks;
pub mod mines;
pub mod othello;
mod scene;
mod teaching;

use std::time::Duration;

use eframe::egui::{Pos2, Rect};
use itsutsu_kit::coach::duel::{Duel, chance};
use itsutsu_kit::thinker::Score;
use itsutsu_kit::{Formats, Game, Message, Options, Pace, Record, Side, say};
use itsutsu_words::side_name;

use self::grid::{Grid, Spot};
pub use self::input::{Input, Tool};
pub use self::scene::Scene;
pub use self::teaching::{Guide, GuideStep, Lesson};
use crate::art::icons::Icon;
use crate::canvas::{Canvas, Env};
use crate::shell::form::{Choice, Form};
use crate::shell::table::{OpenTable, Shelf, Workshop, table};
use crate::sounds::Sound;

/// One table for each game, in the catalog's order.
pub const TABLES: &[OpenTable] = &[
    table::<mines::MinesBoard>,
    table::<gomoku::GomokuBoard>,
    table::<othello::OthelloBoard>,
    table::<mahjong::MahjongBoard>,
    table::<hasami::HasamiBoard>,
];

pub type MoveOf<B> = <<B as Board>::Game as Game>::Move;
pub type ViewOf<B> = <<B as Board>::Game as Game>::View;

/// The ID of a name, and its value.
pub type Figure = (&'static str, String);

/// The ID of its name, and how to work it out.
pub type Speed<G> = (&'static str, fn(&Record<G>) -> Option<f64>);
/// A sentence, and the ID of a button with its move.
pub type Prompt<M> = (Message, Option<(&'static str, M)>);

pub trait Board: Default + Send + 'static {
    type Game: Formats;

    /// Settings that change how the game looks or feels, but not its rules.
    const PREFERENCES: &'static [Choice] = &[];
    /// A record to picture on the home screen until a game has been played.
    const SHOWCASE: &'static str;
    /// The pictures for "how to play".
    const LESSONS: [Lesson; 3];
    const GUIDE: Option<Guide> = None;
    /// Whether a refused move is worth a notice, or is just a click on nothing.
    const EXPLAINS_REFUSALS: bool = true;

    /// Whether a new deal may take long enough to need making in the background.
    const DEALS_SLOWLY: bool = false;

    const OUTLOOK_ICON: Icon = Icon::Odds;
    /// How wide the new game dialog is.
    const FORM_WIDTH: f32 = 580.0;
    /// Whether Space starts a new game, rather than doing what Enter does.
    const SPACE_RESTARTS: bool = false;
    /// Whether its table offers a deal of the day, which is the same for everyone.
    const HAS_DAILY_DEAL: bool = false;

    /// As many moves of the best line as the strip above the board has room for.
    const LINE_SHOWN: usize = 8;
    /// How fast a solved game was played, where its players have a measure of that.
    const SPEED: Option<Speed<Self::Game>> = None;
    /// How a position is set up, on a board where one can be.
    const SET_UP: Option<SetUp<Self::Game>> = None;

    /// The clocks that its clubs and servers use, as `--clock` writes them. Two players need some of each kind.
    const CLOCKS: &'static [&'static str] = &["5", "10", "3+2", "10+5", "5/10", "10/30"];

    /// Whether, under these rules, the board marks where a move is allowed or forbidden.
    fn has_marks(_rules: &Options) -> bool {
        false
    }

    /// The part of the new game dialog that chooses the rules.
    fn rules_form(form: &mut Form, options: &mut Options);

    /// The part of the new game dialog that chooses among the player's own rules, and the game's.
    fn shelf_form(_form: &mut Form, _options: &mut Options, _shelf: &mut Shelf) {}

    /// A screen on which the player makes rules of their own.
    fn workshop(_settings: &Options) -> Option<Box<dyn Workshop>> {
        None
    }

    /// Draws within `scene.area`, and returns the space that the board took.
    fn paint(&self, scene: &Scene<Self::Game>, canvas: &Canvas) -> Rect;

    fn input(&mut self, scene: &Scene<Self::Game>, input: Input) -> Option<Intent<MoveOf<Self>>>;

    /// The buttons that it wants beside it. `scene.area` still includes their room.
    fn tools(&self, _scene: &Scene<Self::Game>) -> Tools {
        Tools::default()
    }

    /// What to do to finish a move that has been begun.
    fn instruction(&self) -> Option<Message> {
        None
    }

    fn extent(&self, scene: &Scene<Self::Game>) -> Extent;

    /// What is under the keyboard's cursor, for a screen reader.
    fn describe_cursor(&self, scene: &Scene<Self::Game>) -> Option<Message>;

    /// That of the move which led to `view`. A deal's first click is no move.
    fn sound(view: &ViewOf<Self>, mv: Option<&MoveOf<Self>>) -> Sound;

    /// Drops any selection, because another position is being shown.
    fn deselect(&mut self) {}

    /// Forgets what should not carry over from one game to the next.
    fn reset(&mut self) {
        self.deselect();
    }

    /// Scrolls, if it must, to where `mv` is made.
    fn bring_into_view(&mut self, _scene: &Scene<Self::Game>, _mv: &MoveOf<Self>) {}

    /// Where the pointer is, in the units of a record's footage, for a game that keeps any.
    fn trail_place(&self, _scene: &Scene<Self::Game>, _pos: Pos2) -> Option<[i16; 2]> {
        None
    }

    /// The figures of a finished solitaire, the most wanted first.
    fn summary(_record: &Record<Self::Game>) -> Vec<Figure> {
        Vec::new()
    }

    /// A move as the move list shows it.
    fn move_label(
        _view: &ViewOf<Self>,
        mv: &MoveOf<Self>,
        _side: Option<Side>,
        _env: &Env,
    ) -> String {
        mv.to_string()
    }

    /// An estimate's lead, as the game's `estimate` message shows it.
    fn lead(value: f32) -> String {
        format!("{value:.1}")
    }

    /// Something that the player should know about the position.
    fn remark(_view: &ViewOf<Self>) -> Option<Message> {
        None
    }

    /// What a person must decide before play is ordinary, and any button with the move that it makes.
    fn prompt(_view: &ViewOf<Self>) -> Option<Prompt<MoveOf<Self>>> {
        None
    }

    /// Draws one of `side`'s pieces.
    fn token(_side: Side, _canvas: &Canvas, _rect: Rect) {}

    /// The number on `side`'s card, in games that have one.
    fn score(_view: &ViewOf<Self>, _side: Side) -> Option<u32> {
        None
    }

    /// Whether the panel shows a solitaire's time while it is played.
    fn wants_timer(_settings: &Options) -> bool {
        true
    }

    /// A solitaire's counts for the panel, each with the ID of its name.
    fn tallies(_view: &ViewOf<Self>) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    fn pace(_view: &ViewOf<Self>, _settings: &Options) -> Pace {
        Pace { person: Duration::ZERO, computer: Duration::from_millis(550) }
    }
}

/// A square board as the position editor sees it, with Black at the bottom.
pub struct SetUp<G: Game> {
    pub grid: fn(&Scene<G>) -> Grid,
    pub size: fn(&G::View) -> u8,
    pub piece: fn(&G::View, Spot) -> Option<Side>,
    pub describe: fn(&Scene<G>, Spot) -> Message,
    /// In the text form of a start: Black's piece, White's and an empty place.
    pub letters: [char; 3],
    pub between_rows: &'static str,
    /// Black to move, and White.
    pub turns: [char; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Tools {
    /// Which of digging and flagging a tap does, on a board that has both.
    pub switch: Option<Tool>,
    pub zooms: bool,
}

/// Where all of a board's cells are, those that are out of sight included.
pub struct Extent {
    pub rect: Rect,
    pub columns: usize,
    pub rows: usize,
}

pub enum Intent<M> {
    Play(M),
    NewGame,
    Say(Message),
}

fn percentage<G: Duel>(estimate: f32) -> String {
    format!("{:.0}", chance::<G>(Score::Estimate(estimate)))
}

/// A place, what is on it, and anything else that the eye would be shown there.
fn spoken_place(
    place: String,
    contents: Message,
    marks: impl IntoIterator<Item = Option<Message>>,
) -> Message {
    let marks = marks.into_iter().flatten();
    let said = say!("spoken-place", place = place, contents = contents);
    marks.fold(said, |said, mark| say!("spoken-place", place = said, contents = mark))
}

/// Whose piece it is, or that there is none.
fn spoken_piece<G: Game>(piece: Option<Side>) -> Message {
    piece.map_or(say!("spoken-empty"), |side| side_name(G::NAME, side))
}
