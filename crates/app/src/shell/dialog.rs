//! The sheet that settings, help, new game and questions all appear on.

use eframe::egui::{Align2, Color32, Frame, Id, Margin, Modal, ScrollArea, Sense, Ui, vec2};
use itsutsu_kit::Message;

use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::theme::serif;

/// Shows `body`, which scrolls if it must, and under it `footer`, which is `footer_height` tall and
/// stays in sight. Returns false once the player has dismissed the dialog.
pub fn show<T>(
    env: &Env,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> T,
    footer_height: f32,
    footer: impl FnOnce(&mut Ui, T),
) -> bool {
    let (screen, palette) = (env.ctx.content_rect(), env.palette);
    let frame = Frame::new()
        .fill(palette.paper)
        .stroke((1.0, palette.line))
        .corner_radius(14)
        .inner_margin(16);
    // Each dialog has its own ID, so that none opens at the size of the last. It hangs from its
    // top, so that a row that comes or goes does not move the ones above from under the pointer.
    let (id, top) =
        (Id::unique(("dialog", title)), ((screen.height() - 620.0) / 2.0).max(10.0).round());
    let area = Modal::default_area(id).fade_in(false).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    let modal =
        Modal::new(id).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(120));
    let shown = modal.show(&env.ctx, |ui| {
        ui.set_width(width.min(screen.width() - 48.0).max(100.0));
        let (mut heading, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
        let close = heading.cut_right(36.0, 8.0);
        env.canvas(ui.painter()).text(
            heading.shrink2(vec2(6.0, 0.0)),
            Align2::LEFT_CENTER,
            title,
            serif(21.0),
            palette.ink,
        );
        let room = (screen.height() - top - 90.0 - footer_height).max(40.0);
        let scrolling = ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .auto_shrink([false, true]);
        // The margin leaves room for focus rings.
        let result = scrolling
            .show(ui, |ui| Frame::new().inner_margin(Margin::same(6)).show(ui, body).inner)
            .inner;
        footer(ui, result);
        Button::new(env, "close", Style::Icon).icon(Icon::Close).clicked(ui, env, close)
    });
    !shown.inner && !shown.should_close()
}

/// Asks before doing what the message `action` names. `None` until the player has answered.
pub fn confirm(env: &Env, action: &str, question: &Message) -> Option<bool> {
    let mut answer = None;
    let body = |ui: &mut Ui| drop(ui.label(env.words.say(question)));
    let footer = |ui: &mut Ui, ()| {
        ui.horizontal_wrapped(|ui| {
            for (id, style, is_yes) in
                [("set-up-cancel", Style::Tinted, false), (action, Style::Accent, true)]
            {
                if Button::new(env, id, style).add(ui, env, vec2(100.0, 44.0)).clicked() {
                    answer = Some(is_yes);
                }
            }
        });
    };
    let stays = show(env, &env.words.get(action), 420.0, body, 100.0, footer);
    answer.or((!stays).then_some(false))
}
