//! Fingers on a phone's screen. Each test runs with the desktop's events and with a browser's.

use eframe::egui::{Key, Modifiers, Pos2, TouchPhase, vec2};

use super::driver::{Driver, PEOPLE};
use super::gomoku::point;
use super::hand::{Hand, Platform, SIDEWAYS, UPRIGHT, each_phone, each_platform};
use super::mahjong::{TILES, face, selected};
use super::mines::{FIELD, arranged, cell, field};
use super::{hasami, othello};
use crate::boards::gomoku::GomokuBoard;
use crate::boards::hasami::HasamiBoard;
use crate::boards::mahjong::MahjongBoard;
use crate::boards::mines::MinesBoard;
use crate::boards::othello::OthelloBoard;
use crate::finger;
use crate::screens::games::Playable;

/// The moves, having checked that there was no wasted click and is no notice.
fn outcome<B: Playable>(app: &Driver) -> String {
    assert_eq!(app.record::<B>().footage.misses, []);
    assert_eq!(app.app().table::<B>().notice(), None);
    app.moves::<B>()
}

fn at(app: &Driver, x: usize, y: usize) -> Pos2 {
    cell(app, x, y).center()
}

#[test]
fn a_tap_opens_a_long_press_flags_and_unflags_and_either_chords_a_number() {
    for mut app in each_phone(|| field("", FIELD)) {
        for (x, y, seconds) in [(0, 1, 0.1), (0, 0, 0.5), (0, 0, 0.5), (0, 0, 2.0), (0, 1, 0.5)] {
            app.fumble(|app| at(app, x, y));
            let pos = at(&app, x, y);
            app.hold(pos, seconds);
        }
        assert_eq!(outcome::<MinesBoard>(&app), "0,1 f0,0 f0,0 f0,0 c0,1");
    }
}

#[test]
fn the_switch_makes_taps_flag_and_a_slow_one_still_opens_nothing() {
    for mut app in each_phone(|| field("", FIELD)) {
        let [number, left, right] = [(0, 1), (0, 0), (3, 0)].map(|(x, y)| at(&app, x, y));
        app.tap(number);
        app.tap_button("Flag");
        app.tap(left);
        app.long_press(right);
        app.tap(number);
        assert_eq!(outcome::<MinesBoard>(&app), "0,1 f0,0 f3,0 c0,1");

        app.tap_button("New game");
        app.tap(number);
        app.settle::<MinesBoard>();
        assert!(app.record::<MinesBoard>().start().to_string().contains(":0,1:"));
    }
}

#[test]
fn a_slow_frame_in_a_browser_changes_neither_a_tap_nor_a_long_press() {
    let mut app = Hand::new(field("", FIELD), Platform::Browser).on_a_phone(UPRIGHT);
    for (x, y, frames_say, really) in [(0, 1, 0.9, 80.0), (0, 0, 0.0, 600.0)] {
        let pos = at(&app, x, y);
        app.finger(0, TouchPhase::Start, pos);
        app.wait(frames_say);
        app.millis += really;
        app.finger(0, TouchPhase::End, pos);
    }
    assert_eq!(outcome::<MinesBoard>(&app), "0,1 f0,0");
}

#[test]
fn expert_opens_large_enough_and_pans_and_zooms_without_opening_anything() {
    let expert = || Driver::fresh::<MinesBoard>("preset=expert", PEOPLE);
    for size in [UPRIGHT, SIDEWAYS] {
        for mut app in each_platform(expert).map(|app| app.on_a_phone(size)) {
            let before = arranged(&app).0;
            assert_eq!(before.cell, finger::COMFORTABLE);
            assert!(before.window.bottom() < size.y);
            let middle = before.window.center();
            app.drag(middle, middle + vec2(60.0, 0.0));
            assert_eq!(arranged(&app).0.field.min, before.field.min + vec2(60.0, 0.0));
            app.pinch(middle, 2.0);
            assert_eq!(arranged(&app).0.cell, 2.0 * before.cell);

            let buttons =
                |app: &Driver| ["Zoom out", "Zoom in"].map(|name| app.place_of_control(name));
            let places = buttons(&app);
            for _ in 0..8 {
                app.tap(places[0].center());
            }
            assert_eq!(arranged(&app).0.field, arranged(&app).0.window);
            let least = arranged(&app).0.cell;
            app.tap(places[1].center());
            assert!(arranged(&app).0.cell > least);
            assert_eq!(buttons(&app), places);
            assert!(
                !app.session::<MinesBoard>().has_begun() && !app.session::<MinesBoard>().is_busy()
            );
        }
    }
}

