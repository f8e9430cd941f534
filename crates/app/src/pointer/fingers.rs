//! The fingers' gestures. A touch lasts from the first finger's landing to the last one's lifting, and
//! only ever goes one way through these stages:
//!
//! ```text
//! resting ──moves──▶ dragging ──a second finger──▶ pinching
//!    │                  │                             │
//! tap, long press      drop                        nothing
//! ```

use std::time::Duration;

use eframe::egui::{Pos2, TouchId, Vec2};

use super::Gesture;

/// How many points a finger may wander and still be resting.
pub const SLACK: f32 = 10.0;
const LONG_PRESS: Duration = Duration::from_millis(350);
/// Fingers that are nearer than this to their middle give too jumpy a measure to zoom by.
const LEAST_SPREAD: f32 = 5.0;

#[derive(Default)]
pub struct Fingers {
    down: Vec<(TouchId, Pos2)>,
    /// `None` while none is down.
    stage: Option<Stage>,
}

#[derive(Clone, Copy)]
enum Stage {
    Resting {
        from: Pos2,
        since: Duration,
    },
    Dragging {
        from: Pos2,
        last: Pos2,
    },
    /// With the fingers' shape when it was last reported. One that stays behind goes on panning.
    Pinching(Shape),
}

#[derive(Clone, Copy)]
struct Shape {
    middle: Pos2,
    /// The fingers' mean distance from the middle.
    spread: f32,
}

impl Fingers {
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn resting_place(&self) -> Option<Pos2> {
        let Some(Stage::Resting { from, .. }) = self.stage else { return None };
        Some(from)
    }

    /// How much longer a resting finger must stay, to make a long press.
    pub fn time_to_long_press(&self, now: Duration) -> Option<Duration> {
        let Some(Stage::Resting { since, .. }) = self.stage else { return None };
        Some((since + LONG_PRESS).saturating_sub(now))
    }

    pub fn land(&mut self, id: TouchId, pos: Pos2, now: Duration) -> Vec<Gesture> {
        // If it is down already, its lifting was never reported.
        let mut gestures = self.cancel(id);
        gestures.extend(self.take_pinch());
        if let Some(Stage::Dragging { .. }) = self.stage {
            gestures.push(Gesture::Cancel);
        }
        self.down.push((id, pos));
        self.stage = Some(match self.stage {
            None => Stage::Resting { from: pos, since: now },
            Some(_) => Stage::Pinching(self.shape()),
        });
        gestures
    }

    pub fn move_to(&mut self, id: TouchId, to: Pos2) -> Option<Gesture> {
        self.down.iter_mut().find(|(finger, _)| *finger == id)?.1 = to;
        let (from, last) = match self.stage? {
            Stage::Resting { from, .. } if from.distance(to) > SLACK => (from, from),
            Stage::Dragging { from, last } if last != to => (from, last),
            _ => return None,
        };
        self.stage = Some(Stage::Dragging { from, last: to });
        Some(Gesture::Drag { from, to, by: to - last })
    }

    /// `length` is how long it was down, where the platform knows that better than the frames' times do.
    pub fn lift(
        &mut self,
        id: TouchId,
        pos: Pos2,
        now: Duration,
        length: Option<Duration>,
    ) -> Vec<Gesture> {
        // A quick flick may have had no move reported.
        let mut gestures = Vec::from_iter(self.move_to(id, pos));
        gestures.extend(self.take_pinch());
        match self.remove(id) {
            Some(Stage::Resting { from, since }) => {
                let is_long = length.unwrap_or(now.saturating_sub(since)) >= LONG_PRESS;
                gestures.push(if is_long { Gesture::LongPress(from) } else { Gesture::Tap(from) });
            }
            Some(Stage::Dragging { from, last }) => gestures.push(Gesture::Drop { from, to: last }),
            Some(Stage::Pinching(_)) | None => {}
        }
        gestures
    }

    pub fn cancel(&mut self, id: TouchId) -> Vec<Gesture> {
        match self.remove(id) {
            Some(Stage::Dragging { .. }) => vec![Gesture::Cancel],
            _ => Vec::new(),
        }
    }

    /// How a pinch has changed since it was last asked for. Each finger's move comes by itself, so asking
    /// after every one would make a two-fingered pan zoom in and out.
    pub fn take_pinch(&mut self) -> Vec<Gesture> {
        let Some(Stage::Pinching(before)) = self.stage else { return Vec::new() };
        let after = self.shape();
        self.stage = Some(Stage::Pinching(after));
        let mut gestures = Vec::new();
        if after.spread != before.spread && after.spread.min(before.spread) >= LEAST_SPREAD {
            gestures
                .push(Gesture::Zoom { at: before.middle, factor: after.spread / before.spread });
        }
        if after.middle != before.middle {
            gestures.push(Gesture::Pan { at: before.middle, by: after.middle - before.middle });
        }
        gestures
    }

    /// Returns the stage that the touch was in, unless that finger was not down.
    fn remove(&mut self, id: TouchId) -> Option<Stage> {
        let index = self.down.iter().position(|(finger, _)| *finger == id)?;
        self.down.remove(index);
        let next = self.are_down().then(|| Stage::Pinching(self.shape()));
        std::mem::replace(&mut self.stage, next)
    }

    fn shape(&self) -> Shape {
        let count = self.down.len() as f32;
        let sum = self.down.iter().fold(Vec2::ZERO, |sum, (_, pos)| sum + pos.to_vec2());
        let middle = (sum / count).to_pos2();
        let spread = self.down.iter().map(|(_, pos)| pos.distance(middle)).sum::<f32>() / count;
        Shape { middle, spread }
    }
}
