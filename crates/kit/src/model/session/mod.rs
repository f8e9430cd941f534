//! A game being played: its record, who sits where, the clocks and the computer's pending work.
//! The window and the terminal both drive one.
//!
//! Every transition takes `now`, the time since any fixed moment. The computer moves only at the
//! end of the record, so stepping back through the moves never loses one.

mod clocks;
mod history;
mod jobs;
mod playback;
mod player;

use std::time::Duration;

pub(crate) use self::clocks::Clocks;
use self::jobs::Pending;
pub use self::player::Player;
use crate::coach::Career;
use crate::footage::Miss;
use crate::{Action, Engine, Fault, Record, Rng, Save, Seat, Status, Verdict, fault};

/// Everything that a player can ask of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command<M> {
    Play(M),
    /// Back to a person's last decision.
    Undo,
    Redo,
    /// Show the position after this many steps.
    GoTo(usize),
    /// Drop the steps past the cursor, so that the computer plays from here.
    PlayOn,
    Resign,
    Pause(bool),
    /// Run through the steps from the start, each at its own time. Any other command ends this.
    Replay,
}

/// How long after a move the next turn starts, so that moves can be followed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub person: Duration,
    pub computer: Duration,
}

pub struct Session<G: Engine> {
    id: u64,
    record: Record<G>,
    players: [Player; 2],
    clocks: Clocks,
    undos: u32,
    hints: u32,
    is_imported: bool,
    is_adaptive: bool,
    /// A deal from elsewhere may come with its first cell open, which should not start the clock.
    awaits_first_act: bool,
    paused: bool,
    /// When the replay that is running began.
    replay_began: Option<Duration>,
    /// Counts changes of the position on show.
    revision: u64,
    pace: Pace,
    moved_at: Option<Duration>,
    /// The move that asked for a deal, then any that were made while it was being dealt.
    awaiting_deal: Vec<G::Move>,
    pending: Option<Pending<G>>,
    /// The total on the clocks at the last save; `None` once anything else has changed.
    saved_at: Option<Duration>,
    rng: Rng,
}

impl<G: Engine> Session<G> {
    /// Deals a new game.
    pub fn deal(rules: G::Rules, players: [Player; 2], mut rng: Rng) -> Result<Self, Fault> {
        let start = G::deal(&rules, &mut rng)?;
        Self::new(Record::new(rules, start)?, players, rng)
    }

    /// Carries on from `record`'s cursor.
    pub fn new(mut record: Record<G>, players: [Player; 2], rng: Rng) -> Result<Self, Fault> {
        for player in players {
            match player {
                Player::Person => {}
                Player::FULL_STRENGTH if !G::SOLITAIRE => {}
                Player::Computer(level) => Player::check_level::<G>(level)?,
            }
        }
        if record.at_end() {
            record.pass_if_forced(Duration::ZERO);
        }
        Ok(Self {
            id: Rng::fresh_id(),
            clocks: Clocks::of(record.steps()),
            record,
            players,
            undos: 0,
            hints: 0,
            is_imported: false,
            is_adaptive: false,
            awaits_first_act: false,
            paused: false,
            replay_began: None,
            revision: 0,
            pace: Pace::default(),
            moved_at: None,
            awaiting_deal: Vec::new(),
            pending: None,
            saved_at: None,
            rng,
        })
    }

    /// As [`Session::new`], for a record from elsewhere. If it came with moves, it is not the player's own.
    /// If it did not, its clock waits for the first act.
    pub fn open(record: Record<G>, players: [Player; 2], rng: Rng) -> Result<Self, Fault> {
        let has_moves = !record.steps().is_empty();
        Ok(Self {
            is_imported: has_moves,
            awaits_first_act: !has_moves,
            ..Self::new(record, players, rng)?
        })
    }

    /// Carries on from a position of another game, with the hindsight that makes it an assisted one.
    pub fn retry(record: &Record<G>, players: [Player; 2], rng: Rng) -> Result<Self, Fault> {
        Ok(Self { undos: 1, ..Self::new(record.up_to(record.cursor()), players, rng)? })
    }

