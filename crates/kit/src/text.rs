//! Reading text as people type it.

use std::borrow::Cow;
use std::fmt::Display;

use serde_json::Value;

use crate::{Fault, fault};

/// In one game, or mouse events in one replay. Only the solitaires' rules would allow more.
pub const MOST_MOVES: usize = 1_000_000;
/// In one game or board. The largest Mahjong table takes some 66,000.
const MOST_LINES: usize = 100_000;
/// Parsed JSON takes up to forty times the memory of its text.
const MOST_JSON_MEBIBYTES: usize = 4;
/// Unicode's picture of each control character is this far above it.
const PICTURES: u32 = 0x2400;

/// Longest first, because they are matched as prefixes.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// A line that holds something, with its number counted from 1.
pub type Line<'a> = (usize, &'a str);

/// Makes full-width characters plain, unifies line ends and drops byte order marks.
pub fn normalise(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// What [`normalise`] makes of one character.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{3000}' | '\u{a0}' | '\t' => Some(' '),
        '\u{2212}' | '\u{2010}' => Some('-'),
        '\r' => Some('\n'),
        _ => Some(c),
    }
}

/// One line, normalised and trimmed.
pub fn plain_line(line: &str) -> Cow<'_, str> {
    match line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        true => line.trim().into(),
        false => normalise(line).trim().to_owned().into(),
    }
}

/// A name or a comment as a file may hold it: a control character, which could steer a terminal, becomes
/// its picture (␛). Tabs and line breaks stay.
pub fn inert(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' => c,
        '\0'..' ' => char::from_u32(PICTURES + c as u32).expect("each has a picture"),
        _ if c.is_control() => '?',
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// As [`inert`], where there is only one line for it.
pub fn inert_line(text: &str) -> String {
    inert(text).replace('\n', "␊")
}

/// The reverse of [`inert`] and [`inert_line`].
pub fn restored(text: &str) -> String {
    let control = |c: char| (c as u32).checked_sub(PICTURES).filter(|&code| code < 0x20);
    text.chars().map(|c| control(c).and_then(char::from_u32).unwrap_or(c)).collect()
}

pub fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The lines that are not blank, as they were written, whatever ends them.
pub fn raw_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let numbered = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    numbered.filter(|(_, line)| line.chars().filter_map(plain).any(|c| !c.is_whitespace()))
}

/// A Markdown fence counts too, as it comes with text that was copied from a chat or a web page.
pub fn is_comment(line: &str) -> bool {
    let mut letters = line.chars().filter_map(plain).skip_while(|c| *c == ' ');
    match letters.next() {
        Some('#' | '%' | ';') => true,
        Some(mark @ ('/' | '`')) => letters.next() == Some(mark),
        _ => false,
    }
}

/// [`raw_lines`] that are not comments.
pub fn uncommented_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    raw_lines(text).filter(|(_, line)| !is_comment(line))
}

/// The lines among which a format's first one is looked for, below any title.
pub fn top_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    uncommented_lines(text).take(100)
}

/// The trimmed lines of normalised text that are not blank, not comments and not a title on top.
///
/// A title is a first line of prose with more below it, for which `is_content` is false. Any other
/// line is passed on, so that a broken one is reported rather than skipped.
pub fn lines(text: &str, is_content: fn(&str) -> bool) -> impl Iterator<Item = Line<'_>> {
    let kept = uncommented_lines(text).map(|(number, line)| (number, line.trim()));
    let mut top = kept.clone();
    let has_title = top.next().is_some_and(|(_, line)| is_prose(line) && !is_content(line))
        && top.next().is_some();
    kept.skip(has_title.into())
}

/// Several words, a capitalised word or Japanese, as opposed to one mistyped token.
fn is_prose(line: &str) -> bool {
    line.contains(' ') || line.starts_with(|c: char| c.is_ascii_uppercase()) || !line.is_ascii()
}

/// Gathers lines into games or boards. `continues` says whether a line belongs to the block so far.
/// A block that is too long spoils only itself.
pub fn blocks<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    mut continues: impl FnMut(&[Line], Line) -> bool,
) -> impl Iterator<Item = Result<Vec<Line<'a>>, Fault>> {
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let mut block = vec![lines.next()?];
        while let Some(line) = lines.next_if(|&line| continues(&block, line)) {
            block.truncate(MOST_LINES);
            block.push(line);
        }
        Some(match block.len() > MOST_LINES {
            true => Err(fault!("too-many-lines", most = MOST_LINES).at_line(block[0].0)),
            false => Ok(block),
        })
    })
}

/// [`blocks`] that each begin with a header. What stands above the first is a title.
pub fn headed_blocks<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    is_header: fn(&str) -> bool,
) -> impl Iterator<Item = Result<Vec<Line<'a>>, Fault>> {
    blocks(lines.skip_while(move |(_, line)| !is_header(line)), move |_, (_, line)| {
        !is_header(line)
    })
}

/// Whether `block` is a JSON object that was spread over lines, and `line` is its next.
pub fn json_goes_on(block: &[Line], line: &str) -> bool {
    !block[block.len() - 1].1.ends_with('}') && !line.starts_with('{')
}

