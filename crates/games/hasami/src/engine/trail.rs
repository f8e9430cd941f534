//! The positions since the last capture, which the two stalling rules depend on, and moves as numbers.

use std::cmp::Ordering;

use crate::rules::QUIET_PLIES;
use crate::rules::bitboard::Pieces;
use crate::{Hasami, Move, RuleSet};

/// The origin's bit above the destination's. It is never 0.
#[inline(always)]
pub(super) fn number(from: u128, to: u128) -> usize {
    (from.trailing_zeros() << 7 | to.trailing_zeros()) as usize
}

#[inline(always)]
pub(super) fn squares(mv: usize) -> (u128, u128) {
    (1 << (mv >> 7 & 127), 1 << (mv & 127))
}

pub(super) fn as_move(mv: usize) -> Move {
    Move::from_bits(squares(mv))
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub pieces: Pieces,
    pub hash: u64,
    /// The plies since the last capture.
    pub quiet: usize,
    /// The plies from the root.
    pub ply: i32,
}

#[inline(always)]
pub(super) fn mix(a: u64, b: u64) -> u64 {
    let wide = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xc2b2_ae3d_27d4_eb4f);
    (wide >> 64) as u64 ^ wide as u64
}

#[inline(always)]
fn hash(Pieces { mine, theirs, turn }: Pieces) -> u64 {
    let half = |squares: u128| {
        mix(squares as u64, ((squares >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
    };
    mix(half(mine), half(theirs).wrapping_add(turn as u64))
}

impl Node {
    pub fn root(game: &Hasami) -> Self {
        let pieces = game.position().0;
        Self { pieces, hash: hash(pieces), quiet: game.earlier.len(), ply: 0 }
    }

    #[inline(always)]
    pub fn after(&self, mv: usize, rule_set: RuleSet) -> Self {
        let (from, to) = squares(mv);
        let pieces = self.pieces.play(from, to, rule_set);
        let quiet = if pieces.mine == self.pieces.theirs { self.quiet + 1 } else { 0 };
        Self { pieces, hash: hash(pieces), quiet, ply: self.ply + 1 }
    }

    /// The mover's result if the goal has been met.
    #[inline(always)]
    pub fn goal(&self, rule_set: RuleSet) -> Option<Ordering> {
        let (winner, _) = self.pieces.goal(rule_set)?;
        Some(if winner == self.pieces.turn { Ordering::Greater } else { Ordering::Less })
    }

    /// The mover's result if the quiet limit has been reached.
    #[inline(always)]
    pub fn at_quiet_limit(&self, rule_set: RuleSet) -> Option<Ordering> {
        let by_count = self.pieces.mine.count_ones().cmp(&self.pieces.theirs.count_ones());
        (self.quiet >= QUIET_PLIES).then_some(if rule_set == RuleSet::Dai {
            Ordering::Equal
        } else {
            by_count
        })
    }
}

/// The hashes of the game's positions before the root, then of those on the way to a node.
pub(super) struct Trail {
    hashes: Vec<u64>,
    root: usize,
}

impl Trail {
    pub fn new(game: &Hasami) -> Self {
        let mut hashes: Vec<_> = game.earlier.iter().copied().map(hash).collect();
        hashes.push(Node::root(game).hash);
        Self { root: game.earlier.len(), hashes }
    }

    /// Makes `node` the end of the trail. Returns how often its position has been seen before.
    #[inline(always)]
    pub fn visit(&mut self, node: &Node) -> usize {
        let at = self.root + node.ply as usize;
        self.hashes.resize(at, 0);
        let seen = self.hashes[at - node.quiet.min(at)..]
            .iter()
            .filter(|&&hash| hash == node.hash)
            .count();
        self.hashes.push(node.hash);
        seen
    }

    /// A hash of the whole way to the last node visited.
    pub fn digest(&self) -> u64 {
        self.hashes[self.root..].iter().fold(0, |digest, &hash| mix(digest, hash))
    }
}
