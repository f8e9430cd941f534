//! What a screen reader is given, read from the accessibility tree; contrast, colour vision and scale.

use eframe::egui::accesskit::{Action, Live};
use eframe::egui::{Color32, Key, Modifiers, Rgba, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use itsutsu_kit::coach::Grade;
use itsutsu_store::Store;

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use crate::boards::gomoku::GomokuBoard;
use crate::boards::hasami::HasamiBoard;
use crate::boards::mahjong::MahjongBoard;
use crate::boards::marks::{EVIDENCE, SUGGESTION, grade_colour};
use crate::boards::mines::{MinesBoard, overlay};
use crate::boards::othello::OthelloBoard;
use crate::theme::{DARK, HIGH_CONTRAST, LIGHT, LOSS, ON_SEAL, SEAL, WIN};

fn live_text(app: &Driver, role: Role) -> String {
    let node = app.harness.get_by_role(role).accesskit_node();
    assert_eq!(node.live(), Live::Polite);
    node.label().unwrap_or_default()
}

fn cursor(app: &Driver) -> String {
    assert!(app.harness.get_by_role(Role::Group).is_focused());
    live_text(app, Role::Group)
}

fn news(app: &Driver) -> String {
    live_text(app, Role::Status)
}

#[test]
fn the_place_under_the_cursor_is_named_in_every_game() {
    let mut app = Driver::at::<OthelloBoard>("", "startpos", PEOPLE);
    assert_eq!(cursor(&app), "Board: e5, White");
    app.arrows(1, 0);
    assert_eq!(cursor(&app), "Board: f5, empty, playable");

    let mut app =
        Driver::at::<GomokuBoard>("rules=renju language=ja", "h8i9i8h7g9j7g10f10", PEOPLE);
    assert_eq!(cursor(&app), "盤面：h8、黒");
    app.arrows(-1, 0);
    assert_eq!(cursor(&app), "盤面：g8、空き、禁じ手");

    let mut app = Driver::at::<HasamiBoard>("", "5i5e 1a1b", PEOPLE);
    app.keys(&[Key::Enter]);
    assert_eq!(cursor(&app), "Board: 5五, Pawns, selected");
    app.arrows(0, 1);
    assert_eq!(cursor(&app), "Board: 5六, empty, reachable");

    let mut app = Driver::at::<MinesBoard>("", "mines:3x3:0,0:04", PEOPLE);
    assert_eq!(cursor(&app), "Board: 1,1, open, 1");
    app.keys(&[Key::ArrowDown, Key::F]);
    assert_eq!(cursor(&app), "Board: 1,2, flagged");

    let mut app = Driver::at::<MahjongBoard>("", "0 0 0 27\n4 2 0 27", PEOPLE);
    app.keys(&[Key::Enter]);
    assert_eq!(cursor(&app), "Board: East wind, row 2, column 3, layer 1, selected");
}

#[test]
fn each_move_and_the_result_are_announced() {
    let mut app = Driver::at::<OthelloBoard>("", "startpos", AGAINST_COMPUTER);
    app.keys(&[Key::ArrowRight, Key::Enter]);
    assert_eq!(news(&app), "Move 1, Black: f5. Black 4. White 1.\nWhite to move");
    app.settle::<OthelloBoard>();
    assert!(news(&app).starts_with("Move 2, White: "));
    app.press("Resign");
    assert!(news(&app).contains("Resign as Black?"));
    app.press("Yes, resign");
    assert!(news(&app).contains("You lose") && news(&app).contains("By resignation"));

    let mut app = Driver::at::<MinesBoard>("", "mines:3x3:0,0:04", PEOPLE);
    app.keys(&[Key::ArrowDown, Key::Enter]);
    assert!(
        ["Open 1,2", "Game over", "You hit a mine"].iter().all(|part| news(&app).contains(part))
    );
    app.keys(&[Key::V]);
    app.finish();
    assert!(news(&app).contains("Blunder") && news(&app).contains("The numbers proved"));
}

/// Every control has a name, and every painted sentence is somewhere in the tree.
fn check_screen(app: &mut Driver) {
    app.finish();
    let nodes: Vec<_> =
        app.harness.query_all_by(|_| true).map(|node| node.accesskit_node()).collect();
    let name = |node: &egui_kittest::kittest::AccessKitNode| {
        node.label().or(node.value()).unwrap_or_default()
    };
    let controls: Vec<_> =
        nodes.iter().filter(|node| node.data().supports_action(Action::Focus)).collect();
    assert!(!controls.is_empty());
    for control in controls {
        assert!(
            !name(control).is_empty(),
            "a {:?} has no name among {:?}",
            control.role(),
            app.texts()
        );
    }
    let all: String = nodes.iter().map(name).collect();
    for (text, _) in app.texts().into_iter().filter(|(text, _)| text.len() > 6) {
        assert!(all.contains(&text), "{text} is only painted");
    }
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn every_control_on_every_screen_has_a_name_and_every_sentence_can_be_read() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9i8i9g8a1f8e8j8", AGAINST_COMPUTER);
    for label in [
        "Review",
        "Back",
        "Set up",
        "Cancel",
        "Home",
        "Puzzles",
        "Themes",
        "Freshly made: easy",
        "Back",
        "Home",
        "Statistics",
        "Gomoku",
        "Home",
        "Records",
        "More",
        "Replay",
        "Home",
        "Settings",
        "Close",
    ] {
        app.press(label);
        check_screen(&mut app);
    }
    for game in ["Minesweeper", "Gomoku", "Othello", "Hasami shogi", "Mahjong solitaire"] {
        let change = if game == "Mahjong solitaire" { "Layouts" } else { "Game options" };
        for label in [game, "How to play", "Close", change, "Close", "Home"] {
            app.press(label);
            check_screen(&mut app);
        }
    }
    for label in ["Mahjong solitaire", "Teach me", "1", "Back", "Layouts", "Layout editor"] {
        app.press(label);
        check_screen(&mut app);
    }
}

fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// As WCAG 2 defines it.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn text_meets_wcag_aa_in_every_theme_and_aaa_in_the_high_contrast_one() {
    for (palette, least) in [(LIGHT, 4.5), (DARK, 4.5), (HIGH_CONTRAST, 7.0)] {
        for ink in [palette.ink, palette.faint_ink, palette.accent] {
            for ground in [palette.room, palette.paper, palette.tint] {
                assert!(
                    contrast(ink, ground) >= least,
                    "{ink:?} on {ground:?}: {}",
                    contrast(ink, ground)
                );
            }
        }
    }
    assert!([SEAL, WIN, LOSS].into_iter().all(|ground| contrast(ON_SEAL, ground) >= 4.5));
    let app = Driver::at::<OthelloBoard>("theme=contrast", "startpos", PEOPLE);
    assert!(
        app.app().env().palette.is_stark
            && app.lightness(app.place_of("Othello").left_top() - vec2(3.0, 3.0)) == 0
    );
}

