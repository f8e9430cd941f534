//! From bytes to text, in the encodings that people save files in.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itsutsu_kit::{Fault, fault};

/// By byte order mark; else UTF-16 if it starts like ASCII in UTF-16; else UTF-8; else Shift_JIS.
/// The last resort takes any byte, so that a name in some other encoding does not spoil a file.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (candidates, bytes) = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => (vec![encoding], &bytes[mark..]),
        (None, [1..=255, 0, ..]) => (vec![UTF_16LE], bytes),
        (None, [0, 1..=255, ..]) => (vec![UTF_16BE], bytes),
        (None, _) => (vec![UTF_8, SHIFT_JIS, WINDOWS_1252], bytes),
    };
    let text = candidates
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    let is_binary = |text: &str| text.bytes().any(|byte| byte < b'\t');
    text.filter(|text| !is_binary(text)).map(Into::into).ok_or_else(|| fault!("input-not-text"))
}
