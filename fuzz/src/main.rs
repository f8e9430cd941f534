//! One libFuzzer program for every parser and protocol: `ITSUTSU_FUZZ` names the target.
//! `tools/fuzz.sh` runs it, and `docs/input.md` says what is checked.

#![no_main]

#[path = "../../crates/files/tests/readers/counting.rs"]
mod counting;
mod online;
mod protocols;
mod readers;

use std::sync::LazyLock;

use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::mahjong::Mahjong;
use itsutsu_catalog::mines::Mines;
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::Fault;
use itsutsu_store::{Backup, Store};
use itsutsu_words::{Language, Words};
use libfuzzer_sys::{Corpus, fuzz_target};

use crate::protocols::{commands, replies};
use crate::readers::{binary, text};

static TARGET: LazyLock<String> =
    LazyLock::new(|| std::env::var("ITSUTSU_FUZZ").expect("ITSUTSU_FUZZ names a target"));

/// Panics if the catalogue lacks the message or one of its arguments.
fn explain(fault: &Fault) -> String {
    static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new(Language::English));
    let words = WORDS.fault(fault);
    assert!(!words.contains(char::is_control), "{words:?}");
    words
}

/// Whatever is restored can be listed, and backed up again.
fn backup(bytes: &[u8]) {
    let (store, Some(Ok(backup))) = (Store::in_memory(), Backup::open(bytes)) else { return };
    store
        .archive()
        .restore(backup)
        .flat_map(|batch| batch.faults)
        .for_each(|fault| drop(explain(&fault)));
    store.archive().career::<Gomoku>();
    store.best_times("mines");
    let again: Vec<_> = store.archive().backup().flat_map(Result::unwrap).collect();
    let again = Backup::open(&again[..]).unwrap().unwrap();
    assert!(
        store.archive().restore(again).all(|batch| batch.added == 0 && batch.faults.is_empty())
    );
}

fuzz_target!(|bytes: &[u8]| -> Corpus {
    // A format is told by its content, so a text must keep the mark that leads it to its parser.
    match TARGET.as_str() {
        "mines-text" => return text::<Mines>(bytes, ""),
        "mines-rawvf" => return text::<Mines>(bytes, "board:"),
        "gomoku-text" => return text::<Gomoku>(bytes, ""),
        "gomoku-psq" => return text::<Gomoku>(bytes, "piskvorky"),
        "gomoku-sgf" => return text::<Gomoku>(bytes, "(;"),
        "gomoku-pgn" => return text::<Gomoku>(bytes, "\"]"),
        "gomoku-rif" => return text::<Gomoku>(bytes, "<database"),
        "othello-text" => return text::<Othello>(bytes, ""),
        "othello-ggf" => return text::<Othello>(bytes, "bo["),
        "othello-sgf" => return text::<Othello>(bytes, "(;"),
        "othello-pgn" => return text::<Othello>(bytes, "\"]"),
        "mahjong-text" => return text::<Mahjong>(bytes, ""),
        "mahjong-layout" => return text::<Mahjong>(bytes, "mahjongg-layout-v"),
        "mahjong-lay" => return text::<Mahjong>(bytes, "kyodai "),
        "mahjong-map" => return text::<Mahjong>(bytes, "<map"),
        "mahjong-mah" => return text::<Mahjong>(bytes, "\"map\""),
        "hasami-text" => return text::<Hasami>(bytes, ""),
        "hasami-kif" => return text::<Hasami>(bytes, "手"),
        "mines-mbf" => binary::<Mines>(bytes, "mbf"),
        "mines-avf" => binary::<Mines>(bytes, "avf"),
        "mines-rmv" => binary::<Mines>(bytes, "rmv"),
        "mines-evf" => binary::<Mines>(bytes, "evf"),
        "othello-wtb" => binary::<Othello>(bytes, "wtb"),
        "gomoku-lib" => binary::<Gomoku>(bytes, "lib"),
        "ids" => readers::ids(bytes),
        "sgf" => readers::sgf(bytes),
        "header" => readers::header(bytes),
        "link" => readers::link(bytes),
        "decoding" => readers::decoding(bytes),
        "save" => readers::save(bytes),
        "backup" => backup(bytes),
        "online-requests" => online::requests(bytes),
        "online-replies" => online::replies(bytes),
        "nboard" => commands::<Othello>(bytes, "nboard"),
        "gtp" => commands::<Othello>(bytes, "gtp"),
        "gomocup" => commands::<Gomoku>(bytes, "gomocup"),
        "usi" => commands::<Hasami>(bytes, "usi"),
        "replies-nboard" => replies::<Othello>(bytes, "nboard"),
        "replies-gtp" => replies::<Othello>(bytes, "gtp"),
        "replies-gomocup" => replies::<Gomoku>(bytes, "gomocup"),
        "replies-usi" => replies::<Hasami>(bytes, "usi"),
        other => panic!("there is no target {other}"),
    }
    Corpus::Keep
});
