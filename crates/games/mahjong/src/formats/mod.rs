//! Deals and layouts, ours and other programs'.

mod diagram;
mod gnome;
mod kmahjongg;
mod kyodai;
mod mah;
mod tiles;

use itsutsu_kit::text::{excerpt, normalise, with_moves};
use itsutsu_kit::{
    Facts, Fault, Formats, Game, Item, Items, Options, Record, Rng, Stop, facts, fault, say,
};

use crate::engine::deal_as_asked;
use crate::{Answer, Kind, Layout, Mahjong, Move, Rules, Slot};

/// A layout as a file gives it, not yet checked.
#[derive(Default)]
struct Design {
    name: String,
    /// Where in the file it starts.
    line: Option<usize>,
    slots: Vec<Slot>,
}

impl Design {
    /// Refuses as soon as there are too many, because a short file can describe a great many.
    fn add(&mut self, place: [usize; 3]) -> Result<(), Fault> {
        if self.slots.len() == Layout::MOST_TILES {
            return Err(fault!("mahjong-too-many", most = Layout::MOST_TILES));
        }
        self.slots.push(Slot::new(place)?);
        Ok(())
    }

    fn into_item(self, options: &Options) -> Result<Item<Mahjong>, Fault> {
        let Self { name, line, slots } = self;
        let layout =
            Layout::new(slots).map_err(|fault| Fault { line, ..in_layout(&name, fault) })?;
        outline(
            layout,
            if name.trim().is_empty() { options.get("file").unwrap_or_default() } else { &name },
            options,
        )
    }
}

fn in_layout(name: &str, fault: Fault) -> Fault {
    match name.trim() {
        "" => fault,
        name => Fault {
            cause: say!("mahjong-in-layout", name = excerpt(name), cause = fault.cause),
            ..fault
        },
    }
}

type Designs<'a> = Box<dyn Iterator<Item = Result<Design, Fault>> + 'a>;

impl Formats for Mahjong {
    const READS: &'static [&'static str] = &["layout", "map", "lay", "mah"];
    const WRITES: &'static [&'static str] = &["layout"];

    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self> {
        let designs = kmahjongg::read(text)
            .or_else(|| kyodai::read(text))
            .or_else(|| gnome::read(text))
            .or_else(|| mah::read(text));
        match designs {
            Some(designs) => Box::new(designs.map(|design| design?.into_item(options))),
            None => tiles::read(text, options),
        }
    }

    fn export(item: &Item<Self>, extension: &str) -> Result<Vec<u8>, Fault> {
        let rules = match item {
            Item::Game(record) => record.rules(),
            Item::Outline { rules, .. } => rules.as_ref().map_err(Fault::clone)?,
        };
        Ok(match extension {
            "layout" => kmahjongg::write(rules),
            _ => rules.layout.slots().iter().map(|slot| format!("{slot}\n")).collect(),
        }
        .into())
    }

    fn solve(game: &Self, stop: &Stop) -> Result<(Facts, String), Fault> {
        let (result, line) = match game.solution(stop) {
            Answer::Solvable(line) => ("solvable", line),
            Answer::Unsolvable => ("unsolvable", Vec::new()),
            Answer::Unknown => ("unknown", Vec::new()),
        };
        let moves: String = line.iter().map(|&pair| format!(" {}", Move::pair(pair))).collect();
        Ok((facts! { "result": result, "line": line }, format!("result: {result}\nline:{moves}\n")))
    }

    fn option_from_file(text: &str) -> Result<String, Fault> {
        let first = Self::read(&normalise(text), &Options::default()).next();
        match first.ok_or_else(|| fault!("input-empty"))?? {
            Item::Game(record) => Ok(record.rules().layout.to_string()),
            Item::Outline { rules, .. } => Ok(rules?.layout.to_string()),
        }
    }

    fn write(record: &Record<Self>) -> String {
        with_moves(record.start(), record.moves())
    }

    fn facts(record: &Record<Self>) -> Facts {
        let (game, mut facts) = (record.game(), layout_facts(record.rules()));
        let legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
        facts.extend(facts! { "left": game.tiles().count(), "legal": legal });
        facts
    }

    fn diagram(game: &Self) -> String {
        diagram::of_game(game)
    }

    fn generate(options: &Options, rng: &mut Rng) -> Result<(Facts, String), Fault> {
        let deal = deal_as_asked(&Self::parse_rules(options)?, options, rng)?;
        let tile = |(slot, kind): (&Slot, &Kind)| [slot.x, slot.y, slot.z, kind.number() as u8];
        let tiles: Vec<_> = deal.layout.slots().iter().zip(&deal.kinds).map(tile).collect();
        let list: String =
            tiles.iter().map(|[x, y, z, kind]| format!("\n{x} {y} {z} {kind}")).collect();
        Ok((facts! { "id": deal.to_string(), "tiles": tiles }, format!("# {deal}{list}")))
    }
}

fn layout_facts(rules: &Rules) -> Facts {
    facts! { "name": rules.name(), "count": rules.layout.slots().len() }
}

fn outline(layout: Layout, name: &str, options: &Options) -> Result<Item<Mahjong>, Fault> {
    let rules = Rules::for_layout(layout, &options.clone().with("name", name))?;
    let (facts, diagram) = (layout_facts(&rules), diagram::of_layout(&rules.layout));
    let clearable = rules.layout.check_clearable().map_err(|fault| in_layout(name, fault));
    Ok(Item::Outline { facts, diagram, rules: clearable.map(|()| rules), view: None })
}

/// The numbered lines of `text` that are not blank, cut before each one that `starts` an item. `None`
/// if none of the first few does.
fn sections(
    text: &str,
    starts: fn(&str) -> bool,
) -> Option<impl Iterator<Item = Vec<(usize, &str)>>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let title = lines.clone().take(4).position(|(_, line)| starts(line))?;
    let mut lines = lines.skip(title).peekable();
    Some(std::iter::from_fn(move || {
        let first = lines.next()?;
        Some(
            [first]
                .into_iter()
                .chain(std::iter::from_fn(|| lines.next_if(|(_, line)| !starts(line))))
                .collect(),
        )
    }))
}
