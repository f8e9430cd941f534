//! Which position of a game is on show, and the replay. Looking never changes the game.

use std::time::Duration;

use crate::{Game, Record};

/// The start is shown for this long before the replay's clock runs.
const LEAD_IN: Duration = Duration::from_millis(400);
/// The pace of a record that came without times.
const UNTIMED_STEP: Duration = Duration::from_millis(500);

/// Its methods are given the `live` record, whose cursor is at its end.
pub(crate) struct Viewer<G: Game> {
    /// A copy with its cursor at the position on show, while that is not the last.
    past: Option<Record<G>>,
    /// When the replay that is running began.
    replay_began: Option<Duration>,
    /// When the position on show was reached, if that was by a move.
    pub moved_at: Option<Duration>,
    /// Counts changes of the position on show.
    revision: u64,
}

impl<G: Game> Viewer<G> {
    /// Looks at `record`'s cursor.
    pub fn of(record: &Record<G>) -> Self {
        let past = (!record.at_end()).then(|| record.clone());
        Self { past, replay_began: None, moved_at: None, revision: 0 }
    }

    pub fn shown<'a>(&'a self, live: &'a Record<G>) -> &'a Record<G> {
        self.past.as_ref().unwrap_or(live)
    }

    pub fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Shows the position after `count` steps. Returns whether that is another.
    pub fn go_to(&mut self, live: &Record<G>, count: usize) -> bool {
        let count = count.min(live.steps().len());
        if count == self.shown(live).cursor() {
            return false;
        }
        if count == live.steps().len() {
            self.past = None;
        } else {
            self.past.get_or_insert_with(|| live.clone()).go_to(count);
        }
        self.moved_at = None;
        self.revision += 1;
        true
    }

    /// Shows the last position, because the game has changed.
    pub fn show_latest(&mut self, moved_at: Option<Duration>) {
        (self.past, self.replay_began, self.moved_at) = (None, None, moved_at);
        self.revision += 1;
    }

    /// Keeps the position on show, though the game has gone on.
    pub fn stay(&mut self, live: &Record<G>) {
        if let Some(past) = &mut self.past {
            let cursor = past.cursor();
            past.clone_from(live);
            past.go_to(cursor);
        }
    }

    /// The playing time that a running replay has reached.
    pub fn replay_time(&self, now: Duration) -> Option<Duration> {
        self.replay_began.map(|began| now.saturating_sub(began + LEAD_IN))
    }

    pub fn start_replay(&mut self, now: Duration) {
        self.replay_began = Some(now);
    }

    pub fn stop_replay(&mut self) {
        self.replay_began = None;
    }

    /// Shows each step of a running replay at its own time. Returns whether one was due.
    pub fn advance_replay(&mut self, live: &Record<G>, now: Duration) -> bool {
        let Some(time) = self.replay_time(now).filter(|time| !time.is_zero()) else { return false };
        let steps = live.steps();
        let due = match steps.last().is_some_and(|last| last.at.is_zero()) {
            true => time.div_duration_f32(UNTIMED_STEP) as usize + 1,
            false => steps.partition_point(|step| step.at <= time),
        };
        let has_moved = due > self.shown(live).cursor() && self.go_to(live, due);
        if has_moved {
            self.moved_at = Some(now);
        }
        if self.past.is_none() {
            self.stop_replay();
        }
        has_moved
    }
}
