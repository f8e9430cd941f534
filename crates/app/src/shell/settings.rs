//! The settings dialog. A change takes effect at once.

use std::time::Duration;

use eframe::egui::{Theme, ThemePreference};
use itsutsu_arena::USUAL_THINKING;
use itsutsu_kit::{Named, Options};
use itsutsu_words::{Language, of_game};

use super::dialog;
use super::form::{Choice, Form};
use super::table::AnyTable;
use crate::boards::MOTION;
use crate::canvas::Env;

pub const LANGUAGE: Choice = Choice::new("language", &["system", "ja", "en"]);
const THEME: Choice = Choice::new("theme", &["system", "light", "dark"]);
const THINKING_TIME: Choice = Choice::new("thinking-time", &["3", "10", "30"]);

/// For a move at full strength.
pub fn thinking_time(settings: &Options) -> Duration {
    THINKING_TIME.value(settings).parse().map_or(USUAL_THINKING, Duration::from_secs)
}

pub fn language(settings: &Options) -> Language {
    Language::from_name(LANGUAGE.value(settings)).unwrap_or_else(Language::of_system)
}

pub fn theme(settings: &Options) -> ThemePreference {
    match THEME.value(settings) {
        "light" => Theme::Light.into(),
        "dark" => Theme::Dark.into(),
        _ => ThemePreference::System,
    }
}

/// Edits `settings`, and returns whether the dialog stays open.
pub fn show(env: &Env, tables: &[Box<dyn AnyTable>], settings: &mut Options) -> bool {
    let body = |ui: &mut _| {
        let mut form = Form { ui, env };
        [LANGUAGE, THEME, MOTION, THINKING_TIME]
            .iter()
            .for_each(|choice| form.setting(settings, choice));
        for table in tables.iter().filter(|table| !table.preferences().is_empty()) {
            form.heading(&env.words.say(&of_game(table.name(), "name")));
            table.preferences().iter().for_each(|choice| form.setting(settings, choice));
        }
    };
    dialog::show(env, &env.words.get("settings"), 560.0, body, 0.0, |_, ()| {})
}
