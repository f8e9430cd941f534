//! Our own text files: each record under a header that names its game and rules.

use crate::text::{
    excerpt, holds_moves, inert_line, is_prose, normalise, strip_prefix_in_any_case,
    uncommented_lines,
};
use crate::{Fault, Formats, Game, Item, Items, Options, Record, fault, say};

/// How a header begins.
pub const HEADER: &str = "# itsutsu ";
/// In bytes. Every record under a header gets a copy of its options.
const LONGEST_HEADER: usize = 16 << 10;

/// A record under a header that names its game and rules: `# itsutsu gomoku rules=renju size=15`.
pub fn write<G: Formats>(record: &Record<G>) -> String {
    let rules = G::write_rules(record.rules());
    let words = rules.iter().filter(|(_, value)| !value.contains(char::is_whitespace));
    let words: String = words.map(|(key, value)| format!(" {key}={}", inert_line(value))).collect();
    // A header that sets nothing would read as a comment.
    let words = if words.is_empty() { " rules=usual" } else { &words };
    format!("{HEADER}{}{words}\n{}\n", G::NAME, G::write(record))
}

/// Hands each item of `text` to `each` until that returns false. A header gives the rules for what
/// follows it, unless `options` override them.
pub fn read<G: Formats>(
    text: &str,
    options: &Options,
    mut each: impl FnMut(Result<Item<G>, Fault>) -> bool,
) {
    read_into::<G>(text, options, &mut each);
}

/// Compiled once for each game, and not for each caller.
fn read_into<G: Formats>(
    text: &str,
    options: &Options,
    each: &mut dyn FnMut(Result<Item<G>, Fault>) -> bool,
) {
    if let Some(mut items) = G::read_document(text, options) {
        let first = items.next().unwrap_or_else(|| Err(fault!("input-empty")));
        for item in std::iter::once(first).chain(items) {
            if !each(item) {
                break;
            }
        }
        return;
    }
    let text = normalise(text);
    let (mut lines_above, mut found) = (0, false);
    for (index, section) in sections(&text).enumerate() {
        let header = section.lines().next().and_then(header);
        let rules = header.map_or(Ok(Options::default()), header_options::<G>).map(|mut rules| {
            for (key, value) in options.iter() {
                rules.set(key, value);
            }
            rules
        });
        let items: Items<G> = match &rules {
            Ok(rules) => G::read(section, rules),
            Err(fault) => Box::new(std::iter::once(Err(fault.clone().at_line(1)))),
        };
        let is_title =
            index == 0 && header.is_none() && section.len() < text.len() && is_title(section);
        let unknown = header.and_then(unknown_option::<G>);
        for mut item in items.filter(|item| item.is_ok() || !is_title) {
            if let (Ok(Item::Game(record)), Some(word)) = (&mut item, unknown) {
                record.add_remark(say!("remark-unknown-option", text = excerpt(word)));
            }
            found = true;
            if !each(item.map_err(|fault| Fault {
                line: fault.line.map(|line| line + lines_above),
                ..fault
            })) {
                return;
            }
        }
        lines_above += section.matches('\n').count();
    }
    if !found {
        each(Err(fault!("input-empty")));
    }
}

/// Whether what stands above the first header is one line without moves.
fn is_title(section: &str) -> bool {
    let lines: Vec<_> = uncommented_lines(section).take(2).collect();
    let [(_, line)] = lines[..] else { return false };
    // One word with a digit in it is more likely a move.
    !holds_moves(line) && (is_prose(line.trim()) || !line.contains(|c: char| c.is_ascii_digit()))
}

/// The first word of a header that sets something which the game does not have.
fn unknown_option<G: Game>(header: &str) -> Option<&str> {
    // A layout has a name, and a header that sets nothing says `rules=usual`.
    let is_known = |key: &str| {
        G::OPTIONS.iter().chain(&["name", "rules"]).any(|own| own.eq_ignore_ascii_case(key))
    };
    header
        .split_whitespace()
        .find(|word| word.split_once('=').is_some_and(|(key, _)| !is_known(key)))
}

/// `text` cut before each header. Even an empty text is one section.
fn sections(text: &str) -> impl Iterator<Item = &str> {
    let line_starts = text.match_indices('\n').map(|(at, _)| at + 1);
    let ends = line_starts.filter(|&at| text[at..].lines().next().and_then(header).is_some());
    ends.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

fn header_options<G: Game>(header: &str) -> Result<Options, Fault> {
    match header.split_whitespace().next().unwrap_or_default() {
        _ if header.len() > LONGEST_HEADER => {
            Err(fault!("line-too-long", kibibytes = LONGEST_HEADER >> 10))
        }
        game if game.eq_ignore_ascii_case(G::NAME) => Ok(Options::from_words(header)),
        game => Err(fault!("another-game", game = excerpt(game).to_ascii_lowercase())),
    }
}

/// The game that the first header in `text` names.
pub fn header_game(text: &str) -> Option<String> {
    Some(text.lines().find_map(header)?.split_whitespace().next()?.to_ascii_lowercase())
}

fn header(line: &str) -> Option<&str> {
    // A comment may also begin with the app's name, but does not go on to set options.
    strip_prefix_in_any_case(line.trim(), HEADER).filter(|rest| rest.contains('='))
}
