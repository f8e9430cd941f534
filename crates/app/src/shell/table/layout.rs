//! Where the board, the strip above it and the panel go, and the parts of the panel.

use eframe::egui::{Rect, vec2};

use crate::canvas::{Canvas, Cut};

const GAP: f32 = 6.0;

/// The panel's part of `screen`, and the rest.
pub fn split(mut screen: Rect) -> (Rect, Rect) {
    let panel = match screen.width() < 600.0 || screen.width() < screen.height() {
        true => screen.cut_bottom(238.0, 0.0),
        false => screen.cut_right((screen.width() * 0.25).clamp(236.0, 300.0).round(), 0.0),
    };
    (panel, screen)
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
pub fn inside(panel: Rect, is_beside: bool) -> Rect {
    match is_beside {
        true => panel.shrink(if is_roomy(panel) { 14.0 } else { 8.0 }),
        false => panel.shrink2(vec2(((panel.width() - 620.0) / 2.0).max(10.0), 8.0)),
    }
}

fn is_roomy(panel: Rect) -> bool {
    panel.height() > 600.0
}

pub fn paint_ground(canvas: &Canvas, panel: Rect, is_beside: bool) {
    let edge = match is_beside {
        true => panel.with_max_x(panel.left() + 1.0),
        false => panel.with_max_y(panel.top() + 1.0),
    };
    canvas.fill(panel, 0.0, canvas.env.palette.paper);
    canvas.fill(edge, 0.0, canvas.env.palette.line);
}

/// Where each part of the panel goes.
pub(super) struct Places {
    pub title: Rect,
    pub rules: Option<Rect>,
    pub cards: [Rect; 2],
    pub moves: Rect,
    pub steps: [Rect; 4],
    /// Replay, copy, save and the menu.
    pub record: [Rect; 4],
    pub tools: Rect,
    pub advice: Rect,
    pub same_deal: Option<Rect>,
    pub starts: [Rect; 2],
}

impl Places {
    pub fn beside(panel: Rect, solitaire: bool, aids: usize, tally_rows: usize) -> Self {
        let mut room = inside(panel, true);
        let (card, button) = if is_roomy(panel) { (60.0, 38.0) } else { (46.0, 32.0) };
        let title = room.cut_top(36.0, 0.0);
        let rules = Some(room.cut_top(24.0, GAP));
        let cards = if solitaire {
            [room.cut_top(card + (card - 8.0) * (tally_rows - 1) as f32, GAP); 2]
        } else {
            [room.cut_top(card, GAP), room.cut_top(card, GAP)]
        };
        let starts = room.cut_bottom(button, GAP).columns(GAP);
        let same_deal = solitaire.then(|| room.cut_bottom(button, GAP));
        let tools = room.cut_bottom(button + 14.0, GAP);
        let advice = if aids > 0 { room.cut_bottom(button + 14.0, 2.0) } else { Rect::NOTHING };
        let [first, back, forward, last, replay, copy, save, more] =
            room.cut_bottom(button - 4.0, 2.0).columns(0.0);
        Self {
            title,
            rules,
            cards,
            moves: room,
            steps: [first, back, forward, last],
            record: [replay, copy, save, more],
            tools,
            advice,
            same_deal,
            starts,
        }
    }

    pub fn under(panel: Rect, solitaire: bool, aids: usize) -> Self {
        let mut room = inside(panel, false);
        let title = room.cut_top(34.0, 4.0);
        let cards = room.cut_top(46.0, GAP);
        let mut moves = room.cut_top(30.0, 4.0);
        let ([first, back], [forward, last, replay, copy, save, more]) =
            (moves.cut_left(56.0, 4.0).columns(0.0), moves.cut_right(168.0, 4.0).columns(0.0));
        let mut tools = room.cut_top(50.0, GAP);
        let advice = if aids > 0 {
            tools.cut_left(tools.width() * aids as f32 / (aids + 4) as f32, 2.0)
        } else {
            Rect::NOTHING
        };
        let same_deal = solitaire.then(|| room.cut_left(room.width() * 0.38, GAP));
        let cards = if solitaire { [cards; 2] } else { cards.columns(GAP) };
        Self {
            title,
            rules: None,
            cards,
            moves,
            steps: [first, back, forward, last],
            record: [replay, copy, save, more],
            tools,
            advice,
            same_deal,
            starts: room.columns(GAP),
        }
    }
}
