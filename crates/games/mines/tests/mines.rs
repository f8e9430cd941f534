//! Tests named `mN_…` cover item N of the Minesweeper checklist in `docs/behaviour.md`.

use std::collections::HashSet;
use std::time::Duration;

use itsutsu_kit::conformance::{self, data_lines, items, record, refusal};
use itsutsu_kit::{Command, Formats, Game, Item, Options, Player, Record, Rng, Session, Status};
use itsutsu_mines::{Cell, Look, Mines, Size};
use serde_json::{Value, json};

/// Two mines, and an opening in the bottom left.
const FIELD: &str = "*..*/..../..../....";

fn played(options: &str, layout: &str, moves: &str) -> Record<Mines> {
    let id = record::<Mines>(options, layout).start().to_string();
    record(options, &format!("{id} moves {moves}"))
}

fn refused(options: &str, moves: &str) -> String {
    let id = record::<Mines>(options, FIELD).start().to_string();
    refusal::<Mines>(options, &format!("{id} moves {moves}")).cause.id
}

/// The field's rows as text play shows them.
fn seen(record: &Record<Mines>) -> String {
    let diagram = Mines::diagram(record.game().view());
    let rows = diagram.lines().filter_map(|line| Some(line.split_once('|')?.1.replace(' ', "")));
    rows.collect::<Vec<_>>().join("/")
}

fn ending(record: &Record<Mines>) -> Option<&'static str> {
    record.ending().map(|outcome| outcome.reason)
}

fn generate(options: &str, seed: u64) -> Record<Mines> {
    let (facts, _) = Mines::generate(&Options::from_words(options), &mut Rng::new(seed)).unwrap();
    record("", facts["id"].as_str().unwrap())
}

fn mines_of(record: &Record<Mines>) -> Vec<bool> {
    let mut game = record.game().clone();
    game.reveal();
    game.view().looks().iter().map(|look| *look == Look::Mine).collect()
}

#[test]
fn conforms_under_every_option() {
    for options in [
        "",
        "start=safe flags=strict",
        "start=opening size=30x4",
        "start=safe size=1x1",
        "size=6x6 mines=2",
    ] {
        conformance::check::<Mines>(options, 12);
    }
}

#[test]
fn m1_a_field_has_any_size_up_to_the_limit() {
    for (options, area) in [("size=1x256", 256), ("size=7x3", 21), ("size=256x256", 65_536)] {
        assert_eq!(generate(&format!("{options} start=safe"), 0).game().view().looks().len(), area);
    }
    for (options, cause) in [
        ("size=0x0", "mines-no-cells"),
        ("size=257x9", "mines-too-large"),
        ("size=nine", "mines-not-a-size"),
        ("size=3x3 mines=9 start=safe", "mines-too-many"),
        ("size=3x4 mines=4", "mines-no-room-for-opening"),
        ("size=16x16 mines=240", "mines-too-dense"),
        ("first=9,0", "off-the-board"),
    ] {
        let fault = Mines::generate(&Options::from_words(options), &mut Rng::new(0)).unwrap_err();
        assert_eq!(fault.cause.id, cause, "{options}");
    }
}

#[test]
fn m2_m3_m4_m5_m6_the_presets_have_their_sizes_and_beginner_is_the_default() {
    for (options, expected) in [
        ("", [9, 9, 10]),
        ("preset=beginner", [9, 9, 10]),
        ("preset=intermediate", [16, 16, 40]),
        ("preset=expert", [30, 16, 99]),
        ("preset=super-expert", [48, 24, 256]),
        ("preset=maniac", [64, 48, 777]),
    ] {
        let facts = Mines::facts(&generate(options, 0));
        assert_eq!(json!([facts["width"], facts["height"], facts["mines"]]), json!(expected));
    }
}

#[test]
fn m7_other_sizes_follow_the_formula() {
    for (width, height, mines) in [
        (7, 7, 6),
        (27, 3, 10),
        (32, 8, 40),
        (239, 2, 98),
        (24, 20, 99),
        (36, 32, 275),
        (96, 32, 777),
    ] {
        assert_eq!(Size::new(width, height).unwrap().usual_mines(), mines, "{width}x{height}");
    }
}

#[test]
fn m8_every_deal_differs_and_any_cell_but_the_first_may_hold_a_mine() {
    let deals: HashSet<_> = (0..400).map(|seed| mines_of(&generate("start=safe", seed))).collect();
    assert_eq!(deals.len(), 400);
    assert!(deals.iter().all(|mines| mines.iter().filter(|&&mine| mine).count() == 10));
    for index in (0..81).filter(|&index| index != 40) {
        let hits = deals.iter().filter(|mines| mines[index]).count();
        assert!((25..=75).contains(&hits), "cell {index} had {hits} mines where 50 are expected");
    }
}

#[test]
fn m11_the_first_cell_is_safe_and_shows_a_number_only_in_classic_dealing() {
    let first = |options: &str, seed| {
        generate(&format!("{options} first=0,0"), seed).game().view().looks()[0]
    };
    assert!((0..50).all(|seed| first("start=safe size=3x3 mines=8", seed) == Look::Open(3)));
    assert!((0..50).all(|seed| first("start=opening mines=60", seed) == Look::Open(0)));
    assert!((0..50).all(|seed| first("", seed) == Look::Open(0)));
}

#[test]
fn m12_a_number_counts_up_to_eight_neighbours_and_edges_do_not_wrap() {
    assert_eq!(seen(&played("", "***./*.*./***.", "1,1 3,1")), "####/#8#3/####");
    assert_eq!(seen(&played("", "..*/*../...", "2,1 0,0")), "1##/##1/###");
}

