//! The settings that are not any one game's.

use std::time::Duration;

use itsutsu_kit::{Named, Options};
use itsutsu_words::Language;

/// A setting. Its key is also the ID of its name, and `key-value` that of each value's.
pub struct Choice {
    pub key: &'static str,
    /// The default comes first.
    pub values: &'static [&'static str],
}

impl Choice {
    pub const fn new(key: &'static str, values: &'static [&'static str]) -> Self {
        Self { key, values }
    }

    pub fn value(&self, settings: &Options) -> &'static str {
        self.values
            .iter()
            .find(|value| settings.get(self.key) == Some(value))
            .unwrap_or(&self.values[0])
    }
}

pub const LANGUAGE: Choice = Choice::new("language", &["system", "ja", "en"]);
pub const SOUND: Choice = Choice::new("sound", &["on", "off"]);
pub const SCALE: Choice = Choice::new("scale", &["auto", "100", "125", "150", "175", "200"]);
/// Set at the table, and not in the dialog.
pub const TOOLS: Choice = Choice::new("tools", &["closed", "open"]);
pub const THEME: Choice = Choice::new("theme", &["system", "light", "dark", "contrast"]);
pub const MOTION: Choice = Choice::new("motion", &["system", "on", "off"]);
pub const COACH: Choice = Choice::new("coach", &["off", "on"]);
pub const THINKING_TIME: Choice = Choice::new("thinking-time", &["3", "10", "30"]);

/// For a move at full strength.
pub fn thinking_time(settings: &Options) -> Duration {
    Duration::from_secs(THINKING_TIME.value(settings).parse().expect("each choice is a number"))
}

pub fn language(settings: &Options) -> Language {
    Language::from_name(LANGUAGE.value(settings)).unwrap_or_else(Language::of_system)
}

/// `None` leaves it to the size of the window.
pub fn scale(settings: &Options) -> Option<f32> {
    SCALE.value(settings).parse().ok().map(|percent: f32| percent / 100.0)
}
