//! The stored form of a game: text forms only, so that it outlives any change to the structs.

use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::footage::Footage;
use crate::model::session::Clocks;
use crate::text::excerpt;
use crate::{Action, Fault, Game, Options, Player, Record, Seat, Verdict, fault};

const VERSION: u32 = 1;
const RESIGNATIONS: [&str; 2] = ["resign-one", "resign-two"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub game: String,
    pub rules: Options,
    start: String,
    /// Each step's text, and the playing time in milliseconds when it was made.
    steps: Vec<(String, u64)>,
    cursor: usize,
    pub players: [Player; 2],
    clocks_ms: [u64; 2],
    pub undos: u32,
    /// How often advice was given.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hints: u32,
    /// Whether its moves came from elsewhere.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub imported: bool,
    /// Whether the computer's level was picked to suit the player.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub adaptive: bool,
    #[serde(default, skip_serializing_if = "Footage::is_empty")]
    footage: Footage,
    #[serde(default, skip_serializing_if = "Options::is_empty")]
    tags: Options,
    /// Follows from the steps; kept so that a list of games need not replay them.
    pub verdict: Option<Verdict>,
}

impl Save {
    /// A record by itself, with people in both seats.
    pub fn of<G: Game>(record: &Record<G>) -> Self {
        Self::new(record, [Player::Person; 2], Clocks::of(record.steps()).elapsed())
    }

    pub(crate) fn new<G: Game>(
        record: &Record<G>,
        players: [Player; 2],
        clocks: [Duration; 2],
    ) -> Self {
        let steps = record.steps().iter().map(|step| {
            let text = match &step.action {
                Action::Move(mv) | Action::Pass(mv) => mv.to_string(),
                Action::Resign => RESIGNATIONS[step.seat as usize].to_owned(),
            };
            (text, step.at.as_millis() as u64)
        });
        Self {
            version: VERSION,
            game: G::NAME.to_owned(),
            rules: G::write_rules(record.rules()),
            start: record.start().to_string(),
            steps: steps.collect(),
            cursor: record.cursor(),
            players,
            clocks_ms: clocks.map(|clock| clock.as_millis() as u64),
            undos: 0,
            hints: 0,
            imported: false,
            adaptive: false,
            footage: record.footage.clone(),
            tags: record.tags.clone(),
            verdict: record.ending().map(|outcome| outcome.verdict),
        }
    }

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
        serde_json::from_str(json).map_err(damaged)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save has only string keys")
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// In its text form.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// In their text forms, those past the cursor too.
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

    /// Replays every step, so a save that opens is a legal game.
    pub fn record<G: Game>(&self) -> Result<Record<G>, Fault> {
        if self.game != G::NAME {
            return Err(fault!("another-game", game = excerpt(&self.game)));
        }
        let mut record = Record::new(G::parse_rules(&self.rules)?, self.start.parse()?)?;
        for (index, (text, millis)) in self.steps.iter().enumerate() {
            let at = Duration::from_millis(*millis);
            let taken = match RESIGNATIONS.iter().position(|word| word == text) {
                Some(seat) => record.resign(Seat::BOTH[seat], at),
                None => text.parse().and_then(|mv| record.play(mv, at)),
            };
            taken.map_err(|fault| fault.at_move(index + 1))?;
        }
        record.go_to(self.cursor);
        record.footage = self.footage.clone();
        record.tags = self.tags.clone();
        Ok(record)
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
