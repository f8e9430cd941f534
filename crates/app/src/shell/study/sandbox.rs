//! A board with a record of its own, on which either side may be moved.

use std::time::Duration;

use eframe::egui::{Key, Rect, Ui};
use itsutsu_kit::{Message, Record, Side};

use crate::boards::{Board, Input, Intent, MoveOf, Scene};
use crate::canvas::Env;
use crate::pointer::Act;
use crate::shell::board_area::{
    ToolStrip, acts_on_board, describe_extent, focus_board, name_board,
};
use crate::shell::narration;

pub struct Sandbox<B: Board> {
    pub record: Record<B::Game>,
    pub board: B,
    pub near_side: Side,
    pub area: Rect,
    pub now: Duration,
    /// The step from which moves are numbered on the board.
    pub numbered_from: Option<usize>,
    moved_at: Option<Duration>,
    keyboard_in_use: bool,
    has_focus: bool,
}

/// What the player did to it.
pub enum Nudge<M> {
    Play(M),
    /// By this many steps, which may be more than there are.
    Step(isize),
    Key(Key),
    /// Why the board did not take it for a move.
    Say(Message),
}

impl<B: Board> Sandbox<B> {
    pub fn new(record: Record<B::Game>, near_side: Side) -> Self {
        let (board, area, now) = (B::default(), Rect::ZERO, Duration::ZERO);
        Self {
            record,
            board,
            near_side,
            area,
            now,
            numbered_from: None,
            moved_at: None,
            keyboard_in_use: false,
            has_focus: false,
        }
    }

    /// Begins a frame, and returns what the player did in it. Under a dialog or a menu, nothing.
    pub fn acts(&mut self, ui: &Ui, env: &Env, area: Rect, now: Option<Duration>) -> Vec<Act> {
        self.area = area;
        self.now = now.unwrap_or(self.now);
        let tools = ToolStrip::cut(self.board.tools(&self.scene(env)), &mut self.area);
        self.has_focus = focus_board(ui, env, self.area, now.is_some());
        if let Some(tool) = tools.show(ui, env) {
            self.ask_board(Input::Tool(tool), env);
            env.ctx.request_repaint();
        }
        name_board(env, || self.board.describe_cursor(&self.scene(env)));
        describe_extent(ui, env, || self.board.extent(&self.scene(env)));
        acts_on_board(env, self.area, now.is_some())
    }

    pub fn handle(&mut self, act: &Act, env: &Env) -> Option<Nudge<MoveOf<B>>> {
        let input = match *act {
            Act::Gesture(gesture) => Input::Gesture(gesture),
            Act::Key { key, modifiers, .. } if !modifiers.command => match key {
                Key::PageUp => return Some(Nudge::Step(-1)),
                Key::PageDown => return Some(Nudge::Step(1)),
                Key::Home => return Some(Nudge::Step(isize::MIN)),
                Key::End => return Some(Nudge::Step(isize::MAX)),
                Key::B | Key::H | Key::N | Key::P | Key::W => return Some(Nudge::Key(key)),
                _ => Some(Input::from_key(key)).filter(|_| self.has_focus)?,
            },
            Act::Key { .. } | Act::Paste(_) => return None,
        };
        self.keyboard_in_use = input.shows_cursor().unwrap_or(self.keyboard_in_use);
        self.ask_board(input, env)
    }

    fn ask_board(&mut self, input: Input, env: &Env) -> Option<Nudge<MoveOf<B>>> {
        let mut board = std::mem::take(&mut self.board);
        let intent = board.input(&self.scene(env), input);
        self.board = board;
        match intent? {
            Intent::Play(mv) => Some(Nudge::Play(mv)),
            Intent::Say(message) => Some(Nudge::Say(message)),
            Intent::NewGame => None,
        }
    }

    pub fn scene<'a>(&'a self, env: &'a Env) -> Scene<'a, B::Game> {
        let played = &self.record.steps()[..self.record.cursor()];
        Scene {
            line: self.numbered_from.and_then(|start| played.get(start..)).unwrap_or_default(),
            live: self.record.status().seat().is_some(),
            near_side: self.near_side,
            since_move: self.since_move().map(|since| since.as_secs_f32()),
            clock: self.record.time_played(),
            now: self.now,
            pointer: env.pointer.hover(self.area),
            keyboard: self.has_focus && self.keyboard_in_use,
            ..Scene::of(&self.record, self.area, env)
        }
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
        self.board.bring_into_view(&Scene::of(&self.record, self.area, env), mv);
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

    /// A single step forward is shown as a move.
    pub fn go_to(&mut self, cursor: usize, env: &Env) {
        let is_next = cursor == self.record.cursor() + 1 && !self.record.at_end();
        self.moved_at = is_next.then_some(self.now);
        self.record.go_to(cursor);
        self.board.deselect();
        if is_next {
            narration::sound_last_move::<B>(&self.record, env);
        }
    }
}
