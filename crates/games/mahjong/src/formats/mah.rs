//! `.mah`: JSON boards, alone in a list or under `boards`. A `map` is `[z, rows]` for each layer, a row is
//! `[y, cells]`, and cells are one `x`, or a list of `x` and `[x, count]`.

use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, fault};
use serde_json::Value;

use super::{Design, Designs, in_layout};

pub(super) fn read(text: &str) -> Option<Designs<'_>> {
    let lowercase = text.to_ascii_lowercase();
    let start = text
        .find(['{', '['])
        .filter(|_| ["\"map\"", "\"mah\""].iter().any(|key| lowercase.contains(key)))?;
    let lines_above = text[..start].matches('\n').count();
    let files = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>();
    Some(Box::new(files.flat_map(move |file| match file {
        Ok(file) => boards(&file).map(read_board).collect(),
        Err(error) => vec![Err(
            fault!("not-json", column = error.column()).at_line(lines_above + error.line()),
        )],
    })))
}

fn field<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object
        .as_object()?
        .iter()
        .find(|(own, _)| own.eq_ignore_ascii_case(key))
        .map(|(_, value)| value)
}

/// The entries of a list; anything else stands for a list of one.
fn entries(value: &Value) -> std::slice::Iter<'_, Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter()
}

fn boards(file: &Value) -> impl Iterator<Item = &Value> {
    entries(field(file, "boards").unwrap_or(file))
}

fn read_board(board: &Value) -> Result<Design, Fault> {
    let name = field(board, "name").and_then(Value::as_str).unwrap_or_default();
    let mut design = Design { name: name.to_owned(), ..Design::default() };
    let map = field(board, "map").ok_or_else(|| misshapen(board));
    map.and_then(|map| read_map(map, &mut design)).map_err(|fault| in_layout(name, fault))?;
    Ok(design)
}

fn read_map(map: &Value, design: &mut Design) -> Result<(), Fault> {
    for layer in entries(map) {
        let (z, rows) = numbered(layer)?;
        for row in entries(rows) {
            let (y, cells) = numbered(row)?;
            for cell in entries(cells) {
                let (x, count) = if cell.is_array() {
                    numbered(cell)?
                } else {
                    (number(cell)?, &Value::from(1))
                };
                (0..number(count)?)
                    .try_for_each(|index| design.add([x.saturating_add(2 * index), y, z]))?;
            }
        }
    }
    Ok(())
}

fn numbered(pair: &Value) -> Result<(usize, &Value), Fault> {
    match pair.as_array().map(Vec::as_slice) {
        Some([first, second]) => Ok((number(first)?, second)),
        _ => Err(misshapen(pair)),
    }
}

fn number(value: &Value) -> Result<usize, Fault> {
    value.as_u64().and_then(|number| number.try_into().ok()).ok_or_else(|| misshapen(value))
}

fn misshapen(value: &Value) -> Fault {
    fault!("mahjong-mah-shape", text = excerpt(&value.to_string()))
}
