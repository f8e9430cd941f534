//! Every screen and dialog, from the smallest phone to 4K, in both languages and at every size setting.

use std::collections::{BTreeMap, BTreeSet};

use eframe::egui::Key;
use itsutsu_store::Store;

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use super::friends;
use super::inspector::Inspector;
use crate::boards::gomoku::GomokuBoard;
use crate::boards::hasami::HasamiBoard;
use crate::boards::mahjong::MahjongBoard;
use crate::boards::mines::MinesBoard;
use crate::boards::othello::OthelloBoard;
use crate::preferences::SCALE;
use crate::shell::USUAL_SIZE;

const SIZES: [[f32; 2]; 6] = [
    [320.0, 568.0],
    [390.0, 720.0],
    [740.0, 340.0],
    [844.0, 390.0],
    [1120.0, 780.0],
    [3840.0, 2160.0],
];
const LONG_NAMES: &str = r#"[Event "The World Othello Championship"] [Date "1977"] [Black "Maximilian Featherstone"]
    [White "Anastasia Papadopoulou"] [Result "0-1"] 1. f5 d6 2. c3 d3

    [Event "全日本オセロ選手権大会"] [Black "長谷川 五郎"] [White "勅使河原 さくら"] 1. f5 f6"#;

const LIBRARY: &str = "(;GM[4]RU[renju]GN[花月と浦月 for the club championship];B[hh]LB[aa:A]C[The first move is always
    in the centre. 白は直接と間接のどちらかを選びます。](;W[hg]TE[2];B[ig])(;W[ig];B[ii]))";

