//! A finger on a board that can be panned. Nothing is played until it lifts, because until then it may turn
//! out to be a drag or a pinch.

use std::time::Duration;

use eframe::egui::{Pos2, Vec2};

const LONG_PRESS: Duration = Duration::from_millis(350);
/// How many points a finger may wander and still be pressing.
const SLACK: f32 = 10.0;

pub struct Finger {
    /// Where it went down, or where a drag last was.
    grip: Pos2,
    /// When it went down, unless it has become a drag.
    pressing_since: Option<Duration>,
}

impl Finger {
    pub fn down(grip: Pos2, now: Duration) -> Self {
        Self { grip, pressing_since: Some(now) }
    }

    /// How far to pan.
    pub fn move_to(&mut self, pos: Pos2) -> Option<Vec2> {
        if pos.distance(self.grip) > SLACK {
            self.stop_pressing();
        }
        self.pressing_since.is_none().then(|| pos - std::mem::replace(&mut self.grip, pos))
    }

    pub fn stop_pressing(&mut self) {
        self.pressing_since = None;
    }

    /// Where it is pressing, and how much longer that takes to be a long press.
    pub fn press(&self, now: Duration) -> Option<(Pos2, Duration)> {
        Some((self.grip, (self.pressing_since? + LONG_PRESS).saturating_sub(now)))
    }
}
