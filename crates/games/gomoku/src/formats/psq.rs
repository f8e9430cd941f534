//! Piskvork's `.psq`: a header with the size, a line of `x,y,milliseconds` for each move, counted from 1 at
//! the top left, and then the players' names and some numbers.

use std::time::Duration;

use itsutsu_kit::text::{excerpt, normalise, number_pair, raw_lines};
use itsutsu_kit::{Fault, Options, Record, Side, fault};

use super::{from_top, rules_for_file};
use crate::{Gomoku, Move, Position};

const HEADER: &str = "piskvorky";

fn header(line: &str) -> Option<String> {
    let line = normalise(line).trim().to_ascii_lowercase();
    line.strip_prefix(HEADER)
        .filter(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
        .map(str::to_owned)
}

pub fn is_psq(text: &str) -> bool {
    raw_lines(text).take(20).any(|(_, line)| header(line).is_some())
}

pub fn read(text: &str, options: &Options) -> Result<Record<Gomoku>, Fault> {
    let mut lines = raw_lines(text).filter(|(_, line)| !normalise(line).trim().is_empty());
    let (top, header) =
        lines.find_map(|(number, line)| Some((number, header(line)?))).unwrap_or_default();
    let size = header.split(',').next().and_then(|size| number_pair(size, &['x', '×']));
    let size = match size {
        Some((width, height)) if width == height => width,
        _ => return Err(fault!("skipped-kind", kind = excerpt(header.trim())).at_line(top)),
    };
    let is_move = |line: &str| {
        let line = normalise(line);
        let mut fields = line.split(',').map(str::trim);
        fields.next().is_some_and(|x| x.parse::<u32>().is_ok())
            && fields.next().is_some_and(|y| {
                !y.starts_with(char::is_alphabetic) || line.matches(',').count() > 1
            })
    };
    let (moves, rest): (Vec<_>, Vec<_>) = lines.partition(|(_, line)| is_move(line));
    // Gomocup's files end with the winner and the league: `1,Renju`.
    let league =
        rest.last().map(|(_, line)| normalise(line).to_ascii_lowercase()).unwrap_or_default();
    let rule_set = ["renju", "standard"]
        .into_iter()
        .find(|name| league.split(',').nth(1).is_some_and(|own| own.starts_with(name)));
    let rules =
        rules_for_file(options, Some(size), rule_set).map_err(|fault| fault.at_line(top))?;
    let mut record = Record::new(rules, Position::empty(rules.size, Side::Black))?;
    for ((number, line), count) in moves.iter().zip(1..) {
        play(&mut record, &normalise(line))
            .map_err(|fault| fault.at_move(count).at_line(*number))?;
    }
    record.finish_reading();
    let last_move = moves.last().map_or(top, |(number, _)| *number);
    if let Some((number, line)) =
        rest.iter().find(|(number, line)| *number < last_move && !line.starts_with('#'))
    {
        return Err(not_a_move(line).at_line(*number));
    }
    let names = rest.iter().filter(|(number, _)| *number > last_move).map(|(_, line)| line.trim());
    // The header's last number is the player who began.
    let sides =
        if header.trim_end().ends_with(", 1") { ["white", "black"] } else { ["black", "white"] };
    for (tag, name) in
        sides.into_iter().zip(names.take_while(|line| normalise(line).parse::<i32>().is_err()))
    {
        if name != "?" {
            record.tags.set(tag, name);
        }
    }
    Ok(record)
}

fn not_a_move(line: &str) -> Fault {
    fault!("not-a-move", text = excerpt(line), example = "8,8,0")
}

fn play(record: &mut Record<Gomoku>, line: &str) -> Result<(), Fault> {
    let numbers: Result<Vec<i64>, _> = line.split(',').map(|field| field.trim().parse()).collect();
    let Ok(&[x, y, ref time @ ..]) = numbers.as_deref() else { return Err(not_a_move(line)) };
    let from_one = |line: i64| u8::try_from(line).ok()?.checked_sub(1);
    let point = from_one(x).zip(from_one(y)).and_then(|pair| from_top(pair, record.rules().size));
    let point = point.ok_or_else(|| fault!("off-the-board", place = format!("{x},{y}")))?;
    let spent = Duration::from_millis(
        time.first().and_then(|&time| u32::try_from(time).ok()).unwrap_or(0).into(),
    );
    record.play_written(None, Move::Place(point), record.time_played() + spent)
}

pub fn write(record: &Record<Gomoku>) -> String {
    let size = record.rules().size;
    let (mut text, mut before) = (format!("Piskvorky {size}x{size}, 11:11, 0\r\n"), Duration::ZERO);
    for step in &record.steps()[..record.cursor()] {
        if let Some(Move::Place(point)) = step.action.as_move() {
            let spent = step.at.saturating_sub(std::mem::replace(&mut before, step.at));
            text += &format!("{},{},{}\r\n", point.column + 1, size - point.row, spent.as_millis());
        }
    }
    // A name must stay on its line, and not be taken for a move or a number.
    for side in ["black", "white"] {
        let name = record.tags.get(side).unwrap_or("?").replace(char::is_control, " ");
        text += &format!(
            "{}{name}\r\n",
            if normalise(name.trim()).starts_with(|c: char| c.is_ascii_digit() || c == '-') {
                "_"
            } else {
                ""
            }
        );
    }
    text + "-1\r\n"
}
