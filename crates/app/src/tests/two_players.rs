//! Clocks, questions, rematches, variations, and what New game starts.

use eframe::egui::{Event, Key};
use itsutsu_kit::{Origin, Player, Rng, Termination, Worth};

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use crate::boards::gomoku::{self, GomokuBoard};
use crate::boards::mines::MinesBoard;
use crate::boards::othello::{self, OthelloBoard};
use crate::screens::games::Playable;
use crate::sounds::Sound;

fn press_all(app: &mut Driver, labels: &[&str]) {
    for label in labels {
        app.press(label);
    }
}

fn put_disc(app: &mut Driver, spot: (u8, u8)) {
    app.click(othello::grid(&app.scene::<OthelloBoard>()).centre(spot));
    app.settle::<OthelloBoard>();
}

fn put_stone(app: &mut Driver, spot: (u8, u8)) {
    app.click(gomoku::grid(&app.scene::<GomokuBoard>()).centre(spot));
    app.settle::<GomokuBoard>();
}

#[test]
fn a_clock_counts_down_warns_and_its_flag_falls_while_an_earlier_move_is_on_show() {
    let mut app = Driver::fresh::<GomokuBoard>("", PEOPLE);
    press_all(&mut app, &["Game options", "Fischer", "3 min + 2 s", "Start"]);
    put_stone(&mut app, (7, 7));
    app.keys(&[Key::PageUp]);
    app.wait(100.5);
    assert!(app.shows("3:02") && app.shows("1:20") && app.next_frame().as_secs_f32() < 0.6);
    app.heard.clear();
    app.wait(70.0);
    app.wait(5.0);
    assert_eq!(app.heard, [Sound::Warning]);
    app.wait(5.0);
    assert!(
        app.shows("Time ran out")
            && app.shows("Black wins")
            && app.shows("0:00")
            && app.heard.contains(&Sound::Wrong)
    );
    assert_eq!(app.record::<GomokuBoard>().termination(), Some(Termination::Time));
}

#[test]
fn a_flag_that_falls_just_after_its_warning_is_reported_in_its_place() {
    let mut app = Driver::fresh::<GomokuBoard>("", PEOPLE);
    press_all(&mut app, &["Game options", "Fischer", "3 min + 2 s", "Start"]);
    put_stone(&mut app, (7, 7));
    app.wait(178.0);
    assert!(app.says("short of time"));
    app.wait(2.5);
    assert!(app.shows("Time ran out") && !app.says("short of time"));
}

#[test]
fn a_timed_game_that_was_paused_is_still_paused_when_it_is_opened_again() {
    let mut app = Driver::fresh::<GomokuBoard>("", PEOPLE);
    press_all(&mut app, &["Game options", "Fischer", "Start"]);
    put_stone(&mut app, (7, 7));
    app.press("Pause");
    let stored = app.app().store().latest("gomoku").unwrap();
    let session = stored.resume::<itsutsu_catalog::gomoku::Gomoku>(Rng::new(0)).unwrap();
    assert!(session.is_paused() && session.running_clock().is_none());
}

#[test]
fn every_game_has_clocks_of_each_kind() {
    fn check<B: Playable>() {
        let mut app = Driver::fresh::<B>("", AGAINST_COMPUTER);
        let clocks = ["Sudden death", "Fischer", "Byo-yomi"].map(|kind| {
            press_all(&mut app, &["Game options", kind, "Start"]);
            let clock = app.session::<B>().terms().clock.unwrap();
            [clock.increment(), clock.byo_yomi()].map(|time| !time.is_zero())
        });
        assert_eq!(clocks, [[false, false], [true, false], [false, true]]);
    }
    check::<GomokuBoard>();
    check::<OthelloBoard>();
    check::<crate::boards::hasami::HasamiBoard>();
}

#[test]
fn resign_asks_first_and_escape_or_a_move_answers_no() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9", PEOPLE);
    app.press("Resign");
    assert!(app.shows("Resign as Black?"));
    app.keys(&[Key::Escape]);
    app.press("Resign");
    put_stone(&mut app, (0, 0));
    assert!(!app.says("Resign as") && app.record::<GomokuBoard>().ending().is_none());
    press_all(&mut app, &["Resign", "Yes, resign"]);
    assert!(app.shows("Black wins"));
}

#[test]
fn resigning_while_looking_back_says_that_the_later_moves_stay() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9", PEOPLE);
    press_all(&mut app, &["Undo", "Resign"]);
    assert!(app.shows(
        "Resign as Black? The game ends after its last move, so any that you took back return."
    ));
    app.press("Yes, resign");
    assert_eq!(app.record::<GomokuBoard>().moves().count(), 2);
}

#[test]
fn two_people_give_their_names_agree_a_draw_play_again_and_are_in_the_statistics() {
    let mut app = Driver::fresh::<GomokuBoard>("", PEOPLE);
    press_all(&mut app, &["Game options", "Name for Black"]);
    app.send([Event::Text("Mei".to_owned())]);
    app.press("Start");
    put_stone(&mut app, (7, 7));
    app.press_in_menu("Offer a draw");
    app.press("Accept");
    assert!(app.shows("Mei 0.5 – 0.5 Player 2"));
    app.press("Rematch");
    assert!(app.shows("Player 2 (0.5)"));
    put_stone(&mut app, (7, 7));
    app.press("Resign");
    assert!(app.shows("Resign as Mei?"));
    app.press("Yes, resign");
    assert!(app.shows("Mei 0.5 – 1.5 Player 2"));
    press_all(&mut app, &["Home", "Statistics"]);
    app.finish();
    assert!(app.shows("Mei 0 – 1 Player 2, and 1 drawn"), "{:?}", app.texts());
}

