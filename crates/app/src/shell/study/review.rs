//! The review: the position before each move, with that move, the better one, why, and the lines that show it.

use std::time::Duration;

use eframe::egui::{Key, Modifiers, Rect, Ui};
use itsutsu_kit::coach::{Judgement, Reason, Review};
use itsutsu_kit::{Game, Outlook, Player, Record, Rng, Session, Side, Solver, say};
use itsutsu_store::{Store, Stored};

use super::sandbox::{Nudge, Sandbox};
use super::{LinePlayer, Study};
use crate::boards::marks::shown_grade;
use crate::boards::{Board, MoveOf, Scene};
use crate::canvas::Env;
use crate::errands::{Judge, LookAhead};
use crate::platform::Task;
use crate::pointer::Act;
use crate::shell::analyst::Analyst;
use crate::shell::files::Shot;
use crate::shell::move_list::MoveList;
use crate::shell::{Place, Request};

/// One of the two that an error has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ShownLine {
    Played,
    Better,
}

#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// To the position before this step of the game.
    Visit(usize),
    /// Along the line that is on show, or the player's own, or else the game.
    Step(usize),
    Show(ShownLine),
    Summary,
    PlotMargin(bool),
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
    pub(super) players: [Player; 2],
    pub(crate) review: Review<MoveOf<B>>,
    pub(super) working: Option<Task<Judgement<MoveOf<B>>>>,
    pub(super) was_stopped: bool,
    /// Until the player goes anywhere, the turning point is shown as soon as it is known.
    is_led: bool,
    pub(crate) sandbox: Sandbox<B>,
    /// The step at which the player's own line leaves the game.
    pub(super) fork: Option<usize>,
    pub(crate) line: Option<(ShownLine, LinePlayer<B>)>,
    /// Whether the strip tells of the whole game, rather than of the move on show.
    pub(super) shows_summary: bool,
    pub(super) plots_margin: bool,
    pub(super) analyst: Analyst<B::Game>,
    looking: Option<Task<Option<Outlook>>>,
    pub(super) outlook: Option<Outlook>,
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
            line: None,
            shows_summary: false,
            plots_margin: false,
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

    pub(super) fn turning_point(&self) -> Option<usize> {
        self.review.turning_point(None).map(|mv| mv.step)
    }

    /// The board of the line that is playing out, or else the game's.
    pub(super) fn on_show(&self) -> &Sandbox<B> {
        self.line.as_ref().map_or(&self.sandbox, |(_, player)| &player.sandbox)
    }

    fn on_show_mut(&mut self) -> &mut Sandbox<B> {
        self.line.as_mut().map_or(&mut self.sandbox, |(_, player)| &mut player.sandbox)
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

    fn catch_up(&mut self, now: Option<Duration>, env: &Env) {
        let was_working = self.working.is_some();
        Task::reports(&mut self.working).for_each(|judgement| self.review.add(judgement));
        if was_working && self.working.is_none() && self.is_led {
            self.show_summary(env);
        }
        if let Some(((_, player), now)) = self.line.as_mut().zip(now) {
            player.catch_up(now, env);
        }
        self.analyst.catch_up();
        self.outlook = Task::finished(&mut self.looking).unwrap_or(self.outlook.take());
    }

    /// Over the turning point's position. A solitaire has no story to tell, and goes straight to that move.
    fn show_summary(&mut self, env: &Env) {
        self.visit(self.turning_point().unwrap_or(self.record.steps().len()), env);
        self.shows_summary = !B::Game::SOLITAIRE;
    }

    fn show_line(&mut self, which: ShownLine) {
        let Some(judgement) = self.judgement().filter(|mv| !mv.best_line.is_empty()) else {
            return;
        };
        let moves = match which {
            ShownLine::Played => judgement.played_line(),
            ShownLine::Better => judgement.best_line.clone(),
        };
        let player = LinePlayer::new(&self.sandbox.record, &moves, self.sandbox.near_side);
        self.line = Some((which, player));
        (self.is_led, self.shows_summary) = (false, false);
    }

    fn visit(&mut self, step: usize, env: &Env) {
        self.line = None;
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
        (self.is_led, self.shows_summary) = (false, false);
        (self.looking, self.outlook) = (None, None);
        if self.fork.is_some() && record.status().seat().is_some() {
            self.analyst.start(record, env);
            self.looking = B::Game::ANALYSIS
                .is_none()
                .then(|| Task::errand(&env.ctx, LookAhead(record.clone())));
        }
    }

    fn play(&mut self, mv: MoveOf<B>, env: &Env) {
        let step = self.step();
        // A move that is made in a line that is on show makes that line the player's own.
        if let Some((_, player)) = self
            .line
            .take_if(|(_, player)| player.sandbox.record.game().after(mv.clone()).is_some())
        {
            (self.sandbox, self.fork) = (player.sandbox, Some(step));
        } else if self.line.is_some() {
            return;
        }
        let recorded = self.record.steps().get(step).and_then(|step| step.action.as_move());
        if self.fork.is_none() && recorded == Some(&mv) {
            self.visit(step + 1, env);
        } else if self.sandbox.play(mv, env) {
            (self.fork, self.sandbox.numbered_from) = (Some(step), None);
            self.analyse(env);
        }
    }

    fn grant(&mut self, wish: Wish, env: &Env, store: &Store, board: Rect) -> Option<Request> {
        match wish {
            Wish::Step(cursor)
                if let Some((_, player)) = &mut self.line
                    && cursor > self.sandbox.record.cursor() =>
            {
                player.go_to(cursor, env);
            }
            Wish::Step(_) if self.line.is_some() => self.visit(self.step(), env),
            Wish::Step(cursor) if self.fork.is_some_and(|fork| cursor > fork) => {
                self.sandbox.go_to(cursor, env);
                self.analyse(env);
            }
            Wish::Visit(step) | Wish::Step(step) => self.visit(step, env),
            Wish::Show(which) => self.show_line(which),
            Wish::Summary => self.show_summary(env),
            Wish::PlotMargin(is_wanted) => self.plots_margin = is_wanted,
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
        let (record, mut players) = (&self.on_show().record, self.players);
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

    /// While a line plays out, its reason stays framed, and only the first position has the two moves marked.
    fn paint_board(&self, ui: &Ui, env: &Env) -> Rect {
        let sandbox = self.on_show();
        let judgement = self.judgement();
        let marked = judgement.filter(|mv| mv.step == sandbox.record.cursor());
        let advice = judgement.map(|mv| {
            let has_better = marked.is_some() && mv.best != mv.played && !mv.is_hopeless;
            let better = Vec::from_iter(has_better.then(|| mv.best.clone()));
            let reason = mv.reason.clone().filter(|_| !self.shows_summary);
            reason.unwrap_or(Reason::new(say!("review"), [])).recommending(better)
        });
        let scene = Scene {
            advice: advice.as_ref(),
            played: marked.map(|mv| (&mv.played, shown_grade(mv))),
            analysis: self.analyst.latest.as_ref(),
            outlook: self.outlook.as_ref(),
            ..sandbox.scene(env)
        };
        sandbox.board.paint(&scene, &env.canvas(ui.painter()))
    }

    fn handle(&mut self, act: &Act, env: &Env) -> Option<Wish> {
        let nudge = match *act {
            // It leaves a line before it leaves the review.
            Act::Key { key: Key::Escape, .. } if self.line.is_some() || self.fork.is_some() => {
                env.ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
                return Some(Wish::Visit(self.step()));
            }
            // With Shift they move the board's cursor, as Up and Down always do.
            Act::Key { key: Key::ArrowLeft, modifiers, .. } if modifiers.is_none() => {
                Nudge::Step(-1)
            }
            Act::Key { key: Key::ArrowRight, modifiers, .. } if modifiers.is_none() => {
                Nudge::Step(1)
            }
            _ => self.on_show_mut().handle(act, env)?,
        };
        match nudge {
            Nudge::Play(mv) => {
                self.play(mv, env);
                None
            }
            Nudge::Step(by) => {
                Some(Wish::Step(self.on_show().record.cursor().saturating_add_signed(by)))
            }
            Nudge::Key(Key::P) => self.errors_around()[0].map(Wish::Visit),
            Nudge::Key(Key::N) => self.errors_around()[1].map(Wish::Visit),
            Nudge::Key(Key::W) => Some(Wish::Show(ShownLine::Played)),
            Nudge::Key(Key::B) => Some(Wish::Show(ShownLine::Better)),
            Nudge::Key(_) | Nudge::Say(_) => None,
        }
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
        let stage = self.stage(ui, env);
        let acts = self.on_show_mut().acts(ui, env, stage.area, now);
        self.catch_up(now, env);
        for act in &acts {
            if let Some(wish) = self.handle(act, env) {
                self.grant(wish, env, store, stage.area);
            }
        }
        let board = self.paint_board(ui, env);
        self.show_strip(ui, env, stage.strip(board));
        let (wish, request) = self.show_panel(ui, env, &stage);
        request.or_else(|| self.grant(wish?, env, store, board))
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        self.working.is_some() || self.looking.is_some()
    }
}
