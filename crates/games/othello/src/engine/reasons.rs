//! Why a move is good or bad, in terms that can be seen on the board. A place is a square's bit index.

use itsutsu_kit::coach::Reason;
use itsutsu_kit::coach::duel::Duel;
use itsutsu_kit::say;
use itsutsu_kit::thinker::Line;

use crate::rules::bitboard::{Discs, indices};
use crate::{Move, Othello, Size, Square};

/// From this many empty squares on, every score is exact.
const SOLVED_FROM: u32 = 20;

/// Each corner, and the square diagonally inside it.
fn corner_pairs(size: Size) -> [[Square; 2]; 4] {
    let pair = [0, 1].map(|line| Square { column: line, row: line });
    [0, 1, 2, 3].map(|turns| pair.map(|square| square.mapped(turns, size)))
}

pub(super) fn corners(size: Size) -> u64 {
    corner_pairs(size).iter().fold(0, |all, [corner, _]| all | corner.bit())
}

impl Othello {
    fn discs_after(&self, mv: Move) -> Discs {
        match mv {
            Move::Place(square) => self.position().discs.place(square.bit()),
            Move::Pass => self.position().discs.pass(),
        }
    }

    /// Those that the opponent could take after `mv`.
    pub(super) fn corners_offered(&self, mv: Move) -> u64 {
        self.discs_after(mv).moves() & corners(self.position().size)
    }

    fn is_corner(&self, mv: Move) -> bool {
        matches!(mv, Move::Place(square) if square.bit() & corners(self.position().size) != 0)
    }

    /// The empty corner that `mv` stands diagonally beside.
    fn corner_exposed(&self, mv: Move) -> Option<Square> {
        let is_exposed = |[corner, inside]: &[Square; 2]| {
            mv == Move::Place(*inside) && self.position().disc(*corner).is_none()
        };
        Some(corner_pairs(self.position().size).into_iter().find(is_exposed)?[0])
    }
}

impl Duel for Othello {
    const REVIEW_NODES: u64 = 6_000_000;
    const STEEPNESS: f32 = 0.096;

    fn is_solvable(&self) -> bool {
        self.position().discs.empties() <= SOLVED_FROM
    }

    fn margin(&self) -> Option<i32> {
        Some(self.position().discs.final_margin())
    }

    fn flaw(&self, played: &Line<Move>, best: &Line<Move>) -> Option<Reason> {
        let (own, better) = (played.moves[0], best.moves[0]);
        let given = self.corners_offered(own) & !self.corners_offered(better);
        // A corner that the opponent does best to leave is not why the move is bad.
        let taken = played.moves[1..].iter().step_by(2).take(3).filter_map(|mv| self.place(mv));
        if let Some(corner) = taken.into_iter().find(|&index| given >> index & 1 != 0) {
            let place = Move::Place(Square::from_index(corner)).to_string();
            return Some(Reason::new(say!("othello-why-gives-corner", place = place), [corner]));
        }
        if self.is_corner(better) && !self.is_corner(own) {
            return self.merit(&better);
        }
        if let (Some(corner), None) = (self.corner_exposed(own), self.corner_exposed(better)) {
            let says = say!("othello-why-x-square", place = Move::Place(corner).to_string());
            return Some(Reason::new(says, indices(corner.bit())));
        }
        let [replies, fewer] = [own, better].map(|mv| self.discs_after(mv).moves());
        let (count, least) = (replies.count_ones(), fewer.count_ones());
        (count >= least + 2 && least > 0).then(|| {
            let says = say!("othello-why-gives-moves", count = count, least = least);
            Reason::new(says, indices(replies & !fewer))
        })
    }

    fn merit(&self, &mv: &Move) -> Option<Reason> {
        let (discs, replies) = (self.position().discs, self.discs_after(mv).moves());
        let leaves_more =
            |index: usize| discs.place(1 << index).moves().count_ones() > replies.count_ones();
        let others = || indices(discs.moves()).filter(|&index| Some(index) != self.place(&mv));
        if self.is_corner(mv) {
            Some(Reason::new(say!("othello-why-takes-corner"), []))
        } else if replies == 0 {
            (self.discs_after(mv).pass().moves() != 0)
                .then(|| Reason::new(say!("othello-why-forces-pass"), []))
        } else {
            let says = say!("othello-why-fewest-moves", count = replies.count_ones());
            (others().next().is_some() && others().all(leaves_more))
                .then(|| Reason::new(says, indices(replies)))
        }
    }

    fn place(&self, &mv: &Move) -> Option<usize> {
        let Move::Place(square) = mv else { return None };
        indices(square.bit()).next()
    }
}