#[test]
fn a_laptop_s_first_touch_lands_where_it_was_aimed_and_its_mouse_still_works() {
    for mut app in each_platform(|| field("", FIELD)) {
        assert!(app.controls("Dig").is_empty());
        let edge = cell(&app, 0, 1).shrink(2.0).right_bottom();
        app.tap(edge);
        assert_eq!(app.controls("Dig").len(), 1);
        let mine = at(&app, 0, 0);
        app.finger(0, TouchPhase::Start, mine);
        app.finger(0, TouchPhase::Cancel, mine);
        let safe = at(&app, 1, 0);
        app.click(safe);
        assert_eq!(outcome::<MinesBoard>(&app), "0,1 1,0");
    }
}

#[test]
fn the_welcome_does_not_hide_that_a_second_tap_is_needed() {
    for mut app in each_phone(|| Driver::new(itsutsu_store::Store::in_memory(), Some("gomoku"))) {
        app.tap_button("Yes");
        let h8 = point(&app, "h8", 0.0, 0.0);
        app.tap(h8);
        assert!(app.shows("Tap h8 again to play there."));
    }
}

#[test]
fn a_small_gomoku_point_takes_a_second_tap_and_a_large_one_does_not() {
    let place = |app: &Driver, name| point(app, name, 0.0, 0.0);
    for mut app in each_phone(|| Driver::fresh::<GomokuBoard>("", PEOPLE)) {
        let [g8, h8, a1] = ["g8", "h8", "a1"].map(|name| place(&app, name));
        app.tap(g8);
        app.tap(h8);
        app.fumble(|_| h8);
        assert_eq!(outcome::<GomokuBoard>(&app), "");
        assert!(app.shows("Tap h8 again to play there."));
        app.long_press(h8);
        app.click(a1);
        assert_eq!(outcome::<GomokuBoard>(&app), "h8 a1");
        app.tap(h8);
        assert!(app.shows("h8 is already taken."));
    }
    for mut app in each_platform(|| Driver::fresh::<GomokuBoard>("size=9", PEOPLE)) {
        let e5 = place(&app, "e5");
        app.tap(e5);
        assert_eq!(outcome::<GomokuBoard>(&app), "e5");
    }
}

#[test]
fn one_touch_places_one_othello_disc() {
    for mut app in each_phone(|| Driver::fresh::<OthelloBoard>("", PEOPLE)) {
        let [f5, d6] = ["f5", "d6"].map(|name| othello::square(&app, name).center());
        app.fumble(|_| f5);
        app.tap(f5);
        assert_eq!(outcome::<OthelloBoard>(&app), "f5");
        app.long_press(d6);
        assert_eq!(outcome::<OthelloBoard>(&app), "f5 d6");
    }
}

#[test]
fn a_hasami_piece_is_tapped_or_dragged_and_a_second_finger_puts_it_back() {
    for mut app in each_phone(|| Driver::fresh::<HasamiBoard>("", PEOPLE)) {
        let [i5, e5, a4, d4, i1, c1] =
            ["5i", "5e", "4a", "4d", "1i", "1c"].map(|name| hasami::square(&app, name).center());
        app.long_press(i5);
        app.fumble(|_| e5);
        assert_eq!(outcome::<HasamiBoard>(&app), "");
        app.tap(e5);
        app.drag(a4, d4);
        app.begin_drag(i1, c1);
        app.finger(1, TouchPhase::Start, e5);
        app.finger(0, TouchPhase::End, c1);
        app.finger(1, TouchPhase::End, e5);
        assert_eq!(outcome::<HasamiBoard>(&app), "5i5e 4a4d");
    }
}

