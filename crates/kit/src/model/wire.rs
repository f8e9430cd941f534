//! How work and its results travel to and from a browser's worker. Moves and starts go as their text forms,
//! and a record as its save. Both ends are the same build, so none of this is a stored format.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Arg, Fault, Game, Record, Save};

/// What has a text form.
pub trait Textual: Display + FromStr<Err = Fault> {}

impl<T: Display + FromStr<Err = Fault>> Textual for T {}

/// Travels as its text form.
pub struct Text<T>(pub T);

impl<T: Textual> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(&self.0)
    }
}

impl<'a, T: Textual> Deserialize<'a> for Text<T> {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map(Self).map_err(refusal)
    }
}

fn refusal<E: Error>(fault: Fault) -> E {
    E::custom(fault.cause.id)
}

/// For `#[serde(with)]`, as [`Text`].
pub(crate) mod text {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Textual, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(value)
    }

    pub fn deserialize<'a, T: Textual, D: Deserializer<'a>>(input: D) -> Result<T, D::Error> {
        Text::deserialize(input).map(|Text(value)| value)
    }
}

/// As [`text`], for a list.
pub(crate) mod texts {
    use super::*;

    pub fn serialize<S: Serializer>(values: &[impl Textual], output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(values.iter().map(ToString::to_string))
    }

    pub fn deserialize<'a, T: Textual, D: Deserializer<'a>>(input: D) -> Result<Vec<T>, D::Error> {
        Ok(Vec::deserialize(input)?.into_iter().map(|Text(value)| value).collect())
    }
}

/// A message's arguments. Their names are the program's own, and few, so each is kept for good.
pub(crate) fn arguments<'a, D: Deserializer<'a>>(
    input: D,
) -> Result<Vec<(&'static str, Arg)>, D::Error> {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let keep = |(name, arg): (String, Arg)| {
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let name = names.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
        names.insert(name);
        (name, arg)
    };
    Ok(Vec::deserialize(input)?.into_iter().map(keep).collect())
}

impl<G: Game> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        Save::of(self).serialize(output)
    }
}

impl<'a, G: Game> Deserialize<'a> for Record<G> {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        Save::deserialize(input)?.record().map_err(refusal)
    }
}
