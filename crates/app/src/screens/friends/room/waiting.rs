//! What stands in the board's place until there is a game: the invitation, and a race's countdown.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::RoomScreen;
use crate::canvas::{Cut, Env};
use crate::narrator::Voice;
use crate::theme::{digits, sans};
use crate::widgets::qr_code::LinkCode;

const LARGEST_CODE: f32 = 320.0;
/// With less for the code, the link is not written out.
const LEAST_CODE: f32 = 150.0;
/// Of a link, which has no spaces to be wrapped at.
const LETTERS_IN_A_LINE: usize = 36;

impl RoomScreen {
    pub(super) fn code_of(&mut self, link: String) -> &LinkCode {
        self.code.take_if(|code| code.link != link);
        self.code.get_or_insert_with(|| LinkCode::new(link))
    }

    /// Returns the space that it took.
    pub(super) fn show_invitation(&mut self, ui: &Ui, env: &Env, area: Rect) -> Rect {
        if !self.can_invite() || self.failure.is_some() {
            return area;
        }
        let canvas = env.canvas(ui.painter());
        let code = self.code_of(self.shared_link(env).to_string());
        let lines: Vec<_> =
            code.link.as_bytes().chunks(LETTERS_IN_A_LINE).map(String::from_utf8_lossy).collect();
        let text = lines.join("\n");
        let text_height = canvas.text_height(&text, sans(12.0), f32::INFINITY) + 10.0;
        let has_text = area.height() - text_height >= LEAST_CODE
            && canvas.text_width(&text, sans(12.0)) <= area.width();
        let text_height = if has_text { text_height } else { 0.0 };
        let side = (area.size() - vec2(0.0, text_height)).min_elem().min(LARGEST_CODE);
        let whole = Rect::from_center_size(area.center(), vec2(area.width(), side + text_height));
        let mut room = whole;
        code.paint(ui, env, room.cut_top(side, 0.0));
        if has_text {
            canvas.voiced(Voice::Silent).paragraph(
                room,
                Align2::CENTER_BOTTOM,
                &text,
                sans(12.0),
                env.palette.faint_ink,
            );
        }
        env.narrator.borrow_mut().note(Voice::Read, room, &code.link);
        whole
    }
}

/// The board stays hidden, so that nobody has a head start. Returns the space that it took.
pub(super) fn paint_countdown(ui: &Ui, env: &Env, area: Rect, left: Duration) -> Rect {
    let place =
        Rect::from_center_size(area.center(), Vec2::splat(area.size().min_elem().min(200.0)));
    let number = left.as_secs_f32().ceil().max(1.0).to_string();
    let canvas = env.canvas(ui.painter()).voiced(Voice::Announced);
    canvas.text(
        place,
        Align2::CENTER_CENTER,
        &number,
        digits((0.6 * place.height()).round().max(12.0)),
        env.palette.accent,
    );
    place
}