    pub fn resume(id: u64, save: &Save, rng: Rng) -> Result<Self, Fault> {
        let mut session = Self::new(save.record()?, save.players, rng)?;
        session.id = id;
        session.clocks = Clocks::at(save.clocks());
        session.awaits_first_act = save.step_count() == 0 && session.clocks.total().is_zero();
        (session.undos, session.hints) = (save.undos, save.hints);
        (session.is_imported, session.is_adaptive) = (save.imported, save.adaptive);
        session.saved_at = Some(session.clocks.total());
        Ok(session)
    }

    /// Marks this as the game after `previous`, which is written over if it never began.
    pub fn follow(&mut self, previous: &Self) {
        if !previous.has_begun() {
            self.id = previous.id;
        }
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

    pub fn is_imported(&self) -> bool {
        self.is_imported
    }

    /// The key under which this game is stored.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn players(&self) -> [Player; 2] {
        self.players
    }

    pub fn clocks(&self) -> [Duration; 2] {
        self.clocks.elapsed()
    }

    /// Changes whenever the position on show does, so that advice about it can be dropped.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the player has had advice, or taken a move back.
    pub fn was_helped(&self) -> bool {
        self.hints > 0 || self.undos > 0
    }

    /// Counts advice, unless the game has been won already. Undo does not take it back.
    pub fn note_hint(&mut self) {
        if self.record.ending().is_none_or(|outcome| outcome.verdict == Verdict::Failed) {
            self.hints = self.hints.saturating_add(1);
            self.saved_at = None;
        }
    }

    /// Looking into a game counts as advice until it has ended.
    pub fn note_review(&mut self) {
        if self.record.ending().is_none() {
            self.note_hint();
        }
    }

