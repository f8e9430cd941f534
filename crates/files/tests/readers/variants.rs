//! Each sample, saved in each way that people save files.

use encoding_rs::SHIFT_JIS;
use itsutsu_files::Input;
use itsutsu_kit::conformance::{cause, full_width};

use crate::{sample, samples, show};

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn shift_jis(text: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = SHIFT_JIS.encode(text);
    assert!(!is_lossy);
    bytes.into()
}

type Variant = (&'static str, fn(&str) -> Vec<u8>);

const VARIANTS: [Variant; 24] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("CR CR LF", |text| text.replace('\n', "\r\r\n").into()),
    ("BOM", |text| format!("\u{feff}{text}").into()),
    ("UTF-16LE", |text| utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
    ("UTF-16BE", |text| utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
    ("UTF-16LE, no BOM", |text| utf_16(text, u16::to_le_bytes)),
    ("UTF-16BE, no BOM, Japanese title", |text| {
        utf_16(&format!("棋譜集\n{text}"), u16::to_be_bytes)
    }),
    ("Shift_JIS", |text| shift_jis(&format!("十番勝負の表\n{text}").replace('\n', "\r\n"))),
    ("upper case", |text| text.to_uppercase().into()),
    ("full-width letters and digits", |text| full_width(text, char::is_ascii_alphanumeric).into()),
    ("full-width digits", |text| full_width(text, char::is_ascii_digit).into()),
    ("full-width throughout", |text| full_width(text, char::is_ascii_graphic).into()),
    ("blank lines around", |text| format!("\n \n{text}\n\n").into()),
    ("blank lines between", |text| text.replace('\n', "\n\n").into()),
    ("trailing spaces", |text| text.replace('\n', " \t\u{3000}\n").into()),
    ("indented", |text| format!("  {}", text.replace('\n', "\n  ")).into()),
    ("title", |text| format!("Club games & puzzles v2, 2026/01/05\n{text}").into()),
    ("title in brackets", |text| format!("[Club] games (spring)\n\n{text}").into()),
    ("comments", |text| format!("{}{text}", "# A <map> \"map\" (; note\n".repeat(150)).into()),
    ("title and comments", |text| format!("Club games\n// (; kept\n; from 2026\n{text}").into()),
    ("no final newline", |text| text.trim_end().into()),
    ("Ctrl+Z at the end", |text| format!("{text}\u{1a}").into()),
    ("Markdown fence", |text| format!("```\n{text}```\n").into()),
];

#[test]
fn every_variant_of_every_text_gives_the_clean_result() {
    let mut wrong = Vec::new();
    for (sample, text) in samples().filter_map(|sample| sample.text().map(|text| (sample, text))) {
        let clean = show(sample.game, &sample.name, &sample.bytes);
        assert!(clean.iter().all(Result::is_ok), "{}: {clean:?}", sample.name);
        for (variant, save) in VARIANTS {
            let mut read = show(sample.game, &sample.name, &save(&text));
            // Only its case tells a Hasami shogi piece's side.
            if (sample.name.as_str(), variant) == ("hasami-text.txt", "upper case") {
                assert_eq!(cause(read[1].as_ref().unwrap_err()), "hasami-all-capitals");
                read[1] = clean[1].clone();
            }
            if read != clean {
                wrong.push(format!("{}, {variant}: {read:?}", sample.name));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_extension_changes_nothing() {
    for sample in samples() {
        let (stem, _) = sample.name.rsplit_once('.').unwrap();
        let clean = show(sample.game, &sample.name, &sample.bytes);
        assert!(clean.iter().all(Result::is_ok), "{}: {clean:?}", sample.name);
        for extension in ["TXT", "avf", "mbf", "wtb", "sgf", "kif", "layout"] {
            let name = format!("{stem}.{extension}");
            assert_eq!(show(sample.game, &name, &sample.bytes), clean, "{name}");
        }
    }
}

#[test]
fn a_format_names_its_game_under_any_extension() {
    let names_it = |name: &str| !name.contains("-text") || name.contains("record");
    for sample in samples().filter(|sample| names_it(&sample.name)) {
        for name in ["a.txt", "a.kif", "a.mbf"] {
            let game = Input::stream(name, &sample.bytes[..]).unwrap().game();
            assert_eq!(game.as_deref(), Some(sample.game), "{}", sample.name);
        }
    }
}

#[test]
fn a_minefield_in_utf_16_is_not_taken_for_mbf() {
    let rows = format!("*.....\n{}\n", "......\n".repeat(5));
    let wide = utf_16(&format!("\u{feff}{rows}"), u16::to_be_bytes);
    assert_eq!(wide.len(), 4 + 2 * usize::from(b'*'));
    assert_eq!(show("mines", "a.txt", &wide), show("mines", "a.txt", rows.as_bytes()));
}

#[test]
fn json_may_be_spread_over_lines() {
    for (game, name) in [("mines", "mines-text.json"), ("mahjong", "mahjong-text.json")] {
        let line = sample(name);
        let spread = format!("{:#}\n", line.parse::<serde_json::Value>().unwrap());
        let [lines, spread] =
            [line, spread].map(|text| show(game, name, text.repeat(2).as_bytes()));
        assert!(lines == spread && matches!(lines[..], [Ok(_), Ok(_)]), "{spread:?}");
    }
}

#[test]
fn a_stray_zero_byte_is_not_taken_for_utf_16() {
    let read = show("hasami", "a.txt", b"startpos moves 5i5e 5a5d\0\n");
    assert_eq!(cause(read[0].as_ref().unwrap_err()), "input-not-text");
}
