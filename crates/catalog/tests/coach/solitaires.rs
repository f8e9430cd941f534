use itsutsu_catalog::mahjong::{Answer, Mahjong};
use itsutsu_catalog::mines::{Mines, Odds};
use itsutsu_kit::coach::{Grade, Judgement};
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Engine, Formats, Game, Options, Record, Rng, Stop};

use crate::{after, review};

fn last<G: Formats>(text: &str) -> (Judgement<G::Move>, String) {
    let review = review(&record::<G>("", text));
    let judgement = review.moves().next_back().unwrap().clone();
    let reason = judgement.reason.clone().map(|reason| reason.says.id).unwrap_or_default();
    (judgement, reason)
}

/// A field's ID from its rows, with the first click.
fn field(rows: &str, first: &str, moves: &str) -> String {
    let start = record::<Mines>("", rows).start().to_string();
    format!("{} moves {moves}", start.replace(":-:", &format!(":{first}:")))
}

#[test]
fn a_needless_guess_is_a_blunder_even_if_it_is_lucky() {
    let rows = "......\n......\n.*....\n...***\n*..*..";
    let (lucky, reason) = last::<Mines>(&field(rows, "5,0", "5,4"));
    assert_eq!(
        (lucky.grade, reason.as_str(), lucky.proven),
        (Grade::Blunder, "mines-why-safe-cell", true)
    );
    let (unlucky, _) = last::<Mines>(&field(rows, "5,0", "0,4"));
    assert!((unlucky.loss() - lucky.loss()).abs() < 1e-3, "the two cells had one risk");
    let before = record::<Mines>("", &field(rows, "5,0", "")).game().clone();
    let risk = |cell: itsutsu_catalog::mines::Cell| {
        Odds::of(before.view()).unwrap().risks[6 * cell.y + cell.x]
    };
    assert_eq!(risk(lucky.best.cell()), Some(0.0));
    assert!((100.0 * risk(lucky.played.cell()).unwrap() - f64::from(lucky.loss())).abs() < 1e-3);
}

#[test]
fn a_guess_that_had_to_be_made_costs_nothing_even_if_it_loses() {
    let (coin_flip, reason) = last::<Mines>(&field("..\n..\n*.", "0,0", "0,2"));
    assert_eq!((coin_flip.grade, coin_flip.loss(), coin_flip.chances[0]), (Grade::Best, 0.0, 50.0));
    assert_eq!(reason, "mines-why-coin-flip");
    let (forced, reason) = last::<Mines>(&field("*.\n..", "1,1", "0,0"));
    assert_eq!((forced.loss(), reason.as_str()), (0.0, "mines-why-had-to-guess"));
}

#[test]
fn a_chord_runs_the_risk_of_all_its_cells_together() {
    // One mine among three cells, and a flag on one of them: the chord is safe one time in three.
    let (chord, _) = last::<Mines>(&field("*.\n..", "1,1", "f0,0 c1,1"));
    assert!((chord.chances[0] - 100.0 / 3.0).abs() < 1e-3, "{chord:?}");
    let (certain, reason) = last::<Mines>(&field("...\n...\n.*.", "0,0", "1,2"));
    assert_eq!((certain.loss(), reason.as_str()), (100.0, "mines-why-certain-mine"));
}

#[test]
fn a_pair_that_leaves_its_twins_in_plain_deadlock_could_be_foreseen() {
    let deal = "0 0 0 5\n4 0 0 5\n8 0 0 5\n9 0 1 5";
    let id = record::<Mahjong>("", deal).start().to_string();
    let (lost, reason) = last::<Mahjong>(&format!("{id} moves 0-1"));
    assert_eq!(
        (lost.grade, lost.foreseeable, reason.as_str()),
        (Grade::Blunder, Some(true), "mahjong-why-deadlock")
    );
    assert_eq!(lost.reason.unwrap().evidence, [2, 3]);
}

#[test]
fn a_pair_that_loses_to_a_buried_tile_could_not() {
    let deal = "0 0 0 5\n4 0 0 5\n8 0 0 5\n8 0 1 5\n12 0 0 7\n12 0 1 8\n16 0 0 8\n20 0 0 7";
    let id = record::<Mahjong>("", deal).start().to_string();
    let (lost, reason) = last::<Mahjong>(&format!("{id} moves 0-1"));
    assert_eq!(
        (lost.loss(), lost.foreseeable, reason.as_str()),
        (100.0, Some(false), "mahjong-why-hidden")
    );
}

#[test]
fn a_lost_game_of_mahjong_has_exactly_one_move_that_lost_it() {
    let (rules, mut lost) = (Mahjong::parse_rules(&Options::default()).unwrap(), 0);
    let is_winnable = |game: &Mahjong| game.solution(&Stop::default()) != Answer::Unsolvable;
    for mut rng in (0..12).map(Rng::new) {
        let mut record =
            Record::<Mahjong>::new(rules.clone(), Mahjong::deal(&rules, &mut rng).unwrap())
                .unwrap();
        while let Some(mv) = rng.pick(&record.game().legal_moves()) {
            record.play(mv, Default::default()).unwrap();
        }
        let review = review(&record);
        let errors: Vec<_> = review.moves().filter(|mv| mv.loss() > 0.0).collect();
        assert_eq!(errors.len(), usize::from(record.game().tiles().next().is_some()));
        for error in errors {
            record.go_to(error.step);
            assert!(
                is_winnable(&after(record.game(), &error.best))
                    && !is_winnable(&after(record.game(), &error.played))
            );
            lost += 1;
        }
    }
    assert!(lost >= 3);
}
