//! Moving through a session's record: undo, redo, and playing on from an earlier position.

use std::time::Duration;

use super::{Player, Session};
use crate::{Action, Engine, Fault, Record, Rng, fault};

impl<G: Engine> Session<G> {
    /// Where an undo would put the cursor.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.record.cursor()).rev().find(|&index| self.is_decision(index))
    }

    /// Where a redo would put the cursor.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.steps().len();
        (self.record.cursor() + 1..=end).find(|&index| index == end || self.is_decision(index))
    }

    /// Whether a person chose step `index`. With nobody playing, every move counts.
    fn is_decision(&self, index: usize) -> bool {
        let step = &self.record.steps()[index];
        let chosen_by_person = self.players[step.seat as usize] == Player::Person;
        let watching = !self.players.contains(&Player::Person);
        !matches!(step.action, Action::Pass(_)) && (chosen_by_person || watching)
    }

    pub(super) fn undo(&mut self) -> Result<(), Fault> {
        self.go_to(self.undo_target().ok_or_else(|| fault!("nothing-to-undo"))?);
        // Only a resignation is made on the computer's turn. Taking it back lets the computer move.
        let computers_turn = self.player_to_move() != Some(Player::Person);
        if computers_turn && self.players.contains(&Player::Person) {
            self.play_on()
        } else {
            Ok(())
        }
    }

    pub(super) fn play_on(&mut self) -> Result<(), Fault> {
        self.branch(|record, at| {
            record.truncate();
            record.pass_if_forced(at);
            Ok(())
        })
    }

    pub(super) fn go_to(&mut self, count: usize) {
        if count.min(self.record.steps().len()) != self.record.cursor() {
            self.record.go_to(count);
            self.cancel_work();
            self.moved_at = None;
            self.saved_at = None;
        }
    }

    /// Applies a change that may drop the steps past the cursor. A finished game stays stored as
    /// it ended, and play goes on under a new ID.
    pub(super) fn branch(
        &mut self,
        change: impl FnOnce(&mut Record<G>, Duration) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let takes_back = !self.record.at_end();
        let was_finished = self.record.ending().is_some();
        change(&mut self.record, self.clocks.total())?;
        if takes_back {
            self.undos = self.undos.saturating_add(1);
            if was_finished {
                (self.id, self.is_imported) = (Rng::fresh_id(), false);
            }
        }
        self.cancel_work();
        self.awaits_first_act = false;
        self.saved_at = None;
        Ok(())
    }
}
