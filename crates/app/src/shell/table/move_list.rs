//! The list of moves, two to a row. Only the rows in sight are laid out.

use eframe::egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use itsutsu_kit::{Action, Command, Game, Side};

use super::{Order, Table};
use crate::boards::{Board, MoveOf};
use crate::canvas::{Cut, Env, square};
use crate::theme::sans;

const ROW: f32 = 26.0;

impl<B: Board> Table<B> {
    pub(super) fn show_move_list(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        rect: Rect,
    ) -> Option<Order<MoveOf<B>>> {
        let (record, canvas) = (self.session.record(), env.canvas(ui.painter()));
        canvas.outline(rect, 10.0, 1.0, env.palette.line);
        let inside = rect.shrink(((rect.height() - ROW) / 2.0).clamp(0.0, 6.0));
        if record.steps().is_empty() {
            canvas.text(
                inside,
                Align2::CENTER_CENTER,
                &env.words.get("no-moves-yet"),
                sans(12.5),
                env.palette.faint_ink,
            );
        }
        let per_row = if inside.width() < 200.0 { 1 } else { 2 };
        let rows = record.steps().len().div_ceil(per_row);
        let mut list = ui.new_child(UiBuilder::new().max_rect(inside));
        list.set_clip_rect(inside);
        list.spacing_mut().item_spacing = Vec2::ZERO;
        let mut scrolling = ScrollArea::vertical()
            .id_salt(B::Game::NAME)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let shown = (record.cursor(), inside.size());
        if self.listed.replace(shown) != Some(shown) {
            let middle = (record.cursor().saturating_sub(1) / per_row) as f32 * ROW
                + (ROW - inside.height()) / 2.0;
            scrolling = scrolling
                .vertical_scroll_offset(middle.min(rows as f32 * ROW - inside.height()).max(0.0));
        }
        // A seat's colour may change, and in an opening it may lay stones of both.
        let colours: Vec<_> =
            if B::Game::SOLITAIRE { Vec::new() } else { record.colours().collect() };
        let mut chosen = None;
        scrolling.show_rows(&mut list, ROW, rows, |ui, rows| {
            for row in rows {
                let (mut line, _) =
                    ui.allocate_exact_size(vec2(inside.width(), ROW), Sense::hover());
                for index in (row * per_row..record.steps().len()).take(per_row) {
                    if self.show_step(
                        ui,
                        env,
                        line.cut_left(inside.width() / per_row as f32, 0.0),
                        index,
                        colours.get(index).copied(),
                    ) {
                        chosen = Some(Order::Game(Command::GoTo(index + 1)));
                    }
                }
            }
        });
        chosen
    }

    fn show_step(&self, ui: &Ui, env: &Env, rect: Rect, index: usize, side: Option<Side>) -> bool {
        let (record, canvas, palette) =
            (self.session.record(), env.canvas(ui.painter()), env.palette);
        let step = &record.steps()[index];
        let label = match &step.action {
            Action::Move(mv) => B::move_label(record.game().view(), mv, side, env),
            Action::Pass(_) => env.words.get("pass"),
            Action::Resign => {
                env.words.get(if B::Game::SOLITAIRE { "gave-up" } else { "resigned" })
            }
        };
        // Not focusable: the keyboard steps with its own keys, and Tab should not wade through these.
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        if index + 1 == record.cursor() {
            canvas.fill(rect, 6.0, palette.accent.gamma_multiply(0.18));
        } else if response.hovered() {
            canvas.fill(rect, 6.0, palette.tint);
        }
        let mut inside = rect.shrink2(vec2(3.0, 0.0));
        canvas.text(
            inside.cut_left(21.0, 6.0),
            Align2::RIGHT_CENTER,
            &(index + 1).to_string(),
            sans(11.0),
            palette.faint_ink,
        );
        if let Some(side) = side {
            B::token(side, &canvas, square(inside.cut_left(13.0, 5.0).center(), 13.0));
        }
        let ink = if index < record.cursor() {
            palette.ink
        } else {
            palette.faint_ink.gamma_multiply(0.75)
        };
        canvas.text(inside, Align2::LEFT_CENTER, &label, sans(13.5), ink);
        response.clicked()
    }
}
