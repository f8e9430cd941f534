//! Boards as people and programs spell them: on one line or a row to a line, with or without
//! coordinates, and with the side to move as a letter, a disc or a word.

use itsutsu_kit::Fault;

use crate::Position;

const DISCS: &str = "XxOo-.*";

/// In the letters that [`Position`] reads.
fn letter(c: char) -> char {
    match c {
        '●' | '⚫' | '黒' | '@' | '#' => 'X',
        '○' | '◯' | '〇' | '⚪' | '白' => 'O',
        '_' | '+' | '・' | '･' | '·' | '□' | '┼' | '―' | '—' => '-',
        'b' | 'B' => 'X',
        'w' | 'W' => 'O',
        _ => c,
    }
}

/// GGF writes the size first.
fn without_size(line: &str) -> &str {
    ["8 ", "6 ", "4 "].iter().find_map(|size| line.strip_prefix(size)).unwrap_or(line)
}

/// No transcript starts with this many of a board's letters and no digit among them.
pub fn is_board(line: &str) -> bool {
    let start = || without_size(line).chars().filter(|c| !" /".contains(*c)).take(16);
    !start().any(|c| c.is_ascii_digit())
        && start().filter(|&c| DISCS.contains(letter(c))).count() >= 8
}

pub fn is_squares(word: &str) -> bool {
    word.chars().all(|c| c == '/' || DISCS.contains(letter(c)))
}

/// The side that some words such as `Black to move`, `turn: white` or `黒番` name.
pub fn side(words: &str) -> Option<char> {
    // Every line of a text is asked, and no way of naming a side is this long.
    if words.len() > 40 {
        return None;
    }
    let mut named = words.to_lowercase();
    for filler in
        ["to move", "to play", "'s turn", "turn", "side", "next", "の番", "手番", "番", ":"]
    {
        named = named.replace(filler, "");
    }
    let named = named.replace("black", "X").replace("white", "O");
    let mut letters = named.trim().chars().map(|c| letter(c).to_ascii_uppercase());
    letters.next().filter(|c| "XO*".contains(*c) && letters.next().is_none())
}

/// A board and its side on one line.
pub fn read_line(line: &str) -> Result<Position, Fault> {
    let line = without_size(line);
    // The side is the longest tail that names one, and no way of naming it is longer than this.
    let spaces = line.rmatch_indices(' ').take(4).collect::<Vec<_>>();
    let split = spaces.iter().rev().find_map(|&(at, _)| Some((&line[..at], side(&line[at..])?)));
    let (board, side) =
        split.map_or((line, String::new()), |(board, side)| (board, format!(" {side}")));
    (board.chars().filter(|c| *c != '/').map(letter).collect::<String>() + &side).parse()
}

/// The squares of one row of a diagram.
pub fn row(line: &str) -> Option<String> {
    let inside = line.trim_matches(|c: char| c.is_ascii_digit());
    let squares: String = inside.chars().filter(|c| !" |".contains(*c)).map(letter).collect();
    let is_rule = line.starts_with("+-");
    ([4, 6, 8].contains(&squares.len()) && squares.chars().all(|c| DISCS.contains(c)) && !is_rule)
        .then_some(squares)
}

/// The column letters above or below a diagram, or a rule across it.
pub fn is_frame(line: &str) -> bool {
    let bare = line.replace([' ', '|'], "").to_ascii_lowercase();
    let is_rule = line.starts_with("+-") && bare.chars().all(|c| "+-".contains(c));
    is_rule || ["abcd", "abcdef", "abcdefgh"].contains(&bare.as_str())
}

pub fn read_rows(rows: &[String], side: Option<char>) -> Result<Position, Fault> {
    let board = rows.concat();
    // Beside X for Black, a star can only mark a legal square.
    let board = if board.contains(['X', 'x']) { board.replace('*', "-") } else { board };
    side.map_or(board.clone(), |side| format!("{board} {side}")).parse()
}
