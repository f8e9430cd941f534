//! A hash table entry for games that are won outright, where a score counts the plies to the win.
//! Payload: `is_lower:1 | is_upper:1 | best:14 | standing:16 | score:16`.

use crate::hash_table::{HashTable, Key};

/// Less the plies from the root to the winning move.
pub const WIN: i32 = 30_000;
/// A score this far from zero is a win or a loss, not an estimate.
pub const PROVEN: i32 = WIN - 1000;

/// Scores at or beyond either end are only bounds.
pub type Window = (i32, i32);

#[derive(Clone, Copy)]
pub struct Entry {
    draft: u8,
    is_lower: bool,
    is_upper: bool,
    score: i32,
    /// The evaluation of the position itself.
    pub standing: i32,
    /// The game's own number for a move, where 0 is none.
    pub best: usize,
}

/// The table counts a win's plies from its own position rather than from the root.
#[inline(always)]
fn moved(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}

impl Entry {
    /// The result of a search. `draft` is its depth, in any unit.
    #[inline(always)]
    pub fn new(draft: i32, (alpha, beta): Window, score: i32, standing: i32, best: usize) -> Self {
        let (is_lower, is_upper) = (score > alpha, score < beta);
        // A proof holds at any depth.
        let is_proof = (is_lower && score >= PROVEN) || (is_upper && score <= -PROVEN);
        let draft = if is_proof { u8::MAX } else { draft.clamp(0, 254) as u8 };
        Self { draft, is_lower, is_upper, score, standing, best }
    }

    #[inline(always)]
    pub fn find(table: &HashTable, key: Key, ply: i32) -> Option<Self> {
        let (draft, payload) = table.get(key)?;
        Some(Self {
            draft,
            is_lower: payload >> 47 != 0,
            is_upper: payload >> 46 & 1 != 0,
            score: moved((payload as i16).into(), -ply),
            standing: ((payload >> 16) as i16).into(),
            best: (payload >> 32) as usize % (1 << 14),
        })
    }

    /// The score, if this entry decides a search with that draft and window.
    #[inline(always)]
    pub fn settles(self, draft: i32, (alpha, beta): Window) -> Option<i32> {
        let is_enough = (self.is_lower && (self.is_upper || self.score >= beta))
            || (self.is_upper && self.score <= alpha)
            || self.draft == u8::MAX;
        (i32::from(self.draft) >= draft.min(255) && is_enough).then_some(self.score)
    }

    /// A much shallower result does not replace a deep one, and a search that failed low keeps the move.
    #[inline(always)]
    pub fn store(self, table: &HashTable, key: Key, ply: i32) {
        table.update(key, |present| match present {
            Some((draft, payload)) if draft == u8::MAX || draft > self.draft.saturating_add(6) => {
                (draft, payload)
            }
            _ => {
                let earlier = present.map_or(0, |(_, payload)| payload >> 32 & 0x3fff);
                let best = if self.is_lower && self.best != 0 || earlier == 0 {
                    self.best as u64
                } else {
                    earlier
                };
                let bounds = u64::from(self.is_lower) << 47 | u64::from(self.is_upper) << 46;
                let scores = u64::from(self.standing as u16) << 16
                    | u64::from(moved(self.score, ply) as u16);
                (self.draft, bounds | best << 32 | scores)
            }
        });
    }
}
