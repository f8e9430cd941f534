//! The app's own buttons.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Control, control, focus_ring};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env, square};
use crate::finger;
use crate::narrator::Voice;
use crate::theme::{ON_SEAL, SEAL, sans};

const RADIUS: f32 = 8.0;
const TEXT_SIZE: f32 = 14.0;
const TOOL_TEXT_SIZE: f32 = 12.0;
const ICON_SIZE: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The one thing that the player most likely wants.
    Accent,
    Tinted,
    /// Tinted, for the room rather than for paper.
    Card,
    /// Sits on an accent-coloured banner.
    Paper,
    /// Only its icon, with its name as a tooltip.
    Icon,
    /// As small as an icon, for a name of a digit or two.
    Numeral,
    /// Its icon above its name.
    Tool,
}

pub struct Button {
    /// Tells it from the other buttons in the same `Ui`, in any language.
    key: String,
    label: String,
    icon: Option<Icon>,
    style: Style,
    enabled: bool,
    /// Whether it is on, for a button that switches something.
    switched: Option<bool>,
    /// What it is a choice of, for a screen reader.
    about: Option<String>,
}

impl Button {
    /// `id` is that of the message on it.
    pub fn new(env: &Env, id: &str, style: Style) -> Self {
        Self::labelled(id, env.words.get(id), style)
    }

    pub fn labelled(key: &str, label: String, style: Style) -> Self {
        Self {
            key: key.to_owned(),
            label,
            icon: None,
            style,
            enabled: true,
            switched: None,
            about: None,
        }
    }

    /// For a button whose message changes, or is on another button too.
    pub fn key(self, key: &str) -> Self {
        Self { key: key.to_owned(), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn switched(self, on: bool) -> Self {
        Self { switched: Some(on), ..self }
    }

    pub fn about(self, subject: &str) -> Self {
        Self { about: Some(subject.to_owned()), ..self }
    }

    pub fn width(&self, ui: &Ui, env: &Env) -> f32 {
        let icon = if self.icon.is_some() { ICON_SIZE + 6.0 } else { 0.0 };
        (env.canvas(ui.painter()).text_width(&self.label, sans(TEXT_SIZE)) + icon + 24.0).ceil()
    }

    /// In less, its name would not fit or a finger would miss it.
    pub fn least_width(&self, ui: &Ui, env: &Env) -> f32 {
        match self.style {
            Style::Icon | Style::Numeral => env.target(32.0),
            Style::Tool => {
                let name = env.canvas(ui.painter()).text_width(&self.label, sans(TOOL_TEXT_SIZE));
                (name.ceil() + 5.0).max(finger::TARGET)
            }
            _ => (self.width(ui, env) - 7.0).max(env.target(0.0)),
        }
    }

    pub fn usual_height(&self, env: &Env) -> f32 {
        match self.style {
            Style::Tool => 50.0,
            Style::Icon | Style::Numeral => env.target(34.0),
            _ => finger::TARGET,
        }
    }

    pub fn has_ground(&self) -> bool {
        !matches!(self.style, Style::Icon | Style::Numeral | Style::Tool)
    }

    /// What it takes by itself.
    pub fn size(&self, ui: &Ui, env: &Env) -> Vec2 {
        let side = env.target(34.0);
        match self.style {
            Style::Icon => Vec2::splat(side),
            _ => vec2(self.width(ui, env).max(side), side),
        }
    }

    /// Places it next in `ui`'s own layout.
    pub fn add(self, ui: &mut Ui, env: &Env) -> Control {
        let size = self.size(ui, env).min(vec2(ui.max_rect().width(), f32::INFINITY));
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        self.show(ui, env, rect)
    }

    pub fn clicked(self, ui: &Ui, env: &Env, rect: Rect) -> bool {
        self.show(ui, env, rect).clicked()
    }

    pub fn show(self, ui: &Ui, env: &Env, rect: Rect) -> Control {
        let canvas = env.canvas(ui.painter()).voiced(Voice::Silent);
        let palette = env.palette;
        let control = control(ui, env, rect, &self.key, &self.label, self.enabled);
        let response = &control.response;
        if let Some(on) = self.switched {
            response
                .widget_info(|| WidgetInfo::selected(Role::Button, self.enabled, on, &self.label));
        }
        if let Some(about) = self.about.as_deref() {
            env.ctx.accesskit_node_builder(response.id, |node| node.set_description(about));
        }
        let (ground, ink) = match self.style {
            _ if self.switched == Some(true) => (palette.ink, palette.paper),
            Style::Accent if !self.enabled => (palette.tint, palette.ink),
            Style::Accent => (SEAL, ON_SEAL),
            Style::Tinted => (palette.tint, palette.ink),
            Style::Card => (palette.paper, palette.ink),
            Style::Paper => (ON_SEAL, SEAL),
            Style::Icon | Style::Numeral | Style::Tool => (Color32::TRANSPARENT, palette.ink),
        };
        let strength = if self.enabled {
            1.0
        } else if palette.is_stark {
            0.5
        } else {
            0.35
        };
        let ink = ink.gamma_multiply(strength);
        canvas.surface(rect, RADIUS, ground.gamma_multiply(strength));
        if self.enabled && response.hovered() {
            canvas.fill(
                rect,
                RADIUS,
                ink.gamma_multiply(if response.is_pointer_button_down_on() { 0.18 } else { 0.09 }),
            );
        }
        focus_ring(ui, env, &control, RADIUS);
        let mut inside = rect.shrink2(vec2(if self.style == Style::Tool { 2.0 } else { 8.0 }, 4.0));
        if let Some(icon) = self.icon {
            let place = match self.style {
                Style::Icon => rect,
                Style::Tool => inside.cut_top(inside.height() - 16.0, 0.0),
                _ => {
                    inside = inside
                        .shrink2(vec2(((rect.width() - self.width(ui, env)) / 2.0).max(0.0), 0.0));
                    inside.cut_left(ICON_SIZE + 2.0, 2.0)
                }
            };
            canvas.tinted(&icon, square(place.center(), ICON_SIZE), ink);
        }
        if self.style == Style::Icon {
            response.clone().on_hover_text(self.label);
        } else {
            let size = if self.style == Style::Tool { TOOL_TEXT_SIZE } else { TEXT_SIZE };
            canvas.paragraph(inside, Align2::CENTER_CENTER, &self.label, sans(size), ink);
        }
        control
    }
}
