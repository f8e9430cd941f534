//! The review: the position before each move, with that move, the better one, and why.

use std::time::Duration;

use eframe::egui::{Align2, Key, Rect, Ui};
use itsutsu_kit::coach::{Judgement, Review};
use itsutsu_kit::{Advice, Game, Outlook, Player, Record, Rng, Session, Side, Solver, say};
use itsutsu_store::{Store, Stored};
use itsutsu_words::graded;

use super::sandbox::{Nudge, Sandbox};
use super::{Stage, Study, say_in};
use crate::boards::marks::paint_grade;
use crate::boards::{Board, MoveOf, Scene};
use crate::canvas::{Cut, Env, square};
use crate::errands::{Judge, LookAhead};
use crate::narrator::Voice;
use crate::platform::Task;
use crate::shell::analyst::{self, Analyst};
use crate::shell::files::Shot;
use crate::shell::move_list::MoveList;
use crate::shell::{Place, Request};
use crate::theme::sans;

#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// To the position before this step of the game.
    Visit(usize),
    /// Along the player's own line if there is one, or else along the game.
    Step(usize),
    Stop,
    Restart,
    PlayOn,
    Picture,
}

pub struct Reviewer<B: Board> {
    /// The stored game's.
    id: u64,
    /// With its cursor at the end. It never changes.
    pub(super) record: Record<B::Game>,
    players: [Player; 2],
    pub(crate) review: Review<MoveOf<B>>,
    pub(super) working: Option<Task<Judgement<MoveOf<B>>>>,
    pub(super) was_stopped: bool,
    /// Until the player goes anywhere, the turning point is shown as soon as it is known.
    is_led: bool,
    pub(crate) sandbox: Sandbox<B>,
    /// The step at which the player's own line leaves the game.
    pub(super) fork: Option<usize>,
    analyst: Analyst<B::Game>,
    looking: Option<Task<Option<Outlook>>>,
    outlook: Option<Outlook>,
    pub(super) move_list: MoveList,
}

impl<B: Board> Reviewer<B> {
    pub fn new(id: u64, record: Record<B::Game>, players: [Player; 2], env: &Env) -> Self {
        let record = record.whole();
        let near_side =
            Player::lone_person(players).map_or(Side::Black, |seat| record.game().side(seat));
        let mut reviewer = Self {
            sandbox: Sandbox::new(record.clone(), near_side),
            id,
            record,
            players,
            review: Review::default(),
            working: None,
            was_stopped: false,
            is_led: true,
            fork: None,
            analyst: Analyst::default(),
            looking: None,
            outlook: None,
            move_list: MoveList::default(),
        };
        reviewer.start(env);
        reviewer
    }

    fn start(&mut self, env: &Env) {
        self.was_stopped = false;
        self.working = Some(Task::errand(&env.ctx, Judge(self.record.clone())));
    }

    /// Against the computer, the player's own.
    pub(super) fn turning_point(&self) -> Option<usize> {
        let side = Player::lone_person(self.players).map(|seat| self.record.game().side(seat));
        self.review.turning_point(side).map(|mv| mv.step)
    }

    /// The step of the game that is on show, or that the player's own line left it at.
    pub(super) fn step(&self) -> usize {
        self.fork.unwrap_or(self.sandbox.record.cursor())
    }

    pub(crate) fn judgement(&self) -> Option<&Judgement<MoveOf<B>>> {
        self.review.get(self.step()).filter(|_| self.fork.is_none())
    }

    /// The nearest one before the step on show, and after it.
    pub(super) fn errors_around(&self) -> [Option<usize>; 2] {
        let errors = || self.review.moves().filter(|mv| mv.grade.is_error()).map(|mv| mv.step);
        [errors().rfind(|&step| step < self.step()), errors().find(|&step| step > self.step())]
    }

    fn catch_up(&mut self, env: &Env) {
        let was_working = self.working.is_some();
        Task::reports(&mut self.working).for_each(|judgement| self.review.add(judgement));
        if was_working && self.working.is_none() && self.is_led {
            self.turning_point().inspect(|&step| self.visit(step, env));
        }
        self.analyst.catch_up();
        self.outlook = Task::finished(&mut self.looking).unwrap_or(self.outlook.take());
    }

    fn visit(&mut self, step: usize, env: &Env) {
        if self.fork.take().is_some() {
            self.sandbox.record = self.record.clone();
        }
        self.sandbox.go_to(step, env);
        if let Some(mv) = self.record.steps().get(step).and_then(|step| step.action.as_move()) {
            self.sandbox.bring_into_view(mv, env);
        }
        self.analyse(env);
    }

    /// The review speaks for the game. The engine is asked about the player's own lines.
    fn analyse(&mut self, env: &Env) {
        let record = &self.sandbox.record;
        self.analyst.stop();
        (self.is_led, self.looking, self.outlook) = (false, None, None);
        if self.fork.is_some() && record.status().seat().is_some() {
            self.analyst.start(record, env);
            self.looking = B::Game::ANALYSIS
                .is_none()
                .then(|| Task::errand(&env.ctx, LookAhead(record.clone())));
        }
    }

    fn play(&mut self, mv: MoveOf<B>, env: &Env) {
        let step = self.step();
        let recorded = self.record.steps().get(step).and_then(|step| step.action.as_move());
        if self.fork.is_none() && recorded == Some(&mv) {
            self.visit(step + 1, env);
        } else if self.sandbox.play(mv, env) {
            self.fork = Some(step);
            self.analyse(env);
        }
    }

