//! From bytes to text: in the encoding that a file declares, or else in the one that `chardetng` finds.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use itsutsu_kit::{Fault, fault};

/// From here upwards, control characters turn up in names that were pasted from a terminal.
const BELL: u8 = 7;
/// What stands before an encoding's name in SGF, and in KIF and XML.
const DECLARATIONS: [&[u8]; 2] = [b"CA[", b"encoding="];
/// Windows's names for encodings that the web knows by others.
const CODE_PAGES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

/// A byte that its encoding cannot explain becomes `\u{fffd}`. Binary data is refused.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    // A byte order mark overrides the encoding that is asked for.
    let (text, ..) = encoding_of(bytes).decode(bytes);
    if text.bytes().any(|byte| byte < BELL) {
        return Err(fault!("input-not-text"));
    }
    Ok(text.into_owned())
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf_16(bytes) {
        return encoding;
    }
    // Editors save a file as UTF-8 and leave its declaration as it was, and programs cut a comment short
    // in the middle of a character.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    if let Some(encoding) = declared(bytes).filter(|encoding| explains(encoding, bytes, 1)) {
        return encoding;
    }
    if explains(UTF_8, bytes, 3) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// UTF-16 is the one encoding of text that has zero bytes, and the one that `chardetng` does not know.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    // A stray zero byte does not make UTF-16, and binary data has them on both sides.
    let is_utf_16 = bytes.len().is_multiple_of(2) && 16 * even.abs_diff(odd) > bytes.len();
    is_utf_16.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let after = |mark: &[u8]| {
        let at = bytes.windows(mark.len()).position(|word| word.eq_ignore_ascii_case(mark))?;
        Some(&bytes[at + mark.len()..])
    };
    DECLARATIONS.into_iter().filter_map(after).find_map(|rest| {
        let label = rest.split(|byte| b"]\"' \r\n".contains(byte)).find(|word| !word.is_empty())?;
        let code_page =
            CODE_PAGES.iter().find(|(own, _)| label.eq_ignore_ascii_case(own.as_bytes()));
        // Latin-1 is SGF's default, which programs write over any text. It has no letters in this range.
        if label.ends_with(b"8859-1") && bytes.iter().any(|byte| (0x80..0xa0).contains(byte)) {
            return None;
        }
        let encoding = Encoding::for_label(code_page.map_or(label, |(_, name)| name.as_bytes()))?;
        encoding.is_ascii_compatible().then_some(encoding)
    })
}

/// Whether `encoding` gives at least `ratio` characters beyond ASCII for each that it cannot read.
fn explains(encoding: &'static Encoding, bytes: &[u8], ratio: usize) -> bool {
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    let unread = text.matches(char::REPLACEMENT_CHARACTER).count();
    let read = text.chars().filter(|c| !c.is_ascii()).count() - unread;
    read >= ratio * unread
}

/// Whether a file says of itself that it is text.
pub(crate) fn has_byte_order_mark(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_name_in_a_legacy_encoding_keeps_its_letters_and_its_bracket() {
        for (encoding, text) in [
            (WINDOWS_1252, "(;CA[ISO-8859-1]PW[René];B[hh])"),
            (WINDOWS_1252, "[Black \"Frédéric\"] {l’été}"),
            (WINDOWS_1252, "PB[Émile]"),
            (WINDOWS_1251, "(;PB[Владимир]PW[Сушков];B[hh])"),
            (BIG5, "(;CA[Big5]PB[成功];B[hh])"),
            (BIG5, "(;CA[CP950]PB[成功];B[hh])"),
            (GBK, "(;CA[gb2312]PB[张三];B[hh])"),
            (GBK, "(;CA[CP936]PB[张三];B[hh])"),
            (EUC_KR, "(;ca[cp949]PB[선수];B[hh])"),
            (EUC_JP, "<?xml version='1.0' encoding='EUC-JP'?><map name='山'/>"),
            (UTF_8, "(;CA[gb2312]PB[张三];B[hh])"),
            (SHIFT_JIS, "#KIF version=2.0 encoding=Shift_JIS\n先手：表"),
            (SHIFT_JIS, "(;CA[ISO-8859-1]PB[齋藤]PW[Team表];B[hh])"),
            (SHIFT_JIS, "(;CA[UTF-8]PB[秋山]PW[高梨悠介];B[hh])"),
            (SHIFT_JIS, "(;PB[秋山]PW[井上];B[hh])"),
            (SHIFT_JIS, "# name: 小屋"),
            (SHIFT_JIS, "Player: 秋山"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Ok(text));
        }
    }

    #[test]
    fn a_character_that_was_cut_short_spoils_only_itself() {
        for start in ["(;CA[UTF-8]PB[René]C[", "(;PB[山田]PW[鈴木]C["] {
            let bytes = [start.as_bytes(), b"\xe8\x89])"].concat();
            assert_eq!(decode(&bytes), Ok(format!("{start}\u{fffd}])")));
        }
    }
}
