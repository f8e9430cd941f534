//! Plain text: transcripts (`f5d6c3`), OBF lines (`BOARD SIDE; …`) and diagrams.

use std::iter::Peekable;
use std::time::Duration;

use itsutsu_kit::text::{
    Line, inert_line, lines, lists_squares, restored, split_at_moves, split_moves,
    strip_prefix_in_any_case,
};
use itsutsu_kit::{Action, Fault, Game, Options, Record};

use super::board;
use crate::{Othello, Position};

type Reading = Result<Record<Othello>, Fault>;

pub fn read<'a>(text: &'a str, options: &'a Options) -> impl Iterator<Item = Reading> + 'a {
    let is_content = |line: &str| {
        lists_squares(line)
            || strip_prefix_in_any_case(line, "startpos").is_some()
            || board::is_board(line)
            || board::row(line).is_some()
    };
    let mut lines = lines(text, is_content).filter(|(_, line)| !board::is_frame(line)).peekable();
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let game = match board::row(line) {
            Some(top) => read_diagram(top, &mut lines, options),
            None => read_line(line, options).and_then(|game| read_on(game, &mut lines, options)),
        };
        Some(game.map_err(|fault| fault.at_line(number)))
    })
}

fn from_board<'a>(
    start: Position,
    moves: impl Iterator<Item = &'a str>,
    options: &Options,
) -> Reading {
    let size =
        if options.get("size").is_some() { Othello::parse_rules(options)? } else { start.size() };
    Record::replay(size, start, moves)
}

fn read_line(line: &str, options: &Options) -> Reading {
    if board::is_board(line) {
        // What follows the semicolon of an OBF line is analysis, not play.
        let (play, analysis) = line.split_once(';').unwrap_or((line, ""));
        let (board, moves) = split_at_moves(play);
        let mut record = from_board(board::read_line(board.trim())?, split_moves(moves), options)?;
        if !analysis.trim().is_empty() && moves.is_empty() {
            record.tags.set("analysis", restored(analysis.trim()));
        }
        return Ok(record);
    }
    let (size, (head, moves)) = (Othello::parse_rules(options)?, split_at_moves(line));
    let moves = if head.eq_ignore_ascii_case("startpos") { moves } else { line };
    Record::replay(size, Position::standard(size), split_moves(moves))
}

/// Takes in the lines that carry `game` on: those numbered past 1, and those that make sense only so.
fn read_on<'a>(
    mut game: Record<Othello>,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    options: &Options,
) -> Reading {
    let mut is_wrapped = false;
    while let Some(&(number, line)) = lines.peek().filter(|_| !game.steps().is_empty()) {
        if !is_numbered(line)
            && (game.ending().is_some() || (!is_wrapped && read_line(line, options).is_ok()))
        {
            break;
        }
        let mut longer = game.clone();
        match play_on(&mut longer, line) {
            Ok(()) => (game, is_wrapped) = (longer, true),
            Err(fault) if is_numbered(line) => {
                while lines.next_if(|(_, line)| is_numbered(line)).is_some() {}
                return Err(fault.at_line(number));
            }
            Err(_) => break,
        }
        lines.next();
    }
    Ok(game)
}

/// `2. c3 f3`. A list of whole games may be numbered too, but its lines are longer.
fn is_numbered(line: &str) -> bool {
    let number = line.split(['.', ' ']).next().and_then(|word| word.parse::<u8>().ok());
    let is_list_entry =
        line.split(['.', ' ']).any(|word| word.len() > 4) && line.matches('.').count() < 2;
    let names_a_square = line
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    number.is_some_and(|number| number > 1)
        && names_a_square
        && !is_list_entry
        && !board::is_board(line)
}

/// Plays the moves of one more line.
fn play_on(game: &mut Record<Othello>, line: &str) -> Result<(), Fault> {
    // The pass that ended the line before may be written at the start of this one.
    if matches!(game.last_step().map(|step| &step.action), Some(Action::Pass(_))) {
        game.go_to(game.cursor() - 1);
    }
    for text in split_moves(line) {
        let played = text.parse().and_then(|mv| game.play_written(None, mv, Duration::ZERO));
        played.map_err(|fault| fault.at_move(game.cursor() + 1))?;
    }
    game.finish_reading();
    Ok(())
}

fn read_diagram<'a>(
    top: String,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    options: &Options,
) -> Reading {
    let mut rows = vec![top];
    while rows.len() < rows[0].len()
        && let Some(row) = lines.peek().and_then(|(_, line)| board::row(line))
    {
        rows.push(row);
        lines.next();
    }
    let side = lines
        .next_if(|(_, line)| board::side(line).is_some())
        .and_then(|(_, line)| board::side(line));
    from_board(board::read_rows(&rows, side)?, std::iter::empty(), options)
}

/// The position at the cursor. Analysis that came with it is kept.
pub fn write_obf(record: &Record<Othello>) -> String {
    let analysis = record.tags.get("analysis").filter(|_| record.cursor() == 0);
    format!(
        "{};{}\n",
        record.game().position(),
        analysis.map_or(String::new(), |text| format!(" {}", inert_line(text)))
    )
}
