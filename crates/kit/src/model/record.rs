//! A game's history. Going back replays from the start, so no game needs inverse moves.

use std::time::Duration;

use super::concession;
use crate::footage::Footage;
use crate::{
    Engine, Fault, Game, Message, Options, Outcome, Rng, Seat, Side, Status, Verdict, fault, say,
};

const SCORE: &str = "score";
/// Nobody reads more about one game.
const MOST_REMARKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action<M> {
    Move(M),
    /// A move that the rules made, because the seat had no other.
    Pass(M),
    Resign,
}

impl<M> Action<M> {
    pub fn as_move(&self) -> Option<&M> {
        match self {
            Self::Move(mv) | Self::Pass(mv) => Some(mv),
            Self::Resign => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step<M> {
    pub seat: Seat,
    pub action: Action<M>,
    /// Playing time since the game began, both seats together.
    pub at: Duration,
}

/// Rules, a start, the steps taken, and a cursor among them. Every step is known to be legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    rules: G::Rules,
    start: G::Start,
    opening: G,
    steps: Vec<Step<G::Move>>,
    cursor: usize,
    game: G,
    ending: Option<Outcome>,
    pub footage: Footage,
    /// What a file said of the game: `black`, `white`, `event`, `date` and the like.
    pub tags: Options,
    remarks: Vec<Message>,
}

impl<G: Game> Record<G> {
    pub fn new(rules: G::Rules, start: G::Start) -> Result<Self, Fault> {
        let game = G::new(&rules, &start)?;
        let ending = game.status().outcome();
        Ok(Self {
            rules,
            start,
            opening: game.clone(),
            steps: Vec::new(),
            cursor: 0,
            game,
            ending,
            footage: Footage::default(),
            tags: Options::default(),
            remarks: Vec::new(),
        })
    }

    /// Plays written moves from `start`. Forced passes may be written or left out.
    pub fn replay<'a>(
        rules: G::Rules,
        start: G::Start,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Fault> {
        let mut record = Self::new(rules, start)?;
        for (index, text) in moves.into_iter().enumerate() {
            let played = text.parse().and_then(|mv| record.play_written(None, mv, Duration::ZERO));
            played.map_err(|fault| fault.at_move(index + 1))?;
        }
        record.finish_reading();
        Ok(record)
    }

    /// Plays a move from a file, after any forced pass that the file left out. `side` is whose the
    /// file says it is.
    pub fn play_written(
        &mut self,
        side: Option<Side>,
        mv: G::Move,
        at: Duration,
    ) -> Result<(), Fault> {
        if self.game.forced_pass().as_ref() != Some(&mv) {
            self.pass_if_forced(self.time_played());
        }
        if side.is_some_and(|side| self.side_to_move().is_some_and(|turn| turn != side)) {
            return Err(fault!("out-of-turn", place = mv.to_string()));
        }
        self.play(mv, at)
    }

    /// Makes the forced pass, if any, that follows a file's last move.
    pub fn finish_reading(&mut self) {
        if !self.steps.is_empty() {
            self.pass_if_forced(self.time_played());
        }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if self.game.side(Seat::One) == side { Seat::One } else { Seat::Two }
    }

    pub fn side_to_move(&self) -> Option<Side> {
        self.status().seat().and(self.game.side_to_play())
    }

    /// The moves up to the cursor, each with the colour that played it.
    pub fn turns(&self) -> impl Iterator<Item = (Side, G::Move)> {
        self.colours().zip(self.moves())
    }

    /// The colour that made each step, those past the cursor too.
    pub fn colours(&self) -> impl Iterator<Item = Side> {
        let mut game = self.opening.clone();
        self.steps.iter().map(move |step| {
            let side = game
                .side_to_play()
                .filter(|_| step.action != Action::Resign)
                .unwrap_or(game.side(step.seat));
            if let Some(mv) = step.action.as_move() {
                game.play(mv.clone()).expect("a recorded move was legal when it was made");
            }
            side
        })
    }

    /// That a file's variations were left out. It is the only one of [`Record::remarks`] that is saved.
    pub fn remark(&self) -> Option<Message> {
        Some(say!("took-main-line", count = self.tags.get("variations")?))
    }

    /// What the player should know about how the game was read: what its reader assumed, or left out.
    pub fn remarks(&self) -> Vec<Message> {
        self.remarks.iter().cloned().chain(self.remark()).collect()
    }

    pub fn add_remark(&mut self, remark: Message) {
        if self.remarks.len() < MOST_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Black's margin as a file gave it, which may be that of a game that was not played out.
    pub fn stated_score(&self) -> Option<i32> {
        self.tags.get(SCORE).filter(|_| self.at_end())?.parse().ok()
    }

    /// It lapses if the game is changed.
    pub fn state_score(&mut self, margin: i32) {
        self.tags.set(SCORE, margin);
    }

    pub fn rules(&self) -> &G::Rules {
        &self.rules
    }

    pub fn start(&self) -> &G::Start {
        &self.start
    }

    /// The position before any step.
    pub fn opening(&self) -> &G {
        &self.opening
    }

    /// The position at the cursor.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// All steps, those past the cursor too.
    pub fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn at_end(&self) -> bool {
        self.cursor == self.steps.len()
    }

    /// The step that led to the position at the cursor.
    pub fn last_step(&self) -> Option<&Step<G::Move>> {
        self.steps[..self.cursor].last()
    }

    /// The playing time at which the position at the cursor was reached.
    pub fn time_played(&self) -> Duration {
        self.last_step().map_or(Duration::ZERO, |step| step.at)
    }

    /// The moves up to the cursor.
    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.steps[..self.cursor].iter().filter_map(|step| step.action.as_move().cloned())
    }

    /// The status at the cursor.
    pub fn status(&self) -> Status {
        match self.last_step() {
            Some(Step { action: Action::Resign, .. }) if G::SOLITAIRE => {
                Status::ended(Verdict::Failed, "end-gave-up")
            }
            Some(&Step { action: Action::Resign, seat, .. }) => {
                Status::ended(Verdict::Win(seat.other()), self.concession().reason())
            }
            _ => self.game.status(),
        }
    }

    /// How the game ends after its last step, wherever the cursor is.
    pub fn ending(&self) -> Option<Outcome> {
        let (outcome, last) = (self.ending?, self.steps.last());
        // The tag that says why comes after the step.
        let is_conceded = !G::SOLITAIRE && last.is_some_and(|step| step.action == Action::Resign);
        Some(if is_conceded {
            Outcome { reason: self.concession().reason(), ..outcome }
        } else {
            outcome
        })
    }

    /// Plays at the cursor, dropping the steps past it. A refused move changes nothing.
    pub fn play(&mut self, mv: G::Move, at: Duration) -> Result<(), Fault> {
        let seat = if self.is_rescued_by(&mv) { Seat::One } else { self.seat_to_move()? };
        let forced = self.game.forced_pass().as_ref() == Some(&mv);
        self.game.play(mv.clone())?;
        self.push(Step {
            seat,
            action: if forced { Action::Pass(mv) } else { Action::Move(mv) },
            at,
        });
        Ok(())
    }

    /// Whether the step before the cursor is a resignation.
    pub fn was_given_up(&self) -> bool {
        self.last_step().is_some_and(|step| step.action == Action::Resign)
    }

    /// Whether the game is lost at the cursor, not by giving up, and `mv` would carry it on.
    pub fn is_rescued_by(&self, mv: &G::Move) -> bool {
        self.status().outcome().is_some() && !self.was_given_up() && self.game.is_rescued_by(mv)
    }

    /// Returns whether there was a pass to make.
    pub fn pass_if_forced(&mut self, at: Duration) -> bool {
        self.game.forced_pass().is_some_and(|pass| self.play(pass, at).is_ok())
    }

    pub fn resign(&mut self, seat: Seat, at: Duration) -> Result<(), Fault> {
        self.seat_to_move()?;
        self.game.reveal();
        self.push(Step { seat, action: Action::Resign, at });
        Ok(())
    }

    /// Moves the cursor to just after `count` steps, or to the end if there are fewer.
    pub fn go_to(&mut self, count: usize) {
        let count = count.min(self.steps.len());
        if count < self.cursor {
            self.game = self.opening.clone();
            self.cursor = 0;
        }
        for step in &self.steps[self.cursor..count] {
            match step.action.as_move() {
                Some(mv) => {
                    self.game.play(mv.clone()).expect("a recorded move was legal when it was made")
                }
                None => self.game.reveal(),
            }
        }
        self.cursor = count;
    }

    /// With its cursor at the end.
    #[must_use]
    pub fn whole(mut self) -> Self {
        self.go_to(usize::MAX);
        self
    }

    /// The first `count` steps alone, as a game of its own: nothing of who played them, or how.
    #[must_use]
    pub fn up_to(&self, count: usize) -> Self {
        let mut record = self.clone();
        record.go_to(count);
        record.truncate();
        record.remarks.clear();
        Self { footage: Footage::default(), tags: Options::default(), ..record }
    }

    /// Drops the steps past the cursor.
    pub fn truncate(&mut self) {
        self.branch();
        self.ending = self.status().outcome();
    }

    fn seat_to_move(&self) -> Result<Seat, Fault> {
        self.status().seat().ok_or_else(|| fault!("game-is-over"))
    }

    /// The game goes on from the cursor, in a way that no file told.
    fn branch(&mut self) {
        self.steps.truncate(self.cursor);
        self.footage.branch(self.cursor);
        self.tags.remove(SCORE);
        self.tags.remove(concession::TAG);
    }

    fn push(&mut self, step: Step<G::Move>) {
        self.branch();
        self.steps.push(step);
        self.cursor += 1;
        self.ending = self.status().outcome();
    }
}

impl<G: Engine> Record<G> {
    /// A new game that begins with one of [`Engine::balanced_opening`].
    pub fn from_balanced_opening(rules: G::Rules, rng: &mut Rng) -> Result<Self, Fault> {
        let (start, moves) = (G::deal(&rules, rng)?, G::balanced_opening(&rules, rng));
        let mut record = Self::new(rules, start)?;
        moves.into_iter().try_for_each(|mv| record.play(mv, Duration::ZERO))?;
        Ok(record)
    }
}
