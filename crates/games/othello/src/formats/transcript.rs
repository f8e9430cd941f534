//! Plain text: transcripts (`f5d6c3`), OBF lines (`BOARD SIDE; …`) and diagrams.

use itsutsu_kit::text::{Line, holds_moves, inert_line, parse_square, restored, split_at_moves};
use itsutsu_kit::transcript::{Notation, SetUp};
use itsutsu_kit::{Fault, Game, Options, Record};

use super::board;
use crate::{Othello, Position};

impl Notation for Othello {
    const EXAMPLE: &'static str = "f5";

    fn is_on_board(mv: &str) -> bool {
        parse_square(mv).is_some_and(|(column, row)| column.max(row) < 8)
    }

    fn read_position<'a>(
        line: &'a str,
        below: &mut (impl Iterator<Item = Line<'a>> + Clone),
        options: &Options,
    ) -> Option<Result<SetUp<'a, Self>, Fault>> {
        // A diagram may have the side to move above it, and then its frame.
        let mut rest = below.clone().filter(|(_, line)| !board::is_frame(line));
        let side = board::side(line);
        let top = if side.is_some() || board::is_frame(line) { rest.next()?.1 } else { line };
        let next_row = rest.next().and_then(|(_, line)| board::row(line));
        match board::row(top) {
            // One row of dashes is a rule across the page.
            Some(row) if next_row.is_some() || row.contains(['X', 'O', 'x', 'o']) => {
                let start = read_diagram(line, side, below);
                Some(start.and_then(|start| Ok((from_board(start, options)?, ""))))
            }
            _ => Some(read_line(from_board_on(line)?, options)),
        }
    }

    fn margin(game: &Self, black: usize, white: usize) -> Option<i32> {
        let squares = game.position().size().squares().count();
        let empty = squares.checked_sub(black.checked_add(white)?)?;
        let margin = black as i32 - white as i32;
        Some(margin + margin.signum() * empty as i32)
    }
}

fn from_board(start: Position, options: &Options) -> Result<Record<Othello>, Fault> {
    let size =
        if options.get("size").is_some() { Othello::parse_rules(options)? } else { start.size() };
    Record::new(size, start)
}

/// `line` from where its board begins: after any label, bracket or size.
fn from_board_on(line: &str) -> Option<&str> {
    const MARKS: [char; 6] = [' ', '[', '(', ':', '"', '`'];
    let mut words = line.split(MARKS).filter(|word| !word.is_empty()).take(16);
    let first = words.find(|word| board::is_squares(word) && word.len() > 2);
    let (label, rest) =
        line.split_at(first.map_or(0, |word| word.as_ptr().addr() - line.as_ptr().addr()));
    // Squares with spaces between them are single letters, and the line starts with one.
    let has_label = !label.split(MARKS).all(board::is_squares) || label.contains(&MARKS[1..]);
    let rest = if has_label && board::is_board(rest) && !holds_moves(label) { rest } else { line };
    let is_rule = rest.chars().all(|c| "-_*.+ ".contains(c));
    (board::is_board(rest) && !is_rule).then_some(rest)
}

/// A board and its side, then moves, or the analysis that follows the semicolon of an OBF line.
fn read_line<'a>(line: &'a str, options: &Options) -> Result<SetUp<'a, Othello>, Fault> {
    let (play, analysis) = line.split_once(';').unwrap_or((line, ""));
    let (mut board, mut moves) = split_at_moves(play);
    if moves.is_empty() {
        (board, moves) = play.split_at(first_move(play));
    }
    let board = board.trim_end_matches([' ', ']', ')', '"', '`', ',', ':']);
    let mut record = from_board(board::read_line(board)?, options)?;
    if !analysis.trim().is_empty() && moves.is_empty() {
        record.tags.set("analysis", restored(analysis.trim()));
    }
    Ok((record, moves))
}

/// Where the first square, or its number, stands after a board, which has no digit but its size.
fn first_move(text: &str) -> usize {
    let mut digits = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    let Some(digit) = digits.find(|&at| at > 0) else { return text.len() };
    let start = digit - usize::from(text.as_bytes()[digit - 1].is_ascii_alphabetic());
    // A digit in the middle of the board is a bad letter of it.
    if text[..start].ends_with([' ', ']', ':', ',']) { start } else { text.len() }
}

fn read_diagram<'a>(
    first: &str,
    side: Option<char>,
    below: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Result<Position, Fault> {
    let mut rows: Vec<String> = board::row(first).into_iter().collect();
    let mut side = side;
    while let Some((_, line)) = below.clone().next() {
        let is_whole = rows.first().is_some_and(|top| rows.len() == top.len());
        match (board::row(line), board::side(line)) {
            (Some(row), _) if !is_whole => rows.push(row),
            (_, Some(named)) if side.is_none() => side = Some(named),
            // Below the side to move, a frame is the next diagram's.
            _ if board::is_frame(line) && !(is_whole && side.is_some()) => {}
            _ => break,
        }
        below.next();
    }
    board::read_rows(&rows, side)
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
