use eframe::egui::{Key, Pos2, Rect};
use itsutsu_catalog::hasami::Move;
use itsutsu_kit::{Game, Player, Side};

use super::driver::{AGAINST_COMPUTER, Driver, PEOPLE};
use crate::boards::hasami::{HasamiBoard, grid};

/// Black takes the two on 6e and 5e by 4i4e.
const TWO_TO_TAKE: &str = "ppp2pppp/9/9/9/2Ppp4/9/9/9/PP1PPPPPP b";

pub fn square(app: &Driver, name: &str) -> Rect {
    let scene = app.scene::<HasamiBoard>();
    let square = name.repeat(2).parse::<Move>().unwrap().from;
    let spot = if scene.near_side == Side::Black {
        (square.column, square.row)
    } else {
        (8 - square.column, 8 - square.row)
    };
    grid(&scene).rect(spot)
}

/// A corner of the square that its piece leaves bare.
fn ground(app: &Driver, name: &str) -> Pos2 {
    square(app, name).lerp_inside([0.07, 0.4])
}

fn click(app: &mut Driver, names: &str) {
    for name in names.split(' ') {
        app.click(square(app, name).center());
    }
}

/// The squares of ranks a to i that are lighter than bare wood.
fn lit(app: &Driver) -> String {
    let names: Vec<_> =
        ('a'..='i').flat_map(|rank| (1..=9).map(move |file| format!("{file}{rank}"))).collect();
    let pixels = app.pixels(names.iter().map(|name| ground(app, name)));
    names
        .into_iter()
        .zip(pixels)
        .filter(|(_, pixel)| pixel.b() > 150)
        .map(|(name, _)| name)
        .collect()
}

fn has_red(app: &Driver, rect: Rect) -> bool {
    app.pixels_in(rect).into_iter().any(|pixel| super::pixels::name(pixel) == "red")
}

#[test]
fn h1_h2_the_board_is_light_wood_with_files_and_ranks_named_in_its_margin() {
    let app = Driver::fresh::<HasamiBoard>("", PEOPLE);
    let grid = grid(&app.scene::<HasamiBoard>());
    assert_eq!(
        (app.title.as_str(), app.colour(ground(&app, "5e"))),
        ("Hasami shogi – Itsutsu", "wood")
    );
    assert!(
        crate::platform::host::viewport()
            .icon
            .is_some_and(|icon| icon.rgba.iter().any(|&byte| byte > 0))
    );
    let files: String = (0..9)
        .map(|line| app.text_near(Pos2::new(grid.centre((line, 0)).x, grid.frame.top() + 12.0)))
        .collect();
    let ranks: String = (0..9)
        .map(|line| app.text_near(Pos2::new(grid.frame.right() - 12.0, grid.centre((0, line)).y)))
        .collect();
    assert_eq!([files, ranks], ["987654321", "一二三四五六七八九"]);
}

#[test]
fn h3_h4_the_player_starts_with_pawns_below_and_the_computer_has_tokins_upside_down() {
    let mut app = Driver::new(itsutsu_store::Store::in_memory(), Some("hasami"));
    assert!(has_red(&app, square(&app, "9a")) && !has_red(&app, square(&app, "9i")));
    // A piece is wider at its base than at its point.
    let points_up = |name| {
        [0.2, 0.82].map(|down| app.pixels([square(&app, name).lerp_inside([0.17, down])])[0])
    };
    let ([far_top, far_bottom], [near_top, near_bottom]) = (points_up("5a"), points_up("5i"));
    assert!(far_top.b() > far_bottom.b() + 20 && near_bottom.b() > near_top.b() + 20);
    click(&mut app, "5i 5e");
    app.settle::<HasamiBoard>();
    assert!(app.record::<HasamiBoard>().cursor() == 2 && app.shows("Pawns to move"));
}

#[test]
fn h6_h7_h8_h9_a_piece_lights_its_square_and_its_reach_and_then_moves() {
    let mut app = Driver::at::<HasamiBoard>("", TWO_TO_TAKE, PEOPLE);
    click(&mut app, "5i");
    assert_eq!(lit(&app), "5f5g5h5i");
    assert!(app.lightness(ground(&app, "5h")) > app.lightness(ground(&app, "5i")) + 15);
    click(&mut app, "6i");
    assert_eq!(lit(&app), "6f6g6h6i7i");
    click(&mut app, "7i");
    app.wait(0.3);
    assert_eq!([app.moves::<HasamiBoard>(), lit(&app)], ["6i7i", ""]);
}

