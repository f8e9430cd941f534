//! `review`: each move of each record, graded.

use itsutsu_files::Input;
use itsutsu_kit::coach::{Grade, Judgement, Review};
use itsutsu_kit::{Facts, Formats, Item, Named, Options, Record, Side, Stop, facts, fault, say};
use itsutsu_words::{Words, graded, side_name, stakes};

use crate::output::Output;
use crate::progress::bar;

pub fn review_each<G: Formats>(input: &Input, options: &Options, output: &mut Output) {
    input.read::<G>(options, |item| {
        match item {
            Ok(Item::Game(record)) => {
                output.remark_on(&record);
                review(&record, output);
            }
            Ok(Item::Outline { .. }) => output.error(&input.blame(fault!("input-not-a-record"))),
            Err(fault) => output.error(&fault),
        }
        output.is_open()
    });
}

pub fn review<G: Formats>(record: &Record<G>, output: &mut Output) {
    let (progress, mut review) = (bar(record.steps().len() as u64), Review::default());
    G::review(record, 1, &Stop::default(), &mut |judgement| {
        review.add(judgement);
        progress.set_position(review.moves().len() as u64);
    });
    progress.finish_and_clear();
    let accuracy = sides::<G>().map(|side| {
        (side.map_or("player", Side::name).to_owned(), rounded(review.accuracy(side)).into())
    });
    let facts = facts! {
        "moves": review.moves().map(|mv| move_facts(mv, &output.words)).collect::<Vec<_>>(),
        "accuracy": accuracy.collect::<Facts>(),
        "turning_point": review.turning_point(None).map(|mv| mv.step + 1),
    };
    output.result(facts, |words, _| describe::<G>(&review, words));
}

fn sides<G: Formats>() -> impl Iterator<Item = Option<Side>> {
    let sides = [None, Some(Side::Black), Some(Side::White)];
    sides.into_iter().filter(|side| side.is_none() == G::SOLITAIRE)
}

fn rounded(value: f32) -> f64 {
    (f64::from(value) * 100.0).round() / 100.0
}

fn move_facts<M: Clone + PartialEq + ToString>(mv: &Judgement<M>, words: &Words) -> Facts {
    facts! {
        "number": mv.step + 1,
        "side": mv.side.map(Side::name),
        "move": mv.played.to_string(),
        "best": mv.best.to_string(),
        "loss": rounded(mv.loss()),
        "grade": mv.grade.name(),
        "proven": mv.proven,
        "chance": rounded(mv.chances[0]),
        "best_chance": rounded(mv.chances[1]),
        "reason": mv.reason.as_ref().map(|reason| words.say(&reason.says)),
        "foreseeable": mv.foreseeable,
    }
}

/// The turning point, each side's accuracy, and then every move.
fn describe<G: Formats>(review: &Review<G::Move>, words: &Words) -> String {
    let line = |mv: &Judgement<G::Move>| {
        let details = [stakes(G::NAME, mv), mv.reason.clone().map(|reason| reason.says)];
        let details =
            details.into_iter().flatten().filter(|_| mv.grade.is_error() || mv.reason.is_some());
        let parts = [graded(mv, ToString::to_string)].into_iter().chain(details);
        parts.map(|part| words.say(&part)).collect::<Vec<_>>().join("\n    ")
    };
    let mut lines = vec![match review.turning_point(None) {
        Some(mv) => format!("{}\n{}", words.get("review-turning-point"), line(mv)),
        None if G::SOLITAIRE && review.moves().any(|mv| mv.grade == Grade::Unknown) => {
            words.get("review-undecided")
        }
        None => words.get("review-flawless"),
    }];
    lines.push(String::new());
    lines.extend(sides::<G>().map(|side| {
        let who = side.map_or(say!("player-you"), |side| side_name(G::NAME, side));
        let accuracy = review.accuracy(side).round() as u32;
        words.say(&say!("review-accuracy-of", who = who, accuracy = accuracy))
    }));
    lines.push(String::new());
    lines.extend(review.moves().map(line));
    lines.join("\n")
}
