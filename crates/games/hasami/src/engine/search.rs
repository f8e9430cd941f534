//! Principal variation search with late-move reductions; null moves lost in self-play. Past the horizon it follows
//! captures, and answers one threat. `None` means that the search was interrupted.

use std::cmp::Ordering;

use itsutsu_kit::cpu::Cpu;
use itsutsu_kit::deepening::{Tree, Watch};
use itsutsu_kit::entry::{Entry, PROVEN, WIN, Window};
use itsutsu_kit::hash_table::{HashTable, Key};
use itsutsu_kit::{Side, compiled_for};

use super::evaluation::{LOGIT, SURE, Weights, boldness, features, weigh};
use super::sight::Sight;
use super::trail::{Node, Trail, as_move, mix, number, squares};
use crate::rules::QUIET_PLIES;
use crate::rules::bitboard::{BOARD, neighbours};
use crate::{Hasami, Move, RuleSet};

/// What a draw costs the engine, so that it takes one only when it stands worse.
const CONTEMPT: i32 = LOGIT / 2;
/// Within this many plies of the quiet limit, the count is part of a position.
const LIMIT_IN_SIGHT: usize = 24;
/// For each ply left, how far above the window an unthreatened position must stand to end a node.
const FUTILITY: i32 = 60;
const DEEPEST_PLY: usize = 128;
/// Those of a move's number.
const MOVE_BITS: u32 = 14;
// On the stack, a move's rating lies above them. History fills the range below these.
const FORCING: i32 = 1 << 15;
const HINTED: i32 = 1 << 16;
const MOST_HISTORY: i32 = 1 << 12;
// What is added to a quiet move's history.
const FOR_DEFENDING: i32 = 4 * MOST_HISTORY;
const FOR_THE_KILLER: i32 = 2 * MOST_HISTORY;
const FOR_CLOSING_IN: i32 = MOST_HISTORY / 4;
/// The longest line that is reported.
const LONGEST_LINE: usize = 12;

/// In plies. It grows with the logs of both the depth and the moves already `tried`.
#[inline(always)]
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    ((depth.ilog2() + 1) * tried.ilog2()) as i32 * 5 / 16
}

pub(super) struct Worker<'a, C> {
    cpu: C,
    root: Node,
    rule_set: RuleSet,
    weights: &'a Weights,
    is_bold: bool,
    table: &'a HashTable,
    watch: Watch<'a>,
    trail: Trail,
    /// All nodes keep their rated moves here.
    stack: Vec<i32>,
    /// The quiet move that last cut off at each ply.
    killers: [usize; DEEPEST_PLY],
    /// For each side, by move.
    history: Vec<[i16; 1 << MOVE_BITS]>,
}

impl<'a, C: Cpu> Worker<'a, C> {
    pub fn new(
        cpu: C,
        game: &Hasami,
        weights: &'a Weights,
        is_bold: bool,
        table: &'a HashTable,
        watch: Watch<'a>,
    ) -> Self {
        let root = Node::root(game);
        let trail = Trail::new(game);
        let history = vec![[0; 1 << MOVE_BITS]; 2];
        Self {
            cpu,
            root,
            rule_set: game.rule_set,
            weights,
            is_bold,
            table,
            watch,
            trail,
            stack: Vec::new(),
            killers: [0; DEEPEST_PLY],
            history,
        }
    }

    #[inline(always)]
    fn own_side(&self) -> Side {
        self.root.pieces.turn
    }

    /// Contempt makes a score depend on whose search it is.
    #[inline(always)]
    fn key(&self, node: &Node) -> Key {
        let count = (node.quiet + LIMIT_IN_SIGHT).saturating_sub(QUIET_PLIES);
        Key::new(mix(node.hash, (2 * count + self.own_side() as usize) as u64))
    }

    #[inline(always)]
    fn result(&self, node: &Node, result: Ordering) -> i32 {
        match result {
            Ordering::Equal if node.pieces.turn == self.own_side() => -CONTEMPT,
            Ordering::Equal => CONTEMPT,
            won => won as i32 * (WIN - node.ply),
        }
    }

    #[inline(always)]
    fn evaluate(&self, node: &Node, sights: [Sight; 2]) -> i32 {
        let score = weigh(&features(node.pieces, sights, node.quiet, self.rule_set), self.weights);
        match self.is_bold {
            true if node.pieces.turn == self.own_side() => score + boldness(node.pieces),
            true => score - boldness(node.pieces.turned()),
            false => score,
        }
    }

