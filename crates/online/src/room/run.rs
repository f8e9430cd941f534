//! One racer's solitaire with its types put away. Every move that a racer reports is played again here.

use std::any::Any;
use std::time::Duration;

use itsutsu_kit::referee::Referee;
use itsutsu_kit::{Formats, Pairing, Record, Save, Seat, Status, Terms, Verdict};

use crate::{Race, Refusal, Setup};

/// With these limits no deed costs the server more than a few milliseconds.
pub(super) const MOST_TO_CLEAR: usize = 500;
const MOST_MOVES: usize = 3000;

pub(super) trait Run: Any + Send {
    fn copy(&self) -> Box<dyn Run>;
    fn left_to_clear(&self) -> usize;
    fn length(&self) -> usize;
    /// `None` while it can go on, if only by taking moves back.
    fn verdict(&self) -> Option<Verdict>;
    fn save(&self) -> Save;
    /// With the first `kept` moves and then `moves`, made at the time `at`.
    fn continued(
        &self,
        kept: usize,
        moves: &[String],
        at: Duration,
    ) -> Result<Box<dyn Run>, Refusal>;
    fn give_up(&mut self, at: Duration);
}

pub(super) fn begin<G: Formats>(setup: &Setup, start: &str) -> Result<Box<dyn Run>, Refusal> {
    let read = || Record::<G>::new(G::parse_rules(&setup.rules)?, start.parse()?);
    let record = read().ok().filter(|record| record.status() == Status::Turn(Seat::One));
    let record = record.ok_or(Refusal::BadSetup)?;
    if record.left_to_clear() > MOST_TO_CLEAR {
        return Err(Refusal::TooLarge);
    }
    Ok(Box::new(record))
}

impl<G: Formats> Run for Record<G> {
    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn left_to_clear(&self) -> usize {
        G::left_to_clear(self.game().view())
    }

    fn length(&self) -> usize {
        self.steps().len()
    }

    fn verdict(&self) -> Option<Verdict> {
        let verdict = self.ending()?.verdict;
        (verdict == Verdict::Solved || !G::RACERS_MAY_UNDO).then_some(verdict)
    }

    fn save(&self) -> Save {
        Save::of_online(&Referee::new(self.clone(), Terms::default()), Pairing::default())
    }

    fn continued(
        &self,
        kept: usize,
        moves: &[String],
        at: Duration,
    ) -> Result<Box<dyn Run>, Refusal> {
        if moves.len() > Race::MOST_MOVES_AT_ONCE || self.steps().len() + moves.len() > MOST_MOVES {
            return Err(Refusal::TooMany);
        } else if kept > self.steps().len() || (kept < self.steps().len() && !G::RACERS_MAY_UNDO) {
            return Err(Refusal::IllegalMove);
        }
        let mut record = self.clone();
        record.go_to(kept);
        record.truncate();
        for text in moves {
            // A shuffle would let a racer deal themselves another game.
            let mv = text.parse().ok().filter(|mv| !record.game().is_rescued_by(mv));
            mv.and_then(|mv| record.play(mv, at).ok()).ok_or(Refusal::IllegalMove)?;
        }
        Ok(Box::new(record))
    }

    fn give_up(&mut self, at: Duration) {
        // One with no moves left has ended already.
        self.resign(Seat::One, at).ok();
    }
}
