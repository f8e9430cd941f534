//! What a player's hand did besides making moves, in games that are played for speed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How many steps of [`Touch`]'s coordinates make one square of the board.
pub const SQUARE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    #[serde(rename = "mv")]
    Point,
    #[serde(rename = "lc")]
    LeftDown,
    /// With Shift held.
    #[serde(rename = "sc")]
    ShiftLeftDown,
    #[serde(rename = "lr")]
    LeftUp,
    #[serde(rename = "rc")]
    RightDown,
    #[serde(rename = "rr")]
    RightUp,
    #[serde(rename = "mc")]
    MiddleDown,
    #[serde(rename = "mr")]
    MiddleUp,
    /// Question marks were turned on or off.
    #[serde(rename = "mt")]
    ToggleMarks,
}

/// Milliseconds of playing time, what the mouse did, and where, from the board's top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Touch(pub u32, pub Act, pub [i16; 2]);

/// A click that changed nothing: the move's text, how many steps came before it, and the millisecond.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss(pub String, pub usize, pub u64);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Footage {
    /// In order of time. Only a replay from elsewhere has buttons here.
    pub trail: Vec<Touch>,
    pub misses: Vec<Miss>,
    /// Only for a replay from elsewhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// What a replay's file says of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub millis: u64,
    pub player: String,
    /// Whether the right button went on from a flag to a question mark.
    pub marks: bool,
    /// Whether a plain left click on a number chorded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub click_chords: bool,
}

impl Footage {
    /// The trail is saved with every move, so it is kept coarse, and ends after some 17 minutes of motion.
    const POINT_EVERY_MS: u32 = 50;
    const MOST_TOUCHES: usize = 20_000;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn point(&mut self, at: Duration, place: [i16; 2]) {
        let at = at.as_millis().try_into().unwrap_or(u32::MAX);
        let is_due = |last: &Touch| at.saturating_sub(last.0) >= Self::POINT_EVERY_MS;
        if self.trail.len() < Self::MOST_TOUCHES && self.trail.last().is_none_or(is_due) {
            self.trail.push(Touch(at, Act::Point, place));
        }
    }

    /// Where the pointer was at a moment of playing time.
    pub fn pointer_at(&self, at: Duration) -> Option<[f32; 2]> {
        let at = at.as_secs_f32() * 1000.0;
        let next = self.trail.partition_point(|touch| touch.0 as f32 <= at);
        let from = *self.trail.get(next.saturating_sub(1))?;
        let to = *self.trail.get(next).unwrap_or(&from);
        // After a rest, the pointer sets off only just before it is next seen.
        let length = to.0.saturating_sub(from.0).clamp(1, 2 * Self::POINT_EVERY_MS) as f32;
        let left = ((to.0 as f32 - at) / length).clamp(0.0, 1.0);
        Some(
            [0, 1]
                .map(|axis| f32::from(to.2[axis]) * (1.0 - left) + f32::from(from.2[axis]) * left),
        )
    }

    /// The game goes on from after `steps` steps, in a way that no file told.
    pub(crate) fn branch(&mut self, steps: usize) {
        while self.misses.pop_if(|miss| miss.1 > steps).is_some() {}
        if self.source.take().is_some() {
            self.trail.clear();
        }
    }
}