    /// At a `depth` of 0 a threat is still answered. Below that only captures are tried.
    fn search(&mut self, node: &Node, depth: i32, window: Window) -> Option<i32> {
        compiled_for!(self.cpu, {
            self.watch.count()?;
            let (alpha, beta) = window;
            let rule_set = self.rule_set;
            let key = self.key(node);
            self.table.prefetch(key);

            // 1. The game may be over: by its goal, for want of a move, by repetition or at the quiet limit.
            if let Some(result) = node.goal(rule_set) {
                return Some(self.result(node, result));
            }
            let sights =
                [Sight::of(node.pieces, rule_set), Sight::of(node.pieces.turned(), rule_set)];
            let ending = match self.trail.visit(node) {
                _ if sights[0].reach == 0 => Some(Ordering::Less),
                // What can be repeated once can be repeated again.
                1.. => Some(Ordering::Equal),
                0 => node.at_quiet_limit(rule_set),
            };
            if let Some(result) = ending {
                return Some(self.result(node, result));
            }

            // 2. The table may have the answer, and otherwise saves an evaluation. All depths below 0 are alike.
            let draft = depth.max(-1) + 1;
            let entry = Entry::find(self.table, key, node.ply);
            if let Some(score) = entry.and_then(|entry| entry.settles(draft, window)) {
                return Some(score);
            }
            let standing = match entry {
                Some(entry) => entry.standing,
                None => self.evaluate(node, sights),
            };

            // 3. Futility: unthreatened, and so far above beta that the depth left is unlikely to bring it down.
            let threats =
                if depth >= 0 { sights[1].targets(node.pieces.turned(), rule_set) } else { 0 };
            let may_cut = beta - alpha == 1 && beta.abs() < SURE;
            let is_ample = (depth <= 0 || may_cut) && standing - FUTILITY * depth.max(0) >= beta;
            if node.ply as usize >= DEEPEST_PLY - 1 || (threats == 0 && is_ample) {
                return Some(standing);
            }

            // 4. The moves.
            let start = self.stack.len();
            let targets = sights[0].targets(node.pieces, rule_set);
            self.list_moves(node, depth, targets, threats, entry.map_or(0, |entry| entry.best));
            // Standing pat is an option only where not all moves are tried. Under a threat it costs a piece.
            let floor = match depth {
                1.. => -WIN,
                _ if threats != 0 => standing - 2 * LOGIT,
                _ => standing,
            };
            let found = self.expand(node, start, depth, floor, window);
            self.stack.truncate(start);
            let (score, best) = found?;
            Entry::new(draft, window, score, standing, best).store(self.table, key, node.ply);
            Some(score)
        })
    }

