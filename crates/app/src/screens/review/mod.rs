//! The review: the position before each move, with that move, the better one, why, and the lines that show it.

mod graph;
mod panel;
mod repertoire;
mod strip;

use std::time::Duration;

use eframe::egui::{Key, Modifiers, Rect, Ui, Vec2};
use itsutsu_courses::{Course, Lesson};
use itsutsu_kit::coach::{Judgement, Reason, Review};
use itsutsu_kit::study::Study;
use itsutsu_kit::{Arg, Game, Outlook, Player, Record, Side, Solver, say};
use itsutsu_store::Store;

use self::repertoire::{Comparing, Left};
use super::analyst::Analyst;
use super::games::Playable;
use super::move_list::MoveList;
use super::play_on::play_on;
use super::puzzles::PuzzleKind;
use super::study::{StudyScreen, add_judgement};
use super::{AppAction, Place, Screen, ScreenContext};
use crate::board_view::{LinePlayer, Sandbox, SandboxAction};
use crate::boards::marks::shown_grade;
use crate::boards::{MoveOf, Scene};
use crate::canvas::Env;
use crate::pointer::Act;
use crate::work::{Judge, LookAhead, WorkHandle};

/// One of the two that an error has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ShownLine {
    Played,
    Better,
}

#[derive(Clone, Copy)]
enum ReviewAction {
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
    Study,
    Lesson(&'static Lesson),
    Puzzles(&'static Lesson),
    Picture,
    Back,
}

pub struct Reviewer<B: Playable> {
    /// The stored game's.
    id: u64,
    /// With its cursor at the end. It never changes.
    record: Record<B::Game>,
    players: [Player; 2],
    pub(crate) review: Review<MoveOf<B>>,
    working: Option<WorkHandle<Judgement<MoveOf<B>>>>,
    was_stopped: bool,
    /// Until the player goes anywhere, the turning point is shown as soon as it is known.
    is_led: bool,
    pub(crate) sandbox: Sandbox<B>,
    /// The step at which the player's own line leaves the game.
    fork: Option<usize>,
    /// Every line that the player has tried, from the start, for a study to take over.
    tried: Vec<Vec<MoveOf<B>>>,
    /// Begun by the first update.
    comparing: Option<Option<Comparing<MoveOf<B>>>>,
    departure: Option<Left<MoveOf<B>>>,
    pub(crate) line: Option<(ShownLine, LinePlayer<B>)>,
    /// Whether the strip tells of the whole game, rather than of the move on show.
    shows_summary: bool,
    plots_margin: bool,
    analyst: Analyst<B::Game>,
    looking: Option<WorkHandle<Option<Outlook>>>,
    outlook: Option<Outlook>,
    move_list: MoveList,
    /// The lessons that have puzzles.
    themes: Vec<&'static Lesson>,
    strip_size: Vec2,
}

impl<B: Playable> Reviewer<B> {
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
            tried: Vec::new(),
            comparing: None,
            departure: None,
            line: None,
            shows_summary: false,
            plots_margin: false,
            analyst: Analyst::default(),
            looking: None,
            outlook: None,
            move_list: MoveList::default(),
            themes: Course::of(B::Game::NAME).map(Course::themes).unwrap_or_default(),
            strip_size: Vec2::ZERO,
        };
        reviewer.start(env);
        reviewer
    }

    fn start(&mut self, env: &Env) {
        self.was_stopped = false;
        self.working = Some(WorkHandle::run(&env.ctx, Judge(self.record.clone())));
    }

    fn turning_point(&self) -> Option<usize> {
        self.review.turning_point(None).map(|mv| mv.step)
    }

    /// The board of the line that is playing out, or else the game's.
    fn on_show(&self) -> &Sandbox<B> {
        self.line.as_ref().map_or(&self.sandbox, |(_, player)| &player.sandbox)
    }

    fn on_show_mut(&mut self) -> &mut Sandbox<B> {
        self.line.as_mut().map_or(&mut self.sandbox, |(_, player)| &mut player.sandbox)
    }

    /// The step of the game that is on show, or that the player's own line left it at.
    fn step(&self) -> usize {
        self.fork.unwrap_or(self.sandbox.record.cursor())
    }

    pub(crate) fn judgement(&self) -> Option<&Judgement<MoveOf<B>>> {
        self.review.get(self.step()).filter(|_| self.fork.is_none())
    }

