//! The sheet that settings, help, new game and questions all appear on.

use std::cell::Cell;

use eframe::egui::{Align2, Color32, Frame, Id, Modal, RichText, Ui, vec2};
use itsutsu_kit::Message;

use super::{Button, ButtonRow, Style, scroll_area};
use crate::art::icons::Icon;
use crate::canvas::Env;
use crate::theme::serif;

/// Between the dialog and the edge of the screen.
const EDGE: f32 = 7.0;
/// Room for focus rings.
const PADDING: f32 = 6.0;

type Part<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

/// Shows `body`, which scrolls if it must, and under it `footer`, which stays in sight. Returns false once the player
/// has dismissed the dialog.
pub fn show<T>(
    env: &Env,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> T,
    footer: impl FnOnce(&mut Ui, T),
) -> bool {
    let result = Cell::new(None);
    let body = |ui: &mut Ui| result.set(Some(body(ui)));
    let footer = |ui: &mut Ui| footer(ui, result.take().expect("the body is shown first"));
    show_parts(env, title, width, Box::new(body), Box::new(footer))
}

fn show_parts(env: &Env, title: &str, width: f32, body: Part, footer: Part) -> bool {
    let screen = env.ctx.content_rect();
    let margin = if screen.size().min_elem() < 400.0 { 6.0 } else { 16.0 };
    let frame = Frame::new().fill(env.palette.paper).stroke((1.0, env.palette.line));
    // Each dialog has its own ID, so that none opens at the size of the last. It hangs from its
    // top, so that a row that comes or goes does not move the ones above from under the pointer.
    let id = Id::unique(("dialog", title));
    let top = ((screen.height() - 620.0) / 2.0).max(EDGE).round();
    let area = Modal::default_area(id).fade_in(false).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    let modal = Modal::new(id).area(area).frame(frame.corner_radius(14).inner_margin(margin));
    let shown = modal.backdrop_color(Color32::from_black_alpha(120)).show(&env.ctx, |ui| {
        ui.set_width(width.min(screen.width() - 2.0 * (margin + EDGE)).max(100.0));
        let heading = ui.horizontal_top(|ui| {
            ui.add_space(PADDING);
            let close = Button::new(env, "close", Style::Icon).icon(Icon::Close);
            let size = close.size(ui, env);
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - size.x - ui.spacing().item_spacing.x);
                ui.add_space((size.y - 29.0) / 2.0);
                ui.label(RichText::new(title).font(serif(20.0)));
            });
            (close, ui.allocate_space(size).1)
        });
        // The footer's height is known only once it has been laid out, so the last frame's is used.
        let footer_height = env.ctx.data(|data| data.get_temp(id)).unwrap_or(0.0);
        let taken = top + heading.response.rect.height() + footer_height + 2.0 * (margin + EDGE);
        let room = (screen.height() - taken).max(40.0);
        let scrolling = scroll_area(room).max_height(room);
        let padded = |ui: &mut Ui| Frame::new().inner_margin(PADDING).show(ui, body).inner;
        scrolling.auto_shrink([false, true]).show(ui, padded);
        let above = ui.cursor().top();
        Frame::new().inner_margin(vec2(PADDING, 0.0)).show(ui, footer);
        let height = (ui.cursor().top() - above).round();
        if height != footer_height {
            env.ctx.data_mut(|data| data.insert_temp(id, height));
            env.ctx.request_repaint();
        }
        // Last, so that Tab comes first to what the dialog is for.
        let (close, place) = heading.inner;
        close.clicked(ui, env, place)
    });
    // The toolkit centres it by its last size, which is wrong for a frame after the phone has been turned.
    let placed = Id::unique(("dialog's place", title));
    if env.ctx.data(|data| data.get_temp(placed)) != Some(shown.response.rect) {
        env.ctx.data_mut(|data| data.insert_temp(placed, shown.response.rect));
        env.ctx.request_repaint();
    }
    !shown.inner && !shown.should_close()
}

/// Asks before doing what the message `action` names. `None` until the player has answered.
pub fn confirm(env: &Env, action: &str, question: &Message) -> Option<bool> {
    let mut answer = None;
    let body = |ui: &mut Ui| drop(ui.label(env.words.say(question)));
    let footer = |ui: &mut Ui, ()| {
        let no = Button::new(env, "set-up-cancel", Style::Tinted);
        let yes = Button::new(env, action, Style::Accent);
        answer = ButtonRow(vec![(no, false), (yes, true)]).show(ui, env);
    };
    let stays = show(env, &env.words.get(action), 420.0, body, footer);
    answer.or((!stays).then_some(false))
}
