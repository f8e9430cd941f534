//! How games are read, written and shown as text.

use serde_json::{Map, Value, json};

use crate::text::normalise;
use crate::{Engine, Fault, Game, Named, Options, Record, Rng, Verdict, fault};

/// The fields of one JSON result.
pub type Facts = Map<String, Value>;

/// Builds [`Facts`]: `facts! { "width": 9 }`.
#[macro_export]
macro_rules! facts {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::Facts::from_iter([$(($key.to_owned(), serde_json::json!($value))),*])
    };
}

/// One thing found in an input.
pub enum Item<G: Game> {
    Game(Record<G>),
    /// Less than a game: a layout with no tiles dealt, or a field whose mines are unknown.
    Outline {
        facts: Facts,
        diagram: String,
        /// Rules under which a game can be dealt on it, or why none can.
        rules: Result<G::Rules, Fault>,
    },
}

impl<G: Engine> Item<G> {
    /// The game itself, or one dealt on the outline.
    pub fn into_record(self, rng: &mut Rng) -> Result<Record<G>, Fault> {
        match self {
            Self::Game(record) => Ok(record),
            Self::Outline { rules, .. } => {
                let rules = rules?;
                let start = G::deal(&rules, rng)?;
                Record::new(rules, start)
            }
        }
    }
}

/// Read one at a time, so that a long file needs no more memory than its text.
pub type Items<'a, G> = Box<dyn Iterator<Item = Result<Item<G>, Fault>> + 'a>;

pub trait Formats: Engine {
    /// Reads normalised text. A bad item takes its place among the good ones.
    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self>;

    /// The value of an option that was given as a file with this text.
    fn option_from_file(text: &str) -> Result<String, Fault> {
        Ok(text.trim().to_owned())
    }

    /// The game up to the cursor, on lines that [`Formats::read`] accepts.
    fn write(record: &Record<Self>) -> String;

    /// What `show` reports.
    fn facts(record: &Record<Self>) -> Facts;

    /// The position as the player sees it, for a terminal.
    fn diagram(view: &Self::View) -> String;

    /// Deals a solitaire, for `generate`: its facts and its picture.
    fn generate(_options: &Options, _rng: &mut Rng) -> Result<(Facts, String), Fault> {
        Err(fault!("option-nothing-to-generate"))
    }

    /// The fields that every two-player game reports.
    fn two_player_facts(record: &Record<Self>, position: String) -> Facts {
        let (game, status) = (record.game(), record.status());
        let texts = |moves: Vec<Self::Move>| {
            json!(moves.iter().map(ToString::to_string).collect::<Vec<_>>())
        };
        let result = status.outcome().map(|outcome| match outcome.verdict {
            Verdict::Win(seat) => game.side(seat).name(),
            _ => "draw",
        });
        facts! {
            "position": position,
            "moves": texts(record.moves().collect()),
            "turn": status.seat().map(|seat| game.side(seat).name()),
            "legal": texts(game.legal_moves()),
            "result": result,
        }
    }
}

const HEADER: &str = "# itsutsu ";

/// A record under a header that names its game and rules: `# itsutsu gomoku rules=renju size=15`.
pub fn write<G: Formats>(record: &Record<G>) -> String {
    let rules = G::write_rules(record.rules());
    let words = rules.iter().filter(|(_, value)| !value.contains(char::is_whitespace));
    let words: String = words.map(|(key, value)| format!(" {key}={value}")).collect();
    format!("{HEADER}{}{words}\n{}\n", G::NAME, G::write(record))
}

/// Hands each item of `text` to `each` until that returns false. `options` override the header's.
pub fn read<G: Formats>(
    text: &str,
    options: &Options,
    mut each: impl FnMut(Result<Item<G>, Fault>) -> bool,
) {
    let text = normalise(text);
    if let Some(game) = header_game(&text).filter(|game| game != G::NAME) {
        each(Err(fault!("another-game", game = crate::text::excerpt(&game))));
        return;
    }
    let mut merged = header(&text).map(Options::from_words).unwrap_or_default();
    options.iter().for_each(|(key, value)| merged.set(key, value));
    let mut items = G::read(&text, &merged).peekable();
    if items.peek().is_none() {
        each(Err(fault!("input-empty")));
    }
    items.all(each);
}

/// The game that a header on `text` names.
pub fn header_game(text: &str) -> Option<String> {
    Some(header(text)?.split_whitespace().next()?.to_ascii_lowercase())
}

fn header(text: &str) -> Option<&str> {
    // A title may stand above it.
    let top = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(2);
    let mut split = top.filter_map(|line| line.split_at_checked(HEADER.len()));
    split.find(|(start, _)| start.eq_ignore_ascii_case(HEADER)).map(|(_, rest)| rest)
}
