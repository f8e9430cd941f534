//! Tests named `gN_…` cover item N of the Gomoku checklist in `docs/behaviour.md`.

use std::collections::BTreeSet;

use itsutsu_gomoku::{Foul, Gomoku, Move, Point};
use itsutsu_kit::conformance::{self, data_lines, record, refusal};
use itsutsu_kit::{Engine, Game, Level, Record, Rng, Seat, Side, Status, Stop, Verdict};

/// Six in a row for the side that starts, with d8 last.
const OVERLINE: &str = "a8a1b8c1c8e1e8g1f8i1d8";

fn game(options: &str, text: &str) -> Record<Gomoku> {
    record(options, text)
}

fn winner(options: &str, text: &str) -> Option<Verdict> {
    game(options, text).ending().map(|outcome| outcome.verdict)
}

fn reply(options: &str, text: &str, level: Level) -> String {
    Gomoku::think(game(options, text).game(), level, &mut Rng::new(1), &Stop::default())
        .unwrap()
        .to_string()
}

#[test]
fn conforms_under_every_rule_set() {
    for options in ["", "size=9 rules=renju", "size=20 rules=standard", "size=10 first=white"] {
        conformance::check::<Gomoku>(options, 5);
    }
}

#[test]
fn g1_the_board_is_15x15_and_empty_and_sizes_run_from_9_to_20() {
    assert_eq!(game("", "startpos").game().legal_moves().len(), 225);
    assert_eq!(game("size=9", "startpos").game().perft(2), 81 * 80);
    assert_eq!(game("size=20", "t20").game().legal_moves().len(), 399);
    for size in ["size=8", "size=21", "size=0"] {
        assert_eq!(refusal::<Gomoku>(size, "a1").cause.id, "gomoku-size");
    }
    assert_eq!(refusal::<Gomoku>("", "p1").cause.id, "off-the-board");
}

#[test]
fn g3_black_moves_first_unless_the_classic_order_is_chosen() {
    let first_stone =
        |options| game(options, "a1").game().position().stone(Point { column: 0, row: 0 });
    assert_eq!(
        [first_stone(""), first_stone("first=white")],
        [Some(Side::Black), Some(Side::White)]
    );
    assert_eq!(
        refusal::<Gomoku>("rules=renju first=white", "a1").cause.id,
        "gomoku-renju-black-first"
    );
}

#[test]
fn g5_g6_a_stone_stays_where_it_is_even_between_two_others() {
    assert_eq!(refusal::<Gomoku>("", "h8h8").cause.id, "place-taken");
    assert_eq!(
        game("size=9", "a1b1a9c1d1").game().position().to_string(),
        "x8/9/9/9/9/9/9/9/xoox5 w"
    );
}

#[test]
fn g8_five_win_in_every_direction_from_every_point() {
    let points = || (0..15i8).flat_map(|column| (0..15i8).map(move |row| (column, row)));
    let name = |(column, row): (i8, i8)| Point { column: column as u8, row: row as u8 }.to_string();
    let mut rows = 0;
    for ((column, row), (right, up)) in
        points().flat_map(|point| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (point, step)))
    {
        let five = [0, 1, 3, 4, 2].map(|n| (column + n * right, row + n * up));
        if five.iter().all(|point| points().any(|other| other == *point)) {
            let mut others = points().step_by(2).filter(|point| !five.contains(point));
            let four: String = five[..4]
                .iter()
                .map(|&point| name(point) + &name(others.next().unwrap()))
                .collect();
            assert_eq!(winner("", &four), None);
            assert_eq!(winner("", &(four + &name(five[4]))), Some(Verdict::Win(Seat::One)));
            rows += 1;
        }
    }
    assert_eq!(rows, 572);
}

#[test]
fn g8_a_row_does_not_wrap_round_the_edge() {
    assert_eq!(winner("size=20", "r1a9s1c9t1e9a2g9b2"), None);
}

