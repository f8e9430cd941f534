//! Dealing. Blank tiles are taken off the layout two at a time, as a player might take them, and
//! each two are then painted as a pair: that order of removal is the deal's solution.

use itsutsu_kit::{Engine, Fault, Rng, Solver, fault};

use crate::{Deal, Kind, Layout, Mahjong};

/// How many pairs may be taken off in all before a layout is given up on.
const BUDGET: usize = 40_000;

impl Solver for Mahjong {}

impl Engine for Mahjong {
    fn deal(layout: &Layout, rng: &mut Rng) -> Result<Deal, Fault> {
        winnable_deal(layout, rng).map(|(deal, _)| deal)
    }
}

/// A deal, and the pairs that clear it in order.
fn winnable_deal(layout: &Layout, rng: &mut Rng) -> Result<(Deal, Vec<[usize; 2]>), Fault> {
    let pairs = layout.slots().len() / 2;
    // Even choices strand tall stacks. Only after a few such failures are high tiles preferred.
    let order =
        (0..BUDGET / pairs).find_map(|attempt| removal_order(layout, 1 + attempt / 8 % 12, rng));
    let order = order.ok_or_else(|| fault!("mahjong-cannot-clear"))?;
    let mut kinds = vec![Kind::new(0)?; 2 * pairs];
    for (&[one, other], kind) in order.iter().zip(pair_kinds(pairs, rng)?) {
        (kinds[one], kinds[other]) = (kind, kind);
    }
    Ok((Deal::new(layout.clone(), kinds)?, order))
}

/// Shuffled with no regard to whether it can be cleared.
pub(crate) fn random_deal(layout: &Layout, rng: &mut Rng) -> Result<Deal, Fault> {
    let mut kinds = pair_kinds(layout.slots().len() / 2, rng)?.repeat(2);
    rng.shuffle(&mut kinds);
    Deal::new(layout.clone(), kinds)
}

/// Each tile taken is the highest of `draws` free ones drawn at random. `None` at a dead end.
fn removal_order(layout: &Layout, draws: usize, rng: &mut Rng) -> Option<Vec<[usize; 2]>> {
    let slots = layout.slots();
    let mut present = vec![true; slots.len()];
    let take_pair = |_| {
        let mut free: Vec<_> =
            (0..slots.len()).filter(|&tile| layout.is_free(tile, &present)).collect();
        let mut take = || {
            let count = free.len();
            let drawn = (0..draws.min(count)).map(|_| rng.below(count));
            let tile = free.swap_remove(drawn.max_by_key(|&place| slots[free[place]].z)?);
            present[tile] = false;
            Some(tile)
        };
        Some([take()?, take()?])
    };
    (0..slots.len() / 2).map(take_pair).collect()
}

/// Two pairs of each kind, shuffled. Flowers and seasons join in only when the rest are too few.
fn pair_kinds(pairs: usize, rng: &mut Rng) -> Result<Vec<Kind>, Fault> {
    let kinds = if pairs <= 2 * Kind::CLASSIC { Kind::CLASSIC } else { Kind::COUNT };
    let mut set = (0..kinds).map(Kind::new).collect::<Result<Vec<_>, _>>()?;
    rng.shuffle(&mut set);
    let mut dealt: Vec<_> = set.iter().cycle().flat_map(|&kind| [kind; 2]).take(pairs).collect();
    rng.shuffle(&mut dealt);
    Ok(dealt)
}

#[cfg(test)]
mod tests {
    use itsutsu_kit::{Game, Verdict};

    use super::*;
    use crate::{Move, Slot};

    fn stacks(heights: &[u8]) -> Layout {
        let stack = |(&height, x)| (0..height).map(move |z| Slot { x, y: 0, z });
        Layout::new(heights.iter().zip((0..).step_by(4)).flat_map(stack).collect()).unwrap()
    }

    #[test]
    fn j7_every_deal_can_be_cleared() {
        let tower_among_singles = stacks(&[8, 1, 1, 1, 1, 1, 1, 1, 1]);
        for layout in [
            Layout::parse("classic").unwrap(),
            Layout::parse("turtle").unwrap(),
            tower_among_singles,
        ] {
            for seed in 0..200 {
                let (deal, order) = winnable_deal(&layout, &mut Rng::new(seed)).unwrap();
                let mut game = Mahjong::new(&layout, &deal).unwrap();
                order
                    .into_iter()
                    .for_each(|[one, other]| game.play(Move::new(one, other)).unwrap());
                assert_eq!(game.status().outcome().unwrap().verdict, Verdict::Solved);
            }
        }
    }

    #[test]
    fn a_layout_that_cannot_be_cleared_is_refused() {
        let fault = Mahjong::deal(&stacks(&[5, 1]), &mut Rng::new(0)).unwrap_err();
        assert_eq!(fault.cause.id, "mahjong-cannot-clear");
    }
}
