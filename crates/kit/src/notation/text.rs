//! Reading text as people type it.

use std::borrow::Cow;
use std::fmt::Display;
use std::iter::Peekable;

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

/// Makes full-width characters plain, unifies line ends and drops invisible marks.
pub fn normalise(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// What [`normalise`] makes of one character.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{1a}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => None,
        // Joiners, marks of direction and variation selectors, which pages and chats put around text.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        '\u{fe00}'..='\u{fe0f}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{3000}' | '\u{a0}' | '\t' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => {
            Some(' ')
        }
        '\u{2212}' | '\u{2010}'..='\u{2013}' => Some('-'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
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
        // `#..*` is a row of a board, which must not go missing.
        Some('#') => !line.contains('.') || letters.any(|c| !"#.* ".contains(c)),
        Some('%' | ';') => true,
        Some('/') => letters.next() == Some('/'),
        // Between two fences on one line stands the text itself.
        Some('`') => {
            letters.next() == Some('`') && !letters.skip_while(|c| *c == '`').any(|c| c == '`')
        }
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

/// `text` from the first line near the top that `begins` a document, and how many lines lie above that.
pub fn below_title(text: &str, begins: fn(&str) -> bool) -> Option<(&str, usize)> {
    let (number, line) = top_lines(text).find(|(_, line)| begins(&plain_line(line)))?;
    Some((&text[line.as_ptr().addr() - text.as_ptr().addr()..], number - 1))
}

/// The trimmed lines of normalised text that are not blank, not comments and not a title on top.
///
/// A title is a first line of prose with more below it, which has no moves and for which `is_content` is
/// false. Any other line is passed on, so that a broken one is reported rather than skipped.
pub fn lines(text: &str, is_content: fn(&str) -> bool) -> impl Iterator<Item = Line<'_>> {
    let kept = uncommented_lines(text).map(|(number, line)| (number, line.trim()));
    let mut top = kept.clone();
    let has_title = top
        .next()
        .is_some_and(|(_, line)| is_prose(line) && !is_content(line) && !holds_moves(line))
        && top.next().is_some();
    kept.skip(has_title.into())
}

/// Several words, a capitalised word or Japanese, as opposed to one mistyped token.
pub(crate) fn is_prose(line: &str) -> bool {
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

/// [`blocks`] that each begin with a header. What stands above the first is a title, unless it has moves.
pub fn headed_blocks<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    is_header: fn(&str) -> bool,
) -> impl Iterator<Item = Result<Vec<Line<'a>>, Fault>> {
    let mut lines = lines.peekable();
    let stray = skip_title(&mut lines, is_header).err();
    stray.map(Err).into_iter().chain(blocks(lines, move |_, (_, line)| !is_header(line)))
}

/// Passes over all lines before the first that `begins` a format. The fault is for moves among them.
pub fn skip_title<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    begins: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    let mut stray = None;
    while let Some(line) = lines.next_if(|(_, line)| !begins(line)) {
        if stray.is_none() && holds_moves(&plain_line(line.1)) {
            stray = Some(stray_moves(line));
        }
    }
    stray.map_or(Ok(()), Err)
}

/// Whether a plain line has moves in some game's notation, so that no reader may pass over it in silence:
/// two squares in a row, a list of numbers, or a game ID with moves.
pub fn holds_moves(line: &str) -> bool {
    if is_comment(line) {
        return false;
    }
    let words = line.split(|c: char| !c.is_ascii_alphanumeric()).flat_map(split_moves);
    let mut follows_square = false;
    for word in words {
        let is_square = parse_square(word).is_some_and(|(column, row)| column.max(row) < 20);
        if is_square && follows_square {
            return true;
        }
        follows_square = is_square;
    }
    let is_numbers =
        line.contains(',') && line.chars().all(|c| c.is_ascii_digit() || ",- ".contains(c));
    is_numbers || split_at_moves(line).1.starts_with(|c: char| c.is_ascii_digit())
}

/// The fault for a line that has moves, and is part of no game.
pub fn stray_moves((number, line): Line) -> Fault {
    fault!("stray-moves", text = excerpt(&plain_line(line))).at_line(number)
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
            let length = pass_length(rest).unwrap_or_else(|| {
                let letters = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
                letters + rest[letters..].bytes().take_while(u8::is_ascii_digit).count()
            });
            let (mv, after) = rest.split_at(length);
            rest = after;
            (!mv.is_empty()).then_some(mv)
        })
    })
}

