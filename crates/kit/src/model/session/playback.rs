//! Replaying a session's record at the speed at which it was played.

use std::time::Duration;

use super::Session;
use crate::Engine;

/// The start is shown for this long before the replay's clock runs.
const LEAD_IN: Duration = Duration::from_millis(400);
/// The pace of a record that came without times.
const UNTIMED_STEP: Duration = Duration::from_millis(500);

impl<G: Engine> Session<G> {
    /// The playing time that a running replay has reached.
    pub fn replay_time(&self, now: Duration) -> Option<Duration> {
        self.replay_began.map(|began| now.saturating_sub(began + LEAD_IN))
    }

    /// The playing time that belongs with the position on show.
    pub fn shown_time(&self, now: Duration) -> Duration {
        let ended = self.record.ending().map(|_| self.record.time_played());
        self.replay_time(now).or(ended).unwrap_or(self.clocks.total())
    }

    pub(super) fn start_replay(&mut self, now: Duration) {
        self.go_to(0);
        self.paused = false;
        self.replay_began = Some(now);
    }

    pub(super) fn advance_replay(&mut self, now: Duration) {
        let Some(time) = self.replay_time(now).filter(|time| !time.is_zero()) else { return };
        let steps = self.record.steps();
        let due = match steps.last().is_some_and(|last| last.at.is_zero()) {
            true => time.div_duration_f32(UNTIMED_STEP) as usize + 1,
            false => steps.partition_point(|step| step.at <= time),
        };
        if due > self.record.cursor() {
            self.go_to(due);
            self.moved_at = Some(now);
        }
        if self.record.at_end() {
            self.replay_began = None;
        }
    }
}
