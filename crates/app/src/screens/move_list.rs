//! The list of moves, two to a row, and the buttons that step through it. Only the rows in sight are laid out.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use itsutsu_kit::coach::Review;
use itsutsu_kit::{Action, Game, Named, Record, Side, Sign};
use itsutsu_words::early_ending;

use super::games::Playable;
use crate::art::icons::Icon;
use crate::boards::MoveOf;
use crate::boards::marks::paint_grade;
use crate::canvas::{Canvas, Cut, Env, square};
use crate::narrator::Voice;
use crate::theme::sans;
use crate::widgets::{Button, Control, Style, scroll_area};

const MARGIN: f32 = 4.0;

fn row_height(env: &Env) -> f32 {
    env.target(26.0)
}

/// What the list was last drawn for: the step that was lit, the number of steps and of those on the main
/// line, and its size.
#[derive(Default)]
pub struct MoveList {
    shown: Option<(Option<usize>, [usize; 2], Vec2)>,
    /// A seat's colour may change, and in an opening it may lay stones of both.
    colours: Vec<Side>,
    /// That of the widest label so far.
    label_width: f32,
}

pub struct Moves<'a, B: Playable> {
    pub record: &'a Record<B::Game>,
    pub lit: Option<usize>,
    /// Whether a move is followed by its sign, and by marks for a note and for alternatives.
    pub shows_marks: bool,
    pub review: Option<&'a Review<MoveOf<B>>>,
}

impl MoveList {
    pub fn height(env: &Env, rows: u8) -> f32 {
        f32::from(rows) * row_height(env) + 2.0 * MARGIN
    }

    /// Returns the index of a step that was clicked.
    pub fn show<B: Playable>(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        rect: Rect,
        moves: &Moves<B>,
    ) -> Option<usize> {
        let count = moves.record.steps().len();
        let canvas = env.canvas(ui.painter());
        canvas.outline(rect, 10.0, 1.0, env.palette.line);
        let inside = rect.shrink(MARGIN);
        let row = row_height(env);
        if count == 0 {
            canvas.waves(rect.shrink(3.0));
            let text = env.words.get("no-moves-yet");
            canvas.paragraph(
                inside,
                Align2::CENTER_CENTER,
                &text,
                sans(12.5),
                env.palette.faint_ink,
            );
        }
        let shown = (moves.lit, [count, moves.record.main_steps()], inside.size());
        // The first frame may be in a new context, which knows nothing of the scrolling so far.
        let has_changed =
            self.shown.replace(shown) != Some(shown) || ui.ctx().cumulative_frame_nr() == 0;
        if has_changed {
            self.measure(&canvas, moves);
        }
        let per_row =
            if inside.width() < 2.0 * (self.label_width + moves.besides_label()) { 1 } else { 2 };
        let rows = count.div_ceil(per_row);
        let mut list = ui.new_child(UiBuilder::new().max_rect(inside));
        list.shrink_clip_rect(inside);
        list.spacing_mut().item_spacing = Vec2::ZERO;
        let mut scrolling = scroll_area(0.0).id_salt(B::Game::NAME).auto_shrink(false);
        if has_changed {
            let middle =
                (moves.lit.unwrap_or(0) / per_row) as f32 * row + (row - inside.height()) / 2.0;
            scrolling = scrolling
                .vertical_scroll_offset(middle.min(rows as f32 * row - inside.height()).max(0.0));
        }
        let mut chosen = None;
        scrolling.show_rows(&mut list, row, rows, |ui, rows| {
            for number in rows {
                let (mut line, _) =
                    ui.allocate_exact_size(vec2(inside.width(), row), Sense::hover());
                for index in (number * per_row..count).take(per_row) {
                    let place = line.cut_left(inside.width() / per_row as f32, 0.0);
                    if moves.show_step(ui, env, place, index, self.colours.get(index).copied()) {
                        chosen = Some(index);
                    }
                }
            }
        });
        chosen
    }

    /// Only the moves near the lit one are measured, as a game may have very many.
    fn measure<B: Playable>(&mut self, canvas: &Canvas, moves: &Moves<B>) {
        const NEAR: usize = 60;

        self.colours =
            if B::Game::SOLITAIRE { Vec::new() } else { moves.record.colours().collect() };
        let lit = moves.lit.unwrap_or(0);
        for index in lit.saturating_sub(NEAR)..moves.record.steps().len().min(lit + NEAR) {
            let label = moves.label(canvas.env, index, self.colours.get(index).copied());
            self.label_width = self.label_width.max(canvas.text_width(&label, sans(13.5)));
        }
    }
}