    /// Puts the moves on the stack, rated: the table's, then captures, then defences, then the rest by their history.
    /// `targets` are where the mover may capture, and `threats` where the opponent may.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node, depth: i32, targets: u128, threats: u128, hint: usize) {
        let pieces = node.pieces;
        let rule_set = self.rule_set;
        let stack = &mut self.stack;
        let history = &self.history[pieces.turn as usize];
        let killer = self.killers[node.ply as usize];
        let close = neighbours(pieces.theirs);
        let in_danger = neighbours(threats) & pieces.mine;
        let wanted = if depth > 0 || threats != 0 { BOARD } else { targets };
        pieces.for_each_move(
            wanted,
            rule_set,
            #[inline(always)]
            |from, to| {
                let mv = number(from, to);
                let mut rating = i32::from(history[mv]);
                if to & targets != 0 {
                    let after = pieces.play(from, to, rule_set);
                    let gain = (pieces.theirs ^ after.mine).count_ones()
                        + 4 * u32::from(after.goal(rule_set).is_some());
                    rating = if gain > 0 { FORCING + gain as i32 } else { rating };
                }
                let defends = from & in_danger != 0 || to & threats != 0;
                if rating < FORCING {
                    if depth <= 0 && !defends {
                        return;
                    }
                    rating += FOR_DEFENDING * i32::from(defends)
                        + FOR_THE_KILLER * i32::from(mv == killer)
                        + FOR_CLOSING_IN * i32::from(to & close != 0);
                }
                stack.push((if mv == hint { HINTED } else { rating }) << MOVE_BITS | mv as i32);
            },
        );
    }

    /// Tries the moves from `start` on the stack. Returns the score, which is at least `floor`, and the move that gave it.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node,
        start: usize,
        depth: i32,
        floor: i32,
        (alpha, beta): Window,
    ) -> Option<(i32, usize)> {
        let mut best = (floor, 0);
        let mut alpha = alpha.max(floor);
        let end = self.stack.len();
        for index in start..end {
            if alpha >= beta {
                break;
            }
            // The best of the rest is picked each time, as most nodes cut off before a sort would pay.
            let rest = &mut self.stack[index..end];
            let top = rest.iter().fold(i32::MIN, |top, &entry| top.max(entry));
            rest.swap(0, rest.iter().position(|&entry| entry == top).unwrap_or(0));
            let mv = top as usize % (1 << MOVE_BITS);
            let tried = (index - start) as i32;
            let is_quiet = top >> MOVE_BITS < FORCING;

            // Late quiet moves are left out, unless all before them have lost.
            let enough = if depth <= 0 { 3 } else { 5 + 3 * depth * depth };
            if is_quiet && tried >= enough && best.0 > -PROVEN {
                break;
            }
            let child = node.after(mv, self.rule_set);
            let next = depth - 1;
            let reduction = if is_quiet && depth >= 2 && tried >= 2 {
                let is_mild = squares(mv).1 & neighbours(node.pieces.theirs) == 0;
                (late_move_reduction(depth, tried) + i32::from(is_mild)).min(next)
            } else {
                0
            };
            let score = self.try_child(&child, next, reduction, tried == 0, (alpha, beta))?;
            if score > best.0 {
                (best, alpha) = ((score, mv), alpha.max(score));
                if score >= beta && is_quiet && depth > 0 {
                    self.reward(node, mv, start..index, depth);
                }
            }
        }
        Some(best)
    }

    /// The mover's score after a move. Any but the first must beat alpha in a reduced search before it gets a full one.
    #[inline(always)]
    fn try_child(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: i32,
        is_first: bool,
        (alpha, beta): Window,
    ) -> Option<i32> {
        if !is_first && (reduction > 0 || beta - alpha > 1) {
            let score = -self.search(child, depth - reduction, (-alpha - 1, -alpha))?;
            if score <= alpha {
                return Some(score);
            }
        }
        Some(-self.search(child, depth, (-beta, -alpha))?)
    }

    /// Notes that `mv` cut off where the moves at `failures` on the stack did not.
    fn reward(&mut self, node: &Node, mv: usize, failures: std::ops::Range<usize>, depth: i32) {
        self.killers[node.ply as usize] = mv;
        let history = &mut self.history[node.pieces.turn as usize];
        let bonus = (32 * depth * depth).min(1024);
        let failures = self.stack[failures]
            .iter()
            .map(|&entry| (entry as usize % (1 << MOVE_BITS), -bonus / 2));
        for (mv, change) in failures.chain([(mv, bonus)]) {
            // The nearer to its limit, the less it moves.
            history[mv] += (change - i32::from(history[mv]) * change.abs() / MOST_HISTORY) as i16;
        }
    }
}

impl<C: Cpu> Tree for Worker<'_, C> {
    type Move = Move;

    const UNIT: i32 = LOGIT;

    fn roots(&mut self) -> Vec<usize> {
        let root = self.root;
        let rule_set = self.rule_set;
        let mut moves = Vec::new();
        root.pieces.for_each_move(BOARD, rule_set, |from, to| moves.push(number(from, to)));
        let cpu = self.cpu;
        moves.sort_by_cached_key(|&mv| {
            let (worker, child) = (&*self, root.after(mv, rule_set));
            compiled_for!(cpu, {
                worker.evaluate(
                    &child,
                    [Sight::of(child.pieces, rule_set), Sight::of(child.pieces.turned(), rule_set)],
                )
            })
        });
        moves
    }

    fn score(&mut self, mv: usize, depth: u32, rank: usize, window: Window) -> Option<i32> {
        let child = self.root.after(mv, self.rule_set);
        let depth = depth as i32 - 1;
        let reduction = if depth >= 3 && child.quiet > 0 {
            ((rank + 1).ilog2() as i32 / 2).min(depth - 1)
        } else {
            0
        };
        self.try_child(&child, depth, reduction, rank == 0, window)
    }

    fn line(&mut self, first: usize, _: i32) -> Vec<Move> {
        let mut line = vec![first];
        let mut node = self.root.after(first, self.rule_set);
        while line.len() < LONGEST_LINE
            && node.goal(self.rule_set).is_none()
            && node.quiet < QUIET_PLIES
        {
            let Some(Entry { best, .. }) = Entry::find(self.table, self.key(&node), 0) else {
                break;
            };
            let (from, to) = squares(best);
            if node.pieces.destinations(from & node.pieces.mine, self.rule_set) & to == 0 {
                break;
            }
            line.push(best);
            node = node.after(best, self.rule_set);
        }
        line.into_iter().map(as_move).collect()
    }

    fn nodes(&self) -> u64 {
        self.watch.nodes
    }

    fn leeway(&self) -> i32 {
        LOGIT / 16
    }
}
