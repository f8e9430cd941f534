//! Tests named `oN_…` cover item N of the Othello checklist in `docs/behaviour.md`.

use itsutsu_kit::conformance::{self, data_lines, items, record, refusal};
use itsutsu_kit::{Formats, Game, Record, Rng, Seat, Side, Status, Verdict};
use itsutsu_othello::{Move, Othello, Square};

fn game(text: &str) -> Record<Othello> {
    record("", text)
}

fn board(record: &Record<Othello>) -> String {
    record.game().position().to_string()
}

fn verdict(text: &str) -> Option<Verdict> {
    game(text).ending().map(|outcome| outcome.verdict)
}

#[test]
fn conforms_on_every_size() {
    for size in ["size=8", "size=6", "size=4"] {
        conformance::check::<Othello>(size, 12);
    }
}

#[test]
fn o2_o3_black_starts_from_the_crossed_four() {
    let start = "-------- -------- -------- ---OX--- ---XO--- -------- -------- -------- X";
    assert_eq!(board(&game("startpos")), board(&game(start)));
    assert_eq!(game("startpos").status(), Status::Turn(Seat::One));
    assert_eq!(game("f5").status(), Status::Turn(Seat::Two));
    assert_eq!(board(&record("size=4", "startpos")), "-----OX--XO----- X");
}

#[test]
fn o4_perft_agrees_with_the_reference() {
    for line in data_lines("perft.txt").iter().take(10) {
        let numbers: Vec<u64> = line.split(' ').take(2).map(|word| word.parse().unwrap()).collect();
        assert_eq!(game("startpos").game().perft(numbers[0] as u32), numbers[1]);
    }
}

/// The rule as it is told, one square and one direction at a time.
fn slow_flips(game: &Othello, square: Square, mover: Side) -> Vec<Square> {
    let position = game.position();
    let lines = 0..position.size().get() as i8;
    let mut flips = Vec::new();
    for (right, down) in (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down))) {
        let ray = (1..8).map(|n| (square.column as i8 + n * right, square.row as i8 + n * down));
        let ray = ray.take_while(|(column, row)| lines.contains(column) && lines.contains(row));
        let ray: Vec<_> =
            ray.map(|(column, row)| Square { column: column as u8, row: row as u8 }).collect();
        let run = ray.iter().take_while(|&&next| position.disc(next) == Some(!mover)).count();
        if position.disc(square).is_none()
            && ray.get(run).is_some_and(|&end| position.disc(end) == Some(mover))
        {
            flips.extend(&ray[..run]);
        }
    }
    flips
}

#[test]
fn o4_o5_bitboards_agree_with_the_rule_as_told() {
    let mut rng = Rng::new(5);
    for size in ["size=8", "size=6", "size=4"].repeat(15) {
        let mut game = record::<Othello>(size, "startpos").game().clone();
        while let Status::Turn(seat) = game.status() {
            for square in game.position().size().squares() {
                let flips = slow_flips(&game, square, game.side(seat));
                let mut after = game.clone();
                assert_eq!(after.play(Move::Place(square)).is_ok(), !flips.is_empty());
                for other in game.position().size().squares().filter(|&other| other != square) {
                    assert_eq!(
                        after.position().disc(other) != game.position().disc(other),
                        flips.contains(&other)
                    );
                }
            }
            game.play(rng.pick(&game.legal_moves()).unwrap()).unwrap();
        }
    }
}

#[test]
fn o5_turned_discs_start_no_further_turning() {
    assert_eq!(board(&game("-OX- -OO- -X-- ---- X moves a1")), "XXX--OO--X------ O");
}

#[test]
fn o6_a_bad_square_is_refused_with_its_cause() {
    for (text, cause) in [
        ("f5d4", "place-taken"),
        ("f5a1", "othello-turns-nothing"),
        ("f5i9", "off-the-board"),
        ("f5zz", "not-a-move"),
    ] {
        let fault = refusal::<Othello>("", text);
        assert_eq!((fault.cause.id.as_str(), fault.move_number), (cause, Some(2)));
    }
    assert_eq!(refusal::<Othello>("size=4", "e4").cause.id, "off-the-board");
}

#[test]
fn o10_a_forced_pass_may_be_written_or_not() {
    let unwritten = game("d3c3b3b2f5a3a1c1e3");
    assert_eq!(unwritten, game("D3 C3 B3 B2 F5 A3 A1 C1 PA E3"));
    assert_eq!(unwritten.moves().nth(8), Some(Move::Pass));
    assert_eq!(game("d3c3b3b2f5a3a1c1").status(), Status::Turn(Seat::Two));
}

#[test]
fn o11_a_side_with_a_move_cannot_pass() {
    assert_eq!(refusal::<Othello>("", "f5 pass").cause.id, "cannot-pass");
}

#[test]
fn o12_o13_the_game_ends_when_neither_can_move_and_only_discs_count() {
    let wipe_out = game("e6f4e3f6g5d6e7f5c5");
    assert_eq!(verdict("e6f4e3f6g5d6e7f5c5"), Some(Verdict::Win(Seat::One)));
    assert_eq!(Othello::facts(&wipe_out)["discs"], serde_json::json!({ "black": 13, "white": 0 }));
    assert_eq!(verdict("X--- ---- ---- --OO X"), Some(Verdict::Win(Seat::Two)));
    assert_eq!(verdict("X--- ---- ---- ---O X"), Some(Verdict::Draw));
    assert_eq!(refusal::<Othello>("", "e6f4e3f6g5d6e7f5c5a1").cause.id, "game-is-over");
}

#[test]
fn the_reference_endgames_have_exactly_their_listed_moves() {
    for line in data_lines("endgames.obf") {
        let names =
            line.split(';').skip(1).filter_map(|entry| Some(entry.split_once(':')?.0.trim()));
        let mut listed: Vec<_> = names
            .filter(|name| *name != "--")
            .map(|name| name.parse::<Move>().unwrap().to_string())
            .collect();
        let mut legal: Vec<_> =
            game(&line).game().legal_moves().iter().map(Move::to_string).collect();
        listed.sort();
        legal.sort();
        assert_eq!(legal, listed, "{line}");
    }
}

#[test]
fn a_broken_board_names_its_cause_and_spares_the_other_lines() {
    let board = "-".repeat(27) + "OX------XO" + &"-".repeat(27);
    assert_eq!(refusal::<Othello>("", &board).cause.id, "board-no-side");
    assert_eq!(
        refusal::<Othello>("", &format!("{} X", &board[1..])).cause.id,
        "othello-board-length"
    );
    assert_eq!(refusal::<Othello>("", &format!("{}? X", &board[1..])).cause.id, "board-bad-letter");
    assert_eq!(refusal::<Othello>("size=6", &format!("{board} X")).cause.id, "board-other-size");
    assert_eq!(refusal::<Othello>("size=5", "startpos").cause.id, "othello-size");
    let lines: Vec<_> =
        items::<Othello>("", "f5\nf5f5\nd3").into_iter().map(|item| item.err()?.line).collect();
    assert_eq!(lines, [None, Some(2), None]);
}
