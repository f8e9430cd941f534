//! The review, hints in the two-player games, and the settings above the levels.

use eframe::egui::{Key, Pos2};
use itsutsu_kit::{Player, Side};

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use crate::boards::gomoku::{GomokuBoard, grid};
use crate::boards::mines::MinesBoard;
use crate::boards::othello::OthelloBoard;
use crate::shell::study::Reviewer;

const LOST: &str = "h8h9i8i9g8a1f8e8j8";
const AS_WHITE: [Player; 2] = [Player::Computer(1), Player::Person];

fn reviewing(players: [Player; 2]) -> Driver {
    let mut app = Driver::at::<GomokuBoard>("", LOST, players);
    app.press("Review");
    app.finish();
    app
}

fn reviewer(app: &Driver) -> &Reviewer<GomokuBoard> {
    app.app().study()
}

fn point(app: &Driver, column: u8, row: u8) -> Pos2 {
    grid(&reviewer(app).sandbox.scene(app.app().env())).centre((column, 15 - row))
}

#[test]
fn one_click_shows_the_turning_point_with_its_reason_on_the_board() {
    let app = reviewing(AS_WHITE);
    assert!(
        app.says("Turning point · 6. a1: Blunder. Better:")
            && app.says("an open three")
            && app.says("estimated")
    );
    assert_eq!(reviewer(&app).sandbox.record.cursor(), 5);
    let size = point(&app, 1, 1).x - point(&app, 0, 1).x;
    let ring = app.pixels_in(crate::canvas::square(point(&app, 0, 1), size));
    assert!(ring.into_iter().any(|pixel| super::pixels::name(pixel) == "red"));
    let accuracy = reviewer(&app).review.accuracy(Some(Side::White));
    assert!(app.shows(&format!("{accuracy:.0}")) && accuracy < 90.0);
}

#[test]
fn the_graph_the_list_and_the_keys_go_to_a_move() {
    let mut app = reviewing(PEOPLE);
    let graph = app.place_of_control("Graph of the game");
    app.click(graph.lerp_inside([0.98, 0.5]));
    assert!(app.says("9. j8: Best.") && app.says("proven"));
    app.click(app.place_of("h9").center());
    assert!(app.says("2. h9:"));
    app.keys(&[Key::End, Key::P]);
    assert!(app.says("6. a1:"));
}

#[test]
fn exploring_and_playing_on_leave_the_record_as_it_was() {
    let mut app = reviewing(AS_WHITE);
    let original = app.session::<GomokuBoard>().id();
    app.click(point(&app, 9, 8));
    app.click(point(&app, 5, 8));
    assert!(app.says("Your own line") && reviewer(&app).sandbox.record.cursor() == 7);
    app.press("Back to the game");
    assert!(app.says("6. a1:"));
    app.press("Play on from here");
    let session = app.session::<GomokuBoard>();
    assert!(session.id() != original && session.was_helped() && session.players() == AS_WHITE);
    assert_eq!(app.moves::<GomokuBoard>(), "h8 h9 i8 i9 g8");
    let kept =
        app.app().store().page(0, 9).into_iter().find(|stored| stored.id == original).unwrap();
    assert!(kept.save.is_ok_and(|save| save.step_count() == 9 && !save.is_assisted()));
}

#[test]
fn a_review_can_be_stopped_and_one_of_a_live_game_counts_as_help() {
    let mut app = Driver::at::<OthelloBoard>("", "f5d6c3d3c4f4c5b3c2e6c6b4", PEOPLE);
    app.keys(&[Key::V]);
    // The same button stops it, and goes to the turning point once there is nothing to stop.
    app.press(if app.shows("Stop") { "Stop" } else { "Turning point" });
    assert!(!app.app().is_busy());
    app.keys(&[Key::Escape]);
    assert!(app.shows("New game") && app.session::<OthelloBoard>().was_helped());
}

#[test]
fn a_lost_minefield_is_reviewed_too() {
    let mut app = Driver::at::<MinesBoard>("", "mines:3x3:0,0:04 moves 1,2", PEOPLE);
    app.press("Review");
    app.finish();
    assert!(
        app.says("Blunder")
            && app.says("The numbers proved")
            && app.says("0% safe, down from 100%")
    );
}

#[test]
fn a_hint_says_why_can_be_followed_and_marks_the_game() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1f8e8", AGAINST_COMPUTER);
    app.press("Hint");
    app.settle::<GomokuBoard>();
    assert!(app.says("The marked move makes five. The win is proven."));
    app.press("Follow it");
    assert!(app.shows("Black wins") && app.shows("With help"));
}

#[test]
fn the_level_that_adapts_falls_after_losses_and_full_strength_can_be_chosen() {
    let mut app = Driver::fresh::<OthelloBoard>("", AGAINST_COMPUTER);
    ["Change game", "Adapts to me", "Start"].into_iter().for_each(|label| app.press(label));
    assert!(app.shows("Computer, level 2"));
    ["Resign", "New game"].into_iter().for_each(|label| app.press(label));
    assert!(app.shows("Computer, level 1") && app.session::<OthelloBoard>().is_adaptive());
    ["Change game", "Full strength", "Start"].into_iter().for_each(|label| app.press(label));
    assert!(app.shows("Computer, full strength") && !app.session::<OthelloBoard>().is_adaptive());
}
