//! Timed games, and the referee who runs them.

use itsutsu_kit::conformance::exported;
use itsutsu_kit::referee::{Act, Event, Referee};
use itsutsu_kit::{Termination, Terms};

use super::*;

fn timed<G: Formats>(clock: &str, players: [Player; 2]) -> Session<G> {
    seated("startpos", players, |lineup| lineup.terms.clock = clock.parse().ok())
}

fn left<G: Formats>(session: &Session<G>) -> [u64; 2] {
    Seat::BOTH.map(|seat| session.time_left(seat).unwrap().shown.as_secs())
}

#[test]
fn fischer_adds_at_each_move_and_the_first_is_not_timed() {
    let mut session = timed::<Gomoku>("1+3", PEOPLE);
    session.tick(at(0)).unwrap();
    play(&mut session, "h8", 500);
    play(&mut session, "h9", 510);
    session.tick(at(530)).unwrap();
    assert_eq!(left(&session), [43, 53]);
    assert_eq!([0, 1].map(|step| session.record().clock_reading(step)), [63, 53].map(at).map(Some));
    assert_eq!(left(&resumed(&session)), [43, 53]);
}

#[test]
fn byo_yomi_begins_afresh_at_each_move_once_the_main_time_has_gone() {
    let mut session = timed::<Gomoku>("1/30", PEOPLE);
    play(&mut session, "h8", 0);
    session.tick(at(70)).unwrap();
    assert!(left(&session) == [60, 20] && session.time_left(Seat::Two).unwrap().is_in_byo_yomi);
    play(&mut session, "h9", 89);
    play(&mut session, "i8", 90);
    assert_eq!(left(&session), [59, 30]);
    session.tick(at(119)).unwrap();
    assert_eq!(session.record().ending(), None);
    session.tick(at(120)).unwrap();
    assert_eq!(
        (session.record().termination(), left(&session)),
        (Some(Termination::Time), [59, 0])
    );
}

#[test]
fn a_warning_comes_once_and_then_the_flag_falls_at_its_own_time() {
    let mut session = timed::<Othello>("1", PEOPLE);
    play(&mut session, "f5", 0);
    assert_eq!(session.until_clock_event(), Some(at(50)));
    let warned = [49, 50, 55].map(|second| {
        session.tick(at(second)).unwrap();
        session.take_warning()
    });
    assert_eq!((warned, session.until_clock_event()), ([None, Some(Seat::Two), None], Some(at(5))));
    let late = session.apply(Command::Play("d6".parse().unwrap()), at(900));
    assert_eq!(late.unwrap_err().cause.id, "game-is-over");
    let record = resumed(&session).record().clone();
    assert_eq!(record.ending().unwrap().verdict, Verdict::Win(Seat::One));
    assert_eq!((record.termination(), record.time_played()), (Some(Termination::Time), at(60)));
}

#[test]
fn looking_back_never_changes_whose_clock_runs() {
    for mut session in [timed::<Gomoku>("1", PEOPLE), session("startpos", PEOPLE)] {
        play_all(&mut session, "h8 h9");
        session.apply(Command::GoTo(1), at(5)).unwrap();
        session.tick(at(20)).unwrap();
        assert_eq!((session.running_clock(), session.clocks()), (Some(Seat::One), [at(20), at(0)]));
    }
}

#[test]
fn a_move_that_is_taken_back_gives_back_the_time_that_each_side_had() {
    let mut session = timed::<Gomoku>("1", PEOPLE);
    for (mv, second) in [("h8", 0), ("h9", 10), ("i8", 30), ("i9", 70)] {
        play(&mut session, mv, second);
    }
    session.apply(Command::GoTo(2), at(75)).unwrap();
    play(&mut session, "a1", 80);
    assert_eq!(left(&session), [60, 50]);
}

