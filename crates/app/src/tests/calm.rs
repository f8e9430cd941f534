//! The table with its tools put away, and how panels and lists fit on small screens.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use itsutsu_store::Store;

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use crate::boards::gomoku::GomokuBoard;
use crate::boards::othello::OthelloBoard;

/// The last is the harness's own, on which no panel scrolls.
const SIZES: [[f32; 2]; 4] = [[320.0, 568.0], [390.0, 844.0], [740.0, 340.0], [1104.0, 764.0]];

fn resize(app: &mut Driver, size: Vec2) {
    // The harness keeps a margin of 8 around the app.
    app.harness.set_size(size + vec2(16.0, 16.0));
    app.send([]);
    app.send([]);
}

/// It is beside the board or under it, with the way out in its first corner.
fn panel(app: &Driver, way_out: &str) -> Rect {
    let corner = app.place_of_control(way_out).min - vec2(10.0, 6.0);
    Rect::from_min_max(corner, app.harness.ctx.content_rect().max - vec2(8.0, 8.0))
}

/// The buttons that begin to the right of `panel`'s corner and below it, even those that are scrolled out of sight.
fn buttons(app: &Driver, panel: Rect) -> Vec<(String, Rect)> {
    let nodes = app.harness.query_all_by_role(Role::Button);
    let named = nodes.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect()));
    named.filter(|(_, rect)| rect.left() >= panel.left() && rect.top() >= panel.top()).collect()
}

/// Those that are set smaller than 12 points, or reach past the panel's side.
fn cramped_texts(app: &Driver, panel: Rect) -> Vec<String> {
    let texts = app.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) if panel.contains(text.pos) => Some(text),
        _ => None,
    });
    let cramped = texts.filter(|text| {
        text.galley.job.sections[0].format.font_id.size < 12.0
            || text.visual_bounding_rect().right() > panel.right()
    });
    cramped.map(|text| text.galley.text().to_owned()).collect()
}

#[test]
fn every_table_has_seven_actions_in_sight_and_no_cramped_text_in_its_panel_at_any_size() {
    let mut faults = Vec::new();
    for (language, home, tools) in [("en", "Home", "Tools"), ("ja", "ホーム", "道具")] {
        let store = Store::in_memory();
        store.set_setting("language", language);
        store.set_setting("tools", "closed");
        let mut app = Driver::new(store, None);
        app.harness.state_mut().as_mut().unwrap().expect_fingers();
        for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
            app.keys(&[key]);
            for size in SIZES {
                resize(&mut app, size.into());
                let (calm, title) = (panel(&app, home), app.title.clone());
                let mut note = |fault: String| faults.push(format!("{title}, {size:?}: {fault}"));
                let actions = buttons(&app, calm);
                assert_eq!(actions.len(), 7, "{actions:?}");
                for (index, (name, rect)) in actions.iter().enumerate() {
                    let overlaps =
                        |(_, other): &(String, Rect)| other.shrink(0.5).intersects(*rect);
                    if !calm.contains_rect(*rect) || actions[..index].iter().any(overlaps) {
                        note(format!("{name} is cut off or covered"));
                    }
                }
                cramped_texts(&app, calm).into_iter().for_each(&mut note);
                app.press(tools);
                let open = panel(&app, home);
                assert!(buttons(&app, open).len() > 18);
                cramped_texts(&app, open).into_iter().for_each(&mut note);
                app.press(tools);
            }
            app.press(home);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_studies_panels_and_the_lists_have_no_cramped_text_at_any_size() {
    let mut faults = Vec::new();
    for language in ["en", "ja"] {
        let mut app = Driver::at::<OthelloBoard>("", "f5d6", AGAINST_COMPUTER);
        app.prefer("language", language);
        app.harness.state_mut().as_mut().unwrap().expect_fingers();
        let routes: [&[&str]; 8] = [
            &["more-actions", "review"],
            &["back", "more-actions", "explorer"],
            &["back", "home", "records"],
            &["home", "puzzles"],
            &["puzzle-today"],
            &["back", "home", "mahjong-name", "guide-offer"],
            &["back", "home", "othello-name", "resign", "resign-yes", "home", "statistics"],
            &["home"],
        ];
        for route in routes {
            for id in route {
                app.press(&app.app().env().words.get(id));
                app.finish();
            }
            for size in SIZES {
                resize(&mut app, size.into());
                let back = app.app().env().words.get("back");
                let whole = app.harness.ctx.content_rect().shrink(8.0);
                let part = if app.controls(&back).is_empty() { whole } else { panel(&app, &back) };
                let cramped = cramped_texts(&app, part).into_iter();
                faults.extend(cramped.map(|text| format!("{route:?}, {size:?}: {text}")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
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
    ["Change game", "Fischer", "Start"].into_iter().for_each(|label| app.press(label));
    assert_eq!(third(&app), "Pause");
    ["Tools", "Resign", "Yes, resign"].into_iter().for_each(|label| app.press(label));
    assert_eq!(third(&app), "Review");
}

#[test]
fn swap2_s_question_is_asked_on_the_narrowest_phone() {
    let mut app = Driver::at::<GomokuBoard>("opening=swap2", "h8h9i9", PEOPLE);
    resize(&mut app, vec2(320.0, 568.0));
    let question = app.app().env().words.get("gomoku-swap2-choice");
    assert!(app.shows(&question), "{:?}", app.texts());
}
