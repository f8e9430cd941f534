//! The shared session, driven through real games and without a window.

use std::time::Duration;

use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Command, Formats, Pace, Player, Rng, Save, Seat, Session, Verdict};

const PEOPLE: [Player; 2] = [Player::Person; 2];
const AGAINST_COMPUTER: [Player; 2] = [Player::Person, Player::Computer(3)];

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn session<G: Formats>(text: &str, players: [Player; 2]) -> Session<G> {
    Session::new(record("", text), players, Rng::new(1)).unwrap()
}

fn play<G: Formats>(session: &mut Session<G>, mv: &str, seconds: u64) {
    session.apply(Command::Play(mv.parse().unwrap()), at(seconds)).unwrap();
}

fn let_computer_answer<G: Formats>(session: &mut Session<G>, seconds: u64) {
    let answer = session.take_job().unwrap().run();
    session.receive(answer, at(seconds)).unwrap();
}

fn cursor_after<G: Formats>(session: &mut Session<G>, command: Command<G::Move>) -> usize {
    session.apply(command, at(0)).unwrap();
    session.record().cursor()
}

#[test]
fn undo_and_redo_stop_only_at_the_persons_decisions() {
    let mut session = session::<Gomoku>("h8h9i8i9j8", AGAINST_COMPUTER);
    let stops =
        [Command::Undo, Command::Undo, Command::Undo, Command::Redo, Command::Redo, Command::Redo];
    assert_eq!(stops.map(|command| cursor_after(&mut session, command)), [4, 2, 0, 2, 4, 5]);
    assert_eq!(session.apply(Command::Redo, at(0)).unwrap_err().cause.id, "nothing-to-redo");
}

#[test]
fn undo_steps_over_a_forced_pass() {
    let mut session = session::<Othello>("d3c3b3b2f5a3a1", PEOPLE);
    play(&mut session, "c1", 0);
    assert_eq!((session.passed_seat(), session.record().cursor()), (Some(Seat::One), 9));
    assert_eq!(
        [Command::Undo, Command::Redo].map(|command| cursor_after(&mut session, command)),
        [7, 9]
    );
}

#[test]
fn an_answer_to_a_position_that_has_gone_is_dropped() {
    let mut session = session::<Gomoku>("h8", AGAINST_COMPUTER);
    let stale = session.take_job().unwrap().run();
    session.apply(Command::Undo, at(0)).unwrap();
    play(&mut session, "a1", 0);
    let fresh = session.take_job().unwrap().run();
    session.receive(stale, at(0)).unwrap();
    assert_eq!(session.record().steps().len(), 1);
    session.receive(fresh, at(0)).unwrap();
    assert_eq!(session.record().steps().len(), 2);
}

#[test]
fn the_computer_waits_while_earlier_moves_are_looked_at() {
    let mut session = session::<Gomoku>("h8h9i8i9", AGAINST_COMPUTER);
    session.apply(Command::GoTo(1), at(0)).unwrap();
    assert!(session.take_job().is_none());
    assert_eq!(
        session.apply(Command::Play("a1".parse().unwrap()), at(0)).unwrap_err().cause.id,
        "not-your-turn"
    );
    session.apply(Command::PlayOn, at(0)).unwrap();
    let_computer_answer(&mut session, 0);
    assert_eq!(session.record().steps().len(), 2);
}

#[test]
fn the_computers_move_is_held_until_the_pace_allows_it() {
    let mut session = session::<Gomoku>("startpos", AGAINST_COMPUTER);
    session.set_pace(Pace { person: at(0), computer: at(2) });
    play(&mut session, "h8", 10);
    let_computer_answer(&mut session, 11);
    assert_eq!(session.record().cursor(), 1);
    session.tick(at(12)).unwrap();
    assert_eq!(session.record().cursor(), 2);
}

#[test]
fn the_computer_leaves_time_to_read_of_a_pass_before_it_moves_again() {
    let passed = (0..50).find_map(|seed| {
        let players = [Player::Person, Player::Computer(1)];
        let mut session =
            Session::<Othello>::new(record("", "d3c3b3b2f5a3a1"), players, Rng::new(seed)).unwrap();
        session.set_pace(Pace { person: at(0), computer: at(2) });
        let_computer_answer(&mut session, 0);
        session.passed_seat().map(|_| session)
    });
    assert_eq!(passed.unwrap().turn_delay(at(0)), at(6));
}

#[test]
fn clocks_run_from_the_first_move_for_the_seat_to_move_and_not_while_paused_or_away() {
    let mut session = session::<Gomoku>("startpos", PEOPLE);
    session.tick(at(0)).unwrap();
    play(&mut session, "h8", 50);
    play(&mut session, "h9", 53);
    session.apply(Command::Pause(true), at(60)).unwrap();
    assert!(session.apply(Command::Play("a1".parse().unwrap()), at(70)).is_err());
    session.apply(Command::Pause(false), at(100)).unwrap();
    session.suspend(at(101));
    session.tick(at(500)).unwrap();
    session.apply(Command::Resign, at(502)).unwrap();
    session.tick(at(900)).unwrap();
    assert_eq!(session.clocks(), [at(10), at(3)]);
}

