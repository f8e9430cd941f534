//! Names, draws, rematches, handicaps and fouls.

use itsutsu_catalog::hasami::Hasami;
use itsutsu_kit::coach::{Rival, Rivalry};
use itsutsu_kit::conformance::exported;
use itsutsu_kit::{Side, Termination, Worth};

use super::*;

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

fn named<G: Formats>() -> Session<G> {
    seated("startpos", PEOPLE, |lineup| lineup.names = ["Mei", " Aki "].map(str::to_owned))
}

fn agree<G: Formats>(session: &mut Session<G>) {
    session.offer_draw(at(0)).unwrap();
    session.answer_draw(true, at(0)).unwrap();
}

#[test]
fn a_rematch_changes_colours_and_carries_the_score() {
    let (mut session, mut rivalries) = (named::<Gomoku>(), Vec::new());
    for is_drawn in [false, true, false] {
        play_all(&mut session, if is_drawn { "h8" } else { BLACK_WINS });
        if is_drawn {
            agree(&mut session);
        }
        Rivalry::add(&mut rivalries, &session.save());
        session = resumed(&session).rematch(Rng::new(0)).unwrap();
    }
    let pairing = session.pairing();
    assert_eq!((pairing.names, pairing.half_points), (["Aki", "Mei"].map(str::to_owned), [1, 5]));
    assert_eq!(session.record().tags.get("white"), Some("Mei"));
    let [Rivalry { rivals, wins, draws, .. }] = &rivalries[..] else { panic!("{rivalries:?}") };
    assert_eq!((&rivals[0], *wins, *draws), (&Rival::Named("Aki".to_owned()), [0, 2], 1));
}

#[test]
fn a_draw_can_be_declined_and_is_never_offered_to_the_computer() {
    let mut people = session::<Gomoku>("h8", PEOPLE);
    people.offer_draw(at(0)).unwrap();
    people.answer_draw(false, at(0)).unwrap();
    assert_eq!((people.draw_offer(), people.record().ending()), (None, None));
    let refused = session::<Gomoku>("h8h9", AGAINST_COMPUTER).offer_draw(at(0));
    assert_eq!(refused.unwrap_err().cause.id, "cannot-draw");
}

#[test]
fn an_agreed_draw_comes_back_from_each_format_that_has_results() {
    fn check<G: Formats>(moves: &str, extensions: &[&str]) {
        let mut session = session::<G>(moves, PEOPLE);
        agree(&mut session);
        for extension in extensions {
            let read = record::<G>("", &exported(session.record(), extension));
            assert_eq!(read.termination(), Some(Termination::Agreement), "{extension}");
        }
    }
    check::<Gomoku>("h8h9", &["sgf"]);
    check::<Othello>("f5d6c3", &["sgf", "ggf"]);
    check::<Hasami>("5i5e", &["kifu"]);
}

#[test]
fn names_follow_the_players_when_an_opening_swaps_their_colours() {
    let mut session =
        Session::new(record::<Gomoku>("opening=swap2", "startpos"), PEOPLE, Rng::new(0)).unwrap();
    let mut lineup = Lineup::of(&session.save());
    lineup.names = ["Mei", "Aki"].map(str::to_owned);
    session.seat(&lineup).unwrap();
    play_all(&mut session, "h8 h9 i8 pass");
    assert_eq!(session.record().seat_of(Side::Black), Seat::Two);
    assert_eq!(session.record().tags.get("black"), Some("Aki"));
}

#[test]
fn othello_s_handicap_gives_black_corners_which_it_keeps_in_a_rematch() {
    let mut session =
        seated::<Othello>("startpos", AGAINST_COMPUTER, |lineup| lineup.terms.handicap = 3);
    let start = session.record().start().to_string();
    assert_eq!([0, 7, 56, 63, 65].map(|at| &start[at..=at]).concat(), "XX-XO");
    let_computer_answer(&mut session, 0);
    let next = session.rematch(Rng::new(0)).unwrap();
    assert_eq!(
        (next.record().start(), next.players()),
        (session.record().start(), AGAINST_COMPUTER)
    );
    assert_eq!([session.worth(), next.worth()], [Worth::Handicap; 2]);
}

#[test]
fn a_foul_loses_only_where_that_was_agreed_and_a_taken_point_is_never_one() {
    let double_three = record::<Gomoku>("rules=renju", "h8a1i8a3j9a5j10a7");
    for fouls_lose in [false, true] {
        let mut session = Session::new(double_three.clone(), PEOPLE, Rng::new(0)).unwrap();
        let mut lineup = Lineup::of(&session.save());
        lineup.terms.fouls_lose = fouls_lose;
        session.seat(&lineup).unwrap();
        let mut is_taken =
            |mv: &str| session.apply(Command::Play(mv.parse().unwrap()), at(0)).is_ok();
        assert_eq!([is_taken("h8"), is_taken("j8")], [false, fouls_lose]);
        let record = resumed(&session).record().clone();
        assert_eq!(record.termination(), fouls_lose.then_some(Termination::Forfeit));
        assert_eq!(record.foul().map(ToString::to_string), fouls_lose.then(|| "j8".to_owned()));
    }
}
