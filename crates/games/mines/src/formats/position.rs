//! A `.mine` position: a `WxHxM` header, then rows of numbers and closed cells. Where the mines
//! lie is not known, so it can be shown and solved, but not played.

use itsutsu_kit::text::{Line, excerpt};
use itsutsu_kit::{Fault, Item, Options, facts, fault};

use crate::{Field, Look, Mines, Rules, Size};

/// The three numbers of a header such as `30x16x99`.
pub(super) fn header(line: &str) -> Option<[usize; 3]> {
    let numbers = line.splitn(3, ['x', 'X', '×']).map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(super) fn read(
    [width, height, mines]: [usize; 3],
    rows: &[Line],
) -> Result<Item<Mines>, Fault> {
    let size = Size::new(width, height)?;
    Rules::for_layout(&Options::default(), size, mines)?;
    if rows.len() != height {
        return Err(fault!("row-count", found = rows.len(), wanted = height));
    }
    let looks = cells(rows, width, "0-8 H F", |letter| match letter.to_ascii_uppercase() {
        // After a loss, JSMinesweeper writes `?` for each mine.
        'H' | '?' => Some(Look::Covered),
        'F' => Some(Look::Flagged),
        digit => digit.to_digit(9).map(|number| Look::Open(number as u8)),
    })?;
    for (index, look) in looks.iter().enumerate() {
        let closed =
            size.neighbours(index).filter(|&other| looks[other].number().is_none()).count();
        if let Some(number) = look.number().filter(|&number| number as usize > closed.min(mines)) {
            let fault = fault!(
                "mines-impossible-number",
                number = number,
                place = size.cell(index).to_string()
            );
            return Err(fault.at_line(rows[index / width].0));
        }
    }
    let closed = looks.iter().filter(|look| look.number().is_none()).count();
    if closed < mines {
        return Err(fault!("mines-too-few-closed", mines = mines, closed = closed));
    }
    Ok(Item::Outline {
        facts: facts! { "width": width, "height": height, "mines": mines },
        diagram: rows
            .iter()
            .map(|(_, row)| row.to_ascii_uppercase())
            .collect::<Vec<_>>()
            .join("\n"),
        rules: Err(fault!("mines-position-only")),
        view: Some(Field::new(size, mines, looks)),
    })
}

pub(super) fn write(field: &Field) -> String {
    let letter = |look: &Look| match *look {
        Look::Open(number) => char::from(b'0' + number),
        Look::Covered | Look::Questioned => 'H',
        _ => 'F',
    };
    let rows = field
        .looks()
        .chunks(field.size().width())
        .flat_map(|row| row.iter().map(letter).chain(['\n']));
    format!("{}x{}\n{}", field.size(), field.mines(), rows.collect::<String>())
}

/// Reads rows of one letter a cell.
pub(super) fn cells<T>(
    rows: &[Line],
    width: usize,
    known: &str,
    read: impl Fn(char) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let mut cells = Vec::new();
    for &(line, row) in rows {
        if row.chars().count() != width {
            return Err(
                fault!("board-row-length", row = excerpt(row), wanted = width).at_line(line)
            );
        }
        for letter in row.chars() {
            let bad = || {
                fault!("board-bad-letter", letter = letter.to_string(), known = known).at_line(line)
            };
            cells.push(read(letter).ok_or_else(bad)?);
        }
    }
    Ok(cells)
}
