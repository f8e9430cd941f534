//! The study board, the trainer, openings' names and tournament renju.

use eframe::egui::{Event, Key, Modifiers, Pos2};
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::text::{parse_square, split_moves};
use itsutsu_kit::{Formats, Label, Player, Record, Sign};

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use super::gomoku::point;
use super::othello::square;
use super::records::{after_import, go};
use crate::boards::gomoku::GomokuBoard;
use crate::boards::othello::{OthelloBoard, grid};
use crate::screens::review::Reviewer;
use crate::screens::study::StudyScreen;

const TREE: &[u8] = b"(;GM[2]GN[Tigers];B[f5](;W[d6];B[c3]C[Keep the\ncentre])(;W[f6];B[e6]))";

fn screen(app: &Driver) -> &StudyScreen<OthelloBoard> {
    app.app().screen()
}

fn tree(app: &Driver) -> &Record<Othello> {
    screen(app).study.record()
}

fn position(app: &Driver) -> String {
    Formats::write(&screen(app).sandbox.record)
}

fn place(app: &Driver, name: &str) -> Pos2 {
    let screen = screen(app);
    let sandbox = screen.drill.as_ref().map_or(&screen.sandbox, |drill| &drill.sandbox);
    grid(&sandbox.scene(app.app().env())).centre(parse_square(name).unwrap())
}

fn play(app: &mut Driver, moves: &str) {
    for name in split_moves(moves) {
        app.click(place(app, name));
        app.wait(1.5);
    }
}

fn from_file() -> Driver {
    let mut app = Driver::at::<OthelloBoard>("", "startpos", PEOPLE);
    app.drop_files(&[("tigers.sgf", TREE)]);
    app
}

#[test]
fn every_move_that_is_tried_is_kept_and_walked_by_keys() {
    let mut app = Driver::at::<OthelloBoard>("tools=open", "f5d6", PEOPLE);
    go(&mut app, &["Study"]);
    assert!(app.says("2. d6  Perpendicular") && app.app().store().archive().studies().is_empty());
    app.keys(&[Key::ArrowLeft]);
    play(&mut app, "f6e6");
    app.keys(&[Key::ArrowLeft, Key::ArrowUp]);
    assert_eq!((position(&app).as_str(), tree(&app).tree_moves()), ("f5d6", 4));
    app.keys(&[Key::ArrowDown, Key::ArrowRight, Key::P]);
    assert!(position(&app) == "f5f6e6" && tree(&app).is_main_line());
    app.keys(&[Key::ArrowLeft, Key::Delete]);
    assert_eq!((position(&app).as_str(), tree(&app).tree_moves()), ("f5", 2));
    app.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!((position(&app).as_str(), tree(&app).tree_moves()), ("f5f6", 4));

    app.keys(&[Key::Escape]);
    assert_eq!(app.moves::<OthelloBoard>(), "f5 d6");
    go(&mut app, &["Home", "Records", "Studies", "Othello, Study"]);
    assert_eq!((position(&app).as_str(), tree(&app).tree_moves()), ("f5f6", 4));
}

#[test]
fn a_note_a_sign_and_a_label_stay_with_their_move_and_play_nothing() {
    let mut app = from_file();
    app.keys(&[Key::ArrowRight, Key::N]);
    app.wait(0.2);
    app.send([Event::Text("pn <b>{ $x }".to_owned())]);
    app.keys(&[Key::ArrowLeft, Key::Delete]);
    go(&mut app, &["!?", "Done", "Label"]);
    play(&mut app, "f4a1f4b2");
    app.keys(&[Key::Escape]);
    let annotation = tree(&app).annotation(1);
    assert_eq!(
        (annotation.note.as_str(), annotation.sign),
        ("pn <b>{ $x ", Some(Sign::Interesting))
    );
    assert_eq!(annotation.labels, [Label((0, 0), "B".to_owned()), Label((1, 1), "A".to_owned())]);
    assert!(app.says("pn <b>{ $x") && app.says("1. f5!?") && tree(&app).tree_moves() == 5);
}

#[test]
fn the_trainer_corrects_a_miss_brings_that_line_back_and_a_review_knows_the_repertoire() {
    let mut app = from_file();
    go(&mut app, &["Drill", "Black", "Done"]);
    // A mirror image of the first move will do.
    play(&mut app, "d3");
    assert!(app.says("d3 is right: it is the mirror image of your f5."));
    play(&mut app, "c5");
    assert!(app.says("Not c5: your repertoire has c3.") && app.says("Keep the\ncentre"));
    play(&mut app, "c3");
    assert!(app.says("asked again") && app.shows("Lines left: 2"));
    for line in ["f5e6", "f5c3"] {
        go(&mut app, &["Go on"]);
        play(&mut app, line);
        assert!(app.says("It comes back tomorrow."));
    }
    go(&mut app, &["Go on"]);
    assert!(app.says("No line is due until tomorrow.") && tree(&app).tree_moves() == 5);

    app.keys(&[Key::Escape]);
    app.keys(&[Key::Escape]);
    go(&mut app, &["Home", "Records", "Drill"]);
    assert!(app.says("No line is due until tomorrow."));
    app.drop_files(&[("game.sgf", b"(;GM[2];B[d3];W[c5];B[d6])")]);
    app.keys(&[Key::V]);
    app.finish();
    assert!(app.says("Move 3, d6, left your repertoire “Tigers”, which has f6."));
    app.press("Go there");
    assert_eq!(app.app().screen::<Reviewer<OthelloBoard>>().sandbox.record.cursor(), 2);
}

