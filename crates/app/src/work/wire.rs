//! Both ends of the work's journey as JSON. They are the same build, so its type's name is its address.

use std::any::type_name;

use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_kit::{Formats, Stop};

use super::*;

/// The work's name, and its JSON.
pub fn pack<E: Work>(work: &E) -> (&'static str, String) {
    (type_name::<E>(), serde_json::to_string(work).expect("work has only string keys"))
}

pub fn unpack<E: Work>(report: &str) -> E::Report {
    serde_json::from_str(report).expect("a report reads as it was written")
}

/// Runs what [`pack`] made, and posts each report for [`unpack`].
pub fn serve(name: &str, json: &str, stop: &Stop, post: &dyn Fn(String)) {
    let arrival = Arrival { name, json, stop, post };
    let is_known =
        arrival.run_as::<Read>() || NAMES.iter().any(|game| visit(game, arrival) == Some(true));
    assert!(is_known, "{name} is not known as work");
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
    fn run_as<E: Work>(self) -> bool {
        if self.name == type_name::<E>() {
            let work: E = serde_json::from_str(self.json).expect("work reads as it was written");
            let pack =
                |report| serde_json::to_string(&report).expect("a report has only string keys");
            work.run(self.stop, &mut |report| (self.post)(pack(report)));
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
            || self.run_as::<DealRace<G>>()
            || self.run_as::<DrawOpening<G>>()
            || self.run_as::<Analyse<G>>()
            || self.run_as::<Weigh<G>>()
            || self.run_as::<Judge<G>>()
            || self.run_as::<FindErrors<G>>()
            || self.run_as::<Invent<G>>()
            || self.run_as::<Check<G>>()
            || self.run_as::<Rebut<G>>()
            || self.run_as::<Appraise<G>>()
            || self.run_as::<Vet<G>>()
            || self.run_as::<Reveal<G>>()
    }
}
