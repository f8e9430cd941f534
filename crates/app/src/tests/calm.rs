//! The table with its tools put away.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Rect, vec2};
use egui_kittest::kittest::Queryable;
use itsutsu_store::Store;

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use super::hand::{Hand, Platform};
use crate::boards::Board;
use crate::boards::gomoku::GomokuBoard;
use crate::boards::mahjong::MahjongBoard;
use crate::boards::othello::OthelloBoard;

#[test]
fn every_table_has_seven_actions_in_sight() {
    let store = Store::in_memory();
    store.set_setting("tools", "closed");
    let mut app = Driver::new(store, None);
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        app.keys(&[key]);
        for size in [[320.0, 568.0], [740.0, 340.0], [1120.0, 780.0]] {
            app.resize(size);
            // The way home is in the panel's first corner.
            let corner = app.place_of_control("Home").min - vec2(10.0, 6.0);
            let panel = Rect::from_min_max(corner, app.harness.ctx.content_rect().max);
            let buttons = app.harness.query_all_by_role(Role::Button).map(|node| node.rect());
            let buttons: Vec<_> = buttons.filter(|rect| rect.min.max(corner) == rect.min).collect();
            assert_eq!(buttons.len(), 7, "{}", app.title);
            assert!(buttons.iter().all(|&rect| panel.contains_rect(rect)));
        }
        app.press("Home");
    }
}

#[test]
fn the_tools_stay_as_they_are_left() {
    let mut app = Driver::at::<GomokuBoard>("", "h8h9", PEOPLE);
    app.press("Tools");
    assert!(!app.shows("h9") && app.controls("Analysis").is_empty());
    app.press("Tools");
    assert!(app.shows("h9") && app.app().store().settings().get("tools") == Some("open"));
    assert_eq!(app.moves::<GomokuBoard>(), "h8 h9");
}

#[test]
fn the_third_action_suits_the_game_as_it_stands() {
    let mut app = Driver::fresh::<OthelloBoard>("", AGAINST_COMPUTER);
    app.press("Tools");
    let third = |app: &Driver| app.text_near(app.place_of("Tools").center() - vec2(66.0, 0.0));
    assert_eq!(third(&app), "Resign");
    for label in ["Game options", "Fischer", "Start"] {
        app.press(label);
    }
    assert_eq!(third(&app), "Pause");
    for label in ["Tools", "Resign", "Yes, resign"] {
        app.press(label);
    }
    assert_eq!(third(&app), "Review");
}

#[test]
fn swap2_s_question_is_asked_on_the_narrowest_phone() {
    let mut app = Driver::at::<GomokuBoard>("opening=swap2", "h8h9i9", PEOPLE);
    app.resize([320.0, 568.0]);
    let question = app.app().env().words.get("gomoku-swap2-choice");
    assert!(app.shows(&question), "{:?}", app.texts());
}

#[test]
fn a_newcomers_first_mahjong_on_a_phone_is_in_sight_as_a_whole() {
    let store = Store::in_memory();
    store.set_setting("tools", "closed");
    let mut app =
        Hand::new(Driver::new(store, None), Platform::Browser).on_a_phone(vec2(320.0, 568.0));
    app.tap_button("Mahjong solitaire");
    let scene = app.scene::<MahjongBoard>();
    let cells = app.app().table::<MahjongBoard>().view.board.extent(&scene);
    assert!(scene.area.contains_rect(cells.rect) && app.shows("Teach me"));
}