#[test]
fn m13_a_zero_opens_every_connected_zero_and_their_rim() {
    assert_eq!(seen(&played("", FIELD, "0,3")), "####/1111/..../....");
}

#[test]
fn m17_an_open_cell_takes_no_flag_nor_any_cell_before_the_first_with_strict_flags() {
    assert_eq!(refused("", "0,3 f0,3"), "mines-already-open");
    assert_eq!(refused("flags=strict", "f0,0"), "mines-open-first");
}

#[test]
fn m18_m26_a_mine_loses_and_shows_the_whole_field() {
    let lost = played("", FIELD, "0,3 f1,0 0,0");
    assert_eq!(
        (ending(&lost), seen(&lost).as_str()),
        (Some("end-hit-mine"), "@11*/1111/..../....")
    );
}

#[test]
fn m19_a_strict_flag_is_right_and_permanent_or_it_loses() {
    assert_eq!(ending(&played("flags=strict", FIELD, "0,3 f1,0")), Some("end-wrong-flag"));
    assert_eq!(refused("flags=strict", "0,3 f0,0 f0,0"), "mines-flag-stays");
}

#[test]
fn m19_a_free_flag_is_harmless_protects_its_cell_and_comes_off() {
    assert_eq!(seen(&played("", FIELD, "f3,3 0,3")), "####/1111/..../...F");
    assert_eq!(refused("", "f0,0 0,0"), "mines-flagged");
    assert_eq!(seen(&played("", FIELD, "f1,0 f1,0 1,0")), "#1##/####/####/####");
}

#[test]
fn m20_m21_opening_every_safe_cell_wins_and_so_does_flagging_with_strict_flags() {
    assert_eq!(ending(&played("", FIELD, "0,3 1,0 2,0")), Some("end-all-open"));
    assert_eq!(ending(&played("flags=strict", FIELD, "0,3 f0,0 f3,0")), Some("end-all-flagged"));
    assert_eq!(ending(&played("", FIELD, "0,3 f0,0 f3,0")), None);
}

#[test]
fn m30_a_chord_needs_the_right_number_of_flags_and_trusts_them() {
    assert_eq!(seen(&played("", FIELD, "0,3 f0,0 c0,1")), "F1##/1111/..../....");
    assert_eq!(refused("", "0,3 c0,1"), "mines-cannot-chord");
    assert_eq!(ending(&played("", FIELD, "0,3 f1,0 c0,1")), Some("end-hit-mine"));
}

#[test]
fn clicks_around_the_deal_are_kept_and_the_first_cannot_be_undone() {
    let rules = Mines::parse_rules(&Options::from_words("start=safe mines=70")).unwrap();
    let mut session = Session::<Mines>::deal(rules, [Player::Person; 2], Rng::new(1)).unwrap();
    for mv in ["f0,0", "4,4", "f8,8"] {
        session.apply(Command::Play(mv.parse().unwrap()), Duration::ZERO).unwrap();
    }
    assert_eq!(session.record().status(), Status::Undealt);
    let answer = session.take_job().unwrap().run();
    session.receive(answer, Duration::ZERO).unwrap();
    assert_eq!(session.record().game().view().mines_left(), 68);
    session.apply(Command::GoTo(0), Duration::ZERO).unwrap();
    let look = |x, y| session.record().game().view().look(Cell { x, y }).unwrap();
    assert!(matches!(
        [look(0, 0), look(4, 4), look(8, 8)],
        [Look::Flagged, Look::Open(_), Look::Covered]
    ));
}

#[test]
fn effort_agrees_with_the_reference() {
    for line in data_lines("3bv.jsonl") {
        let expected: Value = serde_json::from_str(&line).unwrap();
        let facts = Mines::facts(&record("", &line));
        for key in ["width", "height", "mines", "bbbv", "openings", "islands"] {
            assert_eq!(facts[key], expected[key], "{key} of {line}");
        }
    }
}

#[test]
fn a_game_id_is_its_layout_for_good() {
    let record = record::<Mines>("first=0,3", FIELD);
    assert_eq!(record.start().to_string(), "mines:4x4:0,3:i000");
    assert_eq!(seen(&conformance::record("", "MINES:4X4:0,3:I000")), "####/1111/..../....");
    for (id, cause) in [
        ("mines:4x4:0,3:i00", "id-length"),
        ("mines:4x4:0,0:i000", "mines-first-is-mine"),
        ("mines:4x4", "id-form"),
        ("mines:4x4:-:i001", "board-bad-letter"),
    ] {
        assert_eq!(refusal::<Mines>("", id).cause.id, cause, "{id}");
    }
}

#[test]
fn positions_are_read_one_after_another_and_a_broken_one_names_its_line() {
    let read = items::<Mines>("", "Puzzles\n3x2x1\n01h\n\n01F\n2x2x1\nH1\n1!\n3x1x1/1HH");
    assert!(
        matches!(&read[..], [Ok(Item::Outline { facts, .. }), Err(fault), Ok(_)] if facts["width"] == 3 && fault.line == Some(8))
    );
    for (text, cause) in [
        ("2x2x1/H1", "row-count"),
        ("2x2x1/H1/1", "board-row-length"),
        ("2x2x1/H2/11", "mines-impossible-number"),
        ("2x2x3/H1/11", "mines-too-few-closed"),
        ("0x0x0", "mines-no-cells"),
        ("hello", "mines-not-a-board"),
    ] {
        assert_eq!(refusal::<Mines>("", text).cause.id, cause, "{text}");
    }
}