    /// The one that teaches the reason on show.
    fn lesson(&self) -> Option<&'static Lesson> {
        let reason = self.judgement().filter(|_| !self.shows_summary)?.reason.as_ref()?;
        Course::of(B::Game::NAME)?.lesson_on(reason.motif())
    }

    /// The nearest one before the step on show, and after it.
    fn errors_around(&self) -> [Option<usize>; 2] {
        let errors = || self.review.moves().filter(|mv| mv.grade.is_error()).map(|mv| mv.step);
        [errors().rfind(|&step| step < self.step()), errors().find(|&step| step > self.step())]
    }

    fn catch_up(&mut self, now: Duration, env: &Env) {
        self.sandbox.now = now;
        let was_working = self.working.is_some();
        for judgement in WorkHandle::reports(&mut self.working) {
            self.review.add(judgement);
        }
        if was_working && self.working.is_none() && self.is_led {
            self.show_summary(env);
        }
        if let Some((_, player)) = &mut self.line {
            player.catch_up(now, env);
        }
        self.analyst.catch_up();
        self.outlook = WorkHandle::finished(&mut self.looking).unwrap_or(self.outlook.take());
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
        self.is_led = false;
        self.shows_summary = false;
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
        self.is_led = false;
        self.shows_summary = false;
        self.looking = None;
        self.outlook = None;
        if self.fork.is_some() && record.status().seat().is_some() {
            self.analyst.start(record, env);
            self.looking = B::Game::ANALYSIS
                .is_none()
                .then(|| WorkHandle::run(&env.ctx, LookAhead(record.clone())));
        }
    }

    fn play(&mut self, mv: MoveOf<B>, env: &Env) {
        let step = self.step();
        // A move that is made in a line that is on show makes that line the player's own.
        if let Some((_, player)) = self
            .line
            .take_if(|(_, player)| player.sandbox.record.game().after(mv.clone()).is_some())
        {
            self.sandbox = player.sandbox;
            self.fork = Some(step);
        } else if self.line.is_some() {
            return;
        }
        let recorded = self.record.steps().get(step).and_then(|step| step.action.as_move());
        if self.fork.is_none() && recorded == Some(&mv) {
            self.visit(step + 1, env);
        } else if self.sandbox.play(mv, env) {
            self.fork = Some(step);
            self.sandbox.numbered_from = None;
            self.tried.push(self.sandbox.record.moves().collect());
            self.analyse(env);
        }
    }

    fn act(
        &mut self,
        action: ReviewAction,
        env: &Env,
        store: &Store,
        board: Rect,
    ) -> Option<AppAction> {
        match action {
            ReviewAction::Step(cursor)
                if let Some((_, player)) = &mut self.line
                    && cursor > self.sandbox.record.cursor() =>
            {
                player.go_to(cursor, env);
            }
            ReviewAction::Step(_) if self.line.is_some() => self.visit(self.step(), env),
            ReviewAction::Step(cursor) if self.fork.is_some_and(|fork| cursor > fork) => {
                self.sandbox.go_to(cursor, env);
                self.analyse(env);
            }
            ReviewAction::Visit(step) | ReviewAction::Step(step) => self.visit(step, env),
            ReviewAction::Show(which) => self.show_line(which),
            ReviewAction::Summary => self.show_summary(env),
            ReviewAction::PlotMargin(is_wanted) => self.plots_margin = is_wanted,
            ReviewAction::Stop => (self.working, self.was_stopped) = (None, true),
            ReviewAction::Restart => self.start(env),
            ReviewAction::Back => return Some(AppAction::Back),
            ReviewAction::PlayOn => return play_on(&self.on_show().record, self.players, store),
            ReviewAction::Study if B::Game::SOLITAIRE => {}
            ReviewAction::Study => return Some(self.study(env)),
            ReviewAction::Lesson(lesson) => {
                return Some(AppAction::Go(Place::lesson(B::Game::NAME, lesson)));
            }
            ReviewAction::Puzzles(lesson) => {
                let theme = PuzzleKind::Theme(lesson.id.clone());
                return Some(AppAction::Go(Place::Puzzle(B::Game::NAME.to_owned(), theme)));
            }
            ReviewAction::Picture => {
                return Some(AppAction::Picture(B::Game::NAME, board));
            }
        }
        env.ctx.request_repaint();
        None
    }

    /// The game with what the review has found and the player has tried, at the position on show.
    fn study(&self, env: &Env) -> AppAction {
        let mut study = Study::new(self.record.clone());
        let game: Vec<_> = self.record.moves().collect();
        for judgement in self.review.moves() {
            add_judgement::<B>(&mut study, &game, judgement, env);
        }
        for line in &self.tried {
            study.follow_line(line);
        }
        study.follow_line(&self.on_show().record.moves().collect::<Vec<_>>());
        AppAction::Open(Box::new(StudyScreen::<B>::new(study)))
    }

    /// Frames would make no sense on the better line's boards, or before the one on which the reason counts something.
    pub(crate) fn is_framed(&self, reason: &Reason) -> bool {
        let counted_after = counted_after(reason);
        match &self.line {
            None => counted_after.is_none() && !self.shows_summary,
            Some((ShownLine::Played, player)) => {
                player.sandbox.record.cursor() >= self.step() + counted_after.unwrap_or(0)
            }
            Some((ShownLine::Better, _)) => false,
        }
    }

    /// While a line plays out, only the first position has the two moves marked.
    fn paint_board(&self, ui: &Ui, env: &Env) -> Rect {
        let sandbox = self.on_show();
        let judgement = self.judgement();
        let marked = judgement.filter(|mv| mv.step == sandbox.record.cursor());
        let advice = judgement.map(|mv| {
            let has_better = marked.is_some() && mv.best != mv.played && !mv.is_hopeless;
            let better = Vec::from_iter(has_better.then(|| mv.best.clone()));
            let reason = mv.reason.clone().filter(|reason| self.is_framed(reason));
            reason.unwrap_or(Reason::new(say!("review"), [])).recommending(better)
        });
        let scene = Scene {
            advice: advice.as_ref(),
            played: marked.map(|mv| (&mv.played, shown_grade(mv))),
            analysis: self.analyst.latest.as_ref(),
            outlook: self.outlook.as_ref(),
            ..sandbox.scene(env)
        };
        sandbox.view.paint(ui, scene)
    }

    fn handle(&mut self, act: &Act, env: &Env) -> Option<ReviewAction> {
        let action = match *act {
            // It leaves a line before it leaves the review.
            Act::Key { key: Key::Escape, .. } if self.line.is_some() || self.fork.is_some() => {
                env.ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
                return Some(ReviewAction::Visit(self.step()));
            }
            // With Shift they move the board's cursor, as Up and Down always do.
            Act::Key { key: Key::ArrowLeft, modifiers, .. } if modifiers.is_none() => {
                SandboxAction::Step(-1)
            }
            Act::Key { key: Key::ArrowRight, modifiers, .. } if modifiers.is_none() => {
                SandboxAction::Step(1)
            }
            _ => self.on_show_mut().handle(act, env)?,
        };
        match action {
            SandboxAction::Play(mv) => {
                self.play(mv, env);
                None
            }
            SandboxAction::Step(by) => {
                Some(ReviewAction::Step(self.on_show().record.cursor().saturating_add_signed(by)))
            }
            SandboxAction::Key(Key::P) => self.errors_around()[0].map(ReviewAction::Visit),
            SandboxAction::Key(Key::N) => self.errors_around()[1].map(ReviewAction::Visit),
            SandboxAction::Key(Key::T) if !B::Game::SOLITAIRE => Some(ReviewAction::Study),
            SandboxAction::Key(Key::W) => Some(ReviewAction::Show(ShownLine::Played)),
            SandboxAction::Key(Key::B) => Some(ReviewAction::Show(ShownLine::Better)),
            SandboxAction::Key(_) | SandboxAction::Say(_) => None,
        }
    }
}

