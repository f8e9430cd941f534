//! A solitaire's card: its time and counts while it is played, and its figures once it is over.

use eframe::egui::{Align2, Rect, vec2};
use itsutsu_kit::Game;
use itsutsu_words::clock;

use super::Table;
use crate::boards::Board;
use crate::canvas::{Canvas, Cut};
use crate::theme::{digits, sans};

const COLUMNS: usize = 3;
/// How many figures are shown where there is room for only one row.
const IN_ONE_ROW: usize = 5;

impl<B: Board> Table<B> {
    pub(super) fn tally_rows(&self, panel: Rect) -> usize {
        if panel.height() < 560.0 { 1 } else { self.adviser.summary.len().div_ceil(COLUMNS).max(1) }
    }

    pub(super) fn paint_tallies(&self, canvas: &Canvas, mut rect: Rect) {
        let (palette, mut figures) = (canvas.env.palette, self.adviser.summary.clone());
        if figures.is_empty() {
            if B::wants_timer(&canvas.env.settings) {
                figures.push(("time", clock(self.session.shown_time(self.now))));
            }
            let counts = B::tallies(self.session.record().game().view());
            figures.extend(counts.into_iter().map(|(id, count)| (id, count.to_string())));
        }
        let columns = if rect.height() > 80.0 { COLUMNS } else { figures.len().min(IN_ONE_ROW) };
        let rows = if rect.height() > 80.0 { figures.len().div_ceil(COLUMNS) } else { 1 };
        canvas.surface(rect, 10.0, palette.tint);
        rect = rect.shrink2(vec2(0.0, 5.0));
        let size = rect.size() / vec2(columns as f32, rows as f32);
        for figures in figures.chunks(columns).take(rows) {
            let mut row = rect.cut_top(size.y, 0.0);
            for (id, value) in figures {
                let mut cell =
                    row.cut_left(size.x, 0.0).shrink2(vec2(4.0, if rows > 1 { 4.0 } else { 1.0 }));
                let (name, name_place) =
                    (canvas.env.words.get(id), cell.cut_top(cell.height() * 0.4, 0.0));
                canvas.text(
                    name_place,
                    Align2::CENTER_CENTER,
                    &name,
                    sans(11.5),
                    palette.faint_ink,
                );
                canvas.text(cell, Align2::CENTER_CENTER, value, digits(19.0), palette.ink);
            }
        }
    }
}