#[test]
fn colours_that_must_be_told_apart_still_differ_without_one_kind_of_cone() {
    // Machado, Oliveira and Fernandes (2009), at full severity: protanopia, deuteranopia, tritanopia.
    const DEFICIENCIES: [[[f32; 3]; 3]; 3] = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    let blunder = grade_colour(Grade::Blunder);
    for matrix in DEFICIENCIES {
        let seen = |colour: Color32| {
            let linear = Rgba::from(colour);
            let [r, g, b] = matrix.map(|row| {
                (row[0] * linear.r() + row[1] * linear.g() + row[2] * linear.b()).clamp(0.0, 1.0)
            });
            Color32::from(Rgba::from_rgb(r, g, b)).to_array().map(f32::from)
        };
        for (one, other) in [
            (overlay::SAFE, overlay::MINE),
            (SUGGESTION, blunder),
            (SUGGESTION, EVIDENCE),
            (EVIDENCE, blunder),
        ] {
            let distance =
                seen(one).iter().zip(seen(other)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
            assert!(distance > 90.0, "{one:?} and {other:?}: {distance}");
        }
    }
}

#[test]
fn a_phone_is_scaled_as_far_as_it_has_room_either_way_up() {
    for (size, most) in
        [(vec2(390.0, 844.0), 1.35), (vec2(844.0, 390.0), 1.3), (vec2(320.0, 568.0), 1.1)]
    {
        let mut app = Driver::new(Store::in_memory(), Some("othello"));
        app.harness.set_size(size);
        app.prefer("scale", "200");
        assert_eq!(app.harness.ctx.zoom_factor(), most);
    }
}

#[test]
fn the_scale_goes_to_200_percent() {
    let zoom = |app: &Driver| app.harness.ctx.zoom_factor();
    let mut app = Driver::new(Store::in_memory(), Some("othello"));
    app.harness.set_size(vec2(1920.0, 1080.0));
    app.send([]);
    assert_eq!(zoom(&app), 1.0);
    app.key_with(Modifiers::COMMAND, Key::Plus);
    assert_eq!((zoom(&app), app.app().store().settings().get("scale")), (1.25, Some("125")));
    for _ in 0..5 {
        app.key_with(Modifiers::COMMAND, Key::Plus);
    }
    assert_eq!(zoom(&app), 2.0);
    app.press("Tools");
    let window = app.harness.ctx.content_rect();
    assert!(app.texts().iter().all(|(_, rect)| window.contains_rect(*rect)));
}
