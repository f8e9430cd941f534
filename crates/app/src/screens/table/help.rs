//! "How to play": the goal, three pictures drawn by the game's own board, and the keys.

use eframe::egui::{Align, Layout, Rect, RichText, Ui, Vec2, vec2};
use itsutsu_kit::{Game, Options, say};
use itsutsu_words::of_game;

use super::built_in_record;
use crate::art::icons::Icon;
use crate::boards::{Input, Scene};
use crate::canvas::{Canvas, Env};
use crate::pointer::Gesture;
use crate::screens::games::{Picture, Playable};
use crate::screens::{AppAction, Place};
use crate::theme::{sans, serif};
use crate::widgets::{Button, Style, dialog};

pub(super) fn show<B: Playable>(env: &Env) -> (bool, Option<AppAction>) {
    let palette = env.palette;
    let own = |what: &str| env.words.say(&of_game(B::Game::NAME, what));
    let body = |ui: &mut Ui| {
        ui.label(RichText::new(own("goal")).font(serif(16.0)).color(palette.accent));
        ui.add_space(8.0);
        show_pictures::<B>(ui, env);
        ui.separator();
        for keys in [own("keys"), env.words.get("keys-shared")] {
            ui.label(RichText::new(keys).font(sans(12.5)).color(palette.faint_ink));
        }
    };
    let title = env.words.say(&say!(
        "pair",
        first = of_game(B::Game::NAME, "name"),
        second = say!("how-to-play")
    ));
    let mut learns = false;
    let footer = |ui: &mut Ui, ()| {
        let learn = Button::new(env, "lessons", Style::Accent).icon(Icon::Book);
        learns = learn.add(ui, env).clicked();
    };
    let stays = dialog::show(env, &title, 740.0, body, footer);
    (stays && !learns, learns.then_some(AppAction::Go(Place::Course(B::Game::NAME.to_owned()))))
}

/// Side by side where there is room, each over its words, and else one under another.
fn show_pictures<B: Playable>(ui: &mut Ui, env: &Env) {
    let show = |ui: &mut Ui, index: usize, side: f32| {
        let (_, picture) = ui.allocate_space(Vec2::splat(side));
        paint_picture::<B>(
            &env.canvas(ui.painter()).clipped(picture),
            picture,
            &B::PICTURES[index],
        );
        let text = env.words.say(&of_game(B::Game::NAME, &format!("picture-{}", index + 1)));
        ui.vertical(|ui| ui.label(text));
    };
    let width = ui.available_width();
    if width > 500.0 {
        let side = ((width - 40.0) / 3.0).min(env.ctx.content_rect().height() - 350.0).max(112.0);
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.columns(B::PICTURES.len(), |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                ui.with_layout(Layout::top_down(Align::Min), |ui| show(ui, index, side.floor()));
            }
        });
    } else {
        for index in 0..B::PICTURES.len() {
            ui.horizontal_top(|ui| show(ui, index, (0.4 * width).min(112.0).floor()));
        }
    }
}

fn paint_picture<B: Playable>(canvas: &Canvas, frame: Rect, picture: &Picture) {
    let options = Options::from_words(picture.options);
    let record = built_in_record::<B::Game>(picture.record, &options);
    let [x, y, detail] = picture.detail;
    // A whole board needs room for its shadow.
    let side = if detail < 1.0 { frame.width() / detail } else { frame.width() * 0.94 };
    let area = Rect::from_min_size(frame.center() - vec2(x, y) * side, Vec2::splat(side));
    let scene = Scene {
        settings: &options,
        to_move: record.status().seat().map(|seat| record.game().side(seat)),
        live: true,
        since_move: picture.moment,
        ..Scene::picture(record.game().view(), area, canvas.env)
    };
    let mut board = B::default();
    if let Some(place) = picture.click {
        board.input(&scene, Input::Gesture(Gesture::Tap(area.lerp_inside(place))));
    }
    board.paint(&scene, canvas);
}
