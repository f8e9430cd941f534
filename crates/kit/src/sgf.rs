//! The syntax of SGF (red-bean.com/sgf), which GGF shares. A game is read as the properties of its main
//! line, in order. Variations are counted, not kept, so nesting costs no memory and has no limit.

use crate::text::{excerpt, normalise, plain};
use crate::{Fault, Game, Named, Options, Record, Side, Verdict, fault};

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
    pub name: String,
    pub value: String,
    pub line: usize,
}

impl Property {
    /// The value as a move or a number is compared: plain, trimmed and in lower case.
    pub fn token(&self) -> String {
        normalise(&self.value).trim().to_ascii_lowercase()
    }

    /// Whose move this is, if it is one.
    pub fn mover(&self) -> Option<Side> {
        ["B", "W"].iter().position(|name| *name == self.name).map(|side| Side::ALL[side])
    }

    pub fn refusal(&self) -> Fault {
        fault!("bad-property", name = excerpt(&self.name), value = excerpt(&self.value))
            .at_line(self.line)
    }
}

pub struct Tree {
    pub properties: Vec<Property>,
    pub line: usize,
    variations: usize,
}

impl Tree {
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    pub fn tags(&self) -> Options {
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
            for column in from.0..=to.0 {
                (from.1..=to.1).for_each(|row| put((column, row), Side::ALL.get(kind).copied()));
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

    /// Plays the main line, and then a resignation if `RE` has one.
    pub fn play<G: Game>(
        &self,
        record: &mut Record<G>,
        parse: impl Fn(&Property) -> Result<G::Move, Fault>,
    ) -> Result<(), Fault> {
        let moves =
            self.properties.iter().filter_map(|property| Some((property.mover()?, property)));
        for ((side, property), number) in moves.zip(1..) {
            let played = parse(property)
                .and_then(|mv| record.play_written(Some(side), mv, record.time_played()));
            played.map_err(|fault| fault.at_move(number).at_line(property.line))?;
        }
        record.finish_reading();
        match self.get("RE").map(Property::token).as_deref() {
            Some("b+r" | "b+resign") => record.concede(Side::White),
            Some("w+r" | "w+resign") => record.concede(Side::Black),
            _ => {}
        }
        record.tags = self.tags();
        Ok(())
    }
}

/// Whether a game begins outside a comment line.
pub fn is_sgf(text: &str) -> bool {
    Reader { rest: text, line: 1 }.find_game().is_some()
}

/// What stands between games is skipped. A broken game spoils only itself.
pub fn trees(text: &str) -> impl Iterator<Item = Result<Tree, Fault>> {
    let mut reader = Reader { rest: text, line: 1 };
    std::iter::from_fn(move || reader.find_game().map(|()| reader.tree()))
}

#[derive(Clone)]
struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

impl Reader<'_> {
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
            in_comment = letter != '\n' && (in_comment || (starts_line && "#%".contains(letter)));
            starts_line = letter == '\n';
            let mut ahead = self.rest.chars().filter_map(plain).filter(|c| !c.is_whitespace());
            if letter == '(' && !in_comment && ahead.next() == Some(';') {
                return Some(());
            }
        }
    }

    fn tree(&mut self) -> Result<Tree, Fault> {
        let mut tree = Tree { properties: Vec::new(), line: self.line, variations: 0 };
        let (mut depth, mut name, mut name_is_used, mut on_main_line) =
            (1_usize, String::new(), false, true);
        let unclosed = fault!("sgf-unclosed").at_line(tree.line);
        while depth > 0 {
            let raw = self.take().ok_or_else(|| unclosed.clone())?;
            match plain(raw).unwrap_or(' ') {
                '(' => {
                    depth += 1;
                    tree.variations += usize::from(!on_main_line);
                }
                ')' => (depth, on_main_line) = (depth - 1, false),
                '[' => {
                    let line = self.line;
                    let value = self.value(if raw == '[' { ']' } else { '］' });
                    let value = value.ok_or_else(|| unclosed.clone())?;
                    name_is_used = true;
                    if on_main_line {
                        tree.properties.push(Property { name: short_name(&name), value, line });
                    }
                }
                letter if letter.is_ascii_alphabetic() => {
                    if std::mem::take(&mut name_is_used) {
                        name.clear();
                    }
                    name.extend((name.len() < 32).then_some(letter));
                }
                letter if letter == ';' || letter.is_whitespace() => {}
                letter => {
                    return Err(fault!("sgf-stray", letter = letter.to_string()).at_line(self.line));
                }
            }
        }
        Ok(tree)
    }

    fn value(&mut self, close: char) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.take()? {
                '\\' => value.extend(Some(self.take()?).filter(|escaped| *escaped != '\n')),
                letter if letter == close => return Some(value),
                letter => value.push(letter),
            }
        }
    }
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
    format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
}

pub fn write_tags(tags: &Options) -> String {
    TAGS.iter().filter_map(|(name, tag)| Some(write_property(name, tags.get(tag)?))).collect()
}

/// `AB` or `AW`, unless there are no such pieces.
pub fn write_pieces(side: Side, places: impl Iterator<Item = String>) -> String {
    let values: String = places.map(|place| format!("[{place}]")).collect();
    if values.is_empty() { values } else { format!("A{}{values}", letter(side)) }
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
    let nodes = record.turns().filter_map(|(mover, mv)| {
        write_move(&mv).map(|value| format!(";{}[{value}]", letter(mover)))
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
        let deep = "(;B[aa]".repeat(200_000) + &")".repeat(200_000);
        assert_eq!(trees(&deep).next().unwrap().unwrap().properties.len(), 200_000);
    }

    #[test]
    fn any_text_survives_as_a_value() {
        let name = "a]b\\c\n［d］(;";
        assert_eq!(
            read(&format!("(;{})", write_property("PB", name))),
            [Ok(format!("PB={name} 0"))]
        );
        assert_eq!(read("（；ＰＢ［x］C[a\\\r\nb]）"), [Ok("PB=x C=ab 0".into())]);
    }

    #[test]
    fn a_broken_game_names_its_line_and_spares_the_next() {
        assert_eq!(
            read("(;B[aa]\r\n?)\r(;B[bb])\n(;B[cc"),
            [
                Err(("sgf-stray".into(), Some(2))),
                Ok("B=bb 0".into()),
                Err(("sgf-unclosed".into(), Some(4)))
            ]
        );
    }
}
