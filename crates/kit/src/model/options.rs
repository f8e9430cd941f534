//! The text form of every game's rules: named values, the same in flags, saves and dialogs.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::excerpt;
use crate::{Fault, fault};

/// An enum whose variants have stable names.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }
}

/// Declares an enum together with its [`Named`] implementation.
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $text:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }
        }
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    /// Reads `key=value` words, and ignores any others.
    pub fn from_words(text: &str) -> Self {
        let pairs = text.split_whitespace().filter_map(|word| word.split_once('='));
        Self(pairs.map(|(key, value)| (key.to_lowercase(), value.to_owned())).collect())
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("the keys are strings")
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.0.insert(key.to_owned(), value.to_string());
    }

    /// Adds a line to the value, if there is one already.
    pub(crate) fn add_line(&mut self, key: String, line: &str) {
        let value = self.0.entry(key).or_default();
        value.extend([if value.is_empty() { "" } else { "\n" }, line]);
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, value);
        self
    }

    pub fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn choice<T: Named>(&self, key: &str) -> Result<Option<T>, Fault> {
        let choose = |value| {
            T::from_name(value).ok_or_else(|| {
                let known = T::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>();
                fault!(
                    "option-unknown",
                    option = key,
                    value = excerpt(value),
                    known = known.join(", ")
                )
            })
        };
        self.get(key).map(choose).transpose()
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Fault> {
        let parse = |value: &str| {
            let bad = |_| fault!("option-not-number", option = key, value = excerpt(value));
            value.trim().parse().map_err(bad)
        };
        self.get(key).map(parse).transpose()
    }

    /// The side of a square board, given as `15` or as `15x15`.
    pub fn side_length(&self, key: &str) -> Result<Option<usize>, Fault> {
        match self.get(key).and_then(|value| value.split_once(['x', 'X', '×'])) {
            Some((width, height)) if width == height => {
                Self::default().with(key, width).number(key)
            }
            _ => self.number(key),
        }
    }
}
