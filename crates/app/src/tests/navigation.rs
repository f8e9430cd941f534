//! Back, and coming back to a screen after a reload.

use eframe::egui::{Key, PointerButton, Pos2};
use itsutsu_store::Store;

use super::driver::{Driver, PEOPLE};
use crate::boards::mines::MinesBoard;
use crate::boards::othello::OthelloBoard;
use crate::screens::Place;

fn back(app: &mut Driver) {
    app.click_with(Pos2::new(400.0, 400.0), PointerButton::Extra1);
}

fn follow(app: &mut Driver, path: &[Place]) {
    app.harness.state_mut().as_mut().unwrap().follow(path);
    app.send([]);
}

#[test]
fn back_retraces_the_way_that_was_taken_and_stops_at_home() {
    let mut app = Driver::at::<OthelloBoard>("", "f5d6", PEOPLE);
    app.press("Home");
    app.press("Records");
    app.finish();
    app.press("Othello, Unfinished");
    app.keys(&[Key::V]);
    let othello = "othello".to_owned();
    let id = app.session::<OthelloBoard>().id();
    let path =
        [Place::Home, Place::Records, Place::Table(othello.clone()), Place::Review(othello, id)];
    assert_eq!(app.app().path(), path);
    for (length, sign) in
        [(3, "Game options"), (2, "Open a file"), (1, "Statistics"), (1, "Statistics")]
    {
        back(&mut app);
        assert_eq!(app.app().path(), &path[..length]);
        assert!(app.shows(sign), "{sign}");
    }
    assert_eq!(app.moves::<OthelloBoard>(), "f5 d6");
}

#[test]
fn every_place_opens_again_from_its_path_and_back_closes_only_it() {
    let ways: [&[&str]; 13] = [
        &["Records"],
        &["Statistics"],
        &["Settings"],
        &["Puzzles", "Rated: 600"],
        &["Records", "More", "Othello · Opening explorer"],
        &["Othello", "More", "Opening explorer"],
        &["Othello", "More", "Review"],
        &["Othello", "Set up"],
        &["Othello", "Game options"],
        &["Othello", "How to play"],
        &["Minesweeper", "How to play", "Lessons"],
        &["Next lesson"],
        &["Mahjong solitaire", "Layouts", "Layout editor"],
    ];
    let mut app = Driver::at::<OthelloBoard>("", "f5d6", PEOPLE);
    for way in ways {
        follow(&mut app, &[Place::Home]);
        for label in way {
            // Each game in the records has a More of its own, after the screen's.
            if *label != "More" {
                app.scroll_to(label);
            }
            let places = app.controls(label);
            let place = if *label == "More" { places[0] } else { places[places.len() - 1] };
            app.click(place.center());
        }
        let path = app.app().path().to_vec();
        let depth = if way.len() == 1 { 2 } else { 3 };
        assert_eq!(path.len(), depth, "{way:?}");
        follow(&mut app, &[Place::Home]);
        follow(&mut app, &path);
        assert_eq!(app.app().path(), path, "{way:?}");
        back(&mut app);
        assert_eq!(app.app().path(), &path[..depth - 1], "{way:?}");
    }
}

#[test]
fn a_path_is_followed_as_far_as_it_still_leads() {
    let mut app = Driver::new(Store::in_memory(), None);
    follow(&mut app, &[Place::Home, Place::Records, Place::Review("othello".to_owned(), 7)]);
    assert_eq!(app.app().path(), [Place::Home, Place::Records]);
    follow(&mut app, &[Place::Home, Place::Table("chess".to_owned()), Place::Help]);
    assert_eq!(app.app().path(), [Place::Home]);
}

#[test]
fn the_clock_of_a_deal_from_elsewhere_waits_for_the_first_act() {
    let mut app = Driver::at::<MinesBoard>("", "mines:5x5:0,0:0042k", PEOPLE);
    app.wait(5.0);
    super::mines::flag(&mut app, 2, 2);
    app.wait(2.0);
    assert_eq!(app.scene::<MinesBoard>().clock.as_secs(), 2);
}
