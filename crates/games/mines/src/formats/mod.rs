//! Game IDs, layouts (rows of `*` and `.`), the JSON that `generate` writes, and other programs' files.

mod avf;
mod bytes;
mod evf;
mod mbf;
mod position;
mod rawvf;
mod replay;
mod rmv;

use itsutsu_kit::text::{Line, blocks, excerpt, split_at_moves, with_moves};
use itsutsu_kit::{
    Facts, Fault, Formats, Game, Item, Items, Options, Record, Rng, Stop, Verdict, facts, fault,
};
use serde_json::Value;

use crate::engine::lay_mines;
use crate::rules::Layout;
use crate::{Cell, Field, Look, Mines, Move, Odds, Rules, Size, Start, Tally};

impl Formats for Mines {
    const READS: &'static [&'static str] = &["mbf", "mine", "rawvf", "avf", "rmv", "evf"];
    const WRITES: &'static [&'static str] = &["rawvf", "mbf", "mine"];

    fn read<'a>(text: &'a str, options: &'a Options) -> Items<'a, Self> {
        if rawvf::is_rawvf(text) {
            return Box::new(rawvf::read(text).map(|replay| replay?.into_item(options)));
        }
        if let Some(bytes) = mbf::from_hex(text) {
            return Box::new(
                [mbf::read(&bytes).and_then(|layout| unplayed(layout, None, options))].into_iter(),
            );
        }
        let is_content = |line: &str| {
            is_one_liner(line) || line.starts_with(['*', '.']) || starts_position(line)
        };
        // A position says how many rows it has, so a blank line inside it is only a blank line.
        let continues = |block: &[Line], (number, line): Line| {
            let (first, follows_on) = (block[0].1, block[block.len() - 1].0 + 1 == number);
            !is_one_liner(first)
                && !is_one_liner(line)
                && !starts_position(line)
                && (follows_on || starts_position(first))
        };
        Box::new(
            blocks(text, is_content, continues).map(|block| {
                read_block(&block, options).map_err(|fault| fault.at_line(block[0].0))
            }),
        )
    }

    fn read_binary(
        bytes: &[u8],
        extension: Option<&str>,
        options: &Options,
    ) -> Option<Result<Item<Self>, Fault>> {
        let by_content = [
            ("rmv", rmv::is_rmv as fn(&[u8]) -> bool),
            ("mbf", mbf::is_mbf),
            ("avf", avf::is_avf),
            ("evf", evf::is_evf),
        ];
        let format = by_content.into_iter().find(|(_, fits)| fits(bytes)).map(|(format, _)| format);
        let replay = match format.or(extension)? {
            "mbf" => {
                return Some(mbf::read(bytes).and_then(|layout| unplayed(layout, None, options)));
            }
            "rmv" => rmv::read(bytes),
            "avf" => avf::read(bytes),
            "evf" => evf::read(bytes),
            _ => return None,
        };
        Some(replay.and_then(|replay| replay.into_item(options)))
    }

    fn export(item: &Item<Self>, extension: &str) -> Result<Vec<u8>, Fault> {
        match (item, extension) {
            (Item::Outline { view: Some(field), .. }, "mine" | "txt") => {
                Ok(position::write(field).into())
            }
            (Item::Game(record), "mine")
                if record.status().outcome().is_some_and(|end| end.verdict == Verdict::Failed) =>
            {
                Ok(position::write(Self::before_its_end(record).view()).into())
            }
            (Item::Game(record), "mine") => Ok(position::write(record.game().view()).into()),
            (Item::Game(record), "mbf") => {
                mbf::write(record.game().layout().ok_or_else(|| fault!("mines-undealt"))?)
            }
            (Item::Game(record), _) => Ok(rawvf::write(&replay::Replay::of(record)?).into()),
            (Item::Outline { .. }, _) => {
                Err(fault!("mines-format-needs-layout", format = extension.to_uppercase()))
            }
        }
    }

    fn solve(field: &Field, _: &Stop) -> Result<(Facts, String), Fault> {
        let Odds { risks, exact } = Odds::of(field)?;
        let cell = |index: usize| match (risks[index], field.looks()[index]) {
            (Some(risk @ (0.0 | 1.0)), _) => format!("{}%", 100.0 * risk),
            (Some(risk), _) => format!("{:.0}%", (100.0 * risk).clamp(1.0, 99.0)),
            (None, look) => format!("{} ", letter(look)),
        };
        let picture = format!("{}\nexact: {exact}\n", table(field.size(), 5, cell));
        let rows: Vec<_> = risks.chunks(field.size().width()).collect();
        Ok((facts! { "probabilities": rows, "exact": exact }, picture))
    }

    fn first_move(options: &Options) -> Result<Option<Move>, Fault> {
        Ok(first_cell(options)?.map(Move::Open))
    }

    fn write(record: &Record<Self>) -> String {
        with_moves(record.start(), record.moves())
    }

    fn facts(record: &Record<Self>) -> Facts {
        let Rules { size, mines, .. } = *record.rules();
        let mut facts = facts! { "width": size.width(), "height": size.height(), "mines": mines };
        if let Some(effort) = record.game().layout().map(Layout::effort) {
            facts.extend(facts! { "bbbv": effort.bbbv, "openings": effort.openings, "islands": effort.islands });
        }
        if let Some(source) = &record.footage.source
            && let Some(tally) = Tally::of(record)
        {
            facts.extend(facts! {
                "seconds": source.millis as f64 / 1000.0,
                "player": source.player,
                "cleared": record.status().outcome().is_some_and(|end| end.verdict == Verdict::Solved),
                "bbbv_done": tally.bbbv_done,
                "bbbv_per_second": tally.bbbv_per_second(),
                "ioe": tally.ioe(),
                "zini": tally.zini,
                "clicks": facts! { "left": tally.left, "right": tally.right, "chord": tally.chords },
            });
        }
        facts
    }

    fn diagram(field: &Field) -> String {
        let cells = table(field.size(), 2, |index| letter(field.looks()[index]).to_string());
        format!("{cells}\n* {:03}", field.mines_left())
    }

    fn generate(options: &Options, rng: &mut Rng) -> Result<(Facts, String), Fault> {
        let rules = Self::parse_rules(options)?;
        let size = rules.size;
        let centre = Cell { x: size.width() / 2, y: size.height() / 2 };
        let first = first_cell(options)?.unwrap_or(centre);
        let layout = lay_mines(&rules, first, rng, &Stop::default())?;
        let row =
            |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect::<String>();
        let rows: Vec<_> = layout.mines().chunks(size.width()).map(row).collect();
        let id = Start::Dealt { layout, first: Some(first), flags: Vec::new() }.to_string();
        let picture = format!("# {id}\n{}", rows.join("\n"));
        Ok((facts! { "id": id, "first": [first.x, first.y], "rows": rows }, picture))
    }
}

