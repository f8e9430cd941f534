//! Our own forms: game IDs, stock layouts' names, tile lists (`x y z` or `x y z kind` on each line), and
//! the JSON that `generate` writes.

use itsutsu_kit::text::{
    Line, blocks, excerpt, json, json_goes_on, solitaire_lines, spaced_moves, split_at_moves,
    strip_prefix_in_any_case,
};
use itsutsu_kit::{Fault, Item, Items, Options, Record, fault};
use rustc_hash::FxHashSet;

use super::outline;
use crate::{Deal, Kind, Layout, Mahjong, Rules, Slot};

pub(super) fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Mahjong> {
    let follows_on = |run: &[Line], (number, line): Line| match run[0].1.starts_with('{') {
        true => json_goes_on(run, line) && !is_id(line),
        false => {
            !is_one_liner(run[0].1) && !is_one_liner(line) && run[run.len() - 1].0 + 1 == number
        }
    };
    let mut runs = blocks(solitaire_lines(text, "mahjong", is_content), follows_on).peekable();
    Box::new(std::iter::from_fn(move || {
        Some(runs.next()?.and_then(|mut block| {
            let mut taken: FxHashSet<_> = slots(&block).collect();
            while let Some(Ok(run)) =
                runs.next_if(|run| run.as_ref().is_ok_and(|run| belongs(&block, &taken, run)))
            {
                // More than enough to be refused is not kept.
                if block.len() <= Layout::MOST_TILES {
                    taken.extend(slots(&run));
                    block.extend(run);
                }
            }
            read_block(&block, options)
                .map_err(|fault| if block.len() == 1 { fault.at_line(block[0].0) } else { fault })
        }))
    }))
}

/// A tile may be mistyped, so two numbers at the start of a line are enough.
fn is_content(line: &str) -> bool {
    let words = line.split([' ', ',', ';']).filter(|word| !word.is_empty());
    is_one_liner(line) || words.take(2).filter(|word| word.parse::<usize>().is_ok()).count() == 2
}

fn slots(lines: &[Line]) -> impl Iterator<Item = Slot> {
    let slot = |&(_, line): &Line| Slot::new(*numbers(line)?.first_chunk()?).ok();
    lines.iter().take(Layout::MOST_TILES).filter_map(slot)
}

/// People space layers apart, so a gap starts another list only if what follows would not fit in this one.
fn belongs(block: &[Line], taken: &FxHashSet<Slot>, run: &[Line]) -> bool {
    let collides = || slots(run).flat_map(Slot::overlapping).any(|slot| taken.contains(&slot));
    // A single tile that collides is a mistake, not a list.
    !is_one_liner(block[0].1)
        && !is_one_liner(run[0].1)
        && (run.len() == 1 || block.len() > Layout::MOST_TILES || !collides())
}

fn is_id(line: &str) -> bool {
    strip_prefix_in_any_case(line, "mahjong:").is_some_and(|rest| !rest.starts_with(' '))
}

fn is_stock(line: &str) -> bool {
    Layout::stock().any(|name| name.eq_ignore_ascii_case(line))
}

fn is_one_liner(line: &str) -> bool {
    is_id(line) || line.starts_with('{') || is_stock(line)
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    line.split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
        .take(5)
        .map(|word| word.parse().ok())
        .collect()
}

fn read_block(block: &[Line], options: &Options) -> Result<Item<Mahjong>, Fault> {
    let (number, top) = block[0];
    let not_a_tile = |text| fault!("mahjong-not-a-tile", text = excerpt(text));
    if is_id(top) {
        let (id, moves) = split_at_moves(top);
        return game(id.parse()?, moves, options);
    }
    if is_stock(top) {
        return outline(Layout::parse(top)?, "", options);
    }
    let rows: Vec<(usize, Vec<usize>)> = if top.starts_with('{') {
        let tiles = serde_json::from_value(json(block)?["tiles"].take());
        let tiles: Vec<_> = tiles.map_err(|_| not_a_tile(top))?;
        tiles.into_iter().map(|tile| (number, tile)).collect()
    } else {
        let row = |&(number, line)| {
            Ok((number, numbers(line).ok_or_else(|| not_a_tile(line).at_line(number))?))
        };
        block.iter().map(row).collect::<Result<_, Fault>>()?
    };
    let (mut slots, mut kinds) = (Vec::new(), Vec::new());
    for (number, row) in &rows {
        let (slot, kind) = match row[..] {
            [x, y, z] if rows[0].1.len() == 3 => (Slot::new([x, y, z]), None),
            [x, y, z, kind] if rows[0].1.len() == 4 => {
                (Slot::new([x, y, z]), Some(Kind::new(kind)))
            }
            _ => (Err(fault!("mahjong-tile-numbers", count = row.len())), None),
        };
        slots.push(slot.map_err(|fault| fault.at_line(*number))?);
        kinds.extend(kind.transpose().map_err(|fault| fault.at_line(*number))?);
    }
    let layout = Layout::new(slots)?;
    if kinds.is_empty() {
        outline(layout, "", options)
    } else {
        game(Deal::new(layout, kinds)?, "", options)
    }
}

fn game(deal: Deal, moves: &str, options: &Options) -> Result<Item<Mahjong>, Fault> {
    Record::replay(Rules::for_layout(deal.layout.clone(), options)?, deal, spaced_moves(moves)?)
        .map(Item::Game)
}
