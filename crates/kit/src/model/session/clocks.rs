//! The time that each seat has used. Undo does not give it back.

use std::time::Duration;

use crate::{Seat, Step};

#[derive(Default)]
pub(crate) struct Clocks {
    elapsed: [Duration; 2],
    /// The moment up to which time has been counted; `None` while stopped.
    counted_to: Option<Duration>,
}

impl Clocks {
    pub fn at(elapsed: [Duration; 2]) -> Self {
        Self { elapsed, counted_to: None }
    }

    /// As they stood after the last of `steps`.
    pub fn of<M>(steps: &[Step<M>]) -> Self {
        let mut clocks = Self::default();
        for step in steps {
            clocks.elapsed[step.seat as usize] += step.at.saturating_sub(clocks.total());
        }
        clocks
    }

    pub fn elapsed(&self) -> [Duration; 2] {
        self.elapsed
    }

    pub fn total(&self) -> Duration {
        self.elapsed[0] + self.elapsed[1]
    }

    /// Charges the time since the last call to `seat`.
    pub fn run(&mut self, seat: Option<Seat>, now: Duration) {
        if let (Some(seat), Some(before)) = (seat, self.counted_to) {
            self.elapsed[seat as usize] += now.saturating_sub(before);
        }
        self.counted_to = Some(now);
    }

    /// Returns whether a clock was running.
    pub fn stop(&mut self, seat: Option<Seat>, now: Duration) -> bool {
        let was_running = seat.is_some() && self.counted_to.is_some();
        self.run(seat, now);
        self.counted_to = None;
        was_running
    }
}
