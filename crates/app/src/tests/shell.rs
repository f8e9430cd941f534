use std::time::Duration;

use eframe::egui::{Key, Modifiers, Pos2, Theme, vec2};
use egui_kittest::kittest::Queryable;
use itsutsu_catalog::NAMES;
use itsutsu_courses::Course;
use itsutsu_kit::{Named, Player};
use itsutsu_store::Store;
use itsutsu_words::Language;
use skrifa::MetadataProvider;

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use crate::art::Typeface;
use crate::boards::gomoku::GomokuBoard;
use crate::boards::othello::OthelloBoard;

const GAME_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

fn gomoku(moves: &str) -> Driver {
    Driver::at::<GomokuBoard>("", moves, PEOPLE)
}

#[test]
fn home_has_the_catalogs_games_and_one_click_resumes() {
    let mut app = gomoku("h8h9i8");
    app.press("Home");
    assert!(app.title == "Itsutsu" && app.shows("Continue · 3 moves"));
    for (name, key) in itsutsu_catalog::NAMES.iter().zip(GAME_KEYS) {
        app.keys(&[key]);
        assert!(app.title.starts_with(&app.app().env().words.get(&format!("{name}-name"))));
        app.keys(&[Key::Escape]);
    }
    app.press("Gomoku");
    assert!(app.shows("White to move") && app.moves::<GomokuBoard>() == "h8 h9 i8");
}

#[test]
fn undo_redo_and_the_move_list_step_through_a_game() {
    let mut app = gomoku("h8h9i8i9");
    let mut cursors = Vec::new();
    for label in [
        "Undo",
        "Undo",
        "Redo",
        "To the start",
        "One move on",
        "To the latest move",
        "One move back",
        "h9",
    ] {
        app.press(label);
        cursors.push(app.record::<GomokuBoard>().cursor());
    }
    for (modifiers, key) in [
        (Modifiers::COMMAND, Key::Z),
        (Modifiers::COMMAND, Key::Y),
        (Modifiers::NONE, Key::End),
        (Modifiers::NONE, Key::PageUp),
    ] {
        app.key_with(modifiers, key);
        cursors.push(app.record::<GomokuBoard>().cursor());
    }
    assert_eq!(cursors, [3, 2, 3, 0, 1, 4, 3, 2, 1, 2, 4, 3]);
}

#[test]
fn the_move_list_keeps_the_latest_move_wholly_in_sight() {
    let column = |letter| (1..=15).map(move |row| format!("{letter}{row}"));
    let moves: String = ['a', 'c', 'e'].into_iter().flat_map(column).take(44).collect();
    let mut app = gomoku(&moves);
    app.keys(&[Key::Enter]);
    for _ in 0..30 {
        app.wait(0.05);
    }
    let latest = app.place_of("45");
    let buttons = app.harness.get_by_label("To the start").rect();
    assert!((8.0..30.0).contains(&(buttons.top() - latest.bottom())), "{latest:?} {buttons:?}");
}

#[test]
fn an_earlier_position_is_played_on_only_when_asked() {
    let mut app = Driver::at::<GomokuBoard>("", "h8a1i8a2", AGAINST_COMPUTER);
    app.press("h8");
    app.wait(5.0);
    assert_eq!(app.record::<GomokuBoard>().steps().len(), 4);
    app.press("Play on from here");
    app.settle::<GomokuBoard>();
    assert_eq!(app.record::<GomokuBoard>().steps().len(), 2);
}

#[test]
fn the_clock_stands_still_in_a_pause_a_dialog_and_at_home() {
    let mut app = gomoku("h8");
    for (away, back) in [(Key::P, Key::P), (Key::F1, Key::Escape), (Key::Escape, Key::Num2)] {
        app.wait(2.0);
        app.keys(&[away]);
        app.wait(100.0);
        app.keys(&[back]);
    }
    assert!(app.shows("0:06") && app.shows("0:00"));
    app.press("Pause");
    app.click(Pos2::new(200.0, 200.0));
    assert!(app.shows("Paused") && !app.shows("15") && app.moves::<GomokuBoard>() == "h8");
}

#[test]
fn an_idle_window_asks_for_no_frames_and_a_clock_for_one_a_second() {
    let mut app = Driver::fresh::<OthelloBoard>("", PEOPLE);
    app.wait(5.0);
    assert_eq!(app.next_frame(), Duration::MAX);
    app.keys(&[Key::ArrowRight, Key::Enter]);
    app.wait(5.25);
    assert!((740..780).contains(&app.next_frame().as_millis()), "{:?}", app.next_frame());
    app.keys(&[Key::Escape]);
    app.wait(5.0);
    assert!(app.next_frame() >= app.app().env().calendar.until_midnight());
}

#[test]
fn language_and_theme_follow_the_system_or_change_in_mid_game() {
    let mut app = gomoku("h8");
    let panel = Pos2::new(1105.0, 400.0);
    assert_eq!(app.colour(panel), "white");
    app.harness.input_mut().system_theme = Some(Theme::Dark);
    app.send([]);
    assert_eq!(app.colour(panel), "black");
    for label in ["Settings", "Light", "日本語", "閉じる"] {
        app.press(label);
    }
    assert!(app.shows("白の番") && app.shows("待った") && app.colour(panel) == "white");
    assert_eq!(app.app().store().settings().get("language"), Some("ja"));
}

