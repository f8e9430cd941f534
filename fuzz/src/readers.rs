//! The targets that read a file or a text form.

use itsutsu_catalog::mahjong::Mahjong;
use itsutsu_catalog::mines::Mines;
use itsutsu_catalog::{Visitor, visit};
use itsutsu_files::{Input, decode, link};
use itsutsu_kit::conformance::check_item;
use itsutsu_kit::sgf::{letter_pair, trees, write_property};
use itsutsu_kit::text::inert;
use itsutsu_kit::{Fault, Formats, HEADER, Item, Options, Record, Save, header_game};
use libfuzzer_sys::Corpus;

use crate::{TARGET, counting, explain};

fn check<G: Formats>(item: Result<Item<G>, Fault>) {
    match item {
        Ok(item) => {
            check_item(&item);
            if let Item::Game(record) = &item {
                for remark in record.remarks() {
                    explain(&remark.into());
                }
            }
        }
        Err(fault) => drop(explain(&fault)),
    }
}

fn check_all<G: Formats>(text: &str) {
    let mut count = 0;
    itsutsu_kit::read::<G>(text, &Options::default(), |item| {
        check(item);
        count += 1;
        count < 8
    });
    assert!(count > 0, "neither a game nor a fault");
}

pub fn text<G: Formats>(bytes: &[u8], mark: &str) -> Corpus {
    let text = String::from_utf8_lossy(bytes);
    if !text.to_ascii_lowercase().contains(mark) {
        return Corpus::Reject;
    }
    check_all::<G>(&text);
    counting::check::<G>(&TARGET, &text);
    Corpus::Keep
}

/// The input also stands in for any file beside it.
pub fn binary<G: Formats>(bytes: &[u8], extension: &str) {
    let games = G::read_archive(bytes, Some(extension), &|_| Some(bytes.to_vec()));
    games.into_iter().flatten().take(8).for_each(check);
    G::read_binary(bytes, Some(extension), &Options::default()).into_iter().for_each(check);
}

pub fn ids(bytes: &[u8]) {
    fn id<G: Formats>(text: &str) {
        match text.parse::<G::Start>() {
            Ok(start) => {
                assert_eq!(start.to_string().parse().as_ref(), Ok(&start));
                check_all::<G>(&start.to_string());
            }
            Err(fault) => drop(explain(&fault)),
        }
    }
    let text = String::from_utf8_lossy(bytes);
    id::<Mines>(text.trim());
    id::<Mahjong>(text.trim());
}

pub fn sgf(bytes: &[u8]) {
    for tree in trees(&String::from_utf8_lossy(bytes)) {
        let Ok(tree) = tree.map_err(|fault| explain(&fault)) else { continue };
        tree.size().map(drop).unwrap_or_else(|fault| drop(explain(&fault)));
        tree.set_up(letter_pair, |_, _| {}).unwrap_or_else(|fault| drop(explain(&fault)));
        for property in ["PB", "PW", "C"].into_iter().filter_map(|name| tree.get(name)) {
            let written = format!("(;{})", write_property("C", &property.value));
            let again = trees(&written).next().expect("it is a game").expect("it is whole");
            assert_eq!(
                inert(&again.get("C").expect("it was written").value),
                inert(&property.value)
            );
        }
    }
}

pub fn header(bytes: &[u8]) {
    struct Read<'a>(&'a str);
    impl Visitor for Read<'_> {
        type Output = ();

        fn visit<G: Formats>(self) {
            check_all::<G>(self.0);
        }
    }
    let text = String::from_utf8_lossy(bytes);
    header_game(&text).and_then(|game| visit(&game, Read(&text)));
}

/// Any text may follow a link's `#`, and any record comes back from its link.
pub fn link(bytes: &[u8]) {
    const PAGE: &str = "https://example.org/";
    let text = String::from_utf8_lossy(bytes);
    header(link::open(format!("{PAGE}#{text}")).as_bytes());
    let record = format!("{HEADER}othello {text}");
    assert_eq!(link::open(link::to(PAGE, &record)), record.trim_end());
}

/// From bytes to text, and from there to the game that a file is for.
pub fn decoding(bytes: &[u8]) {
    if let Ok(text) = decode(bytes) {
        let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let again = decode(&units.flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        assert_eq!(again, Ok(text));
    }
    if let Err(fault) = Input::stream("file.txt", bytes).map(|input| input.game()) {
        explain(&fault);
    }
}

pub fn save(bytes: &[u8]) {
    struct Replay<'a>(&'a Save);
    impl Visitor for Replay<'_> {
        type Output = ();

        fn visit<G: Formats>(self) {
            check(self.0.record::<G>().map(Record::whole).map(Item::Game));
        }
    }
    match Save::from_json(&String::from_utf8_lossy(bytes)) {
        Ok(save) => drop(visit(&save.game, Replay(&save))),
        Err(fault) => drop(explain(&fault)),
    }
}