impl<B: Playable> Moves<'_, B> {
    fn label(&self, env: &Env, index: usize, side: Option<Side>) -> String {
        match &self.record.steps()[index].action {
            Action::Move(mv) => {
                B::move_label(self.record.game().view(), mv, side, env) + &self.marks(index)
            }
            Action::Pass(_) => env.words.get("pass"),
            Action::Resign => env.words.say(&early_ending(self.record)),
        }
    }

    fn marks(&self, index: usize) -> String {
        if !self.shows_marks {
            return String::new();
        }
        let sign = self.record.annotation(index + 1).sign.map(Sign::name);
        let note = self.record.comment(index + 1).map(|_| " …");
        let fork = self.record.continuations(index).nth(1).map(|_| " +");
        [sign, note, fork].into_iter().flatten().collect()
    }

    fn number_width(&self) -> f32 {
        7.0 * self.record.steps().len().to_string().len().max(2) as f32
    }

    /// The width of a step's number, piece and grade.
    fn besides_label(&self) -> f32 {
        let piece = if B::Game::SOLITAIRE { 0.0 } else { 18.0 };
        12.0 + self.number_width() + piece + if self.review.is_some() { 19.0 } else { 0.0 }
    }

    fn show_step(&self, ui: &Ui, env: &Env, rect: Rect, index: usize, side: Option<Side>) -> bool {
        let record = self.record;
        let canvas = env.canvas(ui.painter()).voiced(Voice::Silent);
        let palette = env.palette;
        let label = self.label(env, index, side);
        // Not focusable: the keyboard steps with its own keys, and Tab should not wade through these.
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
        let judgement = self.review.and_then(|review| review.get(index));
        let grade = judgement.filter(|mv| !mv.is_hopeless).map(|mv| mv.grade);
        response.widget_info(|| {
            let grade = grade.map(|grade| env.words.get(&format!("grade-{}", grade.name())));
            let name = [label.clone()].into_iter().chain(grade).collect::<Vec<_>>().join(", ");
            WidgetInfo::labeled(Role::Button, true, name)
        });
        if self.lit == Some(index) {
            canvas.fill(rect, 6.0, palette.accent.gamma_multiply(0.18));
        } else if response.hovered() {
            canvas.fill(rect, 6.0, palette.tint);
        }
        let mut inside = rect.shrink2(vec2(3.0, 0.0));
        let place = inside.cut_left(self.number_width(), 6.0);
        // A solitaire has no passes, and may be too long to count for each row.
        let [before, number] = [index, index + 1]
            .map(|steps| if B::Game::SOLITAIRE { steps } else { record.moves_among(steps) });
        if number > before && matches!(record.steps()[index].action, Action::Move(_)) {
            canvas.text(
                place,
                Align2::RIGHT_CENTER,
                &number.to_string(),
                sans(12.0),
                palette.faint_ink,
            );
        }
        if let Some(side) = side {
            B::token(side, &canvas, square(inside.cut_left(13.0, 5.0).center(), 13.0));
        }
        if let Some(grade) = grade.filter(|grade| grade.is_error()) {
            paint_grade(&canvas, square(inside.cut_right(17.0, 2.0).center(), 17.0), grade);
        }
        let is_ahead = self.review.is_none() && index >= record.cursor();
        let ink = match index < record.main_steps() {
            _ if is_ahead => palette.faint_ink.gamma_multiply(0.75),
            true => palette.ink,
            false => palette.accent,
        };
        canvas.text(inside, Align2::LEFT_CENTER, &label, sans(13.5), ink);
        Control::new(env, response).clicked()
    }
}

/// To the start, back, on, and to the end of `count` steps, each with where it takes the cursor.
pub fn steppers(env: &Env, cursor: usize, count: usize) -> [(Button, usize); 4] {
    let steps = [
        ("step-first", Icon::First, 0),
        ("step-back", Icon::Back, cursor.saturating_sub(1)),
        ("step-forward", Icon::Forward, count.min(cursor + 1)),
        ("step-last", Icon::Last, count),
    ];
    steps.map(|(id, icon, target)| {
        (Button::new(env, id, Style::Icon).icon(icon).enabled(target != cursor), target)
    })
}