#[test]
fn h10_other_clicks_change_nothing_and_keep_the_selection() {
    let mut app = Driver::at::<HasamiBoard>("", TWO_TO_TAKE, PEOPLE);
    click(&mut app, "5g 5e");
    assert_eq!(lit(&app), "");
    click(&mut app, "5i 5e 4h 5d");
    assert_eq!([app.moves::<HasamiBoard>(), lit(&app)], ["", "5f5g5h5i"]);
}

#[test]
fn h11_clicks_are_ignored_until_the_players_next_turn() {
    let mut app = Driver::fresh::<HasamiBoard>("", AGAINST_COMPUTER);
    click(&mut app, "5i 5h 1a 1b 9i");
    app.settle::<HasamiBoard>();
    click(&mut app, "9h");
    assert_eq!(app.record::<HasamiBoard>().cursor(), 2);
}

#[test]
fn h17_h18_h19_at_the_classic_pace_captures_are_marked_then_removed_then_the_turn_passes() {
    let mut app = Driver::at::<HasamiBoard>("hasami-pace=classic motion=off", TWO_TO_TAKE, PEOPLE);
    click(&mut app, "4i 4e");
    let state = |app: &Driver| {
        let marked = ["7e", "6e", "5e", "4e", "3e"]
            .into_iter()
            .filter(|name| app.colour(ground(app, name)) == "sky blue");
        (
            marked.collect::<String>(),
            has_red(app, square(app, "5e")),
            app.scene::<HasamiBoard>().live,
        )
    };
    for (wait, marked, standing, next_turn) in [
        (0.99, "", true, false),
        (0.02, "7e6e5e4e", true, false),
        (0.48, "7e6e5e4e", true, false),
        (0.02, "", false, false),
        (0.48, "", false, false),
        (0.02, "", false, true),
    ] {
        app.wait(wait);
        assert_eq!(state(&app), (marked.to_owned(), standing, next_turn));
    }
    assert_eq!(app.text_near(Pos2::new(1085.0, app.place_of("Player 1").bottom())), "2");
}

#[test]
fn h22_the_result_names_you_or_your_opponent_and_play_stops() {
    let three_to_take = "ppp3ppp/9/9/9/2Pppp3/9/9/9/PP1PPPPPP b";
    let mut app = Driver::at::<HasamiBoard>("language=ja", three_to_take, AGAINST_COMPUTER);
    click(&mut app, "3i 3e 9i 9h");
    assert!(app.shows("あなたの勝ち") && app.moves::<HasamiBoard>() == "3i3e");

    let mut app = Driver::at::<HasamiBoard>(
        "language=ja",
        three_to_take,
        [Player::Computer(6), Player::Person],
    );
    app.settle::<HasamiBoard>();
    assert!(app.shows("あなたの負け"));
}

#[test]
fn h23_h26_each_move_is_listed_shows_its_position_and_can_be_copied() {
    let mut app = Driver::fresh::<HasamiBoard>("", PEOPLE);
    click(&mut app, "7i 7e 6a 6d 1i 1f");
    app.press("6四と(6一)");
    assert!(app.moves::<HasamiBoard>() == "7i7e 6a6d" && has_red(&app, square(&app, "6d")));
    app.press("Copy the record");
    assert_eq!(
        app.copied,
        "# itsutsu hasami first=black rules=three\nppppppppp/9/9/9/9/9/9/9/PPPPPPPPP b moves 7i7e 6a6d\n"
    );
}

#[test]
fn h25_the_computer_can_be_given_the_first_move() {
    let mut app = Driver::fresh::<HasamiBoard>("", AGAINST_COMPUTER);
    for label in ["Game options", "Tokins", "Start"] {
        app.press(label);
    }
    app.settle::<HasamiBoard>();
    assert!(app.record::<HasamiBoard>().cursor() == 1 && app.shows("Pawns to move"));
}

#[test]
fn a_game_from_the_far_side_is_clicked_to_its_end() {
    let mut app = Driver::fresh::<HasamiBoard>("", [Player::Computer(4), Player::Person]);
    assert!(square(&app, "1a").top() > square(&app, "1i").top());
    app.settle::<HasamiBoard>();
    while let Some(mv) = app.record::<HasamiBoard>().game().legal_moves().last().copied() {
        click(&mut app, &format!("{} {}", mv.from, mv.to));
        assert!(app.record::<HasamiBoard>().moves().any(|played| played == mv));
        app.settle::<HasamiBoard>();
    }
    assert!(app.shows("New game"));
}

#[test]
fn the_keyboard_alone_wins_a_game() {
    let mut app = Driver::at::<HasamiBoard>("", "ppp3ppp/9/9/9/2Pppp3/9/9/9/PP1PPPPPP b", PEOPLE);
    for (right, down) in [(2, 4), (0, -4)] {
        app.arrows(right, down);
        app.keys(&[Key::Enter]);
    }
    assert!(app.shows("Pawns win"));
}
