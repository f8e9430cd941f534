//! The settings dialog. A change takes effect at once.

use itsutsu_kit::{Options, say};
use itsutsu_words::of_game;

use super::table::AnyTable;
use crate::canvas::Env;
use crate::preferences::{self, COACH, LANGUAGE, MOTION, SCALE, SOUND, THEME, THINKING_TIME};
use crate::widgets::{Form, dialog};

/// Edits `settings`, and returns whether the dialog stays open. The table at `first` has its own before the others'.
pub fn show(
    env: &Env,
    tables: &[Box<dyn AnyTable>],
    first: Option<usize>,
    settings: &mut Options,
) -> bool {
    let mut tables: Vec<_> = tables.iter().collect();
    tables[..=first.unwrap_or(0)].rotate_right(1);
    let body = |ui: &mut _| {
        let mut form = Form { ui, env };
        for choice in [LANGUAGE, THEME, SCALE, SOUND, MOTION, THINKING_TIME, COACH] {
            form.setting(settings, &choice);
            let is_capped =
                preferences::scale(settings).is_some_and(|scale| scale > env.ctx.zoom_factor());
            if choice.key == SCALE.key && is_capped {
                form.remark(&say!("scale-capped"));
            } else if choice.key == COACH.key && COACH.value(settings) == "on" {
                form.remark(&say!("coach-about"));
            }
        }
        for table in tables.iter().filter(|table| !table.preferences().is_empty()) {
            form.heading(&env.words.say(&of_game(table.name(), "name")));
            for choice in table.preferences() {
                form.setting(settings, choice);
            }
        }
    };
    dialog::show(env, &env.words.get("settings"), 600.0, body, |_, ()| {})
}
