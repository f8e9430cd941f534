//! Both ends of an errand's journey as JSON. They are the same build, so its type's name is its address.

use std::any::type_name;

use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_kit::{Formats, Stop};

use super::*;

/// The errand's name, and its JSON.
pub fn pack<E: Errand>(errand: &E) -> (&'static str, String) {
    (type_name::<E>(), serde_json::to_string(errand).expect("an errand has only string keys"))
}

pub fn unpack<E: Errand>(report: &str) -> E::Report {
    serde_json::from_str(report).expect("a report reads as it was written")
}

/// Runs what [`pack`] made, and posts each report for [`unpack`].
pub fn serve(name: &str, json: &str, stop: &Stop, post: &dyn Fn(String)) {
    let arrival = Arrival { name, json, stop, post };
    let is_known =
        arrival.run_as::<Read>() || NAMES.iter().any(|game| visit(game, arrival) == Some(true));
    assert!(is_known, "{name} is not among the errands");
}

#[derive(Clone, Copy)]
struct Arrival<'a> {
    name: &'a str,
    json: &'a str,
    stop: &'a Stop,
    post: &'a dyn Fn(String),
}

impl Arrival<'_> {
    /// Returns whether it is of that type.
    fn run_as<E: Errand>(self) -> bool {
        if self.name == type_name::<E>() {
            let errand: E =
                serde_json::from_str(self.json).expect("an errand reads as it was written");
            let pack =
                |report| serde_json::to_string(&report).expect("a report has only string keys");
            errand.run(self.stop, &mut |report| (self.post)(pack(report)));
        }
        self.name == type_name::<E>()
    }
}

impl Visitor for Arrival<'_> {
    type Output = bool;

    fn visit<G: Formats>(self) -> bool {
        self.run_as::<Think<G>>()
            || self.run_as::<Advise<G>>()
            || self.run_as::<LookAhead<G>>()
            || self.run_as::<Shuffle<G>>()
            || self.run_as::<Deal<G>>()
            || self.run_as::<DrawOpening<G>>()
            || self.run_as::<Analyse<G>>()
            || self.run_as::<Judge<G>>()
            || self.run_as::<Comb<G>>()
            || self.run_as::<Invent<G>>()
            || self.run_as::<Check<G>>()
            || self.run_as::<Refute<G>>()
            || self.run_as::<Reveal<G>>()
    }
}
