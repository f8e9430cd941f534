//! PGN-style text: `[Name "value"]` lines, then numbered moves, with comments in braces or after a
//! semicolon, and variations in brackets.

use std::time::Duration;

use itsutsu_kit::sgf::{check_nesting, lines_above};
use itsutsu_kit::text::{
    Line, blocks, is_comment, normalise, number_pair, plain, plain_line, raw_lines, restored,
    split_moves,
};
use itsutsu_kit::{Fault, Game, Options, Record, fault};

use super::board;
use crate::{Othello, Position};

/// The tags that a record keeps, under their own names.
const KEPT: [&str; 4] = ["black", "white", "event", "date"];

fn is(wanted: char) -> impl Fn(char) -> bool {
    move |c| plain(c).unwrap_or(' ') == wanted
}

/// The name in lower case, the value as it was written, and the rest of the line.
fn tag(line: &str) -> Option<(String, String, &str)> {
    let (name, rest) =
        line.trim_start_matches(is(' ')).strip_prefix(is('['))?.split_once(is('"'))?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        let letter = letters.next()?;
        // Programs often leave a quote unescaped, so only one before the bracket ends the value.
        let after = || letters.as_str().trim_start_matches(is(' ')).strip_prefix(is(']'));
        match letter {
            '\\' if letters.as_str().starts_with(['\\', '"']) => value.extend(letters.next()),
            '"' | '＂' if let Some(rest) = after() => {
                return Some((plain_line(name).to_ascii_lowercase(), restored(&value), rest));
            }
            _ => value.push(letter),
        }
    }
}

pub fn is_pgn(text: &str) -> bool {
    lines_above(text).any(|(_, line)| tag(line).is_some())
}

pub fn read<'a>(
    text: &'a str,
    options: &'a Options,
) -> impl Iterator<Item = Result<Record<Othello>, Fault>> + 'a {
    let mut has_moves = false;
    // A game with no moves ends where its first tag comes again.
    let continues = move |block: &[Line], (_, line): Line| {
        let Some((name, ..)) = tag(line) else {
            has_moves |= !is_comment(line);
            return true;
        };
        !std::mem::take(&mut has_moves) && !is_named(block[0].1, &name)
    };
    blocks(raw_lines(text).skip_while(|(_, line)| tag(line).is_none()), continues).map(|lines| {
        let lines = lines?;
        game(&lines, options).map_err(|fault| fault.at_line(lines[0].0))
    })
}

/// Whether a line of tags starts with this one.
fn is_named(line: &str, name: &str) -> bool {
    let own = line.chars().take(64).filter_map(plain).filter(|c| !"[ ".contains(*c));
    own.take_while(|c| *c != '"').map(|c| c.to_ascii_lowercase()).eq(name.chars())
}

fn game(lines: &[Line], options: &Options) -> Result<Record<Othello>, Fault> {
    let (mut tags, mut moves) = (Options::default(), Vec::new());
    for &(number, mut line) in lines {
        while let Some((name, value, rest)) = tag(line) {
            let is_read = KEPT.iter().chain(&["fen", "position", "result"]).any(|own| *own == name);
            if is_read && !["", "?"].contains(&value.trim()) {
                tags.set(&name, value);
            }
            line = rest;
        }
        moves.push((number, line));
    }
    let start = match tags.get("fen").or(tags.get("position")) {
        Some(board) => board::read_line(&normalise(board))?,
        None => Position::standard(Othello::parse_rules(options)?),
    };
    let mut record = Record::new(start.size(), start)?;
    play(&mut record, &moves)?;
    for (name, value) in tags.iter().filter(|(name, _)| KEPT.contains(name)) {
        record.tags.set(name, value);
    }
    let discs = tags.get("result").and_then(|result| number_pair(&normalise(result), &['-']));
    if let Some((black, white)) =
        discs.filter(|&(black, white)| black.max(white) <= 64 && black + white > 1)
    {
        record.tags.set("score", black as i32 - white as i32);
    }
    Ok(record)
}

fn play(record: &mut Record<Othello>, lines: &[Line]) -> Result<(), Fault> {
    let (mut comment, mut depth, mut variations) = (None::<String>, 0_usize, 0_usize);
    // Where the comment or the outermost variation began.
    let mut opened = 0;
    for &(number, line) in lines {
        if comment.is_none() && is_comment(line) {
            continue;
        }
        let mut word = String::new();
        for raw in line.chars().chain(['\n']) {
            match (plain(raw).unwrap_or(' '), &mut comment) {
                ('}', Some(text)) => {
                    if depth == 0 {
                        record.add_comment(restored(text).trim());
                    }
                    comment = None;
                }
                (_, Some(text)) => text.push(raw),
                (mark @ (' ' | '\n' | ';' | '{' | '(' | ')'), None) => {
                    play_word(record, &std::mem::take(&mut word))
                        .map_err(|fault| fault.at_move(record.cursor() + 1).at_line(number))?;
                    opened = if depth == 0 { number } else { opened };
                    match mark {
                        ';' => break,
                        '{' => comment = Some(String::new()),
                        '(' => {
                            (variations, depth) = (variations + usize::from(depth == 0), depth + 1);
                            check_nesting(depth).map_err(|fault| fault.at_line(number))?;
                        }
                        ')' => depth = depth.saturating_sub(1),
                        _ => {}
                    }
                }
                (letter, None) => {
                    word.extend(Some(letter).filter(|c| depth == 0 && !"!?".contains(*c)))
                }
            }
        }
    }
    if comment.is_some() || depth > 0 {
        return Err(fault!("pgn-unclosed").at_line(opened));
    }
    record.finish_reading();
    if variations > 0 {
        record.tags.set("variations", variations);
    }
    Ok(())
}

/// A move, or several with no space between them. Numbers, results and `$1` annotations are not moves.
fn play_word(record: &mut Record<Othello>, word: &str) -> Result<(), Fault> {
    if ["*", "1/2-1/2"].contains(&word)
        || word.starts_with('$')
        || number_pair(word, &['-']).is_some()
    {
        return Ok(());
    }
    split_moves(word).try_for_each(|mv| record.play_written(None, mv.parse()?, Duration::ZERO))
}