#[test]
fn a_slow_tap_selects_a_tile_and_a_pan_from_its_twin_takes_nothing() {
    for mut app in each_phone(|| Driver::at::<MahjongBoard>("", TILES, PEOPLE)) {
        let [first, second] = [0, 3].map(|tile| face(&app, tile).center());
        app.long_press(first);
        app.fumble(|_| second);
        assert_eq!((outcome::<MahjongBoard>(&app), selected(&app)), (String::new(), vec![0]));
        app.tap(second);
        assert_eq!(outcome::<MahjongBoard>(&app), "0-3");
    }
}

#[test]
fn the_turtle_opens_large_enough_and_is_panned_pinched_and_shown_a_hint() {
    for mut app in each_phone(|| Driver::fresh::<MahjongBoard>("layout=turtle", PEOPLE)) {
        let before = face(&app, 0);
        let area = app.scene::<MahjongBoard>().area;
        assert!(before.width() >= finger::COMFORTABLE - 2.0, "{before:?}");
        app.drag(area.center(), area.center() + vec2(40.0, 0.0));
        assert_eq!(face(&app, 0), before.translate(vec2(40.0, 0.0)));
        app.pinch(area.center(), 2.0);
        assert!(face(&app, 0).width() > 1.8 * before.width());
        assert_eq!((outcome::<MahjongBoard>(&app), selected(&app)), (String::new(), vec![]));

        app.tap_button("Hint");
        app.settle::<MahjongBoard>();
        let pair = app.scene::<MahjongBoard>().suggestion().unwrap().to_string();
        for tile in pair.split('-').map(|tile| tile.parse().unwrap()) {
            let pos = face(&app, tile).lerp_inside([0.3, 0.3]);
            assert!(area.contains(pos));
            app.tap(pos);
        }
        assert_eq!(outcome::<MahjongBoard>(&app), pair);
    }
}

#[test]
fn the_position_editor_takes_taps_and_drags_and_forgets_a_drag_that_becomes_a_pinch() {
    for mut app in each_phone(|| Driver::fresh::<GomokuBoard>("size=9", PEOPLE)) {
        app.tap_button("Set up");
        let [a9, b9, c9, a8, c8, a7, c7] =
            ["a9", "b9", "c9", "a8", "c8", "a7", "c7"].map(|name| point(&app, name, 0.0, 0.0));
        app.tap(a9);
        app.long_press(b9);
        app.tap(c9);
        app.tap(c9);
        app.drag(a8, c8);
        app.pinch(a7, 2.0);
        app.begin_drag(a7, c7);
        app.finger(1, TouchPhase::Start, a9);
        app.finger(1, TouchPhase::End, a9);
        app.finger(0, TouchPhase::End, c7);
        app.tap_button("Start");
        assert_eq!(app.record::<GomokuBoard>().start().to_string(), "xx7/xxx6/9/9/9/9/9/9/9 b");
    }
}

#[test]
fn a_quick_stroke_leaves_no_gap() {
    for mut app in each_phone(|| Driver::fresh::<GomokuBoard>("size=9", PEOPLE)) {
        app.tap_button("Set up");
        let [a9, d9] = ["a9", "d9"].map(|name| point(&app, name, 0.0, 0.0));
        for (phase, pos) in [(TouchPhase::Start, a9), (TouchPhase::Move, d9), (TouchPhase::End, d9)]
        {
            app.finger(0, phase, pos);
        }
        app.tap_button("Start");
        assert_eq!(app.record::<GomokuBoard>().start().to_string(), "xxxx5/9/9/9/9/9/9/9/9 b");
    }
}

