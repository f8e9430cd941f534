//! The syntax of SGF (red-bean.com/sgf), which GGF shares. A game is read as the properties of its main
//! line, in order. Variations are counted, not kept.

use std::time::Duration;

use crate::text::{Line, excerpt, inert, normalise, plain, restored, top_lines};
use crate::{Fault, Game, Items, Named, Options, Record, Side, Verdict, fault, numbered};

/// Variations within variations. A fork at every move of the longest game nests 400 deep.
const DEEPEST: usize = 1_000;
/// On one game's main line.
const MOST_VALUES: usize = 100_000;

/// The properties that are kept as a record's tags.
const TAGS: [(&str, &str); 7] = [
    ("PB", "black"),
    ("PW", "white"),
    ("EV", "event"),
    ("GN", "title"),
    ("DT", "date"),
    ("PC", "place"),
    ("GC", "comment"),
];

/// One value. A property with several is repeated.
pub struct Property {
    /// In upper case.
    name: String,
    pub value: String,
    line: usize,
}

impl Property {
    /// The value as a move or a number is compared: plain, trimmed and in lower case.
    pub fn token(&self) -> String {
        normalise(&self.value).trim().to_ascii_lowercase()
    }

    /// Whose move this is, if it is one.
    fn mover(&self) -> Option<Side> {
        ["B", "W"].iter().position(|name| *name == self.name).map(|side| Side::ALL[side])
    }

    fn refusal(&self) -> Fault {
        fault!("bad-property", name = excerpt(&self.name), value = excerpt(&self.value))
            .at_line(self.line)
    }
}

pub struct Tree {
    properties: Vec<Property>,
    line: usize,
    variations: usize,
}

impl Tree {
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    fn tags(&self) -> Options {
        let mut tags = Options::default();
        for (name, tag) in TAGS {
            let known = self.get(name).filter(|found| !["", "?"].contains(&found.value.trim()));
            known.inspect(|found| tags.set(tag, &found.value));
        }
        if self.variations > 0 {
            tags.set("variations", self.variations);
        }
        tags
    }

    /// The side of a square board, if one is given.
    pub fn size(&self) -> Result<Option<usize>, Fault> {
        let side = |size: &Property| {
            let token = size.token();
            let (width, height) = token.split_once(':').unwrap_or((&token, &token));
            width.parse().ok().filter(|_| width == height).ok_or_else(|| size.refusal())
        };
        self.get("SZ").map(side).transpose()
    }

    /// Puts the pieces of `AB`, `AW` and `AE`, by column and row from the top left as `point` reads them.
    pub fn set_up(
        &self,
        point: impl Fn(&str) -> Option<(u8, u8)>,
        mut put: impl FnMut((u8, u8), Option<Side>),
    ) -> Result<(), Fault> {
        let mut has_moved = false;
        for property in &self.properties {
            has_moved |= property.mover().is_some();
            let Some(kind) = ["AB", "AW", "AE"].iter().position(|name| *name == property.name)
            else {
                continue;
            };
            if has_moved {
                return Err(fault!("sgf-late-set-up").at_line(property.line));
            }
            let token = property.token();
            let (from, to) = token.split_once(':').unwrap_or((&token, &token));
            let (from, to) = point(from).zip(point(to)).ok_or_else(|| property.refusal())?;
            let span = |one: u8, other: u8| one.min(other)..=one.max(other);
            for column in span(from.0, to.0) {
                span(from.1, to.1).for_each(|row| put((column, row), Side::ALL.get(kind).copied()));
            }
        }
        Ok(())
    }

    /// The side that `PL` names, or else that of the first move.
    pub fn first_mover(&self) -> Option<Side> {
        let named = |player: &Property| match player.token().as_str() {
            "b" | "1" => Some(Side::Black),
            "w" | "2" => Some(Side::White),
            _ => None,
        };
        let mut before_play =
            self.properties.iter().take_while(|property| property.mover().is_none());
        let player = before_play.find(|property| property.name == "PL");
        player.and_then(named).or_else(|| self.properties.iter().find_map(Property::mover))
    }

