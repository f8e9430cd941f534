//! The root of a search: what a [`Level`] means. Each engine has its own tree below it.

use crate::{Level, Rng, Stop};

/// The score of a won game, before any adjustment for distance or margin.
pub const WIN: i32 = 1_000_000;
pub const INFINITY: i32 = 2 * WIN;

/// The nodes that a search may still visit.
pub struct Budget<'a> {
    nodes: u64,
    stop: &'a Stop,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u64, stop: &'a Stop) -> Self {
        Self { nodes, stop }
    }

    /// Pays for a node. `None` ends the search, through `?`.
    pub fn spend(&mut self) -> Option<()> {
        self.nodes = self.nodes.checked_sub(1)?;
        (!self.stop.is_requested()).then_some(())
    }
}

/// Picks one of `moves` by iterative deepening.
///
/// `score(mv, depth, floor, budget)` is the mover's score after `mv` with `depth` plies left below
/// it. It need not be exact at or under `floor`, and is `None` once the budget is spent.
pub fn deepen<M: Copy>(
    moves: &[M],
    level: Level,
    rng: &mut Rng,
    stop: &Stop,
    mut score: impl FnMut(M, u32, i32, &mut Budget) -> Option<i32>,
) -> Option<M> {
    // A move keeps its noise at every depth, so that a weak level misjudges consistently.
    let mut roots: Vec<_> =
        moves.iter().map(|&mv| (mv, rng.below(level.noise as usize + 1) as i32)).collect();
    let mut budget = Budget::new(level.nodes, stop);
    let depths = if roots.len() > 1 { level.depth } else { 0 };
    'deepening: for depth in 0..depths {
        let mut best = -INFINITY;
        for index in 0..roots.len() {
            let (mv, noise) = roots[index];
            let floor = if best.abs() > WIN / 2 { best } else { best - noise };
            let Some(value) = score(mv, depth, floor, &mut budget) else {
                break 'deepening;
            };
            // Noise must not blur a proven result, or a won game could be put off for ever.
            let value = if value.abs() > WIN / 2 { value } else { value + noise };
            if value > best {
                best = value;
                roots[..=index].rotate_right(1);
            }
        }
        if best.abs() > WIN / 2 {
            break;
        }
    }
    roots.first().map(|&(mv, _)| mv)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deeper_verdict_replaces_a_shallow_one() {
        let score = |mv: i32, depth, _, _: &mut Budget| Some(if depth < 2 { mv } else { -mv });
        let pick = |depth| {
            deepen(&[1, 3, 2], Level::new(depth, 99, 0), &mut Rng::new(0), &Stop::default(), score)
        };
        assert_eq!([pick(2), pick(3)], [Some(3), Some(1)]);
    }

    #[test]
    fn a_spent_budget_keeps_the_last_whole_verdict() {
        let score = |mv: i32, depth, _, budget: &mut Budget| {
            budget.spend()?;
            Some(if depth == 0 { mv } else { -mv })
        };
        let level = Level::new(9, 4, 0);
        assert_eq!(deepen(&[1, 3, 2], level, &mut Rng::new(0), &Stop::default(), score), Some(3));
    }
}
