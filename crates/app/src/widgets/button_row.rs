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
        Lines::of(&mut self.0.iter().map(|(button, _)| button), ui, env, width).height(ui)
    }

    /// Returns what was clicked.
    pub fn show(self, ui: &mut Ui, env: &Env) -> Option<T> {
        let (buttons, mut meanings): (_, Vec<_>) = self.0.into_iter().unzip();
        let clicked = place(buttons, ui, env).iter().position(Control::clicked)?;
        Some(meanings.swap_remove(clicked))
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
        let (buttons, mut meanings): (_, Vec<_>) = self.0.into_iter().unzip();
        let controls = place(buttons, ui, env);
        let chosen = menu::show(controls.last()?, env, items);
        chosen.or_else(|| meanings.swap_remove(controls.iter().position(Control::clicked)?))
    }
}

/// How buttons share a width: in the fewest lines that will do, filled evenly.
pub(super) struct Lines {
    count: usize,
    columns: usize,
    line_height: f32,
    gap: f32,
}

impl Lines {
    pub fn of(buttons: &mut dyn Iterator<Item = &Button>, ui: &Ui, env: &Env, width: f32) -> Self {
        let buttons = Vec::from_iter(buttons);
        let gap = if buttons.iter().any(|button| button.has_ground()) { 6.0 } else { 0.0 };
        let widest = buttons.iter().map(|button| button.least_width(ui, env)).fold(1.0, f32::max);
        let most_columns = ((width + gap) / (widest + gap)) as usize;
        let count = buttons.len().div_ceil(most_columns.max(1));
        let line_height = buttons.iter().map(|button| button.usual_height(env)).fold(0.0, f32::max);
        Self { count, columns: buttons.len().div_ceil(count.max(1)), line_height, gap }
    }

    /// With the space under each.
    pub fn height(&self, ui: &Ui) -> f32 {
        self.count as f32 * (self.line_height + ui.spacing().item_spacing.y)
    }
}

/// Puts them next in `ui`, across the whole width.
pub(super) fn place(buttons: Vec<Button>, ui: &mut Ui, env: &Env) -> Vec<Control> {
    let whole = ui.available_width();
    let Lines { count, columns, line_height, gap } = Lines::of(&mut buttons.iter(), ui, env, whole);
    let width = (whole + gap) / columns as f32 - gap;
    let mut buttons = buttons.into_iter();
    let mut controls = Vec::new();
    for _ in 0..count {
        let (mut line, _) = ui.allocate_exact_size(vec2(whole, line_height), Sense::hover());
        for button in buttons.by_ref().take(columns) {
            controls.push(button.show(ui, env, line.cut_left(width, gap)));
        }
    }
    controls
}