    /// Plays the main line, with its tags and comments. `parse` gives a move and the time that it took.
    pub fn play<G: Game>(
        &self,
        record: &mut Record<G>,
        parse: impl Fn(&str) -> Result<(G::Move, Duration), Fault>,
    ) -> Result<(), Fault> {
        record.tags = self.tags();
        let mut number = 0;
        for property in &self.properties {
            if let Some(side) = property.mover() {
                number += 1;
                let played = parse(&property.token()).and_then(|(mv, spent)| {
                    record.play_written(Some(side), mv, record.time_played().saturating_add(spent))
                });
                played.map_err(|fault| fault.at_move(number).at_line(property.line))?;
            } else if property.name == "C" {
                record.add_comment(&property.value);
            }
        }
        Ok(())
    }

    /// Makes a forced pass after the last move, and ends the game if `RE` says that it was given up.
    pub fn conclude<G: Game>(&self, record: &mut Record<G>) {
        record.finish_reading();
        self.conceder().inspect(|&side| record.concede(side));
    }

    /// The side that resigned, ran out of time or forfeited.
    fn conceder(&self) -> Option<Side> {
        let result = self.get("RE")?.token();
        let (winner, how) = result.split_once('+')?;
        let winner = ["b", "w"].iter().position(|letter| *letter == winner)?;
        ["r", "resign", "t", "time", "f", "forfeit"].contains(&how).then_some(!Side::ALL[winner])
    }
}

/// Whether a game begins outside a comment line.
fn is_sgf(text: &str) -> bool {
    Reader::new(text).find_game().is_some()
}

/// The [`top_lines`] above any game, where another format would have to begin.
pub fn lines_above(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut has_begun = false;
    top_lines(text).take_while(move |(_, line)| !std::mem::replace(&mut has_begun, is_sgf(line)))
}

/// What stands between games is skipped. A broken game spoils only itself.
pub fn trees(text: &str) -> impl Iterator<Item = Result<Tree, Fault>> {
    let mut reader = Reader::new(text);
    std::iter::from_fn(move || reader.find_game().map(|()| reader.tree()))
}

