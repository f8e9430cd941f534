//! Hints, the outlook, hindsight, shuffles and the solver at play. All are worked out in the background, and
//! dropped when the position changes.

use std::time::Duration;

use itsutsu_kit::wire::Text;
use itsutsu_kit::{
    Advice, Aid, Command, Fault, Game, Message, Outlook, Record, Solver, Verdict, Worth, say,
};

use super::{Mode, Table, scene};
use crate::board_view::LinePlayer;
use crate::boards::{Figure, MoveOf};
use crate::canvas::Env;
use crate::screens::analyst::Analyst;
use crate::screens::games::Playable;
use crate::work::{Advise, Advised, LookAhead, Shuffle, WorkHandle};

/// How long each of the solver's steps is shown before it is made.
const SOLVER_PACE: Duration = Duration::from_millis(160);

pub(super) struct Adviser<G: Game> {
    /// The session's revision that everything here is about.
    revision: Option<u64>,
    /// A hint, or in a lost game hindsight, and when it came.
    pub advice: Option<(Advice<G::Move>, Duration)>,
    /// The best play that starts with the hint's move.
    pub line: Vec<G::Move>,
    advising: Option<WorkHandle<Option<Advised<G::Move>>>>,
    /// Whether to go back to where the advice says, once it comes.
    rewinds: bool,
    shuffling: Option<WorkHandle<Result<Text<G::Move>, Fault>>>,
    /// The latest outlook. It stays until the next one comes, so that it does not flicker.
    pub outlook: Option<Outlook>,
    looking: Option<WorkHandle<Option<Outlook>>>,
    pub wants_outlook: bool,
    /// Whether that was left on from the last game, and shows nothing until the player has moved in this one.
    is_left_on: bool,
    pub solver_plays: bool,
    /// The figures of a finished game.
    pub summary: Vec<Figure>,
}

impl<G: Solver> Adviser<G> {
    fn shows_outlook(&self) -> bool {
        self.wants_outlook && !self.is_left_on
    }

    fn look_ahead(&mut self, record: &Record<G>, env: &Env) {
        if self.shows_outlook() && G::ANALYSIS.is_none() && record.status().outcome().is_none() {
            self.looking = Some(WorkHandle::run(&env.ctx, LookAhead(record.clone())));
        }
    }

    fn look_back(&mut self, record: &Record<G>, env: &Env) {
        self.advising = Some(WorkHandle::run(&env.ctx, Advise::Hindsight(record.clone())));
    }

    pub fn new(wants_outlook: bool) -> Self {
        Self {
            revision: None,
            advice: None,
            line: Vec::new(),
            advising: None,
            rewinds: false,
            shuffling: None,
            outlook: None,
            looking: None,
            wants_outlook,
            is_left_on: wants_outlook,
            solver_plays: false,
            summary: Vec::new(),
        }
    }

    /// What there is to say about the position, the most pressing first.
    pub fn message(&self) -> Option<Message> {
        let advice = self.advice.as_ref().map(|(advice, _)| advice.says.clone());
        let outlook = || self.outlook.as_ref().map(|outlook| outlook.says.clone());
        let left_on = self.is_left_on.then(|| say!("help-left-on"));
        // A solitaire's hint comes at once, and the word would only flicker.
        let thinking = (self.advising.is_some() && !G::SOLITAIRE).then(|| say!("thinking"));
        let solving = self.solver_plays.then(|| say!("solver-playing"));
        solving.or(advice).or(thinking).or(left_on).or_else(outlook)
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.advising.is_some() || self.looking.is_some() || self.shuffling.is_some()
    }
}

impl<B: Playable> Table<B> {
    /// Whether `aid` has anything to do now.
    pub(super) fn can_use(&self, aid: Aid) -> bool {
        let record = self.session.record();
        B::Game::AIDS.contains(&aid)
            && !self.session.is_paused()
            && match (aid, record.status().outcome()) {
                (Aid::Outlook, _) => true,
                (Aid::Hint | Aid::Watch, outcome) => outcome.is_none(),
                (Aid::Rewind | Aid::Shuffle, outcome) => {
                    !record.was_given_up()
                        && outcome.is_none_or(|end| end.verdict == Verdict::Failed)
                }
            }
    }

    pub(super) fn use_aid(&mut self, aid: Aid, env: &Env) {
        match aid {
            _ if !self.can_use(aid) => {}
            Aid::Hint => self.hint(env),
            Aid::Outlook => self.toggle_outlook(env),
            Aid::Watch => self.adviser.solver_plays ^= true,
            Aid::Rewind => {
                self.adviser.look_back(self.session.record(), env);
                self.adviser.rewinds = true;
            }
            Aid::Shuffle => {
                let shuffle =
                    Shuffle { record: self.session.record().clone(), seed: self.rng.next_u64() };
                self.adviser.shuffling = Some(WorkHandle::run(&env.ctx, shuffle));
            }
        }
    }