pub fn check_json_length(bytes: usize) -> Result<(), Fault> {
    match bytes > MOST_JSON_MEBIBYTES << 20 {
        true => Err(fault!("json-too-large", mebibytes = MOST_JSON_MEBIBYTES)),
        false => Ok(()),
    }
}

/// The value on these lines, in lower case.
pub fn json(block: &[Line]) -> Result<Value, Fault> {
    check_json_length(block.iter().map(|(_, line)| line.len()).sum())?;
    let lines: Vec<_> = block.iter().map(|(_, line)| line.to_ascii_lowercase()).collect();
    serde_json::from_str(&lines.join("\n")).map_err(|error| {
        let (line, _) = block[error.line().clamp(1, block.len()) - 1];
        fault!("not-json", column = error.column()).at_line(line)
    })
}

/// Whether a line starts with a square or is mostly squares, as opposed to a title with a `v2` in it.
pub fn lists_squares(line: &str) -> bool {
    let are_squares = split_moves(line).take(16).map(|word| parse_square(word).is_some());
    let are_squares: Vec<_> = are_squares.collect();
    are_squares.first() == Some(&true)
        || 2 * are_squares.iter().filter(|&&is_square| is_square).count() > are_squares.len()
}

pub fn check_move_count(count: usize) -> Result<(), Fault> {
    if count > MOST_MOVES { Err(fault!("too-many-moves", most = MOST_MOVES)) } else { Ok(()) }
}

/// Moves that have spaces between them.
pub fn spaced_moves(text: &str) -> Result<impl Iterator<Item = &str>, Fault> {
    check_move_count(text.split_whitespace().count()).map(|()| text.split_whitespace())
}

/// Splits `f5d6`, `F5 D6` or `1. f5 d6` into moves: each is some letters, then any digits.
pub fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    let is_move_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words = text.split([' ', ',', '.', ';']).filter(move |word| !is_move_number(word));
    words.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let starts =
                |word: &&str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
            let length = PASSES.into_iter().find(starts).map(str::len).unwrap_or_else(|| {
                let letters = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
                letters + rest[letters..].bytes().take_while(u8::is_ascii_digit).count()
            });
            let (mv, after) = rest.split_at(length);
            rest = after;
            (!mv.is_empty()).then_some(mv)
        })
    })
}

pub fn is_pass(word: &str) -> bool {
    PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word))
}

/// Splits `START moves …` into its two parts. The second is empty without that word.
pub fn split_at_moves(line: &str) -> (&str, &str) {
    match line.to_ascii_lowercase().find(" moves") {
        Some(at) => (line[..at].trim(), line[at + " moves".len()..].trim()),
        None => (line, ""),
    }
}

/// The reverse of [`split_at_moves`].
pub fn with_moves(start: impl Display, moves: impl Iterator<Item = impl Display>) -> String {
    let moves: String = moves.map(|mv| format!(" {mv}")).collect();
    format!("{start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}

/// Reads a square such as `h8` as a column and a row, both from 0.
pub fn parse_square(text: &str) -> Option<(u8, u8)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let digits =
        Some(&text[1..]).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some((letter.to_ascii_lowercase() - b'a', digits.parse::<u8>().ok()?.checked_sub(1)?))
}

/// Reads two numbers with one of `separators` between them.
pub fn number_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.trim().split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Writes one row of a board with each run of empty squares as a number.
pub fn pack_row(squares: impl Iterator<Item = Option<char>>) -> String {
    let squares: Vec<_> = squares.collect();
    let run = |run: &[Option<char>]| run[0].map_or_else(|| run.len().to_string(), String::from);
    squares.chunk_by(|a, b| a.is_none() && b.is_none()).map(run).collect()
}

/// The start of some input, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_text_and_any_line_end_read_as_plain() {
        assert_eq!(normalise("\u{feff}ｆ５　Ｄ６\r\nc3\rd3"), "f5 D6\nc3\nd3");
    }

    #[test]
    fn only_a_first_line_with_more_below_is_a_title() {
        let kept = |text| lines(text, lists_squares).collect::<Vec<_>>();
        assert_eq!(kept("My games\n\n# note\nf5 \noops"), [(4, "f5"), (5, "oops")]);
        assert_eq!(kept("Openings v2\nf5"), [(2, "f5")]);
        assert_eq!(kept("ff5 d6 c3\nf5").len(), 2);
        assert_eq!(kept("Oops"), [(1, "Oops")]);
        assert_eq!(kept("oops\nf5"), [(1, "oops"), (2, "f5")]);
    }

    #[test]
    fn a_control_character_is_written_as_its_picture_and_read_back() {
        let name = "\u{1b}[2J\u{7}a\r\nb";
        assert_eq!([inert(name), inert_line(name)], ["␛[2J␇a␍\nb", "␛[2J␇a␍␊b"]);
        assert_eq!(restored(&inert_line(name)), name);
        assert_eq!(inert("\u{9b}\u{7f}"), "??");
    }

    #[test]
    fn moves_split_however_they_are_spaced_or_numbered() {
        let moves: Vec<_> = split_moves("1. f5 D6 2.c13passa1PAb2 あ").collect();
        assert_eq!(moves, ["f5", "D6", "c13", "pass", "a1", "PA", "b2", "あ"]);
    }
}
