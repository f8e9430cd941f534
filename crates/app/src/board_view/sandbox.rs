//! A board with a record of its own, on which either side may be moved.

use std::time::Duration;

use eframe::egui::{Key, Rect, Ui};
use itsutsu_kit::{Message, Record, Side};

use super::{BoardView, narration};
use crate::boards::{Board, BoardAction, Input, MoveOf, Scene};
use crate::canvas::Env;
use crate::pointer::Act;

pub struct Sandbox<B: Board> {
    pub record: Record<B::Game>,
    pub view: BoardView<B>,
    pub near_side: Side,
    pub now: Duration,
    /// The step from which moves are numbered on the board.
    pub numbered_from: Option<usize>,
    /// Whether the board takes no move for now.
    pub is_held: bool,
    moved_at: Option<Duration>,
}

/// What the player did to it.
pub enum SandboxAction<M> {
    Play(M),
    /// By this many steps, which may be more than there are.
    Step(isize),
    Key(Key),
    /// Why the board did not take it for a move.
    Say(Message),
}

impl<B: Board> Sandbox<B> {
    pub fn new(record: Record<B::Game>, near_side: Side) -> Self {
        let view = BoardView::default();
        Self {
            record,
            view,
            near_side,
            now: Duration::ZERO,
            numbered_from: None,
            is_held: false,
            moved_at: None,
        }
    }

    /// As [`BoardView::begin`].
    pub fn begin(&mut self, ui: &Ui, env: &Env, area: Rect) -> Vec<Act> {
        self.with_view(env, |view, scene| view.begin(ui, area, scene))
    }

    /// The scene borrows the rest of the sandbox, so the view is lent out meanwhile.
    fn with_view<T>(
        &mut self,
        env: &Env,
        change: impl FnOnce(&mut BoardView<B>, Scene<B::Game>) -> T,
    ) -> T {
        let mut view = std::mem::take(&mut self.view);
        let result = change(&mut view, self.scene(env));
        self.view = view;
        result
    }

    pub fn handle(&mut self, act: &Act, env: &Env) -> Option<SandboxAction<MoveOf<B>>> {
        let input = match *act {
            Act::Gesture(gesture) => Input::Gesture(gesture),
            Act::Key { key, modifiers, .. } if !modifiers.command => match key {
                Key::PageUp => return Some(SandboxAction::Step(-1)),
                Key::PageDown => return Some(SandboxAction::Step(1)),
                Key::Home => return Some(SandboxAction::Step(isize::MIN)),
                Key::End => return Some(SandboxAction::Step(isize::MAX)),
                Key::B | Key::H | Key::N | Key::P | Key::T | Key::W => {
                    return Some(SandboxAction::Key(key));
                }
                _ => Some(Input::from_key(key)).filter(|_| self.view.has_focus)?,
            },
            Act::Key { .. } | Act::Paste(_) => return None,
        };
        match self.with_view(env, |view, scene| view.input(scene, input))? {
            BoardAction::Play(mv) => Some(SandboxAction::Play(mv)),
            BoardAction::Say(message) => Some(SandboxAction::Say(message)),
            BoardAction::NewGame => None,
        }
    }

    pub fn scene<'a>(&'a self, env: &'a Env) -> Scene<'a, B::Game> {
        let played = &self.record.steps()[..self.record.cursor()];
        self.view.placed(Scene {
            line: self.numbered_from.and_then(|start| played.get(start..)).unwrap_or_default(),
            live: self.record.status().seat().is_some() && !self.is_held,
            near_side: self.near_side,
            since_move: self.since_move().map(|since| since.as_secs_f32()),
            clock: self.record.time_played(),
            now: self.now,
            ..Scene::of(&self.record, self.view.area, env)
        })
    }

    pub fn since_move(&self) -> Option<Duration> {
        self.moved_at.map(|at| self.now.saturating_sub(at))
    }

    /// Whether the last move has been on show for `pace`. If not, asks for a frame when it has.
    pub fn has_rested(&self, pace: Duration, env: &Env) -> bool {
        let wait = pace.saturating_sub(self.since_move().unwrap_or(pace));
        if !wait.is_zero() {
            env.ctx.request_repaint_after(wait);
        }
        wait.is_zero()
    }

    pub fn bring_into_view(&mut self, mv: &MoveOf<B>, env: &Env) {
        self.with_view(env, |view, scene| view.bring_into_view(scene, mv));
    }

    /// Makes any pass that follows, too. Returns whether the move was legal.
    pub fn play(&mut self, mv: MoveOf<B>, env: &Env) -> bool {
        let at = self.record.time_played();
        let is_legal = self.record.play(mv, at).is_ok();
        if is_legal {
            self.record.pass_if_forced(at);
            self.moved_at = Some(self.now);
            narration::sound_last_move::<B>(&self.record, env);
        }
        is_legal
    }

    /// Shows another record's last position, as a move if it follows from the one on show.
    pub fn show(&mut self, record: Record<B::Game>, env: &Env) {
        let before = std::mem::replace(&mut self.record, record);
        let end = self.record.cursor();
        if self.record.steps().starts_with(&before.steps()[..before.cursor()]) {
            self.record.go_to(before.cursor());
        }
        self.go_to(end, env);
    }

    /// Takes up a game that is kept elsewhere, at its end. If its moves are these already, nothing is seen to happen.
    pub fn follow(&mut self, record: &Record<B::Game>, env: &Env) {
        let [own, theirs] =
            [&self.record, record].map(|record| record.steps().iter().map(|step| &step.action));
        if own.eq(theirs) {
            return;
        }
        let is_a_move = record.last_step().is_some_and(|step| step.action.as_move().is_some());
        let has_moved = is_a_move && record.steps().len() > self.record.steps().len();
        self.record = record.clone();
        self.view.board.deselect();
        self.moved_at = has_moved.then_some(self.now);
        if has_moved {
            narration::sound_last_move::<B>(record, env);
        }
    }

    /// A single step forward is shown as a move.
    pub fn go_to(&mut self, cursor: usize, env: &Env) {
        let is_next = cursor == self.record.cursor() + 1 && !self.record.at_end();
        self.moved_at = is_next.then_some(self.now);
        self.record.go_to(cursor);
        self.view.board.deselect();
        if is_next {
            narration::sound_last_move::<B>(&self.record, env);
        }
    }
}