#[test]
fn seats_levels_and_rules_are_chosen_by_keyboard_alone() {
    let mut app = Driver::fresh::<OthelloBoard>("", AGAINST_COMPUTER);
    let choose = |app: &mut Driver, label: &str| {
        let reached = (0..40).any(|_| {
            app.keys(&[Key::Tab]);
            app.harness.query_all_by_label(label).any(|node| node.is_focused())
        });
        assert!(reached, "Tab never reaches {label}");
        app.keys(&[Key::Enter]);
    };
    for label in ["Game options", "6×6", "7", "Start"] {
        choose(&mut app, label);
    }
    assert_eq!(app.session::<OthelloBoard>().players(), [Player::Person, Player::Computer(7)]);
    app.keys(&[Key::ArrowRight, Key::Enter]);
    assert_eq!(app.record::<OthelloBoard>().moves().next().unwrap().to_string(), "e4");
    choose(&mut app, "Resign");
    app.keys(&[Key::Y]);
    assert!(app.shows("You lose") && app.shows("By resignation"));
}

#[test]
fn everything_comes_back_after_quitting() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Driver::new(Store::open(folder.path()), Some("gomoku"));
    app.keys(&[Key::Enter]);
    app.settle::<GomokuBoard>();
    app.wait(7.5);
    app.press("Undo");
    let record = app.record::<GomokuBoard>().clone();
    let clocks = app.session::<GomokuBoard>().clocks();
    drop(app);
    let mut app = Driver::new(Store::open(folder.path()), Some("gomoku"));
    assert!(
        app.shows("0:07")
            && app.session::<GomokuBoard>().clocks()[0].as_millis() == clocks[0].as_millis()
    );
    app.press("Redo");
    assert!(
        record
            .steps()
            .iter()
            .map(|step| *step.action.as_move().unwrap())
            .eq(app.record::<GomokuBoard>().moves())
    );
}

#[test]
fn old_games_are_among_the_records_and_reopen() {
    let mut app = gomoku("a1a2b1b2c1c2d1d2e1");
    app.press("Rematch");
    app.keys(&[
        Key::Enter,
        Key::ArrowUp,
        Key::Enter,
        Key::ArrowUp,
        Key::Enter,
        Key::F2,
        Key::Escape,
    ]);
    app.press("Records");
    app.finish();
    assert!(app.place_of("Unfinished").top() < app.place_of("Black wins").top());
    app.press("Gomoku, Black wins");
    assert!(app.shows("Five in a row") && app.record::<GomokuBoard>().cursor() == 9);
}

#[test]
fn a_store_that_cannot_be_opened_is_reported_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut app = Driver::new(Store::open(not_a_folder.path()), Some("gomoku"));
    assert!(app.texts().iter().any(|(text, _)| text.starts_with("Games will not be saved")));
    app.keys(&[Key::Enter]);
    assert!(app.moves::<GomokuBoard>().starts_with("h8"));
}

#[test]
fn the_text_faces_have_every_character_of_both_languages() {
    for typeface in [Typeface::Sans, Typeface::Serif] {
        let characters = skrifa::FontRef::new(typeface.data()).unwrap().charmap();
        let text = Language::ALL.iter().flat_map(|language| language.catalogue().chars());
        let lessons = NAMES.iter().flat_map(|game| &Course::of(game).unwrap().lessons);
        let lessons = serde_json::json!(Vec::from_iter(lessons)).to_string();
        let text = text.chain(lessons.chars());
        let missing: String = text.filter(|&c| c != '\n' && characters.map(c).is_none()).collect();
        assert_eq!(missing, "", "run tools/subset-fonts.sh");
    }
}

/// A missing message or glyph panics in a test build, so drawing a screen checks it.
#[test]
fn every_screen_is_drawn_in_both_languages_at_every_size_with_its_text_in_sight() {
    for (language, size) in [
        ("ja", vec2(360.0, 640.0)),
        ("en", vec2(360.0, 480.0)),
        ("ja", vec2(640.0, 480.0)),
        ("en", vec2(1920.0, 1080.0)),
    ] {
        let store = Store::in_memory();
        store.set_setting("language", language);
        store.set_setting("tools", "closed");
        let mut app = Driver::new(store, None);
        // The harness keeps a margin of 8 around the app.
        app.harness.set_size(size + vec2(16.0, 16.0));
        for key in GAME_KEYS {
            app.keys(&[key]);
            let window = app.harness.ctx.content_rect();
            assert!(
                app.texts().iter().all(|(_, rect)| window.contains_rect(*rect)),
                "{:?}",
                app.texts()
            );
            for (modifiers, key) in [
                (Modifiers::NONE, Key::F1),
                (Modifiers::COMMAND, Key::N),
                (Modifiers::COMMAND, Key::Comma),
            ] {
                let before = app.texts().len();
                app.key_with(modifiers, key);
                assert!(app.texts().len() > before, "{key:?} opened nothing");
                app.keys(&[Key::Escape]);
            }
            app.keys(&[Key::Escape]);
        }
    }
}
