//! A [`Board`] draws a read-only [`Scene`] and turns [`Input`] into moves. It owns only selection,
//! scrolling and the keyboard cursor; animations follow from the time since the last move.

mod finger;
pub mod gomoku;
pub mod grid;
pub mod hasami;
pub mod mahjong;
pub mod marks;
pub mod mines;
pub mod othello;

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2, vec2};
use itsutsu_kit::coach::duel::{Duel, chance};
use itsutsu_kit::coach::{Continuation, Grade};
use itsutsu_kit::thinker::{Analysis, Score};
use itsutsu_kit::{
    Advice, Formats, Game, Message, Options, Outlook, Pace, Record, Side, Verdict, say,
};
use itsutsu_words::side_name;

use self::grid::{Grid, Spot};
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

pub const MOTION: Choice = Choice::new("motion", &["on", "off"]);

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

    const OUTLOOK_ICON: Icon = Icon::Odds;
    /// How wide the new game dialog is.
    const FORM_WIDTH: f32 = 580.0;
    /// Whether Space starts a new game, rather than doing what Enter does.
    const SPACE_RESTARTS: bool = false;

    /// As many moves of the best line as the strip above the board has room for.
    const LINE_SHOWN: usize = 8;
    /// How fast a solved game was played, where its players have a measure of that.
    const SPEED: Option<Speed<Self::Game>> = None;
    /// How a position is set up, on a board where one can be.
    const SET_UP: Option<SetUp<Self::Game>> = None;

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

    /// What is under the keyboard's cursor, for a screen reader.
    fn describe_cursor(&self, scene: &Scene<Self::Game>) -> Option<Message>;

    /// That of the move which led to `view`. A deal's first click is no move.
    fn sound(view: &ViewOf<Self>, mv: Option<&MoveOf<Self>>) -> Sound;

    /// Drops any selection, because another position is being shown.
    fn deselect(&mut self) {}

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

/// A short first game. The message `GAME-guide-N` asks for the Nth step.
pub struct Guide {
    pub start: &'static str,
    /// Preferences, as `key=value` words.
    pub options: &'static str,
    pub steps: &'static [GuideStep],
}

pub struct GuideStep {
    /// The move to mark, and any others that do as well.
    pub moves: &'static [&'static str],
    pub evidence: &'static [usize],
    pub reply: Option<&'static str>,
}

impl GuideStep {
    pub const fn new(moves: &'static [&'static str], evidence: &'static [usize]) -> Self {
        Self { moves, evidence, reply: None }
    }

    pub const fn answered(self, reply: &'static str) -> Self {
        Self { reply: Some(reply), ..self }
    }
}

/// One picture of "how to play": a detail of a real position, drawn by the game's own board.
pub struct Lesson {
    pub record: &'static str,
    /// Rules and preferences, as `key=value` words.
    pub options: &'static str,
    /// The centre and the width of the detail, as fractions of the whole board's square.
    pub detail: [f32; 3],
    /// Where to click first, in the same fractions.
    pub click: Option<[f32; 2]>,
    /// How many seconds after the last move to picture it.
    pub moment: Option<f32>,
}

impl Lesson {
    pub const fn new(record: &'static str, detail: [f32; 3]) -> Self {
        Self { record, options: "", detail, click: None, moment: None }
    }
}

pub struct Scene<'a, G: Game> {
    pub view: &'a G::View,
    pub area: Rect,
    pub env: &'a Env,
    pub settings: &'a Options,
    /// A still picture: nothing but the board itself, and no animation.
    pub picture: bool,
    pub to_move: Option<Side>,
    /// Whether a person may move now.
    pub live: bool,
    pub won: Option<bool>,
    /// The side that sits at the bottom of the screen.
    pub near_side: Side,
    /// Seconds since the move that led here; `None` if it was not just made.
    pub since_move: Option<f32>,
    pub clock: Duration,
    pub now: Duration,
    pub pointer: Option<Pos2>,
    /// Whether the keyboard is in use, so that its cursor should show.
    pub keyboard: bool,
    pub advice: Option<&'a Advice<G::Move>>,
    pub outlook: Option<&'a Outlook>,
    pub analysis: Option<&'a Analysis<G::Move>>,
    /// A move that was made from here, to be shown with its grade.
    pub played: Option<(&'a G::Move, Grade)>,
    pub continuations: &'a [Continuation<G::Move>],
    /// The pointer of a replay, in the units of its footage.
    pub ghost: Option<[f32; 2]>,
}

impl<'a, G: Game> Scene<'a, G> {
    pub fn picture(view: &'a G::View, area: Rect, env: &'a Env) -> Self {
        Self {
            view,
            area,
            env,
            settings: &env.settings,
            picture: true,
            to_move: None,
            live: false,
            won: None,
            near_side: Side::Black,
            since_move: None,
            clock: Duration::ZERO,
            now: Duration::ZERO,
            pointer: None,
            keyboard: false,
            advice: None,
            outlook: None,
            analysis: None,
            played: None,
            continuations: &[],
            ghost: None,
        }
    }

