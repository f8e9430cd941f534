//! Game IDs, tile lists (`x y z` or `x y z kind` on each line), and the JSON that `generate` writes.

use itsutsu_kit::text::{Line, blocks, excerpt, normalise, split_at_moves, with_moves};
use itsutsu_kit::{
    Engine, Facts, Fault, Formats, Game, Item, Items, Named, Options, Record, Rng, facts, fault,
};
use serde_json::Value;

use crate::engine::random_deal;
use crate::{Deal, Kind, Layout, Mahjong, Slot, StockLayout, Suit};

impl Formats for Mahjong {
    fn read<'a>(text: &'a str, _: &'a Options) -> Items<'a, Self> {
        let is_content = |line: &str| {
            is_one_liner(line) || numbers(line).is_some_and(|numbers| numbers.len() > 1)
        };
        // People space layers apart, so a blank line ends nothing; a comment with a game ID does.
        let headings: Vec<_> = (1..)
            .zip(text.lines())
            .filter(|(_, line)| line.strip_prefix("# ").is_some_and(is_id))
            .map(|(number, _)| number)
            .collect();
        let continues = move |block: &[Line], (number, line): Line| {
            !is_one_liner(block[0].1)
                && !is_one_liner(line)
                && headings.binary_search(&(number - 1)).is_err()
        };
        Box::new(blocks(text, is_content, continues).map(|block| {
            read_block(&block).map_err(|fault| match block[..] {
                [(number, _)] => fault.at_line(number),
                _ => fault,
            })
        }))
    }

    fn option_from_file(text: &str) -> Result<String, Fault> {
        let first = Self::read(&normalise(text), &Options::default()).next();
        match first.ok_or_else(|| fault!("input-empty"))?? {
            Item::Game(record) => Ok(record.rules().to_string()),
            Item::Outline { rules, .. } => Ok(rules?.to_string()),
        }
    }

    fn write(record: &Record<Self>) -> String {
        with_moves(record.start(), record.moves())
    }

    fn facts(record: &Record<Self>) -> Facts {
        let (game, mut facts) = (record.game(), layout_facts(record.rules()));
        let legal: Vec<_> = game.pairs().iter().map(ToString::to_string).collect();
        facts.extend(facts! { "left": game.tiles().count(), "legal": legal });
        facts
    }

    /// Each tile that can be seen as its face and layer, then the free tiles with their indices.
    fn diagram(game: &Self) -> String {
        let slot = |tile: usize| game.slots()[tile];
        let mut text =
            picture(game.tiles().map(|tile| {
                (slot(tile), format!("{}{}", code(game.kind(tile)), slot(tile).z % 10))
            }));
        let mut free: Vec<_> = game.tiles().filter(|&tile| game.is_free(tile)).collect();
        free.sort_by_key(|&tile| game.kind(tile));
        let group = |tiles: &[usize]| {
            let indices: Vec<_> = tiles.iter().map(usize::to_string).collect();
            format!("{}[{}]", code(game.kind(tiles[0])), indices.join(" "))
        };
        let groups: Vec<_> =
            free.chunk_by(|&a, &b| game.kind(a) == game.kind(b)).map(group).collect();
        text.extend(groups.chunks(7).map(|line| format!("\n{}", line.join("  "))));
        text
    }

    fn generate(options: &Options, rng: &mut Rng) -> Result<(Facts, String), Fault> {
        let layout = Self::parse_rules(options)?;
        let deal = if options.get("random").is_some() {
            random_deal(&layout, rng)
        } else {
            Self::deal(&layout, rng)
        }?;
        let tile = |(slot, kind): (&Slot, &Kind)| [slot.x, slot.y, slot.z, kind.number() as u8];
        let tiles: Vec<_> = layout.slots().iter().zip(&deal.kinds).map(tile).collect();
        let list: String =
            tiles.iter().map(|[x, y, z, kind]| format!("\n{x} {y} {z} {kind}")).collect();
        Ok((facts! { "id": deal.to_string(), "tiles": tiles }, format!("# {deal}{list}")))
    }
}

/// The two-letter names that Mahjong players type.
fn code(kind: Kind) -> String {
    match kind.face() {
        (Suit::Characters, rank) => format!("{rank}m"),
        (Suit::Circles, rank) => format!("{rank}p"),
        (Suit::Bamboos, rank) => format!("{rank}s"),
        (Suit::Winds, rank) => ["Ea", "So", "We", "No"][usize::from(rank) - 1].to_owned(),
        (Suit::Dragons, rank) => ["Wh", "Gr", "Re"][usize::from(rank) - 1].to_owned(),
        (Suit::Flowers, _) => "Fl".to_owned(),
        (Suit::Seasons, _) => "Se".to_owned(),
    }
}

/// Writes each tile's three-letter label at its place; a higher tile hides the one right under it.
fn picture(tiles: impl Iterator<Item = (Slot, String)>) -> String {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_by_key(|(slot, _)| slot.z);
    let mut rows: Vec<String> = Vec::new();
    for (slot, label) in tiles {
        let (left, y) = (2 * usize::from(slot.x), usize::from(slot.y));
        rows.resize(rows.len().max(y + 1), String::new());
        rows[y] = format!("{:1$}", rows[y], left + label.len());
        rows[y].replace_range(left..left + label.len(), &label);
    }
    rows.iter().map(|row| format!("{row}\n")).collect()
}

fn layout_facts(layout: &Layout) -> Facts {
    facts! { "name": layout.name(), "count": layout.slots().len() }
}

fn is_id(line: &str) -> bool {
    line.get(..8).is_some_and(|start| start.eq_ignore_ascii_case("mahjong:"))
        && !line[8..].starts_with(' ')
}

fn is_one_liner(line: &str) -> bool {
    is_id(line) || line.starts_with('{') || StockLayout::from_name(line).is_some()
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    line.split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
        .take(5)
        .map(|word| word.parse().ok())
        .collect()
}

fn read_block(block: &[Line]) -> Result<Item<Mahjong>, Fault> {
    let (number, top) = block[0];
    let not_a_tile = |text| fault!("mahjong-not-a-tile", text = excerpt(text));
    if is_id(top) {
        let (id, moves) = split_at_moves(top);
        return game(id.parse()?, moves);
    }
    if StockLayout::from_name(top).is_some() {
        return Layout::parse(top).map(outline);
    }
    let rows: Vec<(usize, Vec<usize>)> = if top.starts_with('{') {
        let tiles = serde_json::from_str(top)
            .and_then(|json: Value| serde_json::from_value(json["tiles"].clone()));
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
    if kinds.is_empty() { Ok(outline(layout)) } else { game(Deal::new(layout, kinds)?, "") }
}

fn outline(layout: Layout) -> Item<Mahjong> {
    let diagram = picture(layout.slots().iter().map(|&slot| (slot, format!("[{}]", slot.z % 10))));
    Item::Outline { facts: layout_facts(&layout), diagram, rules: Ok(layout), view: None }
}

fn game(deal: Deal, moves: &str) -> Result<Item<Mahjong>, Fault> {
    Record::replay(deal.layout.clone(), deal, moves.split_whitespace()).map(Item::Game)
}
