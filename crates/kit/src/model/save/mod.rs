//! The stored form of a game: text forms only, so that it outlives any change to the structs. `docs/storage.md`
//! describes its fields.
//!
//! Steps are numbered from 1: the main line's, and then those of the variations. The start is 0.

mod comparing;
mod migration;
mod steps;
mod study;

use std::collections::BTreeMap;
use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::steps::SavedMarks;
use self::study::StudyHeading;
use super::record::Edit;
use super::referee::{Clocks, Countdown, Referee};
use super::worth::{Circumstances, Spoiler};
use crate::footage::Footage;
use crate::text::excerpt;
use crate::{
    Fault, Game, Options, Origin, Pairing, Player, Record, Seat, Terms, Verdict, Worth, fault,
};

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub game: String,
    pub rules: Options,
    start: String,
    /// The main line: each step's text, and the playing time in milliseconds when it was made.
    steps: Vec<(String, u64)>,
    /// The other steps, each after the number of the one that it follows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<(usize, String, u64)>,
    /// By the number of their step.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<usize, SavedMarks>,
    /// The number of the current line's last step, unless that is the main line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line_end: Option<usize>,
    /// Along the current line.
    cursor: usize,
    pub players: [Player; 2],
    clocks_ms: [u64; 2],
    /// In a timed game: each seat's main time as this turn began, and how long the turn has taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    countdown_ms: Option<[u64; 3]>,
    /// Whether a timed game was paused, so that its clock must not run as it is opened.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) paused: bool,
    pub undos: u32,
    /// How often advice was given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u32,
    /// Whether its moves came from elsewhere.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub imported: bool,
    /// Whether the computer's level was picked to suit the player.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub adaptive: bool,
    /// [`Origin::Opened`] is kept as [`Save::imported`].
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) spoiler: Option<Spoiler>,
    /// How many steps were on the board as the players sat down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) given: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) terms: Terms,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pairing: Pairing,
    #[serde(default, skip_serializing_if = "Footage::is_empty")]
    footage: Footage,
    #[serde(default, skip_serializing_if = "Options::is_empty")]
    tags: Options,
    /// Present in a study, and in no game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    study: Option<StudyHeading>,
    /// What has been done to a study since the rest was written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Edit>,
    /// Follows from the main line; kept so that a list of games need not replay them.
    pub verdict: Option<Verdict>,
}

impl Save {
    /// A record by itself, with people in both seats.
    pub fn of<G: Game>(record: &Record<G>) -> Self {
        Self::new(record, [Player::Person; 2], &Clocks::of(record.steps()))
    }

    /// A game that was played by link.
    pub fn of_online<G: Game>(referee: &Referee<G>, pairing: Pairing) -> Self {
        let mut save = Self::new(referee.record(), [Player::Person; 2], referee.clocks());
        let sides = Seat::BOTH.map(|seat| referee.record().game().side(seat));
        pairing.write_names(sides, &mut save.tags);
        (save.origin, save.terms, save.pairing) = (Origin::Online, referee.terms(), pairing);
        save
    }

    pub(crate) fn new<G: Game>(record: &Record<G>, players: [Player; 2], clocks: &Clocks) -> Self {
        let ending = record.main_ending();
        let countdown = |Countdown { left, spent, .. }| [left[0], left[1], spent].map(millis);
        let mut save = Self {
            version: VERSION,
            game: G::NAME.to_owned(),
            rules: G::write_rules(record.rules()),
            start: record.start().to_string(),
            steps: Vec::new(),
            variations: Vec::new(),
            marks: BTreeMap::new(),
            line_end: None,
            cursor: record.cursor(),
            players,
            clocks_ms: clocks.used.map(millis),
            countdown_ms: clocks.countdown.map(countdown),
            paused: false,
            undos: 0,
            hints: 0,
            imported: false,
            adaptive: false,
            origin: Origin::Fresh,
            spoiler: None,
            given: 0,
            terms: Terms::default(),
            pairing: Pairing::default(),
            footage: record.footage.clone(),
            tags: record.tags.clone(),
            study: None,
            edits: Vec::new(),
            verdict: ending.map(|outcome| outcome.verdict),
        };
        save.write_steps(record);
        save
    }

    /// Reads a save of any released version.
    pub fn from_json(json: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |error: serde_json::Error| fault!("save-damaged", cause = error.to_string());
        let Versioned { version } = serde_json::from_str(json).map_err(damaged)?;
        if version > VERSION {
            return Err(fault!("save-newer", version = version));
        }
        serde_json::from_str(json).map(Self::migrated).map_err(damaged)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save has only string keys")
    }

    /// Of the main line.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// In its text form.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// Those of the main line in their text forms, those past the cursor too.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|(text, _)| text.as_str())
    }

    pub fn tags(&self) -> &Options {
        &self.tags
    }

    /// The playing time at the last step.
    pub fn time_played(&self) -> Duration {
        Duration::from_millis(self.steps.last().map_or(0, |(_, millis)| *millis))
    }

    /// Whether the player had advice, or took a move back.
    pub fn is_assisted(&self) -> bool {
        self.hints > 0 || self.undos > 0
    }

    pub fn clocks(&self) -> [Duration; 2] {
        self.clocks_ms.map(Duration::from_millis)
    }

    pub fn origin(&self) -> Origin {
        if self.imported { Origin::Opened } else { self.origin }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn pairing(&self) -> &Pairing {
        &self.pairing
    }

    /// What the game counts for.
    pub fn worth(&self) -> Worth {
        let circumstances = Circumstances {
            origin: self.origin(),
            spoiler: self.spoiler,
            is_helped: self.is_assisted(),
            has_handicap: self.terms.handicap > 0,
            players: self.players,
            verdict: self.verdict,
        };
        circumstances.worth()
    }

    pub(crate) fn set_origin(&mut self, origin: Origin) {
        self.imported = origin == Origin::Opened;
        self.origin = if self.imported { Origin::Fresh } else { origin };
    }

    pub(crate) fn referees_clocks(&self) -> Clocks {
        let countdown =
            |control| match self.countdown_ms.map(|times| times.map(Duration::from_millis)) {
                Some([one, two, spent]) => Countdown { control, left: [one, two], spent },
                None => Countdown::new(control),
            };
        Clocks::at(self.clocks(), self.terms.clock.map(countdown))
    }

    /// Replays every step, so a save that opens is a legal game.
    pub fn record<G: Game>(&self) -> Result<Record<G>, Fault> {
        if self.game != G::NAME {
            return Err(fault!("another-game", game = excerpt(&self.game)));
        }
        // It did not come through `from_json`.
        if self.version < VERSION {
            return self.clone().migrated().record();
        }
        let mut record = Record::new(G::parse_rules(&self.rules)?, self.start.parse()?)?;
        self.replay_steps(&mut record)?;
        record.go_to(self.cursor);
        record.footage = self.footage.clone();
        record.tags = self.tags.clone();
        for edit in &self.edits {
            record.apply(edit)?;
        }
        Ok(record)
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
