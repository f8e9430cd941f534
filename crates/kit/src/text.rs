//! Reading text as people type it.

use std::fmt::Display;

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

/// Each line as it was written, without its end, and its number counted from 1.
pub fn raw_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The trimmed lines that are not blank, not comments and not a title on top.
///
/// A title is a first line of prose with more below it, for which `is_content` is false. Any other
/// line is passed on, so that a broken one is reported rather than skipped.
pub fn lines(text: &str, is_content: fn(&str) -> bool) -> impl Iterator<Item = Line<'_>> {
    let is_comment = |line: &str| line.starts_with(['#', '%', ';']) || line.starts_with("//");
    let numbered = (1..).zip(text.lines().map(str::trim));
    let kept = numbered.filter(move |(_, line)| !line.is_empty() && !is_comment(line));
    let mut top = kept.clone();
    let has_title = top.next().is_some_and(|(_, line)| is_prose(line) && !is_content(line))
        && top.next().is_some();
    kept.skip(has_title.into())
}

/// Several words, a capitalised word or Japanese, as opposed to one mistyped token.
fn is_prose(line: &str) -> bool {
    line.contains(' ') || line.starts_with(|c: char| c.is_ascii_uppercase()) || !line.is_ascii()
}

/// [`lines`], gathered into items of several lines. `continues` says whether a line belongs to the
/// block so far.
pub fn blocks<'a>(
    text: &'a str,
    is_content: fn(&str) -> bool,
    continues: impl Fn(&[Line], Line) -> bool,
) -> impl Iterator<Item = Vec<Line<'a>>> {
    let mut lines = lines(text, is_content).peekable();
    std::iter::from_fn(move || {
        let mut block = vec![lines.next()?];
        while let Some(line) = lines.next_if(|&line| continues(&block, line)) {
            block.push(line);
        }
        Some(block)
    })
}

/// Whether a letter is followed by a digit somewhere, as in the name of a square.
pub fn names_a_square(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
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
        let kept = |text| lines(text, names_a_square).collect::<Vec<_>>();
        assert_eq!(kept("My games\n\n# note\nf5 \noops"), [(4, "f5"), (5, "oops")]);
        assert_eq!(kept("Oops"), [(1, "Oops")]);
        assert_eq!(kept("oops\nf5"), [(1, "oops"), (2, "f5")]);
    }

    #[test]
    fn moves_split_however_they_are_spaced_or_numbered() {
        let moves: Vec<_> = split_moves("1. f5 D6 2.c13passa1PAb2 あ").collect();
        assert_eq!(moves, ["f5", "D6", "c13", "pass", "a1", "PA", "b2", "あ"]);
    }
}
