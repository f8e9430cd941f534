//! Principal variation search. A move costs more depth the more it surprises the policy, and a forced
//! reply costs none. `None` means that the search was interrupted.
//!
//! A score beyond [`PROVEN`] is always a proof: no shortcut returns one, and a node counts as lost only
//! after every legal move has been refuted.

use itsutsu_kit::compiled_for;
use itsutsu_kit::deepening::Watch;
use itsutsu_kit::entry::{Entry, PROVEN, WIN, Window};
use itsutsu_kit::hash_table::{HashTable, Key};

use super::board::{Board, NOWHERE};
use super::lanes::Vectors;
use super::moves::MoveList;
use super::network::{BIT, SURE};
use super::shapes::Threat;

/// The depth of one ordinary move.
pub(super) const PLY: i32 = 16;

/// The depth that the hash table counts in.
const GRAIN: i32 = 4;

// These were set by self-play at 6,000 to 8,000 nodes a move.
pub(super) const DEPTH_PER_BIT: i32 = 11;
/// A move that would cost this much more depth than is left is not tried.
const OVERDRAFT: i32 = 24;
/// How far outside the window the evaluation must lie to end a node: at once, and for each ply left.
const FUTILITY: (i32, i32) = (80, 110);
const RAZOR: (i32, i32) = (150, 110);
const THREAT_SLACK: i32 = 150;
/// In play, a position is given up once so many of its likeliest moves have lost.
const DEFENCES_TRIED: u32 = 12;

#[inline(always)]
fn margin((base, per_ply): (i32, i32), depth: i32) -> i32 {
    base + per_ply * depth / PLY
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// As a beginner sees: fives and fours, and nothing deeper.
    Glance,
    /// The best move. A position in which all likely moves lose is given up without proof.
    Play,
    Prove,
}

pub(super) struct Worker<'a, C> {
    pub cpu: C,
    pub board: Board<'a>,
    pub table: &'a HashTable,
    pub watch: Watch<'a>,
    pub aim: Aim,
    /// What a move costs for each bit by which it surprises the policy. Less makes the search broader.
    pub depth_per_bit: i32,
    pub stack: Vec<i32>,
    killers: Vec<usize>,
}

impl<'a, C: Vectors> Worker<'a, C> {
    pub fn new(cpu: C, board: Board<'a>, table: &'a HashTable, watch: Watch<'a>, aim: Aim) -> Self {
        let killers = vec![NOWHERE; board.vacancies + 2];
        Self {
            cpu,
            board,
            table,
            watch,
            aim,
            depth_per_bit: DEPTH_PER_BIT,
            stack: Vec::new(),
            killers,
        }
    }

    /// The mover's score after `at`, which must not make five.
    pub fn try_move(
        &mut self,
        at: usize,
        depth: i32,
        reduced: i32,
        (alpha, beta): Window,
    ) -> Option<i32> {
        // Inside the proven scores, a loss could cut off as merely slower than another, and pass for a proof.
        let (alpha, beta) = (alpha.clamp(-PROVEN, PROVEN - 1), beta.clamp(1 - PROVEN, PROVEN));
        compiled_for!(self.cpu, {
            self.board.play::<true>(self.cpu, at);
            self.table.prefetch(Key::new(self.board.hash()));
            let mut score = None;
            let is_settled = reduced < depth && {
                score = self.search(reduced, (-alpha - 1, -alpha));
                let has_no_more = depth <= 0 && beta - alpha == 1;
                score.is_none_or(|score| -score <= alpha || -score >= PROVEN || has_no_more)
            };
            if !is_settled {
                score = self.search(depth, (-beta, -alpha));
            }
            self.board.undo::<true>();
            Some(-score?)
        })
    }

    #[inline(always)]
    fn search(&mut self, depth: i32, window: Window) -> Option<i32> {
        self.watch.count()?;
        let (me, them, ply) = (self.board.turn, self.board.turn ^ 1, self.board.ply() as i32);
        if self.board.has(me, Threat::Five) {
            return Some(WIN - ply - 1);
        } else if self.board.has(them, Threat::Five) {
            let block = self.board.five_point(them);
            if self.board.count(them, Threat::Five) > 1 || self.board.is_forbidden(block) {
                return Some(ply + 2 - WIN);
            }
            return self.try_move(block, depth, depth, window);
        } else if self.board.vacancies == 0 {
            return Some(0);
        }
        match self.board.short_win().filter(|_| self.aim != Aim::Glance) {
            Some(plies) => Some(WIN - ply - plies),
            None => self.search_free(depth.max(0), window),
        }
    }

