//! Fingers on a phone's screen.

use eframe::egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::driver::{Driver, PEOPLE};
use super::gomoku::point;
use super::mahjong::face;
use super::mines::{FIELD, arranged, cell, field};
use crate::boards::gomoku::GomokuBoard;
use crate::boards::mahjong::MahjongBoard;
use crate::boards::mines::MinesBoard;

fn on_a_phone(mut app: Driver) -> Driver {
    app.harness.set_size(vec2(390.0, 844.0));
    app.send([]);
    app
}

/// As the window system does, lets the first finger stand in for the mouse too.
fn finger(app: &mut Driver, id: u64, phase: TouchPhase, pos: Pos2) {
    let button = |pressed| Driver::button(pos, PointerButton::Primary, pressed);
    let mouse = match phase {
        _ if id > 0 => vec![],
        TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        TouchPhase::End => vec![button(false), Event::PointerGone],
        TouchPhase::Cancel => vec![Event::PointerGone],
    };
    let touch =
        Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None };
    app.send([touch].into_iter().chain(mouse));
}

fn hold(app: &mut Driver, pos: Pos2, seconds: f64) {
    finger(app, 0, TouchPhase::Start, pos);
    finger(app, 0, TouchPhase::Move, pos + vec2(2.0, 1.0));
    app.wait(seconds);
    finger(app, 0, TouchPhase::End, pos + vec2(2.0, 1.0));
}

#[test]
fn a_tap_opens_a_long_press_flags_and_a_tap_on_a_number_chords() {
    let mut app = on_a_phone(field("", FIELD));
    for (x, y, seconds) in [(0, 1, 0.1), (0, 0, 0.5), (0, 0, 0.1), (0, 1, 0.1)] {
        let pos = cell(&app, x, y).center();
        hold(&mut app, pos, seconds);
    }
    assert_eq!(app.moves::<MinesBoard>(), "0,1 f0,0 c0,1");
}

#[test]
fn a_pinch_zooms_and_a_drag_pans_without_opening_anything() {
    let mut app = on_a_phone(Driver::fresh::<MinesBoard>("preset=expert", PEOPLE));
    let (start, side) = (arranged(&app).0.window.center(), arranged(&app).0.cell);
    finger(&mut app, 0, TouchPhase::Start, start);
    finger(&mut app, 1, TouchPhase::Start, start + vec2(40.0, 0.0));
    finger(&mut app, 1, TouchPhase::Move, start + vec2(120.0, 0.0));
    finger(&mut app, 1, TouchPhase::End, start + vec2(120.0, 0.0));
    finger(&mut app, 0, TouchPhase::End, start);
    assert!(arranged(&app).0.cell > 2.5 * side);

    let left = arranged(&app).0.field.left();
    finger(&mut app, 0, TouchPhase::Start, start);
    finger(&mut app, 0, TouchPhase::Move, start + vec2(60.0, 0.0));
    finger(&mut app, 0, TouchPhase::End, start + vec2(60.0, 0.0));
    assert!((arranged(&app).0.field.left() - left - 60.0).abs() <= 1.0);
    assert_eq!(app.moves::<MinesBoard>(), "");
}

#[test]
fn a_cancelled_touch_does_not_take_the_next_click() {
    let mut app = on_a_phone(field("", FIELD));
    let (mine, safe) = (cell(&app, 0, 0).center(), cell(&app, 0, 1).center());
    finger(&mut app, 0, TouchPhase::Start, mine);
    finger(&mut app, 0, TouchPhase::Cancel, mine);
    app.click(safe);
    assert_eq!(app.moves::<MinesBoard>(), "0,1");
}

#[test]
fn a_small_gomoku_point_takes_a_second_tap_and_a_large_one_does_not() {
    let tap = |app: &mut Driver, name| hold(app, point(app, name, 0.0, 0.0), 0.1);
    let mut app = on_a_phone(Driver::fresh::<GomokuBoard>("", PEOPLE));
    let bare = app.lightness(point(&app, "h8", 0.2, 0.1));
    for name in ["g8", "h8"] {
        tap(&mut app, name);
    }
    assert_eq!(app.moves::<GomokuBoard>(), "");
    assert!(app.lightness(point(&app, "h8", 0.2, 0.1)) < bare);
    tap(&mut app, "h8");
    app.click(point(&app, "a1", 0.0, 0.0));
    assert_eq!(app.moves::<GomokuBoard>(), "h8 a1");

    let mut app = Driver::fresh::<GomokuBoard>("size=9", PEOPLE);
    tap(&mut app, "e5");
    assert_eq!(app.moves::<GomokuBoard>(), "e5");
}

#[test]
fn mahjong_tiles_are_pinched_larger_dragged_and_then_tapped() {
    let mut app = on_a_phone(Driver::fresh::<MahjongBoard>("", PEOPLE));
    let [first, second] = app.record::<MahjongBoard>().game().pairs()[0];
    let (before, middle) = (face(&app, first), app.scene::<MahjongBoard>().area.center());
    finger(&mut app, 0, TouchPhase::Start, middle);
    finger(&mut app, 1, TouchPhase::Start, middle + vec2(40.0, 0.0));
    finger(&mut app, 1, TouchPhase::Move, middle + vec2(100.0, 0.0));
    finger(&mut app, 1, TouchPhase::End, middle + vec2(100.0, 0.0));
    finger(&mut app, 0, TouchPhase::End, middle);
    assert!(face(&app, first).width() > 2.0 * before.width());
    for tile in [first, second] {
        let end = middle + (middle - face(&app, tile).center());
        finger(&mut app, 0, TouchPhase::Start, middle);
        finger(&mut app, 0, TouchPhase::Move, end);
        finger(&mut app, 0, TouchPhase::End, end);
        assert_eq!(app.moves::<MahjongBoard>(), "");
        let pos = face(&app, tile).lerp_inside([0.3, 0.3]);
        hold(&mut app, pos, 0.1);
    }
    assert_eq!(app.moves::<MahjongBoard>(), format!("{first}-{second}"));
}
