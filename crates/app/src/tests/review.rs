//! The review, hints in the two-player games, and the settings above the levels.

use eframe::egui::{Key, Modifiers, Pos2};
use itsutsu_kit::coach::Reason;
use itsutsu_kit::{Player, Side};

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use super::hand::each_phone;
use crate::boards::gomoku::{GomokuBoard, grid};
use crate::boards::mines::MinesBoard;
use crate::boards::othello::OthelloBoard;
use crate::screens::review::Reviewer;

const LOST: &str = "h8h9i8i9g8a1f8e8j8";
const AS_WHITE: [Player; 2] = [Player::Computer(1), Player::Person];

fn reviewing(players: [Player; 2]) -> Driver {
    let mut app = Driver::at::<GomokuBoard>("", LOST, players);
    app.press("Review");
    app.finish();
    app
}

fn reviewer(app: &Driver) -> &Reviewer<GomokuBoard> {
    app.app().screen()
}

fn point(app: &Driver, column: u8, row: u8) -> Pos2 {
    grid(&reviewer(app).sandbox.scene(app.app().env())).centre((column, 15 - row))
}

#[test]
fn it_opens_on_how_the_game_went_and_one_click_shows_why_it_turned() {
    let mut app = reviewing(AS_WHITE);
    assert!(
        app.says("Computer, level 1 (Black)")
            && app.says("White (you)")
            && app.says("at move 6, a1, when")
    );
    app.press("Turning point");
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
    app.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert!(app.says("8. e8: Nothing could be done.") && !app.says("Best"));
    app.key_with(Modifiers::SHIFT, Key::ArrowLeft);
    app.keys(&[Key::ArrowLeft]);
    assert!(app.says("7. f8:"));
}

/// The numbers of a line's moves that are on the board, in order.
fn numbers(app: &Driver) -> Vec<String> {
    let (_, player) = reviewer(app).line.as_ref().unwrap();
    let board = grid(&player.sandbox.scene(app.app().env())).cells;
    app.texts()
        .into_iter()
        .filter(|(_, rect)| board.contains(rect.center()))
        .map(|(text, _)| text)
        .collect()
}

#[test]
fn both_lines_of_an_error_play_out_as_numbered_moves_and_can_be_stepped_through() {
    let mut app = reviewing(AS_WHITE);
    app.press("Show why");
    assert!(app.says("What follows a1") && app.says("an open three"));
    assert_eq!(numbers(&app), ["1"]);
    for _ in 0..5 {
        app.wait(1.0);
    }
    app.send([]);
    assert_eq!(numbers(&app), ["1", "2", "3", "4"]);
    app.keys(&[Key::ArrowLeft, Key::ArrowLeft]);
    app.wait(3.0);
    assert_eq!(numbers(&app), ["1", "2"]);

    app.keys(&[Key::B]);
    app.send([]);
    assert!(app.says("leads to") && numbers(&app) == ["1"]);
    app.click(point(&app, 2, 2));
    assert!(app.says("Your own line") && reviewer(&app).sandbox.record.cursor() == 7);
    app.press("Back to the game");
    assert!(app.says("6. a1:") && app.moves::<GomokuBoard>().len() == 26);
}

#[test]
fn a_phone_steps_through_the_game_without_scrolling() {
    for mut app in each_phone(|| reviewing(AS_WHITE)) {
        for (id, cursor) in [("step-back", 4), ("step-forward", 5), ("step-forward", 6)] {
            let button = app.place_of_control(&app.app().env().words.get(id));
            assert!(button.bottom() < app.place_of_control("Show why").top());
            app.tap(button.center());
            assert_eq!(reviewer(&app).sandbox.record.cursor(), cursor);
        }
    }
}

