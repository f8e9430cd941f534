//! The time that each seat has used, and in a timed game what it has left.

use std::time::Duration;

use crate::{Seat, Step, TimeControl};

#[derive(Clone, Debug, Default)]
pub(crate) struct Clocks {
    /// Undo does not give it back.
    pub used: [Duration; 2],
    pub countdown: Option<Countdown>,
    /// The moment up to which time has been counted; `None` while stopped.
    counted_to: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Countdown {
    pub control: TimeControl,
    /// Each seat's main time as this turn began.
    pub left: [Duration; 2],
    /// How long this turn has taken.
    pub spent: Duration,
}

impl Countdown {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.main(); 2], spent: Duration::ZERO }
    }

    /// How long `seat`'s turn may take.
    pub fn allowed(&self, seat: Seat) -> Duration {
        self.left[seat as usize].saturating_add(self.control.byo_yomi())
    }
}

impl Clocks {
    pub fn at(used: [Duration; 2], countdown: Option<Countdown>) -> Self {
        Self { used, countdown, counted_to: None }
    }

    /// As they stood after the last of `steps`, in a game without a time limit.
    pub fn of<M>(steps: &[Step<M>]) -> Self {
        let mut clocks = Self::default();
        for step in steps {
            clocks.used[step.seat as usize] += step.at.saturating_sub(clocks.total());
        }
        clocks
    }

    pub fn total(&self) -> Duration {
        self.used[0] + self.used[1]
    }

    /// Charges the time since the last call to `seat`.
    pub fn run(&mut self, seat: Option<Seat>, now: Duration) {
        if let (Some(seat), Some(before)) = (seat, self.counted_to) {
            let passed = now.saturating_sub(before);
            self.used[seat as usize] += passed;
            if let Some(countdown) = &mut self.countdown {
                countdown.spent += passed;
            }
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

    /// Counts `seat`'s turn in a timed game as having taken `spent` so far.
    pub fn correct(&mut self, seat: Seat, spent: Duration) {
        if let Some(countdown) = &mut self.countdown {
            let used = &mut self.used[seat as usize];
            *used = used.saturating_sub(countdown.spent) + spent;
            countdown.spent = spent;
        }
    }

    /// Ends `seat`'s turn. Returns the main time that it then has, in a timed game.
    pub fn press(&mut self, seat: Seat) -> Option<Duration> {
        let Countdown { control, left, spent } = self.countdown.as_mut()?;
        let own = &mut left[seat as usize];
        *own = control.after_move(*own, std::mem::take(spent));
        Some(*own)
    }
}
