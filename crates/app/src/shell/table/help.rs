//! "How to play": the goal, three pictures drawn by the game's own board, and the keys.

use eframe::egui::{Align2, Rect, RichText, Sense, Ui, Vec2, vec2};
use itsutsu_kit::{Game, Options, say};
use itsutsu_words::of_game;

use super::built_in_record;
use crate::art::icons::Icon;
use crate::boards::{Board, Input, Lesson, Scene};
use crate::canvas::{Canvas, Cut, Env, square};
use crate::pointer::Gesture;
use crate::shell::widgets::{Button, Style};
use crate::shell::{Request, dialog};
use crate::theme::{sans, serif};

pub(super) fn show<B: Board>(env: &Env) -> (bool, Option<Request>) {
    let (palette, own) = (env.palette, |what: &str| env.words.say(&of_game(B::Game::NAME, what)));
    let body = |ui: &mut Ui| {
        ui.label(RichText::new(own("goal")).font(serif(16.0)).color(palette.accent));
        ui.add_space(8.0);
        let width = ui.available_width();
        let side_by_side = width > 500.0;
        let column = ((width - 40.0) / 3.0).floor();
        let side =
            if side_by_side { column.min(env.ctx.content_rect().height() - 350.0) } else { 0.0 }
                .max(112.0);
        let height = if side_by_side { side + 92.0 } else { 3.0 * (side + 12.0) };
        let (mut room, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let canvas = env.canvas(ui.painter());
        for (lesson, number) in B::LESSONS.iter().zip(1..) {
            let mut caption =
                if side_by_side { room.cut_left(column, 20.0) } else { room.cut_top(side, 12.0) };
            let picture = if side_by_side {
                caption.cut_top(side, 10.0)
            } else {
                caption.cut_left(side, 12.0)
            };
            let picture = square(picture.center(), side);
            paint_lesson::<B>(&canvas.clipped(picture), picture, lesson);
            canvas.paragraph(
                caption,
                Align2::LEFT_TOP,
                &own(&format!("lesson-{number}")),
                sans(13.5),
                palette.ink,
            );
        }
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
        let learn = Button::new(env, "guide-offer", Style::Accent).icon(Icon::Play);
        learns = B::GUIDE.is_some() && learn.add(ui, env, vec2(120.0, 38.0)).clicked();
    };
    let stays =
        dialog::show(env, &title, 740.0, body, if B::GUIDE.is_some() { 44.0 } else { 0.0 }, footer);
    (stays && !learns, learns.then_some(Request::Guide))
}

fn paint_lesson<B: Board>(canvas: &Canvas, picture: Rect, lesson: &Lesson) {
    let options = Options::from_words(lesson.options);
    let record = built_in_record::<B::Game>(lesson.record, &options);
    let [x, y, detail] = lesson.detail;
    // A whole board needs room for its shadow.
    let side = if detail < 1.0 { picture.width() / detail } else { picture.width() * 0.94 };
    let area = Rect::from_min_size(picture.center() - vec2(x, y) * side, Vec2::splat(side));
    let scene = Scene {
        settings: &options,
        to_move: record.status().seat().map(|seat| record.game().side(seat)),
        live: true,
        since_move: lesson.moment,
        ..Scene::picture(record.game().view(), area, canvas.env)
    };
    let mut board = B::default();
    if let Some(place) = lesson.click {
        board.input(&scene, Input::Gesture(Gesture::Tap(area.lerp_inside(place))));
    }
    board.paint(&scene, canvas);
}