#[test]
fn without_its_dots_othello_is_lost_by_a_disc_that_turns_nothing() {
    let mut app = Driver::fresh::<OthelloBoard>("", PEOPLE);
    let dot = |app: &Driver| app.colour(othello::grid(&app.scene::<OthelloBoard>()).centre((5, 4)));
    assert_ne!(dot(&app), "green");
    press_all(&mut app, &["Game options", "Off, as in a tournament", "Start"]);
    assert!(dot(&app) == "green" && app.says("a disc that turns nothing loses"));
    put_disc(&mut app, (0, 0));
    assert!(app.shows("White wins") && app.shows("a1 was a foul") && app.shows("Foul"));
    assert!(app.shows("??"), "the square is marked");
}

#[test]
fn a_move_tried_in_an_opened_game_is_a_variation_and_new_game_is_unchanged() {
    let mut app = Driver::fresh::<GomokuBoard>("size=13", AGAINST_COMPUTER);
    let theirs = b"(;GM[4]SZ[9]RU[renju]PB[Ando]PW[Oll]RE[B+R];B[ee];W[ef];B[ff])";
    app.drop_files(&[("theirs.sgf", theirs)]);
    app.keys(&[Key::Home, Key::PageDown]);
    put_stone(&mut app, (0, 0));
    app.keys(&[Key::Home, Key::PageDown]);
    assert!(app.shows("A variation"));
    app.press("Back to the game");
    app.press("Variation: a9");
    app.drop_files(&[("again.sgf", theirs)]);
    assert_eq!(
        (app.app().store().page(0, 9).len(), app.record::<GomokuBoard>().tree_moves()),
        (1, 4)
    );

    app.press("New game");
    let session = app.session::<GomokuBoard>();
    assert_eq!((session.record().start().size(), session.players()), (13, AGAINST_COMPUTER));
}

#[test]
fn a_set_up_position_survives_choosing_sides_and_a_level_and_does_not_count() {
    let mut app = Driver::fresh::<GomokuBoard>("size=9", PEOPLE);
    app.send([Event::Paste("9/9/9/9/xxxx5/9/9/9/9 b".to_owned())]);
    press_all(&mut app, &["Game options", "Computer", "10", "Start"]);
    assert_eq!(app.session::<GomokuBoard>().players()[1], Player::Computer(10));
    put_stone(&mut app, (4, 4));
    assert!(app.shows("You win") && app.shows("Not counted: played from midway"));
    assert!(
        app.app().store().archive().career::<itsutsu_catalog::gomoku::Gomoku>().fates.is_empty()
    );
    app.press("New game");
    assert_eq!(app.session::<GomokuBoard>().origin(), Origin::Fresh);
}

#[test]
fn analysis_left_on_shows_nothing_and_spoils_nothing_before_the_first_move() {
    let mut app = Driver::fresh::<OthelloBoard>("size=4", AGAINST_COMPUTER);
    for is_switched_off in [false, true] {
        if !is_switched_off {
            app.press("Analysis");
        }
        app.press("New game");
        app.settle::<OthelloBoard>();
        assert!(
            app.says("Help is still switched on") && app.scene::<OthelloBoard>().analysis.is_none()
        );
        assert!(!app.session::<OthelloBoard>().was_helped());
        if is_switched_off {
            app.press("Analysis");
        }
        put_disc(&mut app, (1, 0));
        assert_eq!(app.session::<OthelloBoard>().was_helped(), !is_switched_off);
    }
}

#[test]
fn the_same_deal_again_does_not_count() {
    let mut app = Driver::at::<MinesBoard>("", "mines:3x3:0,0:04 moves 1,2", PEOPLE);
    app.press("Same deal again");
    assert_eq!(app.session::<MinesBoard>().worth(), Worth::ReplayedDeal);
}

#[test]
fn a_pass_has_no_number_in_the_list() {
    let app = Driver::at::<OthelloBoard>("", "d3c3b3b2f5a3a1c1e3", PEOPLE);
    let beside = |mv| app.text_near(app.place_of(mv).left_center() - eframe::egui::vec2(28.0, 0.0));
    assert!(app.shows("Pass") && beside("e3") == "9" && !app.shows("10"));
}

#[test]
fn a_hint_after_a_pass_keeps_its_reason() {
    let mut app = Driver::at::<OthelloBoard>("", "d3c3b3b2f5a3a1c1", PEOPLE);
    app.settle::<OthelloBoard>();
    app.press("Hint");
    app.settle::<OthelloBoard>();
    let reason = app.app().env().words.say(&app.scene::<OthelloBoard>().advice.unwrap().says);
    assert!(app.session::<OthelloBoard>().passed_seat().is_some() && app.shows(&reason));
}

#[test]
fn a_game_without_fouls_does_not_warn_of_them() {
    use itsutsu_catalog::hasami::Hasami;
    use itsutsu_kit::{Game, Lineup, Session};

    let store = itsutsu_store::Store::in_memory();
    let mut lineup = Lineup::usual::<Hasami>();
    lineup.terms.fouls_lose = true;
    let rules = Hasami::parse_rules(&lineup.rules).unwrap();
    let mut session = Session::<Hasami>::deal(rules, lineup.players, Rng::new(0)).unwrap();
    session.seat(&lineup).unwrap();
    store.keep(&mut session);
    let mut app = Driver::new(store, Some("hasami"));
    app.press("Yes");
    assert!(app.session::<crate::boards::hasami::HasamiBoard>().terms().fouls_lose);
    assert!(app.shows(&app.app().env().words.get("hasami-goal")));
}
