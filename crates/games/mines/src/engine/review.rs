//! A move is graded by the risk that it ran and need not have, whatever came of it.

use itsutsu_kit::coach::{Judgement, Reason, Report};
use itsutsu_kit::{Game, Record, Stop, say};

use super::count::Counter;
use super::guess::Guesser;
use super::hint::{distance, percent};
use super::knowledge::Knowledge;
use super::odds::{Calculator, Odds};
use crate::{Field, Mines, Move};

pub(super) fn review(record: &Record<Mines>, stop: &Stop, report: Report<Move>) {
    let (mut game, mut calculator) = (record.opening().clone(), Calculator::default());
    // What was certain stays so, and most moves need no new count.
    let mut odds = Odds { risks: vec![None; game.view().size().area()], exact: true };
    let moves = record.steps().iter().map_while(|step| step.action.as_move().copied());
    for (step, mv) in moves.enumerate().take_while(|_| !stop.is_requested()) {
        if !is_certain(&game, mv, &odds) {
            odds = calculator.odds(game.view()).expect("a real field has no contradiction");
        }
        report(match is_certain(&game, mv, &odds) {
            true => Judgement::new(step, mv, mv, [100.0; 2]),
            false => judge_guess(&game, step, mv, &odds),
        });
        game.play(mv).expect("a recorded move was legal when it was made");
    }
}

pub(super) fn is_certain(game: &Mines, mv: Move, odds: &Odds) -> bool {
    let (cells, are_mines) = game.stake(mv);
    cells.iter().all(|&index| odds.risks[index] == Some(f64::from(are_mines)))
}

/// What the numbers say, with every certain mine taken in.
fn settled(field: &Field, odds: &Odds) -> Knowledge {
    let mut known = Knowledge::of(field);
    for (place, _) in known.grid.places().zip(&odds.risks).filter(|(_, risk)| **risk == Some(1.0)) {
        known.learn(place, true);
    }
    known.apply_singles().expect("a real field has no contradiction");
    known.tidy();
    known
}

/// The chance that any of `cells` is a mine. Those of a chord are far from independent.
fn joint_risk(field: &Field, cells: &[usize], odds: &Odds) -> f64 {
    let greatest = cells.iter().filter_map(|&index| odds.risks[index]).fold(0.0, f64::max);
    if cells.len() == 1 || greatest == 1.0 || !odds.exact {
        return greatest;
    }
    let (mut known, mut counter) = (settled(field, odds), Counter::default());
    let Ok(all) = counter.count(&known) else { return greatest };
    for &index in cells {
        let place = known.grid.place(field.size().cell(index));
        if known.is_unknown(place) {
            known.learn(place, false);
        }
    }
    let safe = known.apply_singles().ok().and_then(|()| counter.count(&known).ok());
    (1.0 - safe.map_or(0.0, |safe| safe.ratio(all))).max(greatest)
}

/// Whether a cell shares one mine with its neighbour, and no number will ever tell which has it.
fn is_coin_flip(field: &Field, index: usize, odds: &Odds) -> bool {
    let (size, is_even) = (field.size(), |cell: usize| {
        odds.risks[cell].is_some_and(|risk| (risk - 0.5).abs() < 1e-9)
    });
    let is_pair = |other: usize| {
        let touches = |cell: usize, own: usize| size.neighbours(own).any(|near| near == cell);
        let outside = |own, twin| {
            size.neighbours(own).filter(move |&cell| cell != twin && !touches(cell, twin))
        };
        let shares_one = |number: usize| {
            let mut unsure = size
                .neighbours(number)
                .filter(|&cell| odds.risks[cell].is_some_and(|risk| risk > 0.0 && risk < 1.0));
            odds.risks[number].is_none()
                && touches(number, other)
                && unsure.all(|cell| cell == index || cell == other)
        };
        is_even(other)
            && outside(index, other)
                .chain(outside(other, index))
                .all(|cell| odds.risks[cell] == Some(1.0))
            && size.neighbours(index).any(shares_one)
    };
    odds.exact && is_even(index) && size.neighbours(index).any(is_pair)
}

fn judge_guess(game: &Mines, step: usize, mv: Move, odds: &Odds) -> Judgement<Move> {
    let (field, size, (cells, are_mines)) = (game.view(), game.view().size(), game.stake(mv));
    let risk = joint_risk(field, &cells, odds);
    let risk = if are_mines { 1.0 - risk } else { risk };
    let covered = (0..size.area()).filter_map(|index| Some((odds.risks[index]?, index)));
    let nearness = |index| distance(size.cell(index), mv.cell());
    let (least, safest) = covered
        .min_by(|a, b| a.0.total_cmp(&b.0).then(nearness(a.1).cmp(&nearness(b.1))))
        .expect("the game is not over");
    // The safest guess is not always the one that wins most often.
    let is_solvers_choice = || {
        let known = settled(field, odds);
        mv == Move::Open(known.grid.cell(Guesser::new(&known).guess(&known).place))
    };
    let is_coin_flip = !are_mines && cells.len() == 1 && is_coin_flip(field, cells[0], odds);
    let was_needed = is_coin_flip || risk < least + 1e-9 || (least > 0.0 && is_solvers_choice());
    let chance = |risk: f64| 100.0 * (1.0 - risk as f32);
    let mut judgement = match was_needed {
        true => Judgement::new(step, mv, mv, [chance(risk); 2]),
        false => Judgement::new(step, mv, Move::Open(size.cell(safest)), [risk, least].map(chance)),
    };
    let says = match () {
        () if is_coin_flip => say!("mines-why-coin-flip"),
        () if risk == 1.0 && !are_mines => say!("mines-why-certain-mine"),
        () if least == 0.0 => say!("mines-why-safe-cell", risk = percent(risk)),
        () if was_needed => say!("mines-why-had-to-guess", risk = percent(risk)),
        () => say!("mines-why-safer-guess", risk = percent(risk), lowest = percent(least)),
    };
    let is_number = |&index: &usize| !was_needed && field.looks()[index].number().is_some();
    judgement.reason =
        odds.exact.then(|| Reason::new(says, size.neighbours(safest).filter(is_number)));
    judgement.proven = odds.exact;
    judgement.foreseeable = odds.exact.then_some(!was_needed);
    judgement
}