    /// A node in which no move is forced.
    fn search_free(&mut self, depth: i32, window: Window) -> Option<i32> {
        compiled_for!(self.cpu, {
            let ((alpha, beta), key, ply) =
                (window, Key::new(self.board.hash()), self.board.ply() as i32);
            let (entry, scouting) = (Entry::find(self.table, key, ply), beta - alpha == 1);
            if let Some(score) =
                entry.and_then(|entry| entry.settles((depth + GRAIN - 1) / GRAIN, window))
            {
                return Some(score);
            }
            let standing = entry.map_or_else(
                #[inline(always)]
                || self.board.evaluate(),
                |entry| entry.standing,
            );
            let may_cut = scouting && beta.abs() < SURE;
            let slack = if self.board.is_threatened() { THREAT_SLACK } else { 0 };
            if (depth == 0 && standing >= beta)
                || (may_cut && standing - slack - margin(FUTILITY, depth) >= beta)
            {
                return Some(standing);
            }
            let is_hopeless = may_cut && standing + margin(RAZOR, depth) <= alpha;
            let (mut score, mut best) = (standing, NOWHERE);
            if entry.is_none()
                && self.aim != Aim::Glance
                && let Some((plies, at)) = self.board.win_by_fours(self.cpu, &mut self.watch.nodes)
            {
                (score, best) = (WIN - ply - plies, at);
            } else if depth > 0 && !is_hopeless {
                let start = self.stack.len();
                let found = self.expand(entry.map_or(NOWHERE, |entry| entry.best), depth, window);
                self.stack.truncate(start);
                (score, best) = found?;
            }
            let depth = if is_hopeless { 0 } else { depth };
            Entry::new((depth + GRAIN - 1) / GRAIN, window, score, standing, best)
                .store(self.table, key, ply);
            Some(score)
        })
    }

    /// The score, and the move that gave it.
    #[inline(always)]
    fn expand(
        &mut self,
        hint: usize,
        depth: i32,
        (mut alpha, beta): Window,
    ) -> Option<(i32, usize)> {
        let (ply, is_threatened) = (self.board.ply(), self.board.is_threatened());
        let next = depth - if is_threatened { PLY / 4 } else { PLY };
        let (mut best, mut tried) = ((ply as i32 + 4 - WIN, NOWHERE), 0);
        let (mut list, mut rest, mut first) =
            (None, None, Some(hint).filter(|&at| self.board.is_vacant(at)));
        let mut done = [0_u32; 32];
        loop {
            let is_lost = best.0 <= -PROVEN;
            let killers = [self.killers[ply], self.killers[ply + 1]];
            let (at, surprise) = if let Some(hint) = first.take() {
                (hint, 0)
            } else if let Some(likely) = list
                .get_or_insert_with(
                    #[inline(always)]
                    || MoveList::new(&self.board, &mut self.stack, killers),
                )
                .next(&mut self.stack)
            {
                likely
            } else if is_lost
                && !self.board.others_lose()
                && let Some(at) = rest.get_or_insert_with(|| self.board.vacant()).next()
            {
                (at, 16 * BIT)
            } else {
                break;
            };
            if done[at / 32] >> (at % 32) & 1 != 0 {
                continue;
            }
            done[at / 32] |= 1 << (at % 32);
            let mut reduced = next.min(depth - PLY / 2 - surprise * self.depth_per_bit / BIT);
            if tried > 0 && reduced < -OVERDRAFT {
                if !is_lost {
                    break;
                } else if self.aim != Aim::Prove && !is_threatened && tried >= DEFENCES_TRIED {
                    return Some((ply as i32 - 2 * SURE, best.1));
                }
            }
            if self.board.is_forbidden(at) {
                continue;
            }
            // A weak defence must be refuted as deeply as a strong one, or no proof would ever finish.
            if tried == 0 || is_lost {
                reduced = next;
            }
            let score = self.try_move(
                at,
                next,
                reduced.min(next - i32::from(tried > 0 && beta - alpha > 1)),
                (alpha, beta),
            )?;
            tried += 1;
            if score > best.0 || best.1 == NOWHERE {
                (best, alpha) = ((score.max(best.0), at), alpha.max(score));
                if score >= beta || score >= PROVEN {
                    self.killers[ply] = at;
                    break;
                }
            }
        }
        // With only forbidden points left Black passes, which is not looked into.
        Some(if tried == 0 && !self.board.others_lose() { (0, NOWHERE) } else { best })
    }
}
