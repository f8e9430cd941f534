//! The strip along the top of the window, for what does not belong to any one screen.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::{Message, say};

use super::App;
use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::narrator::Voice;
use crate::theme::{ON_SEAL, SEAL, rgb, sans};

const CALM: eframe::egui::Color32 = rgb(0x2f4858);

impl App {
    /// Shows the progress of an update or an import, or else the oldest warning, or else the latest news. Returns the space
    /// that is left.
    pub(super) fn show_banner(&mut self, ui: &Ui) -> Rect {
        let (env, mut area) = (&self.env, ui.max_rect());
        if let Some([done, count]) = self.updating.progress() {
            let (strip, canvas) = (area.cut_top(40.0, 0.0), env.canvas(ui.painter()));
            let text = env.words.say(&say!("store-updating", done = done, count = count));
            canvas.fill(strip, 0.0, CALM);
            canvas.paragraph(
                strip.shrink2(vec2(14.0, 2.0)),
                Align2::LEFT_CENTER,
                &text,
                sans(14.0),
                ON_SEAL,
            );
            paint_progress(ui, env, strip, done as f32 / count as f32);
        } else if let Some(import) =
            self.imports.first().filter(|import| import.so_far.added + import.so_far.known > 0)
        {
            let (strip, progress) = (area.cut_top(52.0, 0.0), &import.so_far);
            if show(
                ui,
                env,
                strip,
                &say!("import-progress", count = progress.added + progress.known),
                "review-stop",
                false,
            ) {
                import.stop();
            }
            paint_progress(ui, env, strip, progress.share);
        } else if let Some(warning) = self.warnings.first() {
            if show(ui, env, area.cut_top(height(ui, env, warning), 0.0), warning, "close", true) {
                self.warnings.remove(0);
                env.ctx.request_repaint();
            }
        } else if let Some(news) = &self.news
            && show(ui, env, area.cut_top(height(ui, env, news), 0.0), news, "close", false)
        {
            self.news = None;
        }
        area
    }
}

/// Along the foot of `strip`. `share` is from 0 to 1.
fn paint_progress(ui: &Ui, env: &Env, strip: Rect, share: f32) {
    let done = strip.with_min_y(strip.bottom() - 4.0).with_max_x(strip.lerp_inside([share, 0.0]).x);
    env.canvas(ui.painter()).fill(done, 0.0, rgb(0xe8b84a));
}

/// Enough for all of `message`, beside the button.
fn height(ui: &Ui, env: &Env, message: &Message) -> f32 {
    let button = Button::new(env, "close", Style::Paper).icon(Icon::Close).width(ui, env);
    let width = (ui.max_rect().width() - button - 38.0).max(1.0);
    let text = ui.painter().layout(env.words.say(message), sans(14.0), ON_SEAL, width);
    (text.size().y + 12.0).clamp(52.0, 160.0).ceil()
}

/// Returns whether its button was clicked.
fn show(
    ui: &Ui,
    env: &Env,
    strip: Rect,
    message: &Message,
    button: &str,
    is_warning: bool,
) -> bool {
    let canvas = env.canvas(ui.painter()).voiced(if button == "close" {
        Voice::Announced
    } else {
        Voice::Read
    });
    canvas.fill(strip, 0.0, if is_warning { SEAL } else { CALM });
    let mut inside = strip.shrink2(vec2(14.0, 8.0));
    let button = Button::new(env, button, Style::Paper).key("banner").icon(Icon::Close);
    let place = inside.cut_right(button.width(ui, env), 10.0);
    let place = Rect::from_center_size(place.center(), vec2(place.width(), 36.0));
    let (room, text) = (inside.expand2(vec2(0.0, 6.0)), env.words.say(message));
    canvas.paragraph(room, Align2::LEFT_CENTER, &text, sans(14.0), ON_SEAL);
    button.clicked(ui, env, place)
}
