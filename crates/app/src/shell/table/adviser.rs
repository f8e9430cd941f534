//! Hints, the outlook, hindsight and the solver at play. All are worked out in the background, and
//! dropped when the position changes.

use std::time::Duration;

use itsutsu_kit::{Advice, Command, Game, Message, Outlook, Solver, Verdict, say};

use super::{Table, scene};
use crate::boards::{Board, Figure};
use crate::canvas::Env;
use crate::platform::jobs::Task;

/// How long each of the solver's steps is shown before it is made.
const SOLVER_PACE: Duration = Duration::from_millis(160);

pub(super) struct Adviser<G: Game> {
    /// The session's revision that everything here is about.
    revision: Option<u64>,
    /// A hint, or in a lost game hindsight, and when it came.
    pub advice: Option<(Advice<G::Move>, Duration)>,
    advising: Option<Task<Option<Advice<G::Move>>>>,
    /// It stays until the next one comes, so that it does not flicker.
    pub outlook: Option<Outlook>,
    looking: Option<Task<Option<Outlook>>>,
    pub wants_outlook: bool,
    pub solver_plays: bool,
    /// The figures of a finished game.
    pub summary: Vec<Figure>,
}

impl<G: Game> Adviser<G> {
    pub fn new(wants_outlook: bool) -> Self {
        Self {
            revision: None,
            advice: None,
            advising: None,
            outlook: None,
            looking: None,
            wants_outlook,
            solver_plays: false,
            summary: Vec::new(),
        }
    }

    /// What there is to say about the position, the most pressing first.
    pub fn message(&self) -> Option<Message> {
        let advice = self.advice.as_ref().map(|(advice, _)| advice.says.clone());
        let outlook = || self.outlook.as_ref().map(|outlook| outlook.says.clone());
        self.solver_plays.then(|| say!("solver-playing")).or(advice).or_else(outlook)
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.advising.is_some() || self.looking.is_some()
    }
}

impl<B: Board> Table<B> {
    /// Asks for a hint or, if one is on show, follows it.
    pub(super) fn hint(&mut self, env: &Env) {
        if !self.session.awaits_person(self.now) || self.session.is_busy() {
            return;
        }
        if let Some((advice, _)) = self.adviser.advice.take() {
            for mv in advice.moves {
                let record = self.session.record();
                // An earlier move may have done the work, and a refusal would count as a wasted click.
                if record.game().needs_deal(mv) || record.game().clone().play(mv).is_ok() {
                    self.session.apply(Command::Play(mv), self.now).ok();
                }
            }
        } else if self.adviser.advising.is_none() {
            let record = self.session.record();
            let (rules, view) = (record.rules().clone(), record.game().view().clone());
            self.adviser.advising =
                Some(Task::start(&env.ctx, move |stop| B::Game::hint(&rules, &view, stop)));
        }
    }

    pub(super) fn toggle_outlook(&mut self) {
        self.adviser.wants_outlook ^= true;
        self.adviser.outlook = None;
        self.adviser.looking = None;
        self.adviser.revision.take_if(|_| self.adviser.wants_outlook);
    }

    /// Takes in what has been worked out, and asks for what is wanted next.
    pub(super) fn consult(&mut self, env: &Env) {
        let is_due = |(_, since): &(_, Duration)| self.now >= *since + SOLVER_PACE;
        if self.adviser.solver_plays && self.adviser.advice.as_ref().is_some_and(is_due) {
            self.hint(env);
        }
        if self.adviser.revision.replace(self.session.revision()) != Some(self.session.revision()) {
            self.start_afresh(env);
        }
        if let Some(advice) = Task::finished(&mut self.adviser.advising) {
            self.adviser.solver_plays &=
                advice.as_ref().is_some_and(|advice| !advice.moves.is_empty());
            if let Some(&mv) = advice.iter().flat_map(|advice| &advice.moves).next() {
                self.board.bring_into_view(&scene(&self.session, self.area, env, self.now), mv);
            }
            self.adviser.advice = advice.map(|advice| (advice, self.now));
            self.session.note_hint();
        }
        if let Some(outlook) = Task::finished(&mut self.adviser.looking) {
            self.adviser.outlook = outlook;
            self.session.note_hint();
        }
        match self.adviser.advice {
            _ if !self.adviser.solver_plays || self.session.is_paused() => {}
            Some((_, since)) => {
                env.ctx.request_repaint_after((since + SOLVER_PACE).saturating_sub(self.now))
            }
            None => self.hint(env),
        }
    }

    fn start_afresh(&mut self, env: &Env) {
        let (adviser, record) = (&mut self.adviser, self.session.record());
        (adviser.advice, adviser.advising, adviser.looking) = (None, None, None);
        adviser.summary.clear();
        match record.status().outcome() {
            Some(outcome) => {
                (adviser.outlook, adviser.solver_plays, adviser.summary) =
                    (None, false, B::summary(record));
                if B::Game::ADVISES && outcome.verdict == Verdict::Failed {
                    let record = record.clone();
                    adviser.advising =
                        Some(Task::start(&env.ctx, move |stop| B::Game::hindsight(&record, stop)));
                }
            }
            None if adviser.wants_outlook => {
                let view = record.game().view().clone();
                adviser.looking =
                    Some(Task::start(&env.ctx, move |stop| B::Game::outlook(&view, stop)));
            }
            None => {}
        }
    }
}