#[test]
fn g9_six_win_under_the_classic_rules_only_and_for_white_under_renju() {
    assert_eq!(winner("", OVERLINE), Some(Verdict::Win(Seat::One)));
    assert_eq!(game("", OVERLINE).game().winning_row().len(), 6);
    assert_eq!(winner("rules=standard", OVERLINE), None);
    assert_eq!(refusal::<Gomoku>("rules=renju", OVERLINE).cause.id, "gomoku-forbidden");
    assert_eq!(winner("rules=renju", &format!("o15{OVERLINE}")), Some(Verdict::Win(Seat::Two)));
    assert_eq!(winner("rules=standard", &format!("o15{OVERLINE}")), None);
    assert!(game("", "h8a1i8a3g9a5g10a7").game().forbidden().is_empty());
}

#[test]
fn g13_no_stone_follows_a_win() {
    assert_eq!(refusal::<Gomoku>("", "a1a2b1b2c1c2d1d2e1e2").cause.id, "game-is-over");
}

#[test]
fn g16_a_full_board_without_five_is_a_draw() {
    let board = ["xxooxxoox", "ooxxooxxo"].repeat(4).join("/") + "/xxooxxoo1 b";
    assert_eq!(winner("", &board), None);
    assert_eq!(winner("", &format!("{board} moves i1")), Some(Verdict::Draw));
}

#[test]
fn black_passes_when_every_point_is_forbidden() {
    let board = ["xxooxxoox", "ooxxooxxo"].repeat(4).join("/") + "/xxx1xxoox b";
    let stuck = game("rules=renju", &board);
    assert_eq!(stuck.game().legal_moves(), [Move::Pass]);
    assert_eq!(reply("rules=renju", &board, Gomoku::LEVELS[5]), "pass");
    assert_eq!(
        game("rules=renju", &format!("{board} moves pass")).status(),
        Status::Turn(Seat::Two)
    );
}

#[test]
fn forbidden_points_agree_with_the_reference() {
    for line in data_lines("renju-forbidden.txt") {
        let [_, pos, points, tags] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let forbidden = game("rules=renju", pos).game().forbidden();
        let found: BTreeSet<_> = forbidden.iter().map(|(point, _)| point.to_string()).collect();
        assert_eq!(
            found,
            points.split(',').filter(|point| *point != "-").map(str::to_owned).collect(),
            "{line}"
        );
        for (point, foul) in forbidden {
            let tag = match foul {
                Foul::DoubleThree => "33",
                Foul::DoubleFour => "44",
                Foul::Overline => "over",
            };
            assert!(tags.contains(&format!("{point}:{tag}")), "{point} is no {foul:?} in {line}");
        }
    }
}

#[test]
fn a_broken_board_names_its_cause() {
    for (board, cause) in [
        ("9/9/9/9/9/9/9/9/9", "board-no-side"),
        ("9/9/9/9/9/9/9/9/8 b", "board-row-length"),
        ("9/9/9/9/9/9/9/9/9x b", "board-row-length"),
        ("9/9/9/9/9/9/9/9/8q b", "board-bad-letter"),
        ("4/4/4/4 b", "gomoku-size"),
        ("xxxxx4/ooooo4/9/9/9/9/9/9/9 b", "board-both-won"),
    ] {
        assert_eq!(refusal::<Gomoku>("", board).cause.id, cause, "{board}");
    }
}

#[test]
fn g15_every_level_makes_its_five_and_blocks_a_four() {
    for &level in Gomoku::LEVELS {
        assert_eq!(reply("", "a1a2b1b2c1c2d1d2", level), "e1");
        assert_eq!(reply("", "a1a2b1b2c1c2d1", level), "e1");
    }
}

#[test]
fn the_engine_turns_the_short_reference_wins_into_fives() {
    let level = Level { nodes: 40_000, ..*Gomoku::LEVELS.last().unwrap() };
    for line in data_lines("forced-wins.txt").iter().take(3) {
        let mut game = game("", line.split(' ').nth(1).unwrap()).game().clone();
        let attacker = game.status().seat().unwrap();
        while let Some(mv) = Gomoku::think(&game, level, &mut Rng::new(1), &Stop::default()) {
            game.play(mv).unwrap();
        }
        assert_eq!(game.status().outcome().unwrap().verdict, Verdict::Win(attacker));
    }
}

#[test]
fn a_short_search_beats_random_play() {
    let level = Level { nodes: 2_000, ..*Gomoku::LEVELS.last().unwrap() };
    assert_eq!(conformance::wins_against_random::<Gomoku>(level, 20), 20);
}