    /// Asks for a hint or, if one is on show, follows it.
    fn hint(&mut self, env: &Env) {
        if !self.session.awaits_person(self.now) || self.session.is_busy() {
            return;
        }
        if let Some((advice, _)) =
            self.adviser.advice.take().filter(|(advice, _)| !advice.moves.is_empty())
        {
            self.view.board.deselect();
            for mv in advice.moves {
                let record = self.session.record();
                // An earlier move may have done the work, and a refusal would count as a wasted click.
                if record.game().needs_deal(&mv) || record.game().after(mv.clone()).is_some() {
                    self.session.apply(Command::Play(mv), self.now).ok();
                }
            }
        } else if self.adviser.advising.is_none() {
            self.adviser.advising =
                Some(WorkHandle::run(&env.ctx, Advise::Hint(self.session.record().clone())));
        }
    }

    /// Starts to play out the hint's line in place of the game, or goes back to the game.
    pub(super) fn toggle_hint_line(&mut self, env: &Env) {
        self.view.board.deselect();
        let near_side = self.scene(env).near_side;
        self.mode = match self.mode {
            Mode::HintLine(_) => Mode::Playing,
            _ => Mode::HintLine(Box::new(LinePlayer::new(
                self.session.record(),
                &self.adviser.line,
                near_side,
            ))),
        };
    }

    fn toggle_outlook(&mut self, env: &Env) {
        self.adviser.wants_outlook ^= true;
        self.adviser.is_left_on = false;
        self.adviser.outlook = None;
        self.adviser.looking = None;
        self.adviser.look_ahead(self.session.record(), env);
        self.analyse(env);
    }

    /// Analysis waits while the computer thinks, so as not to slow it.
    fn analyse(&mut self, env: &Env) {
        let record = self.session.record();
        self.analyst.stop();
        if self.adviser.shows_outlook()
            && record.status().outcome().is_none()
            && !self.session.is_busy()
        {
            self.analyst.start(record, env);
        }
    }

    /// Ends any analysis and frees its table, because nobody is looking. It starts again when they are.
    pub(super) fn rest(&mut self) {
        self.analyst = Analyst::default();
        if self.adviser.wants_outlook && B::Game::ANALYSIS.is_some() {
            self.adviser.revision = None;
        }
    }

    /// Takes in what has been worked out, and asks for what is wanted next.
    pub(super) fn consult(&mut self, env: &Env) {
        let is_due = |(_, since): &(_, Duration)| self.now >= *since + SOLVER_PACE;
        if self.adviser.solver_plays && self.adviser.advice.as_ref().is_some_and(is_due) {
            self.hint(env);
        }
        if self.adviser.revision != Some(self.session.revision()) {
            self.start_afresh(env);
        }
        if let Some(advised) = WorkHandle::finished(&mut self.adviser.advising) {
            let (advice, line) = advised.unzip();
            self.take_advice(advice, env);
            self.adviser.line = line.into_iter().flatten().map(|Text(mv)| mv).collect();
        }
        if let Some(shuffle) = WorkHandle::finished(&mut self.adviser.shuffling) {
            let played =
                shuffle.and_then(|Text(mv)| self.session.apply(Command::Play(mv), self.now));
            if played.is_ok() {
                self.session.note_hint();
            }
            self.report(played);
            self.view.board.deselect();
            env.ctx.request_repaint();
        }
        if self.analyst.catch_up() {
            self.session.note_hint();
        }
        if let Some(outlook) = WorkHandle::finished(&mut self.adviser.looking) {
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

    fn take_advice(&mut self, advice: Option<Advice<MoveOf<B>>>, env: &Env) {
        let first = advice.iter().flat_map(|advice| &advice.moves).next();
        self.adviser.solver_plays &= first.is_some();
        if let Some(mv) = first {
            self.view.bring_into_view(scene(&self.session, env, self.now), mv);
        }
        let rewinds = std::mem::take(&mut self.adviser.rewinds);
        let is_over = self.session.record().status().outcome().is_some();
        // Hindsight that nobody asked for is no help to the game that it is about.
        if rewinds || !is_over {
            self.session.note_hint();
        }
        if let Some(cursor) = advice.as_ref().and_then(|advice| advice.back_to).filter(|_| rewinds)
        {
            self.session.apply(Command::GoTo(cursor), self.now).ok();
            self.view.board.deselect();
            self.start_afresh(env);
        }
        self.adviser.advice = advice.map(|advice| (advice, self.now));
    }

    fn start_afresh(&mut self, env: &Env) {
        let adviser = &mut self.adviser;
        let record = self.session.record();
        let has_stakes =
            self.session.worth() == Worth::Counted && !self.session.is_between_people();
        adviser.is_left_on &= has_stakes && !self.session.has_person_moved();
        adviser.advice = None;
        adviser.advising = None;
        adviser.looking = None;
        adviser.revision = Some(self.session.revision());
        adviser.rewinds = false;
        adviser.shuffling = None;
        adviser.summary.clear();
        adviser.line.clear();
        if let Mode::HintLine(_) = self.mode {
            self.mode = Mode::Playing;
        }
        match record.status().outcome() {
            Some(outcome) => {
                adviser.outlook = None;
                adviser.solver_plays = false;
                adviser.summary = B::summary(record);
                if outcome.verdict == Verdict::Failed {
                    adviser.look_back(record, env);
                }
            }
            None => adviser.look_ahead(record, env),
        }
        self.analyse(env);
    }
}
