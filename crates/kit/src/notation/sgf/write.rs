//! From a record to text.

use super::{TAGS, clock};
use crate::text::{inert, normalise};
use crate::{Concession, Game, Options, Record, Side, Verdict};

pub fn write_letter_pair((column, row): (u8, u8)) -> String {
    [column, row].map(|line| char::from(b'a' + line)).iter().collect()
}

pub fn write_property(name: &str, value: &str) -> String {
    let mut text = format!("{name}[");
    for letter in inert(value).chars() {
        // After a letter, an opening bracket would look like a property that the value has swallowed.
        let follows_letter = text.ends_with(|c: char| c.is_ascii_alphabetic());
        if letter == '\\' || letter == ']' || (letter == '[' && follows_letter) {
            text.push('\\');
        }
        text.push(letter);
    }
    text + "]"
}

fn write_tags(tags: &Options) -> String {
    let write = |&(name, tag): &(&str, &str)| match (name, tags.get(tag)?) {
        ("DT", date) => Some(write_property(name, &iso_date(date)?)),
        (_, value) => Some(write_property(name, value)),
    };
    TAGS.iter().filter_map(write).collect()
}

/// The only form that `DT` may have: `2003-12-15`, `2003-12`, `2003` or a list of such.
fn iso_date(date: &str) -> Option<String> {
    let date = normalise(date);
    let mut numbers = date.trim().split(|c: char| !c.is_ascii_digit());
    let year = numbers.next().filter(|year| year.len() == 4)?.to_owned();
    if date.contains(',') && date.chars().all(|c| c.is_ascii_digit() || ",-".contains(c)) {
        return Some(date);
    }
    let rest = numbers.zip([12, 31]).map_while(|(number, most)| {
        number.parse().ok().filter(|number: &u8| (1..=most).contains(number))
    });
    Some(rest.fold(year, |date, number| format!("{date}-{number:02}")))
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
    mut write_move: impl FnMut(&G::Move) -> Option<String>,
) -> String {
    let result = match record.status().outcome().map(|outcome| outcome.verdict) {
        Some(Verdict::Win(seat)) => {
            let how = match record.concession() {
                _ if !record.was_given_up() => margin,
                Concession::Resignation => "R",
                Concession::Time => "T",
                Concession::Forfeit => "F",
            };
            format!("RE[{}+{how}]", letter(record.game().side(seat)))
        }
        Some(_) => "RE[0]".to_owned(),
        None => match record.stated_score() {
            Some(0) => "RE[0]".to_owned(),
            Some(score @ 1..) => format!("RE[B+{score}]"),
            Some(score) => format!("RE[W+{}]", score.unsigned_abs()),
            None => String::new(),
        },
    };
    let control = record.time_control().map(clock::write_control).unwrap_or_default();
    let mut text = format!("(;FF[4]CA[UTF-8]{root}{}{control}{result}", write_tags(&record.tags));
    let nodes = record.turns().zip(1..).filter_map(|((mover, mv), steps)| {
        let mut node = format!(";{}[{}]", letter(mover), write_move(&mv)?);
        node.extend(record.clock_reading(steps - 1).map(|left| clock::write_reading(mover, left)));
        node.extend(record.comment(steps).map(|text| write_property("C", text)));
        Some(node)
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

    #[test]
    fn a_date_is_written_in_iso_form_as_far_as_it_is_known() {
        for (date, iso) in [
            ("2003.12.15_12:33:18.MST", Some("2003-12-15")),
            ("２０２６年1月5日", Some("2026-01-05")),
            ("2003.??.??", Some("2003")),
            ("1996-05-06,07", Some("1996-05-06,07")),
            ("????.??.??", None),
            ("1071516798", None),
        ] {
            assert_eq!(iso_date(date).as_deref(), iso);
        }
    }
}
