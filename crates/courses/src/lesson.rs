//! A lesson, as its file has it. `docs/lessons.md` describes each field for whoever writes one.

use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lesson {
    /// From the file's name. Progress is stored by it, so it never changes.
    #[serde(default)]
    pub id: String,
    pub title: Text,
    /// What to look for, in a sentence that stays on show during the exercises.
    pub advice: Text,
    /// The reasons that it teaches. A wrong move in each of its exercises gets one of them.
    pub motifs: Vec<String>,
    /// How its boards look, whatever the player's settings, as `key=value` words.
    #[serde(default)]
    pub settings: String,
    pub example: Exercise,
    #[serde(rename = "scene")]
    pub scenes: Vec<Scene>,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

/// All of it is in the command line's text forms.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Exercise {
    /// As `key=value` words.
    #[serde(default)]
    pub rules: String,
    pub position: String,
    /// An example may go without this and the trap.
    #[serde(default)]
    pub aim: String,
    /// A wrong move that shows the idea.
    #[serde(default)]
    pub trap: String,
    /// The places to frame.
    #[serde(default)]
    pub marks: String,
}

/// One step of the example: some moves that play themselves from its position, and what is said of them.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scene {
    pub says: Text,
    /// In place of the example's.
    pub position: Option<String>,
    #[serde(default)]
    pub moves: String,
    #[serde(default)]
    pub marks: String,
    /// Whether the game's outlook is on the board: in Minesweeper, each cell's risk.
    #[serde(default)]
    pub outlook: bool,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Text {
    pub en: String,
    pub ja: String,
    /// In place of words that tell a mouse what to do.
    pub touch: Option<Box<Text>>,
}
