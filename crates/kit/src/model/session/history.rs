//! Moving through a session's record: undo, redo, variations, and playing on from an earlier position.

use std::time::Duration;

use super::{Player, Session, Spoiler};
use crate::model::record::Placement;
use crate::{Action, Engine, Fault, Origin, Record, Rng, fault};

impl<G: Engine> Session<G> {
    /// Where an undo would put the cursor.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.record().cursor()).rev().find(|&index| self.is_decision(index))
    }

    /// Where a redo would put the cursor.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.live().steps().len();
        (self.record().cursor() + 1..=end).find(|&index| index == end || self.is_decision(index))
    }

    /// Whether it is somebody else's game, in which a move that is tried begins a variation.
    pub fn is_anothers(&self) -> bool {
        self.referee.placement() == Placement::Beside
    }

    /// Leaves a variation, and shows the position of the main line from which it began.
    pub fn return_to_main_line(&mut self) {
        let mut record = self.live().clone().main_line();
        record.go_to(self.live().main_steps());
        self.switch_to(record, None);
    }

    /// Whether a person chose step `index`. With nobody playing, every move counts.
    fn is_decision(&self, index: usize) -> bool {
        let step = &self.live().steps()[index];
        let chosen_by_person = self.players[step.seat as usize] == Player::Person;
        let watching = !self.players.contains(&Player::Person);
        !matches!(step.action, Action::Pass(_)) && (chosen_by_person || watching)
    }

    pub(super) fn undo(&mut self) -> Result<(), Fault> {
        self.go_to(self.undo_target().ok_or_else(|| fault!("nothing-to-undo"))?);
        // Only a resignation is made on the computer's turn. Taking it back lets the computer move.
        let computers_turn = self.player_on_show() != Some(Player::Person);
        if computers_turn && self.players.contains(&Player::Person) {
            self.play_on();
        }
        Ok(())
    }

    pub(super) fn play_on(&mut self) {
        if self.viewer.is_looking_back() {
            self.take_back();
            self.referee.pass_if_forced();
        }
    }

    pub(super) fn go_to(&mut self, count: usize) {
        if self.viewer.go_to(self.referee.record(), count) {
            self.saved_at = None;
            if self.level_to_move().is_none() {
                self.cancel_work();
            }
        }
    }

    /// Steps into the line of another's game that has `mv` in the position on show. Returns whether one has.
    pub(super) fn follow_known_move(&mut self, mv: &G::Move, now: Duration) -> bool {
        if !self.is_anothers() || !self.is_between_people() {
            return false;
        }
        let mut record = self.record().clone();
        if !record.follow(mv) {
            return false;
        }
        if let Some(pass) = record.game().forced_pass() {
            record.follow(&pass);
        }
        self.switch_to(record, Some(now));
        true
    }

    /// Makes the position on show the last. In the player's own game that drops the steps past it. A finished game
    /// stays stored as it ended, and play goes on under a new ID.
    pub(super) fn take_back(&mut self) {
        if !self.is_anothers() {
            if self.live().ending().is_some() {
                self.pairing = self.pairing();
                (self.id, self.origin) = (Rng::fresh_id(), Origin::SetUp);
                self.spoiler.take_if(|spoiler| *spoiler == Spoiler::NoMoves);
            }
            self.undos = self.undos.saturating_add(1);
        }
        let count = self.record().cursor();
        self.referee.take_back(count);
        self.given = self.given.min(count);
        self.viewer.show_latest(None);
        self.cancel_work();
        self.saved_at = None;
    }

    /// Makes `record` the game, and shows the position at its cursor.
    pub(super) fn switch_to(&mut self, record: Record<G>, moved_at: Option<Duration>) {
        let cursor = record.cursor();
        self.referee.switch_to(record);
        self.viewer.show_latest(None);
        self.viewer.go_to(self.referee.record(), cursor);
        self.viewer.moved_at = moved_at;
        self.cancel_work();
        self.saved_at = None;
    }
}
