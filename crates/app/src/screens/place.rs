//! The name of every screen and dialog.

use itsutsu_courses::Lesson;
use serde::{Deserialize, Serialize};

use super::puzzles::PuzzleKind;

/// A screen or a dialog, with enough to open it again. Text is a game's name.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Home,
    Records,
    Bin,
    Statistics,
    Puzzles,
    Friends,
    /// With its ID.
    Room(String),
    Table(String),
    SetUp(String),
    Workshop(String),
    Course(String),
    /// With its ID.
    Lesson(String, String),
    Explorer(String),
    /// With the ID of a stored game.
    Review(String, u64),
    Study(String, u64),
    Puzzle(String, PuzzleKind),
    Breakdown(String),
    Settings,
    Help,
    NewGame,
    Invite(String),
}

impl Place {
    pub fn lesson(game: &str, lesson: &Lesson) -> Self {
        Self::Lesson(game.to_owned(), lesson.id.clone())
    }

    pub fn is_dialog(&self) -> bool {
        matches!(self, Self::Settings | Self::Help | Self::NewGame | Self::Invite(_))
    }
}
