//! Where the board and the strip above it go.

use eframe::egui::{Rect, vec2};

use crate::canvas::Cut;

/// The strip above the board, and the board's own area, in what the panel leaves.
pub fn header_and_board(mut room: Rect) -> (Rect, Rect) {
    let margin = (room.size().min_elem() * 0.028).clamp(6.0, 24.0).round();
    let header = room
        .cut_top((room.height() * 0.1).clamp(54.0, 76.0).round(), 0.0)
        .shrink2(vec2(margin, 8.0));
    (header, room.shrink2(vec2(margin, 0.0)).with_max_y(room.bottom() - margin))
}