/// Each cell's text, at least `least_width` wide, under and beside its coordinates.
fn table(size: Size, least_width: usize, cell: impl Fn(usize) -> String) -> String {
    let digits = |length: usize| (length - 1).to_string().len();
    let (width, margin) = (least_width.max(digits(size.width()) + 1), digits(size.height()));
    let mut text = " ".repeat(margin + 1);
    text.extend((0..size.width()).map(|x| format!("{x:width$}")));
    for y in 0..size.height() {
        text += &format!("\n{y:margin$}|");
        text.extend((0..size.width()).map(|x| format!("{:>width$}", cell(y * size.width() + x))));
    }
    text
}

fn first_cell(options: &Options) -> Result<Option<Cell>, Fault> {
    options.get("first").map(str::parse).transpose()
}

fn letter(look: Look) -> char {
    match look {
        Look::Covered => '#',
        Look::Flagged => 'F',
        Look::Questioned => '?',
        Look::Open(0) => '.',
        Look::Open(number) => char::from(b'0' + number),
        Look::Mine => '*',
        Look::Exploded => '@',
        Look::WrongFlag => '!',
    }
}

fn is_id(line: &str) -> bool {
    line.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("mines:"))
}

fn is_one_liner(line: &str) -> bool {
    is_id(line) || line.starts_with('{')
}

fn starts_position(line: &str) -> bool {
    line.split(['/', ' ']).next().and_then(position::header).or(position::header(line)).is_some()
}

fn read_block(block: &[Line], options: &Options) -> Result<Item<Mines>, Fault> {
    let (number, top) = block[0];
    if is_id(top) {
        let (id, moves) = split_at_moves(top);
        return game(id.parse()?, moves, options);
    }
    if top.starts_with('{') {
        return read_json(top, number, options);
    }
    // On a command line, rows are more easily typed with slashes or spaces between them.
    let rows: Vec<Line> = match block {
        [_] => {
            top.split(['/', ' ']).filter(|row| !row.is_empty()).map(|row| (number, row)).collect()
        }
        _ => block.to_vec(),
    };
    match rows.split_first() {
        Some((&(_, top), below)) if let Some(header) = position::header(top) => {
            position::read(header, below)
        }
        Some(((_, top), _)) if top.starts_with(['*', '.']) => read_layout(&rows, None, options),
        _ => Err(fault!("mines-not-a-board", text = excerpt(top))),
    }
}

fn read_json(line: &str, number: usize, options: &Options) -> Result<Item<Mines>, Fault> {
    let not_a_board = || fault!("mines-not-a-board", text = excerpt(line));
    let json: Value = serde_json::from_str(line).map_err(|_| not_a_board())?;
    let rows = json["rows"]
        .as_array()
        .and_then(|rows| rows.iter().map(|row| Some((number, row.as_str()?))).collect());
    let rows: Vec<_> = rows.ok_or_else(not_a_board)?;
    let first = serde_json::from_value::<Option<[usize; 2]>>(json["first"].clone())
        .map_err(|_| not_a_board())?;
    read_layout(&rows, first.map(|[x, y]| Cell { x, y }), options)
}

fn read_layout(
    rows: &[Line],
    first: Option<Cell>,
    options: &Options,
) -> Result<Item<Mines>, Fault> {
    let size = Size::new(rows.first().map_or(0, |(_, row)| row.chars().count()), rows.len())?;
    let mines = position::cells(rows, size.width(), "* .", |letter| {
        "*.".contains(letter).then_some(letter == '*')
    })?;
    let layout = Layout::new(size, (0..size.area()).filter(|&index| mines[index]));
    unplayed(layout, first, options)
}

fn unplayed(layout: Layout, first: Option<Cell>, options: &Options) -> Result<Item<Mines>, Fault> {
    let first = first_cell(options)?.or(first);
    game(Start::Dealt { layout, first, flags: Vec::new() }, "", options)
}

fn game(start: Start, moves: &str, options: &Options) -> Result<Item<Mines>, Fault> {
    let rules = match &start {
        Start::Dealt { layout, .. } => {
            Rules::for_layout(options, layout.size, layout.mine_count())?
        }
        Start::Undealt => Mines::parse_rules(options)?,
    };
    Record::replay(rules, start, moves.split_whitespace()).map(Item::Game)
}