    /// The position at a record's cursor, on a full-size board that stands still.
    pub fn of(record: &'a Record<G>, area: Rect, env: &'a Env) -> Self {
        Self {
            picture: false,
            to_move: record.side_to_move(),
            won: record.status().outcome().map(|outcome| outcome.verdict == Verdict::Solved),
            ..Self::picture(record.game().view(), area, env)
        }
    }

    /// The move that is being recommended, unless it is the one that was played.
    pub fn suggestion(&self) -> Option<&G::Move> {
        self.advice?.moves.first().filter(|&mv| self.played.is_none_or(|(played, _)| played != mv))
    }

    /// The move that was played, then the recommended one as the best.
    fn graded_moves(&self) -> impl Iterator<Item = (&G::Move, Grade)> {
        self.played.into_iter().chain(self.suggestion().map(|mv| (mv, Grade::Best)))
    }

    /// For a screen reader: that the place is part of the recommended move, if `is_here` says so of it.
    fn spoken_suggestion(&self, is_here: impl Fn(&G::Move) -> bool) -> Option<Message> {
        self.advice?.moves.iter().any(is_here).then(|| say!("spoken-suggested"))
    }

    pub fn evidence(&self) -> impl Iterator<Item = usize> {
        self.advice.into_iter().flat_map(|advice| advice.evidence.iter().copied())
    }

    pub fn prefers(&self, choice: &Choice, value: &str) -> bool {
        choice.value(self.settings) == value
    }

    /// How far along, from 0 to 1 and eased, is a motion that starts `delay` seconds after the last
    /// move and lasts `length`. Asks for the frames that it still needs.
    pub fn progress(&self, delay: f32, length: f32) -> f32 {
        let Some(elapsed) = self.since_move.map(|since| since - delay) else { return 1.0 };
        let length = if self.prefers(&MOTION, "on") { length } else { 0.0 };
        if elapsed >= length {
            return 1.0;
        }
        if !self.picture {
            self.env.ctx.request_repaint_after_secs((-elapsed).max(0.0));
        }
        let linear = if elapsed > 0.0 { elapsed / length } else { 0.0 };
        linear * linear * (3.0 - 2.0 * linear)
    }

    /// Whether the pointer is a finger. A quick tap may have ended within this frame.
    pub fn is_touched(&self) -> bool {
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        self.env.ctx.input(|input| input.any_touches() || input.events.iter().any(is_touch))
    }

    /// The size of one pixel, in points.
    pub fn pixel(&self) -> f32 {
        1.0 / self.env.ctx.pixels_per_point()
    }
}

/// One thing that the player did. A frame may bring several, and each is handled in order.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Press(PointerButton, Pos2),
    Release(PointerButton, Pos2, Modifiers),
    Point(Pos2),
    Step(Vec2),
    /// Enter or Space.
    Confirm,
    Key(Key),
    Scroll(Vec2),
    Zoom(f32),
}

impl Input {
    /// What the pointer did. A press counts only within `area`.
    pub fn from_pointer(event: &Event, area: Rect) -> Option<Self> {
        match *event {
            Event::PointerButton { pos, button, pressed: true, .. } => {
                area.contains(pos).then_some(Self::Press(button, pos))
            }
            Event::PointerButton { pos, button, modifiers, .. } => {
                Some(Self::Release(button, pos, modifiers))
            }
            Event::PointerMoved(pos) => Some(Self::Point(pos)),
            _ => None,
        }
    }

    /// This frame's scrolling and zooming over `area`.
    pub fn gestures(ui: &Ui, area: Rect) -> impl Iterator<Item = Self> + use<> {
        let (scroll, zoom) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
        let gestures = [
            (scroll != Vec2::ZERO).then_some(Self::Scroll(scroll)),
            (zoom != 1.0).then_some(Self::Zoom(zoom)),
        ];
        let is_over = ui.rect_contains_pointer(area);
        gestures.into_iter().flatten().filter(move |_| is_over)
    }

    /// Whether the keyboard's cursor should show after this, where it says either way.
    pub fn shows_cursor(self) -> Option<bool> {
        match self {
            Self::Press(..) => Some(false),
            Self::Step(_) | Self::Confirm | Self::Key(Key::Tab | Key::F) => Some(true),
            _ => None,
        }
    }

    pub fn from_key(key: Key) -> Self {
        match key {
            Key::ArrowLeft => Self::Step(vec2(-1.0, 0.0)),
            Key::ArrowRight => Self::Step(vec2(1.0, 0.0)),
            Key::ArrowUp => Self::Step(vec2(0.0, -1.0)),
            Key::ArrowDown => Self::Step(vec2(0.0, 1.0)),
            Key::Enter | Key::Space => Self::Confirm,
            _ => Self::Key(key),
        }
    }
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
