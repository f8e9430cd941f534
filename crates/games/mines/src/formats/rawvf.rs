//! RAWVF: `Key: value` lines, `Board:` with rows of `*` and `0`, then an event a line, such as
//! `1.250 lc 3 1 (40 8)`. Lines that tell what the board did are skipped: the clicks imply them.

use itsutsu_kit::footage::{Act, SQUARE, Touch};
use itsutsu_kit::text::{Line, excerpt};
use itsutsu_kit::{Fault, fault};

use super::position::cells;
use super::replay::Replay;
use crate::Size;
use crate::rules::Layout;

const ACTS: [(&str, Act); 8] = [
    ("mv", Act::Point),
    ("lc", Act::LeftDown),
    ("sc", Act::ShiftLeftDown),
    ("lr", Act::LeftUp),
    ("rc", Act::RightDown),
    ("rr", Act::RightUp),
    ("mc", Act::MiddleDown),
    ("mr", Act::MiddleUp),
];

fn has_key(line: &str, key: &str) -> bool {
    line.split_once(':').is_some_and(|(own, _)| own.trim().eq_ignore_ascii_case(key))
}

pub(super) fn is_rawvf(text: &str) -> bool {
    text.lines().any(|line| has_key(line, "board") && line.trim_end().ends_with(':'))
        || text.lines().take(5).any(|line| has_key(line, "rawvf_version"))
}

/// One replay, or several that were joined end to end.
pub(super) fn read(text: &str) -> impl Iterator<Item = Result<Replay, Fault>> {
    let mut lines =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
    std::iter::from_fn(move || {
        let top = lines.peek()?.0;
        let header: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|(_, line)| !has_key(line, "board"))).collect();
        let starts_next = |line: &str| {
            ["rawvf_version", "program", "player", "width", "height"]
                .iter()
                .any(|key| has_key(line, key))
        };
        let board = lines.next();
        let body = std::iter::from_fn(|| lines.next_if(|(_, line)| !starts_next(line)));
        let mut body = body.fuse();
        let replay = board
            .ok_or_else(|| fault!("mines-rawvf-lacks", key = "Board"))
            .and_then(|_| read_one(&header, &mut body));
        body.for_each(drop);
        Some(replay.map_err(|fault| fault.at_line(top)))
    })
}

fn read_one<'a>(
    header: &[Line],
    body: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Replay, Fault> {
    let value = |key: &str| {
        let &(number, line) = header.iter().find(|(_, line)| has_key(line, key))?;
        Some((number, line.split_once(':')?.1.trim()))
    };
    let number = |key: &str| {
        let parse = |(line, text): Line| {
            text.parse::<usize>().map_err(|_| {
                fault!("mines-rawvf-not-number", key = key, text = excerpt(text)).at_line(line)
            })
        };
        value(key).map(parse).transpose()
    };
    let needed = |key| number(key)?.ok_or_else(|| fault!("mines-rawvf-lacks", key = key));
    let size = Size::new(needed("Width")?, needed("Height")?)?;
    let rows: Vec<_> = body.take(size.height()).collect();
    let mines = cells(&rows, size.width(), "* 0", |letter| {
        (letter == '*' || letter == '.' || letter.is_ascii_digit()).then_some(letter == '*')
    })?;
    if rows.len() < size.height() {
        return Err(fault!("row-count", found = rows.len(), wanted = size.height()));
    }
    let mut replay = Replay::new(Layout::new(size, (0..size.area()).filter(|&index| mines[index])));
    if let Some(stated) = number("Mines")?.filter(|&stated| stated != replay.layout.mine_count()) {
        return Err(fault!(
            "mines-count-differs",
            stated = stated,
            found = replay.layout.mine_count()
        ));
    }
    replay.marks = value("Marks").is_some_and(|(_, text)| text.eq_ignore_ascii_case("on"));
    replay.player =
        value("Player").map(|(_, name)| name.replace(char::is_control, " ")).unwrap_or_default();
    replay.millis = value("Time").and_then(|(_, text)| millis(text)).map(u64::from);
    let square = number("SquareSize")?.map_or(SQUARE, |square| square.min(4096) as i32);
    for (line, text) in
        body.filter(|(_, line)| line.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    {
        read_event(&mut replay, text, square)
            .ok_or_else(|| fault!("mines-rawvf-event", text = excerpt(text)).at_line(line))?;
    }
    Ok(replay)
}

/// What happened before the clock started has a negative time, and counts as at its start.
fn millis(seconds: &str) -> Option<u32> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    seconds.is_finite().then(|| (seconds * 1000.0).round() as u32)
}

fn read_event(replay: &mut Replay, text: &str, square: i32) -> Option<()> {
    let mut words = text.split_whitespace();
    let (at, name) = (millis(words.next()?)?, words.next()?.to_ascii_lowercase());
    let Some(&(_, act)) = ACTS.iter().find(|(known, _)| *known == name) else {
        return ["start", "won", "blast", "boom", "nonstandard", "sx", "sy", "mt"]
            .contains(&name.as_str())
            .then_some(());
    };
    let (x, y) = text.split_once('(')?.1.split_once(')')?.0.trim().split_once(' ')?;
    replay.push(at, act, [x.parse().ok()?, y.trim().parse().ok()?], square);
    Some(())
}

pub(super) fn write(replay: &Replay) -> String {
    let (layout, seconds) =
        (&replay.layout, |millis: u64| format!("{}.{:03}", millis / 1000, millis % 1000));
    let level = match (layout.size.width(), layout.size.height(), layout.mine_count()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let header = [
        ("RawVF_Version", "Rev6".to_owned()),
        ("Program", "Itsutsu".to_owned()),
        ("Player", replay.player.replace(char::is_control, " ")),
        ("Level", level.to_owned()),
        ("Width", layout.size.width().to_string()),
        ("Height", layout.size.height().to_string()),
        ("Mines", layout.mine_count().to_string()),
        ("Marks", if replay.marks { "On" } else { "Off" }.to_owned()),
        ("Time", seconds(replay.millis.unwrap_or_default())),
        ("BBBV", layout.effort().bbbv.to_string()),
    ];
    let mut text: String = header.iter().map(|(key, value)| format!("{key}: {value}\n")).collect();
    text += "Board:\n";
    for row in layout.mines().chunks(layout.size.width()) {
        text.extend(row.iter().map(|&mine| if mine { '*' } else { '0' }).chain(['\n']));
    }
    text += "Events:\n";
    for &Touch(at, act, [x, y]) in &replay.touches {
        let name = ACTS.iter().find(|(_, known)| *known == act).map_or("", |(name, _)| name);
        let [column, row] = [x, y].map(|along| i32::from(along).div_euclid(SQUARE) + 1);
        text += &format!("{} {name} {column} {row} ({x} {y})\n", seconds(at.into()));
    }
    text
}