#[test]
fn the_computer_pays_for_its_thinking_alone_and_plays_on_while_earlier_moves_are_looked_at() {
    let mut session = timed::<Gomoku>("0.5", AGAINST_COMPUTER);
    session.set_pace(Pace { person: at(0), computer: at(2) });
    play(&mut session, "h8", 0);
    let job = session.take_job().unwrap();
    assert!(job.time_limit(at(99)).is_some_and(|limit| limit < at(2)));
    session.apply(Command::GoTo(0), at(1)).unwrap();
    // A page that is put to sleep.
    session.tick(at(600)).unwrap();
    session.receive(job.run().taking(at(3)), at(601)).unwrap();
    assert_eq!((session.record().cursor(), session.record().steps().len()), (0, 2));
    assert_eq!((left(&session), session.running_clock()), ([30, 27], Some(Seat::One)));
}

#[test]
fn the_computer_s_flag_falls_too_if_it_thinks_for_too_long() {
    let mut session = timed::<Gomoku>("0.5", AGAINST_COMPUTER);
    play(&mut session, "h8", 0);
    let answer = session.take_job().unwrap().run().taking(at(31));
    session.receive(answer, at(31)).unwrap();
    assert_eq!(session.record().ending().unwrap().verdict, Verdict::Win(Seat::One));
}

#[test]
fn the_referee_takes_each_act_only_from_a_seat_that_may_make_it() {
    let mut referee = Referee::new(record::<Gomoku>("", "h8"), Terms::default());
    let mut act = |seat, act| referee.act(seat, act, at(0)).map_err(|fault| fault.cause.id);
    let stone = |point: &str| Act::Play(point.parse().unwrap());
    assert_eq!(act(Seat::One, stone("a1")).unwrap_err(), "not-your-turn");
    assert_eq!(act(Seat::One, Act::OfferDraw).unwrap(), [Event::DrawOffered(Seat::One)]);
    assert_eq!(act(Seat::One, Act::OfferDraw).unwrap(), [Event::DrawOffered(Seat::One)]);
    assert_eq!(act(Seat::One, Act::DeclineDraw).unwrap_err(), "no-draw-offered");
    assert_eq!(act(Seat::Two, stone("a1")).unwrap()[0], Event::DrawDeclined(Seat::Two));
    act(Seat::One, Act::OfferDraw).unwrap();
    act(Seat::One, stone("a2")).unwrap();
    let events = act(Seat::Two, Act::OfferDraw).unwrap();
    assert!(
        matches!(events[..], [Event::Stepped(_), Event::Ended(end)] if end.verdict == Verdict::Draw)
    );
    assert_eq!(act(Seat::Two, Act::Resign).unwrap_err(), "game-is-over");
}

#[test]
fn clocks_are_written_to_the_formats_that_hold_them() {
    use itsutsu_catalog::hasami::Hasami;

    let mut session = timed::<Othello>("5+3", PEOPLE);
    for (mv, second) in [("f5", 0), ("d6", 10), ("c3", 14)] {
        play(&mut session, mv, second);
    }
    let sgf = exported(session.record(), "sgf");
    assert!(
        sgf.contains("TM[300]OT[3 fischer]") && sgf.contains(";W[df]WL[293];B[cc]BL[302]"),
        "{sgf}"
    );
    assert_eq!(&record::<Othello>("", &sgf), session.record());
    assert!(exported(session.record(), "ggf").contains("TI[5:00/0:03]"));

    for (clock, written) in [("10/30", "10分+30秒\n"), ("5+3", "5分+3秒加算"), ("3", "3分\n")]
    {
        let kif = exported(timed::<Hasami>(clock, PEOPLE).record(), "kifu").replace('\r', "");
        assert!(kif.contains(&format!("持ち時間：{written}")), "{kif}");
        assert_eq!(record::<Hasami>("", &kif).time_control(), clock.parse().ok());
    }
    let several_periods = record::<Gomoku>("", "(;TM[60]OT[5x30 byo-yomi];B[hh]BL[25]OB[4])");
    assert_eq!(
        (several_periods.time_control(), several_periods.clock_reading(0)),
        (None, Some(at(0)))
    );
}
