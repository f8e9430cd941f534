//! Where the board and the strip above it go, and a panel whose parts are placed by hand.

use eframe::egui::{Rect, vec2};

use crate::canvas::Cut;
use crate::shell::panel::Panel;

/// The panel's part of `screen`, and the rest.
pub fn split(mut screen: Rect) -> (Panel, Rect) {
    (Panel::cut(&mut screen, |_| 238.0), screen)
}

/// The strip above the board, and the board's own area, in what the panel leaves.
pub fn header_and_board(mut room: Rect) -> (Rect, Rect) {
    let margin = (room.size().min_elem() * 0.028).clamp(6.0, 24.0).round();
    let header = room
        .cut_top((room.height() * 0.1).clamp(54.0, 76.0).round(), 0.0)
        .shrink2(vec2(margin, 8.0));
    (header, room.shrink2(vec2(margin, 0.0)).with_max_y(room.bottom() - margin))
}

/// What is within the panel's margins.
pub fn inside(Panel { rect, is_beside }: Panel) -> Rect {
    match is_beside {
        true => rect.shrink(if rect.height() > 600.0 { 14.0 } else { 8.0 }),
        false => rect.shrink2(vec2(((rect.width() - 620.0) / 2.0).max(10.0), 8.0)),
    }
}
