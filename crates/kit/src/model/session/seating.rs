//! The ways in which a session begins, and who sits at it.

use std::time::Duration;

use super::{Pace, Player, Session, Viewer};
use crate::coach::Career;
use crate::referee::Referee;
use crate::{
    Engine, Fault, Lineup, Origin, Pairing, Record, Rng, Save, Seat, Terms, TimeControl, Worth,
    fault,
};

impl<G: Engine> Session<G> {
    /// Deals a new game.
    pub fn deal(rules: G::Rules, players: [Player; 2], mut rng: Rng) -> Result<Self, Fault> {
        let start = G::deal(&rules, &mut rng)?;
        Self::new(Record::new(rules, start)?, players, rng)
    }

    /// Carries on from `record`'s cursor.
    pub fn new(mut record: Record<G>, players: [Player; 2], rng: Rng) -> Result<Self, Fault> {
        if record.at_end() {
            record.pass_if_forced(Duration::ZERO);
        }
        let origin = if record.is_set_up() { Origin::SetUp } else { Origin::Fresh };
        Self::of(record, players, origin, rng)
    }

    /// As [`Session::new`], for a record from elsewhere. If it came with moves, it is not the player's own.
    /// If it did not, its clock waits for the first act.
    pub fn open(record: Record<G>, players: [Player; 2], rng: Rng) -> Result<Self, Fault> {
        let has_moves = !record.steps().is_empty();
        let mut session = Self::new(record, players, rng)?;
        if has_moves {
            session.origin = Origin::Opened;
        }
        session.awaits_first_act = !has_moves;
        session.settle_in();
        Ok(session)
    }

    /// Carries on from a position of another game, with the hindsight that makes it an assisted one.
    pub fn retry(record: &Record<G>, players: [Player; 2], rng: Rng) -> Result<Self, Fault> {
        let session = Self::new(record.up_to(record.cursor()), players, rng)?;
        Ok(Self { undos: 1, origin: Origin::SetUp, ..session })
    }

    pub fn resume(id: u64, save: &Save, rng: Rng) -> Result<Self, Fault> {
        let mut session = Self::of(save.record()?, save.players, save.origin(), rng)?;
        let record = session.live().clone();
        session.referee = Referee::resume(record, save.terms, save.referees_clocks());
        (session.id, session.was_stored) = (id, true);
        (session.undos, session.hints, session.spoiler) = (save.undos, save.hints, save.spoiler);
        (session.pairing, session.is_adaptive) = (save.pairing.clone(), save.adaptive);
        (session.given, session.paused) = (save.given, save.paused);
        session.awaits_first_act = save.step_count() == save.given && session.time_used().is_zero();
        session.saved_at = Some(session.time_used());
        if !session.viewer.is_looking_back() {
            session.referee.pass_if_forced();
        }
        session.settle_in();
        Ok(session)
    }

    /// Seats `lineup`'s players on its terms, before play. Its rules are for whoever deals, and the handicap is given
    /// only at the usual start.
    pub fn seat(&mut self, lineup: &Lineup) -> Result<(), Fault> {
        check_players::<G>(lineup.players)?;
        let mut terms = lineup.terms;
        if terms.handicap > G::MOST_HANDICAP {
            return Err(fault!("option-handicap", most = G::MOST_HANDICAP));
        }
        let mut record = self.live().clone();
        let is_usual_start = self.origin == Origin::Fresh && record.steps().is_empty();
        match G::handicapped(record.rules(), terms.handicap) {
            Some(start) if is_usual_start && terms.handicap > 0 => {
                record = Record::new(record.rules().clone(), start)?;
            }
            _ => terms.handicap = 0,
        }
        self.players = lineup.players;
        if self.has_running_score() {
            self.pairing.names = lineup.names.each_ref().map(|name| name.trim().to_owned());
        }
        self.sit_down(record, terms);
        Ok(())
    }

    /// Whether it is a finished game for two, of the players' own.
    pub fn can_rematch(&self) -> bool {
        !G::SOLITAIRE && !self.is_imported() && self.live().ending().is_some()
    }

    /// Whether two people are keeping a score from game to game.
    pub fn has_running_score(&self) -> bool {
        self.is_between_people() && !self.is_imported()
    }