#[test]
fn the_person_resigns_even_on_the_computers_turn_and_can_take_it_back() {
    let mut session = session::<Othello>("f5", AGAINST_COMPUTER);
    session.apply(Command::Resign, at(0)).unwrap();
    assert_eq!(session.record().ending().unwrap().verdict, Verdict::Win(Seat::Two));
    session.apply(Command::Undo, at(0)).unwrap();
    let_computer_answer(&mut session, 0);
    assert_eq!((session.record().cursor(), session.record().ending()), (2, None));
}

#[test]
fn playing_on_from_a_finished_game_leaves_it_stored_as_it_ended() {
    let mut session = session::<Gomoku>("a1a2b1b2c1c2d1d2e1", PEOPLE);
    let finished = session.id();
    session.apply(Command::Undo, at(0)).unwrap();
    assert_eq!(
        (session.id(), session.take_save().unwrap().verdict),
        (finished, Some(Verdict::Win(Seat::One)))
    );
    play(&mut session, "h8", 0);
    assert_ne!(session.id(), finished);
    assert_eq!(session.take_save().unwrap().undos, 1);
}

#[test]
fn a_save_is_due_after_each_change_and_as_the_clock_runs() {
    let mut session = session::<Gomoku>("startpos", PEOPLE);
    play(&mut session, "h8", 0);
    assert!(session.take_save().is_some());
    session.tick(Duration::from_millis(900)).unwrap();
    assert!(session.take_save().is_none());
    session.tick(at(2)).unwrap();
    assert_eq!(session.take_save().unwrap().clocks(), [at(0), at(2)]);
}

/// Every later release must open these as they are.
#[test]
fn version_1_saves_open_whole() {
    struct Reopen<'a>(&'a str);
    impl itsutsu_catalog::Visitor for Reopen<'_> {
        type Output = String;

        fn visit<G: Formats>(self) -> String {
            let mut session =
                Session::<G>::resume(0, &Save::from_json(self.0).unwrap(), Rng::new(0)).unwrap();
            session.mark_unsaved();
            session.take_save().unwrap().to_json()
        }
    }
    let saves = itsutsu_kit::conformance::data_lines("saves-v1.jsonl");
    let games: Vec<_> = saves.iter().map(|json| Save::from_json(json).unwrap().game).collect();
    assert!(itsutsu_catalog::NAMES.iter().all(|name| games.iter().any(|game| game == name)));
    for (json, name) in saves.iter().zip(&games) {
        assert_eq!(itsutsu_catalog::visit(name, Reopen(json)).as_ref(), Some(json));
    }
}

#[test]
fn a_save_that_is_newer_damaged_or_illegal_is_refused() {
    let json = session::<Gomoku>("h8h9", PEOPLE).take_save().unwrap().to_json();
    let cause = |json: &str| {
        Save::from_json(json)
            .and_then(|save| Session::<Gomoku>::resume(0, &save, Rng::new(0)))
            .err()
            .unwrap()
            .cause
            .id
    };
    assert_eq!(cause(r#"{"version":2}"#), "save-newer");
    assert_eq!(cause(&json[..40]), "save-damaged");
    assert_eq!(cause(&json.replace("h9", "h8")), "place-taken");
    assert_eq!(cause(&json.replace(r#""person"]"#, r#"{"computer":99}]"#)), "option-level");
}

/// Players have shared these, so each must stand for the same deal in every later release. Beside it is a
/// digest of its mines, or of its tiles and their places.
#[test]
fn released_game_ids_give_the_same_deals() {
    use itsutsu_catalog::{mahjong, mines};

    for line in itsutsu_kit::conformance::data_lines("game-ids.txt") {
        let (id, digest) = line.split_once(' ').unwrap();
        let (written, numbers): (_, Vec<usize>) = if id.starts_with("mines:") {
            let record = record::<mines::Mines>("", id);
            // After its header, an MBF file is the place of each mine.
            let (id, file) = (
                record.start().to_string(),
                mines::Mines::export(&itsutsu_kit::Item::Game(record), "mbf"),
            );
            (id, file.unwrap().into_iter().skip(4).map(usize::from).collect())
        } else {
            let record = record::<mahjong::Mahjong>("", id);
            let tile = |(tile, slot): (usize, &mahjong::Slot)| {
                [slot.x.into(), slot.y.into(), slot.z.into(), record.game().kind(tile).number()]
            };
            (
                record.start().to_string(),
                record.game().slots().iter().enumerate().flat_map(tile).collect(),
            )
        };
        let found = numbers
            .into_iter()
            .fold(0, |digest, number| (digest * 257 + number as u64) % 1_000_000_007);
        assert_eq!((written.as_str(), found.to_string().as_str()), (id, digest));
    }
}
