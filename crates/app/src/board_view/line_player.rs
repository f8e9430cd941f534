//! A line of play that plays itself out on a board of its own, a numbered move at a time.

use std::time::Duration;

use itsutsu_kit::{Record, Side};

use super::{Sandbox, narration};
use crate::boards::{Board, MoveOf, SolitaireBoard, TwoPlayerBoard};
use crate::canvas::Env;

const PACE: Duration = Duration::from_millis(900);

pub struct LinePlayer<B: Board> {
    pub sandbox: Sandbox<B>,
    /// The record's cursor before the line's first move.
    start: usize,
    /// Until the player takes a step of their own.
    is_running: bool,
    /// Its first move is not made before this.
    pub begins_at: Duration,
}

impl<B: TwoPlayerBoard + SolitaireBoard> LinePlayer<B> {
    /// From the position at `record`'s cursor.
    pub fn new(record: &Record<B::Game>, moves: &[MoveOf<B>], near_side: Side) -> Self {
        let start = record.cursor();
        let mut record = record.up_to(start);
        for mv in moves {
            if record.play(mv.clone(), record.time_played()).is_err() {
                break;
            }
        }
        record.go_to(start);
        let mut sandbox = Sandbox::new(record, near_side);
        sandbox.numbered_from = Some(start);
        Self { sandbox, start, is_running: true, begins_at: Duration::ZERO }
    }

    /// Makes the next move if it is due.
    pub fn catch_up(&mut self, now: Duration, env: &Env) {
        self.sandbox.now = now;
        if now < self.begins_at {
            env.ctx.request_repaint_after(self.begins_at - now);
        } else if self.is_running
            && !self.sandbox.record.at_end()
            && self.sandbox.has_rested(PACE, env)
        {
            self.sandbox.go_to(self.sandbox.record.cursor() + 1, env);
            env.announce(|| narration::last_step::<B>(&self.sandbox.record, env));
            env.ctx.request_repaint();
        }
    }

    /// Never to before the line.
    pub fn go_to(&mut self, cursor: usize, env: &Env) {
        self.is_running = false;
        self.sandbox.go_to(cursor.max(self.start), env);
    }

    pub fn step(&mut self, by: isize, env: &Env) {
        self.go_to(self.sandbox.record.cursor().saturating_add_signed(by), env);
    }
}