/// The move of the line after which `reason` counts something, and compares it with the better line's.
fn counted_after(reason: &Reason) -> Option<usize> {
    let argument = |name| reason.says.args.iter().find(|(own, _)| *own == name);
    let (_, Arg::Number(ply)) = argument("other").and(argument("ply"))? else { return None };
    Some(*ply as usize)
}

impl<B: Playable> Screen for Reviewer<B> {
    fn game(&self) -> Option<&'static str> {
        Some(B::Game::NAME)
    }

    fn place(&self) -> Place {
        Place::Review(B::Game::NAME.to_owned(), self.id)
    }

    fn update(
        &mut self,
        ScreenContext { env, store, .. }: ScreenContext,
        now: Duration,
    ) -> Option<AppAction> {
        let compare = || {
            (!B::Game::SOLITAIRE)
                .then(|| repertoire::compare(&self.record, self.players, env, store))
        };
        let comparing = self.comparing.get_or_insert_with(compare);
        self.departure = WorkHandle::finished(comparing).unwrap_or(self.departure.take());
        self.catch_up(now, env);
        None
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        ScreenContext { env, store, .. }: ScreenContext,
    ) -> Option<AppAction> {
        let stage = self.stage(ui, env);
        let acts = self.on_show_mut().begin(ui, env, stage.area);
        let area = self.on_show().view.area;
        let mut leaving = None;
        for act in &acts {
            if let Some(action) = self.handle(act, env) {
                leaving = leaving.or(self.act(action, env, store, stage.area));
            }
        }
        // An act may have put another board on show.
        self.on_show_mut().view.area = area;
        let board = self.paint_board(ui, env);
        let action = self.show_strip(ui, env, &stage, board).or(self.show_panel(ui, env, &stage));
        leaving.or_else(|| self.act(action?, env, store, board))
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        self.working.is_some() || self.looking.is_some() || !matches!(self.comparing, Some(None))
    }
}
