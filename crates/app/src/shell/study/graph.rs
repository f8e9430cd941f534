//! The graph of a game: the chances after each move, with its errors marked. A click or a drag goes there.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use itsutsu_kit::Side;
use itsutsu_kit::coach::{Judgement, Review};

use crate::boards::marks::grade_colour;
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env, square};
use crate::shell::plot::Plot;

/// A click this near an error's dot is meant for it.
const REACH: f32 = 6.0;

/// Up is good for `side`. Returns the step that was pointed at, out of `count`.
pub fn show<B: Board>(
    ui: &Ui,
    env: &Env,
    rect: Rect,
    review: &Review<MoveOf<B>>,
    side: Option<Side>,
    step: usize,
    count: usize,
) -> Option<usize> {
    let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
    canvas.outline(rect, 10.0, 1.0, palette.line);
    let mut inside = rect.shrink2(vec2(9.0, 9.0));
    if let Some(side) = side {
        let margin = inside.cut_left(12.0, 7.0).shrink2(vec2(0.0, 5.0));
        B::token(side, &canvas, square(margin.center_top(), 13.0));
        B::token(!side, &canvas, square(margin.center_bottom(), 13.0));
    }
    let plot = Plot { rect: inside, last: count.saturating_sub(1), range: 0.0..=100.0 };
    let place = |mv: &Judgement<MoveOf<B>>| {
        plot.place(mv.step, if mv.side == side { mv.chances[0] } else { 100.0 - mv.chances[0] })
    };
    plot.rule(&canvas, 50.0);
    plot.line(&canvas, review.moves().map(place).collect(), palette.ink);
    let cursor = plot.place(step.min(plot.last), 0.0).x;
    canvas.painter.vline(cursor, rect.shrink(3.0).y_range(), Stroke::new(1.5, palette.accent));
    let errors = || review.moves().filter(|mv| mv.grade.is_error());
    for mv in errors() {
        let radius = 2.5 + mv.lost_chance().min(40.0) / 20.0;
        canvas.painter.circle(
            place(mv),
            radius,
            grade_colour(mv.grade),
            Stroke::new(1.0, palette.paper),
        );
    }
    let response = ui.interact(rect, ui.make_persistent_id("graph"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, env.words.get("review-graph")));
    let pos = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let near =
        errors().map(|mv| (place(mv).distance(pos), mv.step)).filter(|(gap, _)| *gap < REACH);
    let pointed =
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(plot.index_at(pos.x), |(_, step)| step);
    Some(pointed)
}
