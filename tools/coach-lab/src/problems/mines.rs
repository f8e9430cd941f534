//! Problems from small fields, opened one safe cell at a time.

use std::time::Duration;

use itsutsu_catalog::mines::{Cell, Field, Mines, Move, Odds};
use itsutsu_kit::coach::Problem;
use itsutsu_kit::{Engine, Formats, Game, Options, Record, Rng, Stop};

use super::{Lead, Prospect};

/// Each fits a phone with cells that a finger can hit.
const FIELDS: [&str; 5] = [
    "size=6x5 mines=4 start=opening",
    "size=6x6 mines=6 start=opening",
    "size=7x6 mines=8 start=opening",
    "size=7x7 mines=10 start=opening",
    "size=8x7 mines=13 start=opening",
];
/// With more safe cells than this, one could be hit by luck.
const MOST_SAFE: usize = 3;
/// By how much the best guess must be safer than the next.
const CLEAR_GAP: f64 = 0.08;

fn cells(field: &Field) -> impl Iterator<Item = Cell> + use<> {
    let size = field.size();
    (0..size.area()).map(move |index| Cell { x: index % size.width(), y: index / size.width() })
}

/// The mines that one number proves by itself.
fn plain_mines(field: &Field) -> Vec<Cell> {
    let number = |cell| field.look(cell).and_then(|look| look.number());
    let touch = |a: Cell, b: Cell| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) == 1;
    let covered = || cells(field).filter(|&cell| number(cell).is_none());
    let is_tight =
        |cell| number(cell) == Some(covered().filter(|&other| touch(cell, other)).count() as u8);
    covered()
        .filter(|&cell| cells(field).any(|other| touch(cell, other) && is_tight(other)))
        .collect()
}

/// Each aim that suits the position, and whether its plain mines are to be flagged already.
fn aims(record: &Record<Mines>, risks: &[Option<f64>], rng: &mut Rng) -> Vec<(String, bool)> {
    let count = |wanted| risks.iter().filter(|&&risk| risk == Some(wanted)).count();
    let (safe, mines) = (count(0.0), count(1.0));
    let mut unsure: Vec<_> =
        risks.iter().flatten().copied().filter(|&risk| 0.0 < risk && risk < 1.0).collect();
    unsure.sort_by(f64::total_cmp);
    unsure.dedup_by(|a, b| (*a - *b).abs() < 1e-9);
    let can = |aim: &String| {
        let problem = Problem::new(record.clone(), aim.parse().expect("it is an aim"));
        problem.solution_line(&Stop::default()).is_some()
    };
    let left = record.game().view().safe_cells_left();
    let is_known = unsure.is_empty() && (3..=9).contains(&safe);
    let fewest =
        is_known.then(|| (2..=5).map(|clicks| format!("clear-in {clicks}")).find(can)).flatten();
    let is_plain = (1..=5).contains(&mines) && plain_mines(record.game().view()).len() == mines;
    let is_clear_guess =
        safe == 0 && matches!(unsure[..], [least, next, ..] if next - least >= CLEAR_GAP);
    let aims = [
        ((1..=MOST_SAFE).contains(&safe).then(|| "play-safe".to_owned()), true),
        ((is_plain && rng.below(4) == 0).then(|| format!("flag {mines}")), false),
        ((safe > 1 && rng.below(8) == 0).then(|| "chord".to_owned()), rng.below(2) == 0),
        (
            ((4..=10).contains(&left) && rng.below(4) == 0).then(|| "clear".to_owned()).filter(can),
            false,
        ),
        (fewest, false),
        (is_clear_guess.then(|| "guess".to_owned()), true),
        ((safe == 0).then(|| "coin-flip".to_owned()), true),
    ];
    aims.into_iter().filter_map(|(aim, has_flags)| Some((aim?, has_flags))).collect()
}

impl Prospect for Mines {
    fn leads(_: &dyn Fn(&str) -> bool, rng: &mut Rng) -> Vec<Lead> {
        let words = FIELDS[rng.below(FIELDS.len())];
        let rules = Self::parse_rules(&Options::from_words(words)).expect("they are valid");
        let undealt = Self::deal(&rules, rng).and_then(|start| Self::new(&rules, &start));
        let field = undealt.expect("they can be played").view().clone();
        let all: Vec<_> = cells(&field).collect();
        let first = Move::Open(all[rng.below(all.len())]);
        let start = Self::deal_around(&rules, &field, first, rng, &Stop::default());
        let mut record =
            start.and_then(|start| Record::<Self>::new(rules, start)).expect("it is dealt");
        let mut leads = Vec::new();
        while record.ending().is_none() {
            let risks = Odds::of(record.game().view()).expect("it is a real field").risks;
            for (aim, has_flags) in aims(&record, &risks, rng) {
                let mut shown = record.clone();
                for cell in plain_mines(record.game().view()).into_iter().filter(|_| has_flags) {
                    shown.play(Move::Flag(cell), Duration::ZERO).expect("it is covered");
                }
                leads.push(Lead {
                    rules: "",
                    position: Self::write(&shown),
                    aim,
                    traps: Vec::new(),
                });
            }
            let mut safe: Vec<_> =
                all.iter().zip(risks).filter(|(_, risk)| *risk == Some(0.0)).collect();
            rng.shuffle(&mut safe);
            let Some((&cell, _)) = safe.pop() else { break };
            record.play(Move::Open(cell), Duration::ZERO).expect("it is covered");
        }
        leads
    }
}
