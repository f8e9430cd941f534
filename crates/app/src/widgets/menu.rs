//! A short list of choices that drops from a button.

use eframe::egui::{Align2, Context, Frame, Popup, Sense, SetOpenCommand, Ui, vec2};
use itsutsu_kit::Message;

use super::{Button, Control, Style, list_row, scroll_area};
use crate::art::icons::Icon;
use crate::canvas::Env;
use crate::narrator::Voice;
use crate::theme::sans;

const ROW: f32 = 34.0;

/// While one is, clicks and keys are not for what lies under it.
pub fn is_open(ctx: &Context) -> bool {
    Popup::is_any_open(ctx)
}

/// Each item is a label, and what choosing it returns.
pub fn show<T>(button: &Control, env: &Env, items: Vec<(String, T)>) -> Option<T> {
    let (labels, mut values): (Vec<_>, Vec<_>) = items.into_iter().unzip();
    show_labels(button, env, &labels).map(|chosen| values.swap_remove(chosen))
}

fn show_labels(button: &Control, env: &Env, labels: &[String]) -> Option<usize> {
    let palette = env.palette;
    let frame = Frame::new().fill(palette.paper).stroke((1.0, palette.line)).corner_radius(10);
    let frame = frame.inner_margin(6).shadow(env.ctx.global_style().visuals.popup_shadow);
    let toggle = button.clicked().then_some(SetOpenCommand::Toggle);
    let shown =
        Popup::menu(&button.response).open_memory(toggle).frame(frame).gap(4.0).show(|ui| {
            let canvas = env.canvas(ui.painter());
            let widths = labels.iter().map(|label| canvas.text_width(label, sans(14.0)));
            let screen = env.ctx.content_rect();
            let width = (widths.fold(100.0, f32::max) + 26.0).min(screen.width() - 16.0);
            let mut chosen = None;
            ui.spacing_mut().item_spacing.y = 0.0;
            let has_keyboard =
                button.response.has_focus() && ui.is_visible() && !ui.is_sizing_pass();
            let room = screen.height() - 24.0;
            scroll_area(room).max_height(room).show(ui, |ui| {
                for (index, label) in labels.iter().enumerate() {
                    let height = canvas.text_height(label, sans(14.0), width - 24.0) + 8.0;
                    let height = height.max(env.target(ROW));
                    let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                    let row = list_row(ui, env, rect, label, label, false);
                    if index == 0 && has_keyboard {
                        row.response.request_focus();
                    }
                    let text = rect.shrink2(vec2(12.0, 0.0));
                    env.canvas(ui.painter()).voiced(Voice::Silent).paragraph(
                        text,
                        Align2::LEFT_CENTER,
                        label,
                        sans(14.0),
                        palette.ink,
                    );
                    if row.clicked() {
                        chosen = Some(index);
                        ui.close();
                    }
                }
            });
            chosen
        });
    shown?.inner
}

/// A button that shows what is `chosen`, and opens the menu. It stands out unless the first of `items` is chosen.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    env: &Env,
    key: &str,
    items: Vec<(Message, T)>,
    chosen: &mut T,
) {
    let items: Vec<_> =
        items.into_iter().map(|(name, value)| (env.words.say(&name), value)).collect();
    let index = items.iter().position(|(_, value)| value == chosen).unwrap_or(0);
    let button = Button::labelled(key, items[index].0.clone(), Style::Card).icon(Icon::Down);
    let button = if index > 0 { button.switched(true) } else { button };
    if let Some(value) = show(&button.add(ui, env), env, items) {
        *chosen = value;
    }
}

/// The items for [`show`], of `all` that might be: each the ID of its label, its meaning, and whether it is on offer.
pub fn offered<'a, T>(
    env: &Env,
    all: impl IntoIterator<Item = (&'a str, T, bool)>,
) -> Vec<(String, T)> {
    let offered = all.into_iter().filter(|&(.., is_offered)| is_offered);
    offered.map(|(id, meaning, _)| (env.words.get(id), meaning)).collect()
}
