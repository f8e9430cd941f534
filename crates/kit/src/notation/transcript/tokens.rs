//! From a line of normalised text to its moves, numbers and words.

use super::Notation;
use crate::text::{is_pass, number_pair};
use crate::{Concession, Side};

/// No game is nearly so long. The rest of a longer line is one [`Kind::Garbled`] word.
const MOST_TOKENS: usize = 20_000;
/// Scripts from here upwards are written without spaces, so a move may touch their words.
const FIRST_UNSPACED: char = '\u{2e80}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// It has the form of a move, and is on the largest board.
    Move,
    /// It has only the form, as `v2` does.
    Lookalike,
    Pass,
    Number(usize),
    /// Two numbers with a dash between them. A draw's halves are `(0, 0)`.
    Score(usize, usize),
    Side(Side),
    Ending(Concession),
    Colon,
    Word,
    /// A word with moves inside it.
    Garbled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Whether it touches a move before it.
    pub is_glued: bool,
    /// Whether an opening bracket comes before it, or the mark of a hashtag or a user.
    pub is_set_apart: bool,
}

impl Token<'_> {
    pub fn has_move_form(&self) -> bool {
        matches!(self.kind, Kind::Move | Kind::Lookalike)
    }
}

pub(super) fn tokens<G: Notation>(line: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = line;
    let mut is_glued = false;
    let mut is_set_apart = false;
    while let Some(first) = rest.chars().next() {
        let found = match tokens.len() < MOST_TOKENS {
            true => next::<G>(rest, is_glued),
            false => Some((Kind::Garbled, rest.len())),
        };
        let Some((kind, length)) = found else {
            is_set_apart |= "([{<「【#@".contains(first);
            is_glued = false;
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let (text, after) = rest.split_at(length);
        tokens.push(Token { kind, text, is_glued, is_set_apart });
        is_glued = matches!(kind, Kind::Move | Kind::Lookalike | Kind::Pass);
        is_set_apart = false;
        rest = after;
    }
    tokens
}

/// The kind and the length of the token that `text` starts with, unless that is punctuation.
fn next<G: Notation>(text: &str, follows_move: bool) -> Option<(Kind, usize)> {
    if let Some(length) = G::move_length(text) {
        let (mv, after) = text.split_at(length);
        // `pa` begins many words, and `--` every rule across a page.
        let stands_alone = match mv.starts_with('-') {
            true => !after.starts_with(['-', '>']),
            false => !after.starts_with(is_spaced_letter) || G::move_length(after).is_some(),
        };
        if !is_pass(mv) {
            return Some((if G::is_on_board(mv) { Kind::Move } else { Kind::Lookalike }, length));
        } else if stands_alone {
            return Some((Kind::Pass, length));
        }
    }
    if let Some(half) = ["1/2-1/2", "½-½", "0.5-0.5"].iter().find(|half| text.starts_with(**half))
    {
        return Some((Kind::Score(0, 0), half.len()));
    }
    if text.starts_with("http://") || text.starts_with("https://") || text.starts_with("www.") {
        return Some((Kind::Word, address_length::<G>(text)));
    }
    let first = text.chars().next()?;
    let length = match first {
        ':' | '=' => return Some((Kind::Colon, 1)),
        '-' if text.starts_with("---") => text.len() - text.trim_start_matches('-').len(),
        '●' | '○' | '⚫' | '⚪' => first.len_utf8(),
        '0'..='9' if let Some(found) = numbers(text) => return Some(found),
        _ if is_spaced_letter(first) => prefix_length(text, is_spaced_letter),
        _ if first.is_alphanumeric() => {
            prefix_length(text, |c| c.is_alphanumeric() && !is_spaced_letter(c))
        }
        _ => return None,
    };
    let word = &text[..length];
    let has_moves = |(at, _): (usize, char)| leading_moves::<G>(&word[at..], 2);
    let kind = if let Some(side) = side(word) {
        Kind::Side(side)
    } else if let Some(how) = Concession::from_word(word).filter(|_| word.len() > "time".len()) {
        Kind::Ending(how)
    } else if (follows_move && is_spaced_letter(first)) || word.char_indices().any(has_moves) {
        Kind::Garbled
    } else {
        Kind::Word
    };
    Some((kind, length))
}

pub(super) fn side(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "black" | "黒" | "●" | "⚫" => Some(Side::Black),
        "white" | "白" | "○" | "⚪" => Some(Side::White),
        _ => None,
    }
}

pub(super) fn is_spaced_letter(c: char) -> bool {
    c.is_alphanumeric() && c < FIRST_UNSPACED
}

fn prefix_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// A number, a score, or a date or a time as one word. `None` if letters go on from it, as in `3rd`.
fn numbers(text: &str) -> Option<(Kind, usize)> {
    let mut length = prefix_length(text, |c| c.is_ascii_digit());
    if text[length..].starts_with(is_spaced_letter) {
        return None;
    }
    let mut kind = Kind::Number(text[..length].parse().unwrap_or(usize::MAX));
    // A third group makes a date, and no more are needed to tell.
    for _ in 0..2 {
        let after = &text[length..];
        let Some(mark) =
            [" - ", "-", ":", "/", "."].into_iter().find(|mark| after.starts_with(mark))
        else {
            break;
        };
        let group = prefix_length(&after[mark.len()..], is_spaced_letter);
        if after[mark.len()..][..group].parse::<usize>().is_err() {
            break;
        }
        length += mark.len() + group;
        let score = number_pair(&text[..length], &['-']);
        kind = score.map_or(Kind::Word, |(first, second)| Kind::Score(first, second));
    }
    Some((kind, length))
}

/// A web address is one word, up to a transcript that is one of its parts.
fn address_length<G: Notation>(text: &str) -> usize {
    let address = &text[..prefix_length(text, |c| c.is_ascii_graphic())];
    let mut parts = address.match_indices(['=', '#', '/', '+', '?']).map(|(at, _)| at);
    parts.find(|at| leading_moves::<G>(&address[at + 1..], 3)).unwrap_or(address.len())
}

/// Whether `text` starts with so many moves, with nothing between them.
fn leading_moves<G: Notation>(mut text: &str, count: usize) -> bool {
    for _ in 0..count {
        match G::move_length(text).map(|length| text.split_at(length)) {
            Some((mv, rest)) if !is_pass(mv) && G::is_on_board(mv) => text = rest,
            _ => return false,
        }
    }
    true
}
