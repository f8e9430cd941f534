//! The rows of the settings and new game dialogs: a name on the left, a choice on the right.

use std::ops::RangeInclusive;

use eframe::egui::{Align, Align2, DragValue, Layout, RichText, TextEdit, Ui, vec2};
use itsutsu_kit::{Message, Options, say};

use super::{Button, Style, menu};
use crate::art::icons::Icon;
use crate::canvas::Env;
use crate::preferences::Choice;
use crate::theme::{sans, serif};

const ROW: f32 = 34.0;

pub struct Form<'a> {
    pub ui: &'a mut Ui,
    pub env: &'a Env,
}

impl Form<'_> {
    pub fn heading(&mut self, text: &str) {
        self.ui.add_space(6.0);
        self.ui.label(RichText::new(text).font(serif(15.0)).color(self.env.palette.accent));
    }

    /// A choice among labels, of which the one at `chosen` stands. Returns a newly clicked index.
    pub fn chips(
        &mut self,
        key: &str,
        name: &str,
        labels: &[String],
        chosen: Option<usize>,
    ) -> Option<usize> {
        let env = self.env;
        self.row(name, |ui| {
            let chip = |(index, label): (usize, &String)| {
                let chip =
                    Button::labelled(&format!("{key}-{index}"), label.clone(), Style::Tinted);
                let button = chip.switched(chosen == Some(index)).about(name);
                button.add(ui, env).clicked().then_some(index)
            };
            labels.iter().enumerate().map(chip).fold(None, Option::or)
        })
    }

    /// Chooses option `key` among `values`, whose names are the messages `prefix-value`. A message
    /// `prefix-value-about` explains the chosen one.
    pub fn rule(
        &mut self,
        options: &mut Options,
        key: &str,
        name: &str,
        prefix: &str,
        values: &[&str],
    ) {
        let words = &self.env.words;
        let labels: Vec<_> =
            values.iter().map(|value| words.get(&format!("{prefix}-{value}"))).collect();
        let chosen =
            values.iter().position(|value| options.get(key).unwrap_or(values[0]) == *value);
        if let Some(index) = self.chips(key, &words.get(name), &labels, chosen) {
            options.set(key, values[index]);
        }
        if let Some(about) = chosen
            .map(|index| format!("{prefix}-{}-about", values[index]))
            .filter(|id| words.has(id))
        {
            self.remark(&Message::new(about));
        }
    }

    /// A choice among too many for chips. `name` is a message's ID.
    pub fn menu<T: PartialEq>(&mut self, name: &str, items: Vec<(Message, T)>, chosen: &mut T) {
        let env = self.env;
        self.row(&env.words.get(name), |ui| menu::choose(ui, env, name, items, chosen));
    }

    pub fn setting(&mut self, settings: &mut Options, choice: &Choice) {
        self.rule(settings, choice.key, choice.key, choice.key, choice.values);
    }

    /// A number that can be typed, dragged or stepped. Returns its value.
    pub fn number(
        &mut self,
        options: &mut Options,
        key: &str,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> usize {
        let env = self.env;
        let mut value = options.number(key).ok().flatten().unwrap_or(*range.start());
        let step = |ui: &mut Ui, label: Message, icon| {
            let button = Button::labelled(
                &format!("{key}-{}", label.id),
                env.words.say(&label),
                Style::Icon,
            );
            usize::from(button.icon(icon).add(ui, env).clicked())
        };
        self.row(&env.words.get(name), |ui| {
            value = value.saturating_sub(step(
                ui,
                say!("less", what = Message::new(name)),
                Icon::Minus,
            ));
            // Typing must not be clamped halfway: the 1 of 15 is below Gomoku's smallest board.
            let field = DragValue::new(&mut value)
                .range(range.clone())
                .speed(0.2)
                .update_while_editing(false);
            let plain = |text: &str| itsutsu_kit::text::normalise(text).trim().parse().ok();
            ui.add_sized([68.0, env.target(ROW)], field.custom_parser(plain))
                .accessible_name(env.words.get(name));
            value += step(ui, say!("more", what = Message::new(name)), Icon::Plus);
        });
        value = value.clamp(*range.start(), *range.end());
        options.set(key, value);
        value
    }

    /// A short line of text. `hint` stands in it while it is empty.
    pub fn text(&mut self, name: &str, hint: &str, text: &mut String) {
        self.text_up_to(40, name, hint, text);
    }

    /// As [`Form::text`], with at most so many characters.
    pub fn text_up_to(&mut self, longest: usize, name: &str, hint: &str, text: &mut String) {
        let env = self.env;
        self.row(name, |ui| {
            ui.set_max_width(ui.available_width().min(240.0));
            text_field(
                ui,
                env,
                TextEdit::singleline(text).hint_text(hint).char_limit(longest),
                name,
            );
        });
    }

    /// A quiet sentence under the row before.
    pub fn remark(&mut self, message: &Message) {
        let text = RichText::new(self.env.words.say(message))
            .font(sans(12.5))
            .color(self.env.palette.faint_ink);
        let indent = self.name_width();
        self.ui.add_space(-4.0);
        self.ui.horizontal_top(|ui| {
            ui.add_space(indent + 8.0);
            ui.vertical(|ui| ui.label(text));
        });
        self.ui.add_space(4.0);
    }

    /// Nothing where the form is so narrow that each name stands over its choices.
    fn name_width(&self) -> f32 {
        let width = self.ui.available_width();
        if width < 400.0 { 0.0 } else { (width * 0.25).clamp(112.0, 140.0) }
    }

    fn row<T>(&mut self, name: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
        let name = RichText::new(name).font(sans(13.5)).color(self.env.palette.faint_ink);
        let name_width = self.name_width();
        if name_width == 0.0 {
            self.ui.label(name.clone());
        }
        let row = self.ui.horizontal_top(|ui| {
            if name_width > 0.0 {
                ui.vertical(|ui| {
                    ui.set_width(name_width);
                    ui.add_space((self.env.target(ROW) - 20.0) / 2.0);
                    ui.label(name);
                });
            }
            let wrapping = Layout::left_to_right(Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), wrapping, controls).inner
        });
        self.ui.add_space(4.0);
        row.inner
    }
}

/// Places it next in `ui`, across the whole width. `name` is for a screen reader.
pub fn text_field(ui: &mut Ui, env: &Env, field: TextEdit, name: &str) {
    let field = field.margin(7.0).align(Align2::LEFT_CENTER);
    ui.add_sized([ui.available_width(), env.target(ROW)], field).accessible_name(name.to_owned());
}
