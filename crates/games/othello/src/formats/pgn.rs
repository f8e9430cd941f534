//! PGN-style text: `[Name "value"]` lines, then numbered moves.

use itsutsu_kit::text::{Line, normalise, number_pair, plain, raw_lines};
use itsutsu_kit::{Fault, Game, Options, Record};

use super::{board, transcript};
use crate::{Othello, Position};

/// The name in lower case, and the value as it was written.
fn tag(line: &str) -> Option<(String, String)> {
    let is = |wanted: char| move |c: char| plain(c).unwrap_or(' ') == wanted;
    let inside = line.trim_matches(is(' ')).strip_prefix(is('['))?.strip_suffix(is(']'))?;
    let (name, rest) = inside.split_once(is('"'))?;
    let value = rest.trim_end_matches(is(' ')).strip_suffix(is('"'))?;
    let unescaped: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    Some((normalise(name).trim().to_ascii_lowercase(), unescaped.join("\\")))
}

pub fn is_pgn(text: &str) -> bool {
    raw_lines(text).take(20).any(|(_, line)| tag(line).is_some())
}

pub fn read<'a>(
    text: &'a str,
    options: &'a Options,
) -> impl Iterator<Item = Result<Record<Othello>, Fault>> + 'a {
    let is_kept = |(_, line): &Line| !line.trim().is_empty() && !line.starts_with(['%', '#', ';']);
    let mut lines =
        raw_lines(text).skip_while(|(_, line)| tag(line).is_none()).filter(is_kept).peekable();
    std::iter::from_fn(move || {
        let (first, mut tags) = (lines.peek()?.0, Options::default());
        // A name that comes again begins the next game, after one with no moves.
        while let Some((name, value)) = lines.peek().and_then(|(_, line)| tag(line)) {
            if tags.get(&name).is_some() {
                break;
            }
            tags.set(&name, value);
            lines.next();
        }
        let moves: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|(_, line)| tag(line).is_none())).collect();
        Some(game(tags, &moves, options).map_err(|fault| fault.at_line(first)))
    })
}

fn game(tags: Options, lines: &[Line], options: &Options) -> Result<Record<Othello>, Fault> {
    let start = match tags.get("fen").or(tags.get("position")) {
        Some(board) => board::read_line(&normalise(board))?,
        None => Position::standard(Othello::parse_rules(options)?),
    };
    let (mut record, mut nesting) = (Record::new(start.size(), start)?, 0_usize);
    let mut variations = 0;
    for &(number, line) in lines {
        // Comments in braces and variations in brackets may both run over several lines.
        let outside = |c: char| {
            variations += usize::from(c == '(' && nesting == 0);
            nesting += usize::from("{(".contains(c));
            let shown = if nesting == 0 { c } else { ' ' };
            nesting = nesting.saturating_sub("})".contains(c).into());
            shown
        };
        let line: String = normalise(line).chars().map(outside).collect();
        let is_result =
            |word: &str| word == "*" || word == "1/2-1/2" || number_pair(word, &['-']).is_some();
        let words =
            line.split(';').next().unwrap_or_default().split(' ').filter(|word| !is_result(word));
        let moves = words.collect::<Vec<_>>().join(" ").replace(['!', '?'], "");
        transcript::play_on(&mut record, &moves).map_err(|fault| fault.at_line(number))?;
    }
    for (name, value) in
        tags.iter().filter(|(name, _)| ["black", "white", "event", "date"].contains(name))
    {
        record.tags.set(name, value);
    }
    let discs = tags.get("result").and_then(|result| number_pair(&normalise(result), &['-']));
    if let Some((black, white)) =
        discs.filter(|&(black, white)| black.max(white) <= 64 && black + white > 1)
    {
        record.tags.set("score", black as i32 - white as i32);
    }
    if variations > 0 {
        record.tags.set("variations", variations);
    }
    Ok(record)
}
