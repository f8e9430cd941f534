//! Formats that players have and that we do not read. Each gets one message that names it.

use itsutsu_kit::{Fault, fault};

const ARCHIVES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "zip"),
    (b"PK\x05\x06", "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "RAR"),
    (b"\xfd7zXZ", "xz"),
    (b"BZh91AY", "bzip2"),
];
const SIGNATURES: [(&[u8], &str); 5] = [
    (b"\x11\x4d", "MVF (Minesweeper Clone)"),
    (b"\xffRenLib", "RenLib"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"SQLite format 3", "SQLite"),
];
/// Binary formats that have no signature.
const EXTENSIONS: [(&str, &str); 5] = [
    ("mvf", "MVF (Minesweeper Clone)"),
    ("mvr", "MVR (Minesweeper X)"),
    ("umf", "UMF (Minesweeper Clone)"),
    ("fsvf", "FSVF (Freesweeper)"),
    ("pos", BINARY_POS),
];
const BINARY_POS: &str = "POS (binary)";

/// Why a file cannot be read, if it is of one of these.
pub(crate) fn refusal(bytes: &[u8], extension: Option<&str>, is_text: bool) -> Option<Fault> {
    if let Some((_, format)) = ARCHIVES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(fault!("input-archive", format = *format));
    }
    let format = if let Some((_, name)) = SIGNATURES.iter().find(|(own, _)| bytes.starts_with(own))
    {
        name
    } else if is_binary_pos(bytes) {
        BINARY_POS
    } else {
        EXTENSIONS.iter().find(|(own, _)| !is_text && Some(*own) == extension)?.1
    };
    Some(fault!("input-foreign", format = format))
}

/// A count of moves, and a byte for each point of a 15×15 board. That can pass for text.
fn is_binary_pos(bytes: &[u8]) -> bool {
    const POINTS: u8 = 15 * 15;
    let [count, points @ ..] = bytes else { return false };
    let is_new = |(index, point): (usize, &u8)| *point < POINTS && !points[..index].contains(point);
    usize::from(*count) == points.len()
        && (points.first() == Some(&(POINTS / 2)) || str::from_utf8(points).is_err())
        && points.iter().enumerate().all(is_new)
}
