//! How many errors a review explains, and whether each motif tells errors from sound moves.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use itsutsu_kit::Record;
use itsutsu_kit::coach::duel::{self, Duel, Surveyed};
use itsutsu_kit::coach::{Grade, Judgement, Review};

use crate::cache;

/// In plies.
const STAGE: usize = 6;

#[derive(Default)]
struct Motif {
    /// How often it is the reason for a mistake or a blunder.
    given: u32,
    holds_of: Moves,
}

/// For each stage of the game, a count of errors and one of sound moves.
#[derive(Default)]
struct Moves(BTreeMap<usize, [f64; 2]>);

impl Moves {
    /// A sound move is one than which none is known to be better.
    fn add(&mut self, step: usize, grade: Grade) {
        let [errors, sound] = self.0.entry(step / STAGE).or_default();
        *errors += f64::from(grade.is_error());
        *sound += f64::from(grade == Grade::Best);
    }

    fn total(&self, kind: usize) -> f64 {
        self.0.values().map(|counts| counts[kind]).sum()
    }

    /// How many times as common these are among `all`'s errors as among its sound moves of the same stage
    /// (Mantel and Haenszel). Errors come early and corners late, so a plain ratio would measure only that.
    fn lift(&self, all: &Self) -> f64 {
        let (mut in_errors, mut in_sound) = (0.0, 0.0);
        for (stage, [errors, sound]) in &self.0 {
            let [all_errors, all_sound] = all.0[stage];
            let both = (all_errors + all_sound).max(1.0);
            in_errors += errors * all_sound / both;
            in_sound += sound * all_errors / both;
        }
        in_errors / in_sound
    }
}

/// How many of them had a reason, out of how many.
#[derive(Default)]
struct Explained(u32, u32);

impl Explained {
    fn add(&mut self, has_reason: bool) {
        self.0 += u32::from(has_reason);
        self.1 += 1;
    }
}

#[derive(Default)]
struct Tally {
    motifs: BTreeMap<String, Motif>,
    moves: Moves,
    grave_errors: Explained,
    turning_points: Explained,
    jumps: usize,
}

impl Tally {
    fn add_game<G: Duel>(&mut self, record: &Record<G>, survey: Vec<Surveyed<G::Move>>) {
        let mut review = Review::default();
        let mut explained = Vec::new();
        for (mv, lines) in survey {
            if let Some([played, other]) = lines {
                let flaws = duel::flaws(record.up_to(mv.step).game(), &played, &other);
                let motifs: Vec<_> = flaws.iter().map(|flaw| flaw.reason.motif()).collect();
                self.add_move(mv.step, mv.grade, &motifs);
                explained.extend((mv.grade.is_error() && !motifs.is_empty()).then_some(mv.step));
            }
            review.add(mv);
        }
        if let Some(turn) = review.turning_point(None) {
            self.turning_points.add(explained.contains(&turn.step));
        }
        self.jumps += jumps(&review);
    }

    /// A sound move's motifs are those beside the next best.
    fn add_move(&mut self, step: usize, grade: Grade, motifs: &[&str]) {
        let is_grave = matches!(grade, Grade::Mistake | Grade::Blunder);
        if is_grave {
            self.grave_errors.add(!motifs.is_empty());
        }
        self.moves.add(step, grade);
        for (rank, &name) in motifs.iter().enumerate() {
            let motif = self.motifs.entry(name.to_owned()).or_default();
            motif.given += u32::from(is_grave && rank == 0);
            motif.holds_of.add(step, grade);
        }
    }
}

/// How often the chance before a move is not the one that the move before it left.
fn jumps<M: Clone + PartialEq>(review: &Review<M>) -> usize {
    let graded: Vec<_> = review.moves().filter(|mv| mv.grade != Grade::Unknown).collect();
    let is_jump = |pair: &&[&Judgement<M>]| {
        let left = pair[0].chances[0];
        let expected = if pair[0].side == pair[1].side { left } else { 100.0 - left };
        (pair[1].chances[1] - expected).abs() > 0.01
    };
    graded.windows(2).filter(is_jump).count()
}

pub fn count<G: Duel>(records: Vec<Record<G>>, cache: &Path) -> io::Result<()> {
    let mut tally = Tally::default();
    for (record, survey) in records.iter().zip(cache::each(&records, cache, duel::survey)?) {
        tally.add_game(record, survey);
    }
    let percent = |part: u32, whole: u32| 100.0 * f64::from(part) / f64::from(whole.max(1));
    println!("{}: {} games, with {} jumps", G::NAME, records.len(), tally.jumps);
    for (name, Explained(part, whole)) in
        [("mistakes and blunders", &tally.grave_errors), ("turning points", &tally.turning_points)]
    {
        println!("{name} with a reason: {part} of {whole} ({:.1}%)", percent(*part, *whole));
    }
    let [errors, sound] = [0, 1].map(|kind| tally.moves.total(kind));
    println!("motif: share of the reasons; in {errors} errors; in {sound} sound moves; lift");
    for (name, Motif { given, holds_of }) in &tally.motifs {
        let share = percent(*given, tally.grave_errors.0);
        let [errors, sound] = [0, 1].map(|kind| holds_of.total(kind));
        println!(
            "{name:26} {share:5.1}% {errors:5} {sound:5} {:6.2}×",
            holds_of.lift(&tally.moves)
        );
    }
    Ok(())
}