#[test]
fn the_layout_editor_does_the_same() {
    for mut app in each_phone(|| Driver::at::<MahjongBoard>("", TILES, PEOPLE)) {
        app.key_with(Modifiers::COMMAND, Key::N);
        app.tap_button("Layout editor");
        let grid = app.place_of_control("16 columns, 9 rows");
        let slot = |x: f32, y: f32| grid.lerp_inside([(x + 0.5) / 16.0, (y + 0.5) / 9.0]);
        app.tap(slot(0.0, 0.0));
        app.long_press(slot(1.0, 0.0));
        app.drag(slot(0.0, 1.0), slot(1.0, 1.0));
        app.pinch(slot(5.0, 5.0), 2.0);
        app.begin_drag(slot(5.0, 5.0), slot(8.0, 5.0));
        app.finger(0, TouchPhase::Cancel, slot(8.0, 5.0));
        assert!(app.says("4 tiles. This layout can be cleared."));
    }
}

#[test]
fn a_button_takes_one_slow_or_sloppy_touch_and_none_that_slides_off_or_pinches() {
    for mut app in each_phone(|| Driver::at::<OthelloBoard>("", "f5d6c3d3", PEOPLE)) {
        let undo = app.place_of_control("Undo");
        app.long_press(undo.center());
        app.drag(undo.lerp_inside([0.2, 0.5]), undo.lerp_inside([0.8, 0.5]));
        assert_eq!(outcome::<OthelloBoard>(&app), "f5 d6");
        let redo = app.place_of_control("Redo");
        let board = othello::square(&app, "c3");
        app.drag(undo.center(), redo.center());
        app.drag(undo.center(), board.center());
        app.pinch(undo.center(), 1.0);
        app.finger(0, TouchPhase::Start, undo.center());
        app.finger(0, TouchPhase::Cancel, undo.center());
        assert_eq!(outcome::<OthelloBoard>(&app), "f5 d6");
    }
}

#[test]
fn the_tap_that_closes_a_menu_plays_nothing_and_scrolling_chooses_nothing() {
    for mut app in each_phone(|| Driver::fresh::<OthelloBoard>("", PEOPLE)) {
        app.tap_button("More");
        let d3 = othello::square(&app, "d3").center();
        app.long_press(d3);
        assert!(!app.shows("Paste"));
        assert_eq!(outcome::<OthelloBoard>(&app), "");

        app.tap_button("More");
        app.tap_button("Game options");
        assert!(!app.shows("Paste") && !app.shows("Start"));

        app.tap_button("Settings");
        let dark = app.place_of_control("Dark");
        let settings = app.app().env().settings.clone();
        app.drag(dark.center(), dark.center() - vec2(0.0, 40.0));
        assert!(app.place_of_control("Dark").top() < dark.top() - 20.0);
        assert_eq!(app.app().env().settings, settings);
    }
}

#[test]
fn instructions_speak_of_the_device_that_was_used_last() {
    for mut app in each_platform(|| field("", FIELD)) {
        app.tap_button("How to play");
        assert!(app.says("long-press") && !app.says("click") && !app.says("Ctrl"));
        app.press("Close");
        app.press("How to play");
        assert!(app.says("right-click") && !app.says("long-press"));
    }
}

#[test]
fn the_review_s_graph_takes_a_tap_and_leaves_a_swipe_to_its_panel() {
    for mut app in each_phone(|| Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1f8e8j8", PEOPLE)) {
        app.tap_button("Review");
        app.finish();
        let graph = app.place_of_control("Graph of the game");
        app.tap(graph.lerp_inside([0.98, 0.5]));
        assert!(app.says("9. j8"));
        app.drag(graph.center(), graph.center() - vec2(0.0, 40.0));
        assert!(app.says("9. j8"));
        assert!(app.place_of_control("Graph of the game").top() < graph.top() - 10.0);
    }
}
