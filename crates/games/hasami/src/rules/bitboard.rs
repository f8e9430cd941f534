//! Sets of squares as 128 bits: bit `10 * row + column`, with 9一 (top left) as bit 0. The tenth
//! column stays empty, so that a step sideways off the board lands on nothing.

use itsutsu_kit::Side;

use super::RuleSet;

const TOP_RANK: u128 = 0x1ff;
const LEFT_FILE: u128 = 0x0001_0040_1004_0100_4010_0401;
const BOARD: u128 = TOP_RANK * LEFT_FILE;
const EDGE: u128 = TOP_RANK | TOP_RANK << 80 | LEFT_FILE | LEFT_FILE << 8;
const CORNERS: u128 = 1 | 1 << 8 | 1 << 80 | 1 << 88;
pub(crate) const DIRECTIONS: [i32; 4] = [1, -1, 10, -10];

pub(crate) fn step(squares: u128, direction: i32) -> u128 {
    BOARD & if direction > 0 { squares << direction } else { squares >> -direction }
}

pub(crate) fn neighbours(squares: u128) -> u128 {
    DIRECTIONS.iter().fold(0, |all, &direction| all | step(squares, direction))
}

/// The squares of `through` that follow one of `from` without a gap.
pub(crate) fn ray(from: u128, through: u128, direction: i32) -> u128 {
    let (mut all, mut front) = (0, step(from, direction) & through);
    while front != 0 {
        all |= front;
        front = step(front, direction) & through;
    }
    all
}

/// Each member of `squares`, as a set of one.
pub(crate) fn each(squares: u128) -> impl Iterator<Item = u128> {
    let rests = std::iter::successors(Some(squares), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|rest| *rest != 0).map(|rest| 1 << rest.trailing_zeros())
}

/// The `ranks` ranks nearest to `side`.
pub(crate) fn home(side: Side, ranks: u32) -> u128 {
    let top = (0..ranks).fold(0, |all, rank| all | TOP_RANK << (10 * rank));
    if side == Side::White { top } else { top << (10 * (9 - ranks)) }
}

/// A position from the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pieces {
    pub mine: u128,
    pub theirs: u128,
    pub turn: Side,
}

impl Pieces {
    pub fn empty(self) -> u128 {
        BOARD ^ self.mine ^ self.theirs
    }

    /// Everywhere that any of the mover's pieces in `from` can go.
    pub fn destinations(self, from: u128, rule_set: RuleSet) -> u128 {
        let empty = self.empty();
        DIRECTIONS.iter().fold(0, |all, &direction| {
            let jumps = if rule_set == RuleSet::Dai {
                step(step(from, direction) & !empty, direction)
            } else {
                0
            };
            all | ray(from, empty, direction) | (jumps & empty)
        })
    }

    /// Every move that ends within `targets`, as its two squares. The game's end is not considered.
    pub fn moves(self, targets: u128, rule_set: RuleSet) -> impl Iterator<Item = (u128, u128)> {
        each(self.mine).flat_map(move |from| {
            each(self.destinations(from, rule_set) & targets).map(move |to| (from, to))
        })
    }

    /// The position after a move, from the next mover's side.
    pub fn play(self, from: u128, to: u128, rule_set: RuleSet) -> Self {
        let moved = Self { mine: self.mine ^ from ^ to, ..self };
        let (captured, _) = moved.captures(to, rule_set);
        Self { mine: self.theirs ^ captured, theirs: moved.mine, turn: !self.turn }
    }

    /// What the mover's piece, just arrived on `to`, captures; and the pieces that close them in.
    pub fn captures(self, to: u128, rule_set: RuleSet) -> (u128, u128) {
        let (mut captured, mut captors) = (0, 0);
        for direction in DIRECTIONS {
            let touched = step(to, direction) & self.theirs;
            if touched == 0 {
                continue;
            }
            let line = ray(to, self.theirs, direction);
            let anchor = step(line, direction) & self.mine;
            if anchor != 0 {
                captured |= line;
                captors |= to | anchor;
            }
            let shut_in = match rule_set {
                RuleSet::Three | RuleSet::Association => self.enclosed_group(touched),
                RuleSet::Classic | RuleSet::Dai if neighbours(touched) & !self.mine == 0 => {
                    touched & CORNERS
                }
                RuleSet::Classic | RuleSet::Dai => 0,
            };
            captured |= shut_in;
            captors |= neighbours(shut_in) & self.mine;
        }
        (captured, captors)
    }

    /// The opposing group that holds `piece`, if it is on the edge with no empty square beside it.
    fn enclosed_group(self, piece: u128) -> u128 {
        let mut group = piece;
        loop {
            let around = neighbours(group);
            if around & self.empty() != 0 {
                return 0;
            }
            if around & self.theirs & !group == 0 {
                return if group & EDGE == 0 { 0 } else { group };
            }
            group |= around & self.theirs;
        }
    }

    /// The pieces of the side that has just moved that stand five in a row outside its home.
    pub fn fives(self) -> u128 {
        let away = self.theirs & !home(!self.turn, 2);
        [1, 10].into_iter().fold(0, |all, direction| {
            let ends = (0..4).fold(away, |ends, _| step(ends, direction) & away);
            all | (0..4).fold(ends, |row, _| row | step(row, -direction))
        })
    }

    /// Who has met the rule set's goal, and the ID of a message that says how.
    pub fn goal(self, rule_set: RuleSet) -> Option<(Side, &'static str)> {
        let (left, opposing) = (self.mine.count_ones(), self.theirs.count_ones());
        match rule_set {
            RuleSet::Three if left <= 6 => Some((!self.turn, "end-took-three")),
            RuleSet::Association if left <= 4 => Some((!self.turn, "end-took-five")),
            RuleSet::Association if left >= opposing + 3 => Some((self.turn, "end-held-lead")),
            RuleSet::Classic if left <= 1 => Some((!self.turn, "end-one-left")),
            RuleSet::Dai if self.fives() != 0 => Some((!self.turn, "end-five")),
            RuleSet::Dai if left < 5 => Some((!self.turn, "end-under-five")),
            _ => None,
        }
    }

    /// A finished game has no moves; repetition and the quiet limit are ignored.
    pub fn perft(self, depth: u32, rule_set: RuleSet) -> u64 {
        match depth {
            0 => 1,
            _ if self.goal(rule_set).is_some() => 0,
            1 => each(self.mine)
                .map(|from| u64::from(self.destinations(from, rule_set).count_ones()))
                .sum(),
            _ => self
                .moves(BOARD, rule_set)
                .map(|(from, to)| self.play(from, to, rule_set).perft(depth - 1, rule_set))
                .sum(),
        }
    }
}