/// A way through the app. Each step is the ID of a button's name, or one of those that [`take`] knows. What is on show
/// after a step that ends in `!` is inspected.
struct Route(fn() -> Driver, &'static str);

const ROUTES: &[Route] = &[
    Route(
        || Driver::new(Store::in_memory(), None),
        "nothing! settings! close records! more-actions! bin! home statistics! home puzzles! puzzle-themes! puzzle-themes puzzle-easy back home learn! home
         mines-name! game-options! mines-preset-custom! close newcomer-teach! lesson-on lesson-on lesson-on lesson-try! back tools! how-to-play! close home",
    ),
    Route(
        || Driver::new(Store::in_memory(), Some("mahjong")),
        "nothing! mahjong-layouts! mahjong-editor! close newcomer-teach! back hint! tools! mahjong-outlook! pause!",
    ),
    Route(
        || Driver::at::<MinesBoard>("", "mines:5x5:0,0:0042k moves f2,2", PEOPLE),
        "hint! tools give-up! give-up-yes! review! back breakdown! mines-clicks-idle-flag! back replay!",
    ),
    Route(
        || Driver::at::<MinesBoard>("", "mines:3x3:0,0:04", PEOPLE),
        "clear! tools! home statistics! home records! filter-game! mines-name order-latest! order-fastest!",
    ),
    Route(|| Driver::at::<MinesBoard>("", "mines:3x3:0,0:04", PEOPLE), "explode!"),
    Route(|| Driver::at::<MinesBoard>("coach=on", "mines:3x3:0,0:04", PEOPLE), "explode! coach-why!"),
    Route(|| Driver::at::<MahjongBoard>("", "0 0 0 27\n4 2 0 27", PEOPLE), "hint follow-hint!"),
    Route(
        || Driver::at::<GomokuBoard>("opening=swap2", "h8h9i9", PEOPLE),
        "nothing! game-options! gomoku-rules-renju clock-byo-yomi! start! tools! set-up! set-up-cancel resign! resign-yes!",
    ),
    Route(
        || Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1f8e8j8", AGAINST_COMPUTER),
        "nothing! review! review-turning-point! review-show-better! back home statistics! home learn! home
         puzzles puzzle-themes puzzle-easy!",
    ),
    Route(
        || Driver::at::<OthelloBoard>("", "f5d6", AGAINST_COMPUTER),
        "hint! game-options! close tools more-actions! explorer! back home import! first-menu records-delete-all!
         records-delete! first-menu bin! more-actions bin-empty!",
    ),
    Route(
        || Driver::new(Store::in_memory(), None),
        "library! step-forward! study-note! study-done study-label! study-label drill! gomoku-black study-done!
         drill-reveal! back more-actions! explorer! back back records!",
    ),
    Route(
        friends::able_to_host,
        "friends! mahjong-name! close hasami-name invite-there! invite-here! hosting-start! back! hosting-stop! hosting-stop",
    ),
    Route(friends::invited, "nothing! room-join! more-actions!"),
    Route(friends::offered_a_draw, "nothing! draw-no! resign! resign-yes! rematch! back! home!"),
    Route(friends::in_a_race_of_eight, "nothing! give-up give-up-yes!"),
    Route(|| Driver::at::<GomokuBoard>("rules=renju opening=soosorv-8", "h8h9i9a1", PEOPLE), "nothing!"),
    Route(
        || Driver::at::<HasamiBoard>("", "5i5e 4a4e 3i3e 2a2c", AGAINST_COMPUTER),
        "nothing! tools! how-to-play! close resign resign-yes! review! back bad-file!",
    ),
];

fn take(app: &mut Driver, step: &str) {
    let press = |app: &mut Driver, id: &str| app.press(&app.app().env().words.get(id));
    match step {
        "nothing" => {}
        "import" => app.drop_files(&[("games.pgn", LONG_NAMES.as_bytes())]),
        "library" => app.drop_files(&[("library.sgf", LIBRARY.as_bytes())]),
        "bad-file" => app.drop_files(&[("a file with a long name.kif", b"This is no game.")]),
        // Each game in the records has a menu of its own, after the screen's.
        "first-menu" => {
            app.click(app.place_of_control(&app.app().env().words.get("more-actions")).center())
        }
        "explode" => app.keys(&[Key::ArrowDown, Key::Enter]),
        "clear" => {
            app.keys(&[Key::ArrowDown, Key::ArrowLeft, Key::Enter]);
            app.wait(12.345);
            app.keys(&[Key::ArrowRight, Key::ArrowRight, Key::Enter]);
        }
        "mines-clicks-idle-flag" => {
            app.click(app.place_of(&app.app().env().words.get(step)).center())
        }
        id => press(app, id),
    }
    app.settle::<MinesBoard>();
    app.settle::<MahjongBoard>();
    app.settle::<OthelloBoard>();
    app.finish();
}

/// A size, and a value of the setting for the scale.
type Display = ([f32; 2], &'static str);

/// Each size with each setting, but for those that come to the same scale as another.
fn displays() -> Vec<Display> {
    let mut app = Driver::new(Store::in_memory(), None);
    app.press("Records");
    let mut displays = Vec::new();
    for size in SIZES {
        let mut zooms = Vec::new();
        for &scale in SCALE.values {
            app.change_setting(SCALE.key, scale);
            app.resize(size);
            let zoom = app.harness.ctx.zoom_factor();
            assert_eq!((app.harness.ctx.content_rect().size() * zoom).round(), size.into());
            if !zooms.contains(&zoom) {
                zooms.push(zoom);
                displays.push((size, scale));
            }
        }
    }
    displays
}

/// Each fault, with where it was met.
fn walk(language: &str, displays: &[Display]) -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    for Route(open, steps) in ROUTES {
        let mut app = open();
        let inspector = Inspector::of(&app);
        for (key, value) in [("language", language), ("tools", "closed"), ("motion", "off")] {
            app.prefer(key, value);
        }
        app.harness.state_mut().as_mut().unwrap().expect_fingers();
        for step in steps.split_whitespace() {
            println!("{language}: {step}");
            take(&mut app, step.trim_end_matches('!'));
            if !step.ends_with('!') {
                continue;
            }
            for &(size, scale) in displays {
                app.change_setting(SCALE.key, scale);
                app.resize(size);
                for fault in inspector.faults(&mut app) {
                    found
                        .entry(fault)
                        .or_default()
                        .insert(format!("{step} {}×{} {scale}", size[0], size[1]));
                }
            }
            app.change_setting(SCALE.key, "auto");
            app.resize(USUAL_SIZE);
        }
    }
    found
}

fn assert_no_faults(displays: &[Display]) {
    let faults = std::thread::scope(|scope| {
        let walks = ["en", "ja"].map(|language| scope.spawn(move || walk(language, displays)));
        walks.map(|walk| walk.join().unwrap())
    });
    let lines: Vec<_> = faults
        .iter()
        .flatten()
        .map(|(fault, places)| format!("{fault} {:?}", Vec::from_iter(places.iter().take(3))))
        .collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}

/// The smallest phone, each way up.
fn is_smallest(&([width, height], scale): &Display) -> bool {
    scale == "auto" && width.min(height) < 360.0
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn nothing_on_a_small_phone_is_cut_off_overlapping_out_of_reach_or_too_small() {
    assert_no_faults(&Vec::from_iter(displays().into_iter().filter(is_smallest)));
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn nothing_on_any_other_display_is_cut_off_overlapping_out_of_reach_or_too_small() {
    assert_no_faults(&Vec::from_iter(displays().into_iter().filter(|it| !is_smallest(it))));
}

#[test]
fn the_inspector_finds_the_faults_of_a_screen_that_is_too_small() {
    let mut app = Driver::at::<OthelloBoard>("", "f5d6", AGAINST_COMPUTER);
    let inspector = Inspector::of(&app);
    app.resize([150.0, 150.0]);
    let faults = inspector.faults(&mut app);
    for kind in ["cut off", "out of reach"] {
        assert!(faults.iter().any(|fault| fault.starts_with(kind)), "{faults:?}");
    }
}