/// The length of the pass that `text` starts with.
pub(crate) fn pass_length(text: &str) -> Option<usize> {
    PASSES.into_iter().find(|pass| strip_prefix_in_any_case(text, pass).is_some()).map(str::len)
}

/// `line` from the word that is a board with slashes between its rows, if it has one. Only a label without
/// moves is dropped.
pub fn from_slashed_board(line: &str) -> Option<&str> {
    let is_board = |word: &&str| {
        word.matches('/').nth(2).is_some() && !word.contains("://") && !word.starts_with("www.")
    };
    let board = line.split(' ').find(is_board)?;
    let board = board.rsplit(':').next().unwrap_or(board);
    let (label, rest) = line.split_at(board.as_ptr().addr() - line.as_ptr().addr());
    Some(if holds_moves(label) { line } else { rest })
}

/// The lines of normalised text that a solitaire reads. Where a game ID is behind a label or inside a
/// message, the label and the message's sentences are left out. Otherwise they are its [`lines`].
pub fn solitaire_lines<'a>(
    text: &'a str,
    game: &'static str,
    is_content: fn(&str) -> bool,
) -> impl Iterator<Item = Line<'a>> {
    let has_id = top_lines(text).any(|(_, line)| from_game_id(line.trim(), game).is_some());
    let all = uncommented_lines(text).map(|(number, line)| (number, line.trim()));
    let around_ids = all.filter_map(move |(number, line)| match from_game_id(line, game) {
        // The JSON of `generate` has an ID too.
        Some(id) if !line.starts_with(['{', '"']) => Some((number, without_sentence(id))),
        _ => {
            let has_words = line.contains(char::is_alphabetic) && !line.starts_with('"');
            let is_chat =
                has_words && is_prose(line) && is_sentence(line) && !has_number_pair(line);
            (is_content(line) || !is_chat).then_some((number, line))
        }
    });
    let (around_ids, others) = match has_id {
        true => (Some(around_ids), None),
        false => (None, Some(lines(text, is_content))),
    };
    around_ids.into_iter().flatten().chain(others.into_iter().flatten())
}

/// An ID and its moves, without the quotes or the words that follow.
fn without_sentence(text: &str) -> &str {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ":,-".contains(c);
    let (id, rest) = text.split_at(text.find(|c| !is_plain(c)).unwrap_or(text.len()));
    let is_sentence = !rest.contains(|c: char| c.is_ascii_digit())
        && !rest.starts_with(char::is_alphanumeric)
        && !rest.to_ascii_lowercase().contains(" moves");
    if is_sentence { id } else { text }
}

/// Whether it has a move of either solitaire: `3,4` or `12-57`. A date has a third number.
fn has_number_pair(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_ascii_digit() && !",-".contains(c));
    words.any(|word| number_pair(word.trim_matches([',', '-']), &[',', '-']).is_some())
}

/// Whether a line is written as a sentence or a heading is, rather than as a bad entry of a list.
pub(crate) fn is_sentence(line: &str) -> bool {
    !line.starts_with(|c: char| c.is_ascii_lowercase())
        || line.ends_with(['.', '!', '?'])
        || line.contains(':')
}

/// `line` from the game ID in it, such as `mines:…`, if it has one.
fn from_game_id<'a>(line: &'a str, game: &str) -> Option<&'a str> {
    line.match_indices(':').find_map(|(colon, _)| {
        let (label, id) = line.split_at_checked(colon.checked_sub(game.len())?)?;
        let rest = &strip_prefix_in_any_case(id, game)?[1..];
        // Prose has a space after the colon, or no second one.
        let is_id = match label.is_empty() {
            true => !rest.starts_with(' '),
            false => rest.split(' ').next().is_some_and(|word| word.contains(':')),
        };
        is_id.then_some(id)
    })
}

/// What follows the colon of a line such as `Rules: renju`, if it has one of these keys.
pub fn value_of<'a>(line: &'a str, keys: &[&str]) -> Option<&'a str> {
    let (key, value) = line.split_once([':', '='])?;
    keys.iter().any(|own| own.eq_ignore_ascii_case(key.trim())).then(|| value.trim())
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
