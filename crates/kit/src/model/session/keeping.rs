//! What is kept of a session: its save, whether that is worth a place among the records, and what it counts for.

use super::{Player, Session, Spoiler};
use crate::model::worth::Circumstances;
use crate::{Action, Engine, Origin, Save, Verdict, Worth};

/// A game that is left with fewer moves than this was only a false start.
const FEWEST_MOVES_KEPT: usize = 3;

impl<G: Engine> Session<G> {
    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Origin::Opened
    }

    /// What the game counts for, or would if it were won.
    pub fn worth(&self) -> Worth {
        let circumstances = Circumstances {
            origin: self.origin,
            spoiler: self.spoiler,
            is_helped: self.was_helped(),
            has_handicap: self.terms().handicap > 0,
            players: self.players,
            verdict: self.live().ending().map(|outcome| outcome.verdict),
        };
        circumstances.worth()
    }

    /// Whether the player has had advice, or taken a move back.
    pub fn was_helped(&self) -> bool {
        self.hints > 0 || self.undos > 0
    }

    /// Counts advice, unless the game has been won already or is another's. Undo does not take it back.
    pub fn note_hint(&mut self) {
        let is_open = self.live().ending().is_none_or(|outcome| outcome.verdict == Verdict::Failed);
        if is_open && !self.is_anothers() {
            self.hints = self.hints.saturating_add(1);
            self.saved_at = None;
        }
    }

    /// Looking into a game counts as advice until it has ended.
    pub fn note_review(&mut self) {
        if self.live().ending().is_none() {
            self.note_hint();
        }
    }

    /// Notes that the player has seen this deal before.
    pub fn note_replayed_deal(&mut self) {
        if self.origin == Origin::Fresh {
            (self.origin, self.saved_at) = (Origin::ReplayedDeal, None);
        }
    }

    pub fn has_begun(&self) -> bool {
        let steps = self.live().steps().len();
        steps > 0 || self.is_imported() || self.live().game().under_way(steps)
    }

    /// The click that deals a solitaire is a move too.
    pub fn has_person_moved(&self) -> bool {
        let is_dealt_by_click = self.live().game().under_way(0) && !self.awaits_first_act;
        is_dealt_by_click || self.movers().any(|player| player == Player::Person)
    }

    /// Whether it has hardly a move and no result, so that the next game may take its place among the records.
    pub fn is_false_start(&self) -> bool {
        let has_result = self.live().ending().is_some() && self.spoiler != Some(Spoiler::NoMoves);
        matches!(self.origin, Origin::Fresh | Origin::ReplayedDeal)
            && !has_result
            && self.movers().nth(FEWEST_MOVES_KEPT - 1).is_none()
    }

    /// Marks this as the game after `previous`, which is written over if it never began.
    pub fn follow(&mut self, previous: &Self) {
        if !previous.has_begun() && !self.was_stored {
            self.id = previous.id;
        }
    }

    /// As [`Session::follow`], for a restart, which writes over a false start too.
    pub fn restart_from(&mut self, previous: &Self) {
        if previous.is_false_start() {
            self.id = previous.id;
        }
        self.follow(previous);
    }

    /// The game as it should be stored, if that differs from what was last taken. A running clock
    /// counts once a second, so that little of it is lost with a killed process.
    pub fn take_save(&mut self) -> Option<Save> {
        let total = self.time_used();
        if self.saved_at.is_some_and(|saved| total.as_secs() == saved.as_secs()) {
            return None;
        }
        self.saved_at = Some(total);
        Some(self.save())
    }

    pub fn save(&self) -> Save {
        let mut save = Save::new(self.record(), self.players, self.referee.clocks());
        save.set_origin(self.origin);
        (save.undos, save.hints, save.spoiler) = (self.undos, self.hints, self.spoiler);
        (save.terms, save.pairing) = (self.terms(), self.pairing.clone());
        (save.adaptive, save.given) = (self.is_adaptive, self.given);
        save.paused = self.paused && self.terms().clock.is_some();
        save
    }

    /// Makes the next [`Session::take_save`] give a save, changed or not.
    pub fn mark_unsaved(&mut self) {
        self.saved_at = None;
    }

    /// Who made each move since the players sat down.
    fn movers(&self) -> impl Iterator<Item = Player> {
        let steps = self.live().steps().iter().skip(self.given);
        let moves = steps.filter(|step| matches!(step.action, Action::Move(_)));
        moves.map(|step| self.players[step.seat as usize])
    }
}
