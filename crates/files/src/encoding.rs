//! From bytes to text, in the encodings that people save files in.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itsutsu_kit::{Fault, fault};

const BELL: u8 = 7;

/// By byte order mark; else UTF-16 if a line end or else its start looks so; else UTF-8; else Shift_JIS.
/// The last resort takes any byte, so that a name in some other encoding does not spoil a file.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let line_end = bytes.chunks_exact(2).find(|unit| matches!(unit, [b'\n', 0] | [0, b'\n']));
    // A stray zero byte does not make UTF-16.
    let line_end =
        line_end.filter(|_| 16 * bytes.iter().filter(|&&byte| byte == 0).count() > bytes.len());
    let (candidates, bytes) = match (Encoding::for_bom(bytes), line_end.unwrap_or(bytes)) {
        (Some((encoding, mark)), _) => (vec![encoding], &bytes[mark..]),
        (None, [1..=255, 0, ..]) => (vec![UTF_16LE], bytes),
        (None, [0, 1..=255, ..]) => (vec![UTF_16BE], bytes),
        (None, _) => (vec![UTF_8, SHIFT_JIS, WINDOWS_1252], bytes),
    };
    let text = candidates
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    // From the bell upwards, control characters turn up in names that were pasted from a terminal.
    let is_binary = |text: &str| text.bytes().any(|byte| byte < BELL);
    text.filter(|text| !is_binary(text)).map(Into::into).ok_or_else(|| fault!("input-not-text"))
}

/// Whether a file says of itself that it is text.
pub(crate) fn has_byte_order_mark(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}