#[test]
fn what_is_counted_later_in_a_line_is_framed_only_from_there() {
    let mut app = reviewing(AS_WHITE);
    app.press("Turning point");
    let says = reviewer(&app).judgement().unwrap().reason.clone().unwrap().says;
    let counted = Reason::new(says.clone().with("ply", 2u32).with("other", 9u32), [0]);
    assert!(
        reviewer(&app).is_framed(&Reason::new(says, [0])) && !reviewer(&app).is_framed(&counted)
    );
    app.press("Show why");
    assert!(numbers(&app) == ["1"] && !reviewer(&app).is_framed(&counted));
    app.keys(&[Key::ArrowRight]);
    assert!(reviewer(&app).is_framed(&counted));
    app.keys(&[Key::B, Key::ArrowRight, Key::ArrowRight]);
    assert!(!reviewer(&app).is_framed(&counted));
}

#[test]
fn escape_leaves_a_line_before_it_leaves_the_review() {
    let mut app = reviewing(AS_WHITE);
    app.press("Show why");
    app.keys(&[Key::Escape]);
    assert!(reviewer(&app).line.is_none() && app.says("6. a1:"));
    app.keys(&[Key::Escape]);
    assert!(app.shows("New game"));
}

#[test]
fn othello_s_graph_can_plot_discs() {
    let mut app = Driver::at::<OthelloBoard>("size=4", "b1c1", PEOPLE);
    app.keys(&[Key::V]);
    app.finish();
    let has_scale = |app: &Driver| app.texts().iter().any(|(text, _)| text.starts_with('±'));
    assert!(!has_scale(&app));
    app.press_in_menu("Plot the discs");
    assert!(has_scale(&app));
}

#[test]
fn a_hint_s_line_plays_out_and_a_click_on_it_makes_no_move() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1", AGAINST_COMPUTER);
    app.press("Hint");
    app.settle::<GomokuBoard>();
    app.press("Show");
    for _ in 0..3 {
        app.wait(1.0);
    }
    let shown = |app: &Driver| {
        app.app().table::<GomokuBoard>().hint_line().map(|player| player.sandbox.record.cursor())
    };
    assert_eq!(shown(&app), Some(9));
    app.press(&app.app().env().words.get("step-back"));
    assert_eq!(shown(&app), Some(8));
    app.click(grid(&app.scene::<GomokuBoard>()).centre((2, 2)));
    assert_eq!((shown(&app), app.record::<GomokuBoard>().cursor()), (None, 6));
}

#[test]
fn a_guess_that_had_to_be_made_is_where_the_review_opens() {
    let mut app = Driver::at::<MinesBoard>("", "mines:2x2:1,1:g moves 0,0", PEOPLE);
    app.press("Review");
    app.finish();
    assert!(app.says("1. ") && app.says("It was bad luck."));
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
    assert!(app.says("j8 makes five. The win is proven."));
    app.press("Follow it");
    assert!(app.shows("You win") && app.shows("With help"));
}

#[test]
fn a_hint_names_its_move_once() {
    let mut quiet = Driver::at::<OthelloBoard>("", "startpos", AGAINST_COMPUTER);
    quiet.press("Hint");
    assert!(quiet.shows("Thinking…") || quiet.says("engine's choice"));
    quiet.settle::<OthelloBoard>();
    let mv = quiet.scene::<OthelloBoard>().advice.unwrap().moves[0];
    assert!(quiet.says(&format!("{mv} · It is the engine's choice")));
    let mut winning = Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1f8e8", AGAINST_COMPUTER);
    winning.press("Hint");
    winning.settle::<GomokuBoard>();
    assert!(winning.shows("j8 makes five. The win is proven."));
}

#[test]
fn the_level_that_adapts_falls_after_losses_and_full_strength_can_be_chosen() {
    let mut app = Driver::fresh::<OthelloBoard>("", AGAINST_COMPUTER);
    for label in ["Game options", "Adapts to me", "Start"] {
        app.press(label);
    }
    assert!(app.shows("Computer, level 2"));
    app.keys(&[Key::ArrowRight, Key::Enter]);
    for label in ["Resign", "Yes, resign", "New game"] {
        app.press(label);
    }
    assert!(app.shows("Computer, level 1") && app.session::<OthelloBoard>().is_adaptive());
    for label in ["Game options", "Full strength", "Start"] {
        app.press(label);
    }
    assert!(app.shows("Computer, full strength") && !app.session::<OthelloBoard>().is_adaptive());
}