    /// The next game between the same two, from the same start, with colours changed and the score carried on. The
    /// handicap stays with whoever had it, and so do the colours.
    pub fn rematch(&self, rng: Rng) -> Result<Self, Fault> {
        let (mut players, mut pairing) = (self.players, self.pairing());
        if self.terms().handicap == 0 {
            players.reverse();
            pairing.change_seats();
        }
        let mut next = Self::new(self.live().up_to(self.given), players, rng)?;
        if self.terms().handicap > 0 {
            next.origin = Origin::Fresh;
        }
        (next.pairing, next.is_adaptive) = (pairing, self.is_adaptive);
        next.sit_down(next.live().clone(), self.terms());
        Ok(next)
    }

    /// Sets the computer's level to suit a lone person's career, as each game after this one should.
    pub fn adapt(&mut self, career: &Career) {
        if let Some(person) = Player::lone_person(self.players) {
            self.players[person.other() as usize] = Player::Computer(career.level::<G>());
            (self.is_adaptive, self.saved_at) = (true, None);
        }
    }

    pub fn is_adaptive(&self) -> bool {
        self.is_adaptive
    }

    pub fn is_between_people(&self) -> bool {
        !G::SOLITAIRE && self.players == [Player::Person; 2]
    }

    /// The players' names, and their score with this game's result if it counts.
    pub fn pairing(&self) -> Pairing {
        let mut pairing = self.pairing.clone();
        let counts = !G::SOLITAIRE && self.worth() == Worth::Counted;
        if let Some(outcome) = self.live().ending().filter(|_| counts) {
            pairing.score(outcome.verdict);
        }
        pairing
    }

    pub(super) fn write_names_in_tags(&mut self) {
        let record = self.referee.record_mut();
        let sides = Seat::BOTH.map(|seat| record.game().side(seat));
        self.pairing.write_names(sides, &mut record.tags);
    }

    fn of(
        record: Record<G>,
        players: [Player; 2],
        origin: Origin,
        rng: Rng,
    ) -> Result<Self, Fault> {
        check_players::<G>(players)?;
        Ok(Self {
            id: Rng::fresh_id(),
            viewer: Viewer::of(&record),
            referee: Referee::new(record, Terms::default()),
            players,
            pairing: Pairing::default(),
            is_adaptive: false,
            origin,
            spoiler: None,
            undos: 0,
            hints: 0,
            given: 0,
            awaits_first_act: false,
            paused: false,
            pace: Pace::default(),
            awaiting_deal: Vec::new(),
            pending: None,
            warning: None,
            was_stored: false,
            saved_at: None,
            rng,
        })
    }

    fn sit_down(&mut self, mut record: Record<G>, terms: Terms) {
        if let Some(clock) = terms.clock.filter(|_| !self.is_anothers()) {
            record.tags.set(TimeControl::TAG, clock);
        }
        if !self.is_imported() {
            self.given = record.steps().len();
        }
        self.awaits_first_act |= terms.clock.is_some();
        self.referee = Referee::new(record, terms);
        self.write_names_in_tags();
        self.settle_in();
        self.viewer.stay(self.referee.record());
        self.saved_at = None;
    }

    /// Decides whether the game is somebody else's. A bare list of moves is only a position to play on from.
    fn settle_in(&mut self) {
        let record = self.live();
        let is_anothers =
            ["black", "white", "event"].iter().any(|tag| record.tags.get(tag).is_some())
                || record.has_notes()
                || record.has_variations()
                || !record.is_main_line()
                || (record.ending().is_some() && self.is_between_people());
        if !G::SOLITAIRE && (self.origin == Origin::Online || (self.is_imported() && is_anothers)) {
            self.referee.keep_main_line();
        }
        self.hold_or_release_clocks();
    }
}

fn check_players<G: Engine>(players: [Player; 2]) -> Result<(), Fault> {
    players.into_iter().try_for_each(|player| match player {
        Player::Person => Ok(()),
        Player::FULL_STRENGTH if !G::SOLITAIRE => Ok(()),
        Player::Computer(level) => Player::check_level::<G>(level),
    })
}