#[test]
fn a_reviews_findings_and_the_lines_tried_in_it_go_into_the_study() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1f8e8j8", AGAINST_COMPUTER);
    go(&mut app, &["Review"]);
    app.keys(&[Key::Home, Key::ArrowDown, Key::Enter, Key::Escape]);
    go(&mut app, &["Study this"]);
    let record = app.app().screen::<StudyScreen<GomokuBoard>>().study.record();
    let firsts: Vec<_> = record.continuations(0).map(|(mv, _)| mv.to_string()).collect();
    assert_eq!(firsts, ["h8", "h7"]);
    let mut signed = 0;
    record.clone().main_line().walk(|point| {
        if let Some(annotation) = point.annotation.filter(|annotation| annotation.sign.is_some()) {
            assert!(annotation.note.contains(&point.mv.to_string()) && !point.is_last);
            signed += 1;
        }
    });
    assert!(signed > 0);
}

#[test]
fn the_engine_offers_three_moves_in_gomoku() {
    let mut app = Driver::at::<GomokuBoard>("tools=open", "h8h9i9", PEOPLE);
    go(&mut app, &["Study", "Engine"]);
    assert_eq!(app.texts().iter().filter(|(text, _)| text.contains(" to win: ")).count(), 3);
}

#[test]
fn the_explorer_has_names_and_scores_without_games_and_filters_those_that_it_has() {
    let mut app = Driver::at::<OthelloBoard>("tools=open", "f5", PEOPLE);
    go(&mut app, &["More", "Opening explorer"]);
    assert!(app.shows("d6  Perpendicular") && app.shows("f4  Parallel"));
    assert_eq!(app.texts().iter().filter(|(text, _)| text.contains(" +")).count(), 3);

    let mut app = after_import();
    app.click(app.place_of_control("More").center());
    go(&mut app, &["Othello · Opening explorer", "Player, event or year"]);
    app.send([Event::Text("berg".to_owned())]);
    app.finish();
    assert!(app.says("came here: 1.") && app.says("Berg") && !app.says("Eto"));
}

#[test]
fn a_game_starts_from_a_chosen_opening_and_is_named_at_the_table_and_in_the_records() {
    let mut app = Driver::at::<OthelloBoard>("", "startpos", PEOPLE);
    go(&mut app, &["Game options", "The first move", "Tiger", "Start"]);
    assert!(app.moves::<OthelloBoard>() == "f5 d6 c3 d3 c4" && app.shows("Tiger"));
    app.click(square(&app, "g5").center());
    go(&mut app, &["Home", "Records"]);
    assert!(app.shows("Tiger"));
}

#[test]
fn each_step_of_soosorv_is_asked_for_and_the_computer_takes_its_part() {
    let options = "rules=renju opening=soosorv-8";
    let mut app = Driver::at::<GomokuBoard>(options, "h8h9i9", PEOPLE);
    assert!(app.says("Lay stone 4 anywhere. Or swap colours."));
    app.press("Swap");
    assert!(app.says("you are now White. Lay stone 4 anywhere."));
    app.click(point(&app, "i10", 0.0, 0.0));
    app.press("2");
    assert!(app.says("2 to go"));
    for name in ["g7", "j8", "a1"] {
        app.click(point(&app, name, 0.0, 0.0));
    }
    assert!(app.says("a1 is not one of the fifth moves on offer."));
    app.click(point(&app, "j8", 0.0, 0.0));
    assert_eq!(app.moves::<GomokuBoard>(), "h8 h9 i9 pass i10 x2 g7 j8 j8");
    assert_eq!(app.record::<GomokuBoard>().moves_among(usize::MAX), 5);
    go(&mut app, &["Resign", "Yes, resign", "Review"]);
    for _ in 0..9 {
        app.keys(&[Key::ArrowLeft]);
    }

    let mut app =
        Driver::at::<GomokuBoard>(options, "h8h9i8a1 x2", [Player::Computer(1), Player::Person]);
    for _ in 0..2 {
        app.settle::<GomokuBoard>();
    }
    assert!(
        app.record::<GomokuBoard>().game().offers().len() == 2
            && app.says("Choose Black's fifth stone")
    );
}

#[test]
fn the_editor_can_alternate_colours_and_leads_to_a_study() {
    let mut app = Driver::at::<GomokuBoard>("tools=open", "startpos", PEOPLE);
    go(&mut app, &["Set up", "In turn"]);
    for name in ["a1", "b1", "c1"] {
        app.click(point(&app, name, 0.0, 0.0));
    }
    go(&mut app, &["Study"]);
    let start = app.app().screen::<StudyScreen<GomokuBoard>>().study.record().start().to_string();
    assert!(start.ends_with("/xox12 w"), "{start}");
}