/// What `read` makes of each of [`trees`], unless `text` has none.
pub fn games<'a, G: Game>(
    text: &'a str,
    read: impl Fn(&Tree) -> Result<Record<G>, Fault> + 'a,
) -> Option<Items<'a, G>> {
    let read = move |tree: Tree| read(&tree).map_err(|fault| fault.at_line(tree.line));
    is_sgf(text).then(|| numbered(trees(text).map(move |tree| tree.and_then(&read))))
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a str,
    line: usize,
    /// Set once a game has run on to the end of the text, so that no other need do so.
    expects_unclosed: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, expects_unclosed: false }
    }

    fn take(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        let ends_line = letter == '\n' || (letter == '\r' && !self.rest.starts_with('\n'));
        self.line += usize::from(ends_line);
        match letter {
            '\r' if !ends_line => self.take(),
            '\r' => Some('\n'),
            _ => Some(letter),
        }
    }

    /// Stops after the bracket of the next `(;`.
    fn find_game(&mut self) -> Option<()> {
        let (mut starts_line, mut in_comment) = (true, false);
        loop {
            let Some(letter) = plain(self.take()?) else { continue };
            let is_mark = "#%;".contains(letter) || (letter == '/' && self.rest.starts_with('/'));
            in_comment = letter != '\n' && (in_comment || (starts_line && is_mark));
            starts_line = letter == '\n' || (starts_line && letter == ' ');
            let mut ahead = self.rest.chars().filter_map(plain).filter(|c| !c.is_whitespace());
            if letter == '(' && !in_comment && ahead.next() == Some(';') {
                return Some(());
            }
        }
    }

    /// Reads to the game's end even after a fault, so that its variations are not taken for games.
    fn tree(&mut self) -> Result<Tree, Fault> {
        let mut tree = Tree { properties: Vec::new(), line: self.line, variations: 0 };
        let (mut depth, mut name, mut name_is_used, mut on_main_line) =
            (1_usize, String::new(), false, true);
        let (mut fault, mut latest_fork, mut next_game) = (None, None, None);
        let mut refuse = |cause: Fault, line| _ = fault.get_or_insert(cause.at_line(line));
        while depth > 0 && !(self.expects_unclosed && next_game.is_some()) {
            let before = *self;
            let Some(raw) = self.take() else { break };
            match plain(raw).unwrap_or(' ') {
                '(' => {
                    (depth, latest_fork) = (depth + 1, Some(before));
                    tree.variations += usize::from(!on_main_line);
                    check_nesting(depth - 1).unwrap_or_else(|cause| refuse(cause, self.line));
                }
                ')' => (depth, on_main_line) = (depth - 1, false),
                '[' => {
                    let line = self.line;
                    let Some(value) = self.value(if raw == '[' { ']' } else { '］' }) else {
                        break;
                    };
                    let property = Property { name: short_name(&name), value, line };
                    name_is_used = true;
                    // Only a game's first node has these, so the one before may lack its bracket.
                    if ["GM", "FF", "SZ"].contains(&property.name.as_str()) {
                        next_game = next_game.or(latest_fork);
                    }
                    if on_main_line && tree.properties.len() == MOST_VALUES {
                        refuse(fault!("sgf-too-long", most = MOST_VALUES), line);
                    } else if on_main_line {
                        tree.properties.push(property);
                    }
                }
                letter if letter.is_ascii_alphabetic() => {
                    if std::mem::take(&mut name_is_used) {
                        name.clear();
                    }
                    name.extend((name.len() < 32).then_some(letter));
                }
                letter if letter == ';' || letter.is_whitespace() => {}
                letter => refuse(fault!("sgf-stray", letter = letter.to_string()), self.line),
            }
        }
        if depth > 0 {
            *self = Self { expects_unclosed: true, ..next_game.unwrap_or(*self) };
            let own = fault.filter(|fault| fault.line <= Some(self.line));
            return Err(own.unwrap_or_else(|| fault!("sgf-unclosed").at_line(tree.line)));
        }
        fault.map_or(Ok(tree), Err)
    }

    fn value(&mut self, close: char) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.take()? {
                '\\' => value.extend(Some(self.take()?).filter(|escaped| *escaped != '\n')),
                letter if letter == close => return Some(restored(&value)),
                letter => value.push(letter),
            }
        }
    }
}

/// For a variation that lies within `depth - 1` others.
pub fn check_nesting(depth: usize) -> Result<(), Fault> {
    if depth > DEEPEST { Err(fault!("nested-too-deeply", most = DEEPEST)) } else { Ok(()) }
}

/// Old files spell `B` as `Black`, where only the capitals count.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}

/// `cd` as a column and a row, from 0.
pub fn letter_pair(token: &str) -> Option<(u8, u8)> {
    match *token.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some((column - b'a', row - b'a')),
        _ => None,
    }
}

pub fn write_letter_pair((column, row): (u8, u8)) -> String {
    [column, row].map(|line| char::from(b'a' + line)).iter().collect()
}

pub fn write_property(name: &str, value: &str) -> String {
    format!("{name}[{}]", inert(value).replace('\\', "\\\\").replace(']', "\\]"))
}

pub fn write_tags(tags: &Options) -> String {
    TAGS.iter().filter_map(|(name, tag)| Some(write_property(name, tags.get(tag)?))).collect()
}

/// `AB` or `AW`, unless there are no such pieces.
pub fn write_pieces(side: Side, places: impl Iterator<Item = String>) -> String {
    let values: String = places.map(|place| format!("[{place}]")).collect();
    if values.is_empty() { values } else { format!("A{}{values}", letter(side)) }
}

/// What a file said of the move that made so many steps.
pub fn write_comment<G: Game>(record: &Record<G>, steps: usize) -> String {
    record.comment(steps).map(|text| write_property("C", text)).unwrap_or_default()
}

pub fn letter(side: Side) -> &'static str {
    ["B", "W"][side as usize]
}

