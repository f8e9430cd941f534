//! Buttons of equal width, side by side. Where they would not fit, they go on in further lines.

use eframe::egui::{Sense, Ui, vec2};

use super::{Button, Control, Style, menu};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};

/// Each button comes with what a click on it means.
pub struct ButtonRow<T>(pub Vec<(Button, T)>);

impl<T> ButtonRow<T> {
    /// What it will take in `width`, with the space under it.
    pub fn height(&self, ui: &Ui, env: &Env, width: f32) -> f32 {
        let lines = self.0.len().div_ceil(self.columns(ui, env, width));
        lines as f32 * (self.line_height(env) + ui.spacing().item_spacing.y)
    }

    /// Returns what was clicked.
    pub fn show(self, ui: &mut Ui, env: &Env) -> Option<T> {
        let clicked = self.controls(ui, env).into_iter().find(|(control, _)| control.clicked());
        clicked.map(|(_, meaning)| meaning)
    }

    /// Places it next in `ui`, across the whole width.
    fn controls(self, ui: &mut Ui, env: &Env) -> Vec<(Control, T)> {
        let size = vec2(ui.available_width(), self.line_height(env));
        let gap = self.gap();
        let columns = self.columns(ui, env, size.x);
        let width = (size.x + gap) / columns as f32 - gap;
        let mut buttons = self.0.into_iter();
        let mut controls = Vec::new();
        while buttons.len() > 0 {
            let (mut line, _) = ui.allocate_exact_size(size, Sense::hover());
            for (button, meaning) in buttons.by_ref().take(columns) {
                controls.push((button.show(ui, env, line.cut_left(width, gap)), meaning));
            }
        }
        controls
    }

    /// The fewest lines that will do, filled evenly.
    fn columns(&self, ui: &Ui, env: &Env, width: f32) -> usize {
        let widths = self.0.iter().map(|(button, _)| button.least_width(ui, env));
        let most = ((width + self.gap()) / (widths.fold(1.0, f32::max) + self.gap())) as usize;
        let count = self.0.len().max(1);
        count.div_ceil(count.div_ceil(most.max(1)))
    }

    fn line_height(&self, env: &Env) -> f32 {
        self.0.iter().map(|(button, _)| button.usual_height(env)).fold(0.0, f32::max)
    }

    fn gap(&self) -> f32 {
        if self.0.iter().any(|(button, _)| button.has_ground()) { 6.0 } else { 0.0 }
    }
}

/// A row that ends in the button of a menu, which means nothing by itself.
impl<T> ButtonRow<Option<T>> {
    pub fn with_menu(env: &Env, buttons: impl IntoIterator<Item = (Button, T)>) -> Self {
        Self::ending_in(buttons, Button::new(env, "more-actions", Style::Icon).icon(Icon::More))
    }

    pub fn ending_in(buttons: impl IntoIterator<Item = (Button, T)>, more: Button) -> Self {
        let buttons = buttons.into_iter().map(|(button, meaning)| (button, Some(meaning)));
        Self(buttons.chain([(more, None)]).collect())
    }

    /// Returns what was clicked, or chosen among the menu's `items`.
    pub fn show_with_menu(self, ui: &mut Ui, env: &Env, items: Vec<(String, T)>) -> Option<T> {
        let mut controls = self.controls(ui, env);
        let (more, _) = controls.pop()?;
        let chosen = menu::show(&more, env, items);
        chosen.or_else(|| controls.into_iter().find(|(control, _)| control.clicked())?.1)
    }
}
