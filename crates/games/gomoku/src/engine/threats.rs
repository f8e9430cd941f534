//! The threats on a board, for a player to see.

use itsutsu_kit::{Game, Named, Side};

use super::board::{Board, STEPS, point};
use super::shapes::{Shape, Threat};
use crate::{Gomoku, Point};

/// An empty point that completes a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub point: Point,
    pub side: Side,
    /// Whether it turns a four into five, rather than an open three into an open four.
    pub is_four: bool,
}

impl Gomoku {
    pub fn threats(&self) -> Vec<Mark> {
        if self.status().seat().is_none() {
            return Vec::new();
        }
        let (mut board, mut marks) = (Board::new(self), Vec::new());
        for (at, &side) in
            board.vacant().flat_map(|at| Side::ALL.iter().map(move |side| (at, side)))
        {
            board.turn = side as usize;
            let is_four = board.code(at, board.turn).reaches(Threat::Five);
            let is_three = (0..STEPS.len())
                .any(|direction| board.has_shape(at, board.turn, direction, Shape::OpenFour));
            if (is_four || is_three) && !board.is_forbidden(at) {
                marks.push(Mark { point: point(at), side, is_four });
            }
        }
        marks
    }
}