    fn grant(&mut self, wish: Wish, env: &Env, store: &Store, board: Rect) -> Option<Request> {
        match wish {
            Wish::Step(cursor) if self.fork.is_some_and(|fork| cursor > fork) => {
                self.sandbox.go_to(cursor, env);
                self.analyse(env);
            }
            Wish::Visit(step) | Wish::Step(step) => self.visit(step, env),
            Wish::Stop => (self.working, self.was_stopped) = (None, true),
            Wish::Restart => self.start(env),
            Wish::PlayOn => return self.play_on(store),
            Wish::Picture => {
                return Some(Request::Picture(Shot::of_board(B::Game::NAME, board)));
            }
        }
        env.ctx.request_repaint();
        None
    }

    /// A new game. Where the old one was not against the computer, the player takes the side to move.
    fn play_on(&self, store: &Store) -> Option<Request> {
        let (record, mut players) = (&self.sandbox.record, self.players);
        let needs_opponent = !B::Game::SOLITAIRE && Player::lone_person(players).is_none();
        if needs_opponent {
            players = [Player::Computer(1); 2];
            players[record.status().seat()? as usize] = Player::Person;
        }
        let mut session = Session::retry(record, players, Rng::new(Rng::fresh_seed())).ok()?;
        if needs_opponent {
            session.adapt(&store.archive().career::<B::Game>());
        }
        let stored = Box::new(Stored { id: session.id(), saved_at: 0, save: Ok(session.save()) });
        Some(Request::Reopen { stored, replays: false })
    }

    fn paint_board(&self, ui: &Ui, env: &Env) -> Rect {
        let judgement = self.judgement();
        let advice = judgement.map(|mv| {
            let better = Vec::from_iter((mv.best != mv.played).then(|| mv.best.clone()));
            mv.reason.clone().map_or(Advice::new(say!("review"), better.clone()), |reason| {
                reason.recommending(better)
            })
        });
        let scene = Scene {
            advice: advice.as_ref(),
            played: judgement.map(|mv| (&mv.played, mv.grade)),
            analysis: self.analyst.latest.as_ref(),
            outlook: self.outlook.as_ref(),
            ..self.sandbox.scene(env)
        };
        self.sandbox.board.paint(&scene, &env.canvas(ui.painter()))
    }

    fn show_verdict(&self, ui: &Ui, env: &Env, mut strip: Rect) {
        let (palette, record) = (env.palette, &self.sandbox.record);
        let Some(judgement) = self.judgement() else {
            let analysis = self
                .analyst
                .latest
                .as_ref()
                .and_then(|found| analyst::summary::<B>(record, found, env));
            let says = analysis.or(self.outlook.as_ref().map(|outlook| outlook.says.clone()));
            let says = says.unwrap_or_else(|| match self.fork {
                Some(_) => say!("review-own-line"),
                None if self.working.is_some() => say!("review-working"),
                None if !self.was_stopped && self.turning_point().is_none() => {
                    say!("review-flawless")
                }
                None if record.at_end() => say!("review-final"),
                None => say!("review-explore"),
            });
            return say_in(ui, env, strip, &says, 14.5, palette.ink);
        };
        let badge = square(strip.cut_left(30.0, 10.0).center(), 28.0);
        paint_grade(&env.canvas(ui.painter()), badge, judgement.grade);
        let mut title =
            graded(judgement, |mv| B::move_label(record.game().view(), mv, judgement.side, env));
        if self.working.is_none() && self.turning_point() == Some(judgement.step) {
            let first = say!("review-turning-point");
            title = say!("pair", first = first, second = title);
        }
        let (why, colour) = match &judgement.reason {
            Some(reason) => (reason.says.clone(), palette.accent),
            None if judgement.grade.is_error() => {
                (say!("review-no-simple-reason"), palette.faint_ink)
            }
            None => (say!("review-explore"), palette.faint_ink),
        };
        strip.cut_top(if strip.width() > 560.0 { 8.0 } else { 0.0 }, 0.0);
        say_in(ui, env, strip.cut_top(28.0, 0.0), &title, 16.0, palette.ink);
        env.canvas(ui.painter()).voiced(Voice::Announced).paragraph(
            strip,
            Align2::LEFT_TOP,
            &env.words.say(&why),
            sans(14.0),
            colour,
        );
    }
}

impl<B: Board> Study for Reviewer<B> {
    fn game(&self) -> &'static str {
        B::Game::NAME
    }

    fn place(&self) -> Place {
        Place::Review(B::Game::NAME.to_owned(), self.id)
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) -> Option<Request> {
        let mut stage = Stage::begin(ui, env, "review");
        let acts = self.sandbox.acts(ui, env, stage.area, now);
        self.catch_up(env);
        for act in &acts {
            let wish = match self.sandbox.handle(act, env) {
                Some(Nudge::Play(mv)) => {
                    self.play(mv, env);
                    None
                }
                Some(Nudge::Step(by)) => {
                    Some(Wish::Step(self.sandbox.record.cursor().saturating_add_signed(by)))
                }
                Some(Nudge::Key(Key::P)) => self.errors_around()[0].map(Wish::Visit),
                Some(Nudge::Key(Key::N)) => self.errors_around()[1].map(Wish::Visit),
                Some(_) | None => None,
            };
            wish.and_then(|wish| self.grant(wish, env, store, stage.area));
        }
        let board = self.paint_board(ui, env);
        self.show_verdict(ui, env, stage.strip(board));
        let wish = self.show_panel(ui, env, &mut stage);
        stage.request.or_else(|| self.grant(wish?, env, store, board))
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        self.working.is_some() || self.looking.is_some()
    }
}