    /// Notes where on the board the pointer is. It is saved along with whatever changes next.
    pub fn point(&mut self, place: [i16; 2]) {
        if G::KEEPS_FOOTAGE
            && self.running_clock().is_some()
            && self.record.footage.source.is_none()
        {
            self.record.footage.point(self.clocks.total(), place);
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn has_begun(&self) -> bool {
        let steps = self.record.steps().len();
        steps > 0 || self.is_imported || self.record.game().under_way(steps)
    }

    /// Whose clock is running.
    pub fn running_clock(&self) -> Option<Seat> {
        let under_way = self.record.game().under_way(self.record.steps().len());
        let live =
            under_way && !self.awaits_first_act && !self.paused && self.record.ending().is_none();
        self.record.status().seat().filter(|_| live)
    }

    /// How long ago the position on show was reached, if that was by a move just made.
    pub fn since_move(&self, now: Duration) -> Option<Duration> {
        self.moved_at.map(|at| now.saturating_sub(at))
    }

    /// Whether a person may make a move now.
    pub fn awaits_person(&self, now: Duration) -> bool {
        !self.paused
            && self.replay_began.is_none()
            && self.player_to_move() == Some(Player::Person)
            && self.turn_delay(now).is_zero()
    }

    /// Whether the computer is to move or a deal is being made.
    pub fn is_busy(&self) -> bool {
        !self.awaiting_deal.is_empty() || self.level_to_move().is_some()
    }

    /// How long the pace still holds back the next turn.
    pub fn turn_delay(&self, now: Duration) -> Duration {
        let wait = match self.player_to_move() {
            Some(Player::Person) => self.pace.person,
            // Moving twice running, the computer leaves time to read of the pass in between.
            Some(Player::Computer(_)) if self.passed_seat().is_some() => 3 * self.pace.computer,
            Some(Player::Computer(_)) => self.pace.computer,
            None => Duration::ZERO,
        };
        self.since_move(now).map_or(Duration::ZERO, |since| wait.saturating_sub(since))
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// A refused command changes nothing but the count of wasted clicks.
    pub fn apply(&mut self, command: Command<G::Move>, now: Duration) -> Result<(), Fault> {
        self.clocks.run(self.running_clock(), now);
        if matches!(command, Command::Play(_)) {
            self.awaits_first_act = false;
        } else {
            self.replay_began = None;
        }
        match command {
            Command::Play(mv) if self.record.is_rescued_by(&mv) => self.play(mv, now)?,
            Command::Play(_) if self.record.status().outcome().is_some() => {
                return Err(fault!("game-is-over"));
            }
            Command::Play(_) if !self.awaits_person(now) => return Err(fault!("not-your-turn")),
            Command::Play(mv)
                if !self.awaiting_deal.is_empty() || self.record.game().needs_deal(&mv) =>
            {
                self.awaiting_deal.push(mv);
            }
            Command::Play(mv) => self.click(mv, now)?,
            Command::Replay => self.start_replay(now),
            Command::Undo => self.undo()?,
            Command::Redo => {
                self.go_to(self.redo_target().ok_or_else(|| fault!("nothing-to-redo"))?)
            }
            Command::GoTo(count) => self.go_to(count),
            Command::PlayOn => self.play_on()?,
            Command::Resign => {
                let seat = self.resigning_seat().ok_or_else(|| fault!("cannot-resign"))?;
                self.branch(|record, at| record.resign(seat, at))?;
                self.moved_at = None;
                self.paused = false;
            }
            Command::Pause(paused) => {
                self.paused = paused && self.record.ending().is_none();
                self.saved_at = None;
            }
        }
        Ok(())
    }

    /// Who a resignation would be for: the only person, or else the person to move.
    pub fn resigning_seat(&self) -> Option<Seat> {
        let Status::Turn(to_move) = self.record.status() else { return None };
        [to_move, to_move.other()]
            .into_iter()
            .find(|&seat| self.players[seat as usize] == Player::Person)
    }

    /// Runs the clock up to `now`, and makes the computer's move if it is ready and due.
    pub fn tick(&mut self, now: Duration) -> Result<(), Fault> {
        self.clocks.run(self.running_clock(), now);
        self.advance_replay(now);
        match self.pending.as_ref().and_then(|pending| pending.reply.clone()) {
            Some(mv) if !self.paused && self.turn_delay(now).is_zero() => self.play(mv, now),
            _ => Ok(()),
        }
    }

    /// Stops the clocks until the next transition, because the player is looking elsewhere.
    pub fn suspend(&mut self, now: Duration) {
        self.replay_began = None;
        if self.clocks.stop(self.running_clock(), now) {
            self.saved_at = None;
        }
    }

    /// The game as it should be stored, if that differs from what was last taken. A running clock
    /// counts once a second, so that little of it is lost with a killed process.
    pub fn take_save(&mut self) -> Option<Save> {
        let total = self.clocks.total();
        if self.saved_at.is_some_and(|saved| total.as_secs() == saved.as_secs()) {
            return None;
        }
        self.saved_at = Some(total);
        Some(self.save())
    }

    pub fn save(&self) -> Save {
        let mut save = Save::new(&self.record, self.players, self.clocks());
        (save.undos, save.hints) = (self.undos, self.hints);
        (save.imported, save.adaptive) = (self.is_imported, self.is_adaptive);
        save
    }

    /// Makes the next [`Session::take_save`] give a save, changed or not.
    pub fn mark_unsaved(&mut self) {
        self.saved_at = None;
    }

    /// The seat that has just had to pass.
    pub fn passed_seat(&self) -> Option<Seat> {
        let step = self.record.last_step()?;
        matches!(step.action, Action::Pass(_)).then_some(step.seat)
    }

    fn player_to_move(&self) -> Option<Player> {
        self.record.status().seat().map(|seat| self.players[seat as usize])
    }

    fn level_to_move(&self) -> Option<u8> {
        match self.player_to_move()? {
            Player::Computer(level) if self.record.at_end() => Some(level),
            _ => None,
        }
    }

    fn play(&mut self, mv: G::Move, now: Duration) -> Result<(), Fault> {
        self.branch(|record, at| {
            record.play(mv, at)?;
            record.pass_if_forced(at);
            Ok(())
        })?;
        self.moved_at = Some(now);
        Ok(())
    }

    fn click(&mut self, mv: G::Move, now: Duration) -> Result<(), Fault> {
        self.play(mv.clone(), now).inspect_err(|_| self.note_miss(&mv))
    }

    fn note_miss(&mut self, mv: &G::Move) {
        if G::KEEPS_FOOTAGE && self.running_clock().is_some() && self.record.at_end() {
            let miss =
                Miss(mv.to_string(), self.record.cursor(), self.clocks.total().as_millis() as u64);
            self.record.footage.branch(self.record.cursor());
            self.record.footage.misses.push(miss);
            self.saved_at = None;
        }
    }

    fn cancel_work(&mut self) {
        self.revision += 1;
        self.pending = None;
        self.awaiting_deal.clear();
    }
}
