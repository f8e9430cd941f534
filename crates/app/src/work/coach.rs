//! What lessons, puzzles and the coach ask of a game's engine.

use std::marker::PhantomData;

use itsutsu_kit::coach::{Challenge, Judgement, Problem, Puzzle, Rebuttal, Review, Tried};
use itsutsu_kit::wire::Text;
use itsutsu_kit::{Player, Record, Rng, Solver, Stop};
use serde::{Deserialize, Serialize};

use super::Work;

/// Reviews a game for what its people got wrong. If it is stopped, it reports nothing.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FindErrors<G: Solver> {
    pub record: Record<G>,
    pub players: [Player; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Errors<G: Solver> {
    pub puzzles: Vec<Puzzle<G>>,
    /// One for each error that has a reason, and was no mere bad luck.
    pub motifs: Vec<String>,
}

impl<G: Solver> Work for FindErrors<G> {
    type Report = Errors<G>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        let Self { record, players } = self;
        let review = Review::of(&record, 1, stop);
        let puzzles = Puzzle::of_blunders(&record, players, &review, stop);
        let is_own_error = |mv: &&Judgement<G::Move>| {
            let player = players[record.steps()[mv.step].seat as usize];
            mv.grade.is_error() && mv.foreseeable != Some(false) && player == Player::Person
        };
        let reasons = review.moves().filter(is_own_error).filter_map(|mv| mv.reason.as_ref());
        let motifs = reasons.map(|reason| reason.motif().to_owned()).collect();
        if !stop.is_requested() {
            report(Errors { puzzles, motifs });
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Invent<G> {
    OfTheDay([u32; 3]),
    Afresh(Challenge, PhantomData<G>),
}

impl<G: Solver> Work for Invent<G> {
    type Report = Option<Puzzle<G>>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(match self {
            Self::OfTheDay(date) => Puzzle::of_the_day(date, stop),
            Self::Afresh(challenge, _) => Puzzle::invent(challenge, Rng::fresh_seed(), stop),
        });
    }
}

/// A problem's rating, and its motif if it has one.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Appraise<G: Solver>(pub Problem<G>);

impl<G: Solver> Work for Appraise<G> {
    type Report = (u32, Option<String>);

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        let Self(problem) = self;
        if let Some(appraisal) = problem.appraise(stop) {
            let motif = |trap| Some(problem.rebuttal(trap, stop)?.motif()?.to_owned());
            report((appraisal.rating, appraisal.traps.iter().take(3).find_map(motif)));
        }
    }
}

/// The solver's word on a move in a problem.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Check<G: Solver>(pub Problem<G>, pub Text<G::Move>);

impl<G: Solver> Work for Check<G> {
    type Report = (Text<G::Move>, Option<Tried<G>>);

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        let Self(problem, mv) = self;
        let tried = problem.attempt(&mv.0, stop);
        report((mv, tried));
    }
}

/// A problem's next move.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Reveal<G: Solver>(pub Problem<G>);

impl<G: Solver> Work for Reveal<G> {
    type Report = Text<G::Move>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        if let Some(mv) = self.0.solution(stop) {
            report(Text(mv));
        }
    }
}

/// What happens to a wrong move in a problem.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Rebut<G: Solver>(pub Problem<G>, pub Text<G::Move>);

impl<G: Solver> Work for Rebut<G> {
    type Report = Rebuttal<G>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        if let Some(rebuttal) = self.0.rebuttal(&self.1.0, stop) {
            report(rebuttal);
        }
    }
}

/// The coach's look at a move that is about to be made.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Vet<G: Solver>(pub Record<G>, pub Text<G::Move>);

impl<G: Solver> Work for Vet<G> {
    type Report = Option<Judgement<G::Move>>;

    fn run(self, stop: &Stop, report: &mut dyn FnMut(Self::Report)) {
        report(G::TEACHER.and_then(|teacher| teacher.judge(self.0.game(), &self.1.0, stop)));
    }
}
