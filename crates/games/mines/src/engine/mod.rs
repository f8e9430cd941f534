//! Laying mines around the first click.
//!
//! A no-guess field is first sought among plain random ones. Where those rarely qualify, mines are
//! moved from wherever the deducer sticks. Either way a field is accepted only once the deducer has
//! cleared it from the start, untouched.

mod deducer;

use itsutsu_kit::{Engine, Fault, Rng, Stop, fault};

use self::deducer::{Deducer, Knowledge};
use crate::rules::Layout;
use crate::{Field, FirstClick, Look, Mines, Move, Rules, Start};

/// How many cells' worth of plain random fields are tried: some 800 of the expert size.
const REJECTION_CELLS: usize = 400_000;
/// How many numbers the deducer may look at while mines are moved: a base, and some for each cell.
const REPAIR_WORK: (u64, u64) = (1_500_000, 120);
/// So many mines moved in one pass that the count shows a trend rather than luck.
const MANY_MOVES: usize = 200;

impl Engine for Mines {
    fn deal(_: &Rules, _: &mut Rng) -> Result<Start, Fault> {
        Ok(Start::Undealt)
    }

    fn deal_around(
        rules: &Rules,
        field: &Field,
        first: Move,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Result<Start, Fault> {
        let flagged = (0..rules.size.area()).filter(|&index| field.looks()[index] == Look::Flagged);
        let flags = flagged.map(|index| rules.size.cell(index)).collect();
        let layout = lay_mines(rules, rules.size.index(first.cell())?, rng, stop)?;
        Ok(Start::Dealt { layout, first: Some(first.cell()), flags })
    }
}

pub(crate) fn lay_mines(
    rules: &Rules,
    first: usize,
    rng: &mut Rng,
    stop: &Stop,
) -> Result<Layout, Fault> {
    let size = rules.size;
    let kept_clear: Vec<_> =
        size.within(first, (rules.first_click != FirstClick::Safe).into()).chain([first]).collect();
    let mut sites: Vec<_> = (0..size.area()).filter(|index| !kept_clear.contains(index)).collect();
    let mut scatter =
        |rng: &mut Rng| Layout::new(size, rng.sample(&mut sites, rules.mines).iter().copied());
    let mut layout = scatter(rng);
    if rules.first_click != FirstClick::NoGuess {
        return Ok(layout);
    }
    for _ in 0..REJECTION_CELLS / size.area().max(100) {
        if Deducer::new(&layout, first).run(&layout) {
            return Ok(layout);
        }
        layout = scatter(rng);
    }
    repair(layout, first, &sites, rng, stop)
        .ok_or_else(|| fault!("mines-too-dense", mines = rules.mines, size = size.to_string()))
}

fn repair(
    mut layout: Layout,
    first: usize,
    sites: &[usize],
    rng: &mut Rng,
    stop: &Stop,
) -> Option<Layout> {
    let mut work_left = REPAIR_WORK.0 + REPAIR_WORK.1 * layout.size.area() as u64;
    let mut moved_before = usize::MAX;
    loop {
        let mut deducer = Deducer::new(&layout, first);
        let mut moved = 0;
        while !deducer.run(&layout) {
            moved += 1;
            let from = obstacle(&mut deducer, &layout, rng)?;
            let to = loop {
                deducer.work += 1;
                if deducer.work > work_left || stop.is_requested() {
                    return None;
                }
                // Anywhere at all, so that the mines stay evenly spread.
                let site = rng.pick(sites)?;
                if !layout.is_mine(site) {
                    break site;
                }
            };
            layout.toggle(from);
            layout.toggle(to);
            deducer.mine_moved(from, to);
        }
        match moved {
            0 => return Some(layout),
            // Each move can spoil an earlier deduction. Where that keeps pace, waiting is no use.
            MANY_MOVES.. if moved > moved_before - moved_before / 10 => return None,
            _ => moved_before = moved,
        }
        work_left = work_left.saturating_sub(deducer.work);
    }
}

/// A mine that holds the deducer up: beside a number that it cannot settle, or else in a wall of
/// mines around cells that no number sees.
fn obstacle(deducer: &mut Deducer, layout: &Layout, rng: &mut Rng) -> Option<usize> {
    while !deducer.stuck.is_empty() {
        let pick = rng.below(deducer.stuck.len());
        let number = deducer.stuck.swap_remove(pick);
        let mines: Vec<_> =
            deducer.unknown_around(number).filter(|&cell| layout.is_mine(cell)).collect();
        if deducer.known[number] == Knowledge::Open && !mines.is_empty() {
            return rng.pick(&mines);
        }
    }
    let area = layout.size.area();
    let start = rng.below(area);
    let is_wall = |&cell: &usize| {
        deducer.known[cell] == Knowledge::Mine && deducer.unknown_around(cell).next().is_some()
    };
    (start..area).chain(0..start).find(is_wall)
}