/// A whole game up to its cursor. `root` holds the properties that say what game it is, `margin` is
/// what a win was by, and `write_move` gives nothing for a move that the file leaves out.
pub fn write<G: Game>(
    record: &Record<G>,
    root: &str,
    margin: &str,
    write_move: impl Fn(&G::Move) -> Option<String>,
) -> String {
    let result = match record.status().outcome().map(|outcome| outcome.verdict) {
        Some(Verdict::Win(seat)) => {
            let how = if record.was_given_up() { "R" } else { margin };
            format!("RE[{}+{how}]", letter(record.game().side(seat)))
        }
        Some(_) => "RE[0]".to_owned(),
        None => String::new(),
    };
    let mut text = format!("(;FF[4]CA[UTF-8]{root}{}{result}", write_tags(&record.tags));
    let nodes = record.turns().zip(1..).filter_map(|((mover, mv), steps)| {
        Some(format!(";{}[{}]{}", letter(mover), write_move(&mv)?, write_comment(record, steps)))
    });
    for (index, node) in nodes.enumerate() {
        text += if index % 12 == 0 { "\n" } else { "" };
        text += &node;
    }
    text + ")\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<Result<String, (String, Option<usize>)>> {
        let show = |tree: Tree| {
            let pairs =
                tree.properties.iter().map(|found| format!("{}={} ", found.name, found.value));
            pairs.collect::<String>() + &tree.variations.to_string()
        };
        trees(text)
            .map(|tree| tree.map(show).map_err(|fault| (fault.cause.id, fault.line)))
            .collect()
    }

    #[test]
    fn the_main_line_is_the_first_variation_at_every_fork() {
        let text = "title\n1 ( ;AB[aa] [bb]Black[cc](;W[dd](;B[ee])(;B[ff]))(;W[gg]C[)]))(;b[hh])";
        assert_eq!(read(text), [Ok("AB=aa AB=bb B=cc W=dd B=ee 2".into()), Ok("B=hh 0".into())]);
    }

    #[test]
    fn a_game_past_a_limit_is_refused_and_spares_the_next() {
        let nested = |depth: usize| format!("(;{}{})", "(;".repeat(depth), ")".repeat(depth));
        let long = |values: usize| format!("(;N{})", "[]".repeat(values));
        let text = [nested(DEEPEST + 1), nested(DEEPEST), long(MOST_VALUES + 1), long(MOST_VALUES)];
        let causes: Vec<_> =
            read(&text.concat()).into_iter().map(|tree| tree.err().unwrap_or_default().0).collect();
        assert_eq!(causes, ["nested-too-deeply", "", "sgf-too-long", ""]);
    }

    #[test]
    fn a_game_that_lacks_its_bracket_ends_where_the_next_begins() {
        let unclosed = |line| Err(("sgf-unclosed".into(), Some(line)));
        assert_eq!(
            read("(;GM[4];B[aa]\n(;GM[4];B[bb])\n(;GM[4](;B[cc])\n(;GM[4];B[dd])"),
            [unclosed(1), Ok("GM=4 B=bb 0".into()), unclosed(3), Ok("GM=4 B=dd 0".into())]
        );
        assert_eq!(read("(;(;GM[4])(;GM[4]))"), [Ok("GM=4 1".into())]);
    }

    #[test]
    fn any_text_survives_as_a_value() {
        let name = "a]b\\c\r\n［d］(;\u{1b}";
        assert_eq!(
            read(&format!("(;{})", write_property("PB", name))),
            [Ok(format!("PB={name} 0"))]
        );
        assert_eq!(read("（；ＰＢ［x］C[a\\\r\nb]）"), [Ok("PB=x C=ab 0".into())]);
    }

    #[test]
    fn a_broken_game_names_its_line_and_spares_the_next() {
        assert_eq!(
            read("(;B[aa]\r\n?(;W[aa]))\r(;B[bb])\n(;B[cc"),
            [
                Err(("sgf-stray".into(), Some(2))),
                Ok("B=bb 0".into()),
                Err(("sgf-unclosed".into(), Some(4)))
            ]
        );
    }
}
