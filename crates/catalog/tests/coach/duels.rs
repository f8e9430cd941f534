use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::coach::duel::Duel;
use itsutsu_kit::coach::{Grade, Judgement, Review};
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Action, Formats, Game, Record, Side, Solver, Stop};

use crate::{after, review, sparring};

#[test]
fn grades_change_at_5_10_and_15_points() {
    let grades = [4.9, 5.0, 9.9, 10.0, 14.9, 15.0].map(Grade::of_loss);
    let (slip, mistake) = (Grade::Inaccuracy, Grade::Mistake);
    assert_eq!(grades, [Grade::Good, slip, slip, mistake, mistake, Grade::Blunder]);
}

/// From Black's chance in each position. Black moves first.
fn told(chances: &[f32]) -> Review<char> {
    let mut review = Review::default();
    for (step, pair) in chances.windows(2).enumerate() {
        let side = [Side::Black, Side::White][step % 2];
        let own = |chance: f32| if side == Side::Black { chance } else { 100.0 - chance };
        let mut judgement = Judgement::new(step, 'a', 'b', [own(pair[1]), own(pair[0])]);
        judgement.side = Some(side);
        review.add(judgement);
    }
    review
}

#[test]
fn accuracy_halves_every_ten_points() {
    let review = told(&[50.0, 50.0, 80.0, 70.0, 100.0, 80.0]);
    assert_eq!(review.accuracy(Some(Side::White)), 12.5);
    assert_eq!(review.accuracy(Some(Side::Black)), 175.0 / 3.0);
}

#[test]
fn the_turning_point_is_the_losers_move_that_was_never_made_up_for() {
    // Black's worst move is handed back, and White's is greater than any of Black's that last.
    let review = told(&[50.0, 5.0, 90.0, 60.0, 60.0, 35.0, 35.0, 20.0, 20.0, 0.0]);
    let turning = |side| review.turning_point(side).unwrap().step;
    assert_eq!(
        (review.loser(), turning(None), turning(Some(Side::White))),
        (Some(Side::Black), 4, 1)
    );
    assert_eq!(told(&[50.0, 40.0, 60.0, 50.0]).turning_point(None).unwrap().step, 1);
    assert_eq!(told(&[50.0, 50.0]).turning_point(None), None);
}

/// Each position has one value, and each error has two lines that can be played.
fn check_story<G: Formats>(mut record: Record<G>) {
    let review = review(&record);
    let moves: Vec<_> = review.moves().collect();
    for pair in moves.windows(2) {
        let left = pair[0].chances[0];
        let expected = if pair[0].side == pair[1].side { left } else { 100.0 - left };
        assert!((pair[1].chances[1] - expected).abs() < 0.01, "{pair:?}");
    }
    for mv in moves {
        assert!(
            mv.lost_chance() >= 0.0 && mv.grade.is_error() != mv.best_line.is_empty(),
            "{mv:?}"
        );
        record.go_to(mv.step);
        if mv.grade.is_error() {
            assert_eq!(mv.best_line[0], mv.best);
            for line in [&mv.best_line, &mv.played_line()] {
                let end = line.iter().fold(record.game().clone(), |game, mv| after(&game, mv));
                assert!(line.len() >= 2 || end.status().outcome().is_some(), "{mv:?}");
            }
        }
    }
    assert_eq!(review.turning_point(None).unwrap().side, review.loser());
}

#[test]
fn a_game_of_gomoku_is_one_story() {
    check_story(sparring::<Gomoku>("rules=renju", 4, 1));
}

#[test]
fn a_game_of_othello_is_one_story() {
    check_story(sparring::<Othello>("size=6", 3, 1));
}

#[test]
fn a_game_of_hasami_shogi_is_one_story() {
    check_story(sparring::<Hasami>("", 3, 1));
}

fn motif<M>(mv: &Judgement<M>) -> &str {
    mv.reason.as_ref().map_or("", |reason| reason.motif())
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn a_decided_game_still_has_bad_moves() {
    let lost = review(&record::<Gomoku>("", "h8h9h7i9h6g10c3i8m3j7c13k6"));
    let ignored = lost.get(8).unwrap();
    let hopeless = lost.get(10).unwrap();
    assert_eq!((ignored.grade.is_error(), motif(ignored)), (true, "leaves-three"));
    assert_eq!((hopeless.is_hopeless, motif(hopeless)), (true, "already-lost"));
    let dawdled = review(&record::<Gomoku>("", "h8a1i8a3j8a5k8a7b14"));
    let missed = dawdled.get(8).unwrap();
    assert_eq!((missed.grade, motif(missed)), (Grade::Inaccuracy, "misses-five"));
}

fn minimax(game: &Othello) -> i32 {
    let moves = game.legal_moves().into_iter().map(|mv| -minimax(&after(game, &mv)));
    moves.max().unwrap_or_else(|| game.margin().unwrap())
}

#[test]
fn othello_is_exact_from_twenty_empty_squares_and_leaves_out_passes() {
    let has_pass = |record: &Record<Othello>| {
        record.steps().iter().any(|step| matches!(step.action, Action::Pass(_)))
    };
    let mut record = (0..20).map(|seed| sparring::<Othello>("", 3, seed)).find(has_pass).unwrap();
    let review = review(&record);
    let steps = record.steps().to_vec();
    let placed =
        steps.iter().enumerate().filter(|(_, step)| matches!(step.action, Action::Move(_)));
    assert!(placed.map(|(index, _)| index).eq(review.moves().map(|mv| mv.step)));
    for (judgement, empties) in review.moves().zip((1..=60).rev()) {
        assert!(judgement.proven || empties > 20, "{judgement:?}");
        assert!(!judgement.proven || empties < 30);
        assert!(judgement.loss() >= 0.0 && judgement.lost_chance() >= 0.0);
        assert!(judgement.loss() < 12.0 || judgement.grade.is_error());
        if empties <= 9 {
            record.go_to(judgement.step);
            let margin = |mv| -minimax(&after(record.game(), mv));
            assert_eq!(margin(&judgement.best), minimax(record.game()));
            assert_eq!(
                judgement.loss(),
                (margin(&judgement.best) - margin(&judgement.played)) as f32
            );
        }
    }
}

#[test]
fn a_book_line_is_faultless_whichever_way_round_it_is_played() {
    for line in ["f5d6c4d3c3f4", "c4e3f5e6f6c5"] {
        let review = review(&record::<Othello>("", line));
        assert!(review.moves().all(|mv| mv.grade == Grade::Best && mv.loss() == 0.0), "{review:?}");
    }
}

#[test]
fn an_open_three_left_standing_is_the_turning_point() {
    let review = review(&record::<Gomoku>("", "h8h9i8i9g8a1f8e8j8"));
    let worst = review.turning_point(Some(Side::White)).unwrap();
    assert_eq!((worst.step, worst.grade, worst.chances[0]), (5, Grade::Blunder, 0.0));
    let reason = worst.reason.as_ref().unwrap();
    assert_eq!(
        (reason.says.id.as_str(), &reason.evidence[..]),
        ("gomoku-why-leaves-three", &[111, 112, 113][..])
    );
    assert!(review.get(8).is_some_and(|five| five.proven && five.grade == Grade::Best));
    assert!(!review.get(1).unwrap().proven);
}

#[test]
fn swap2_s_choices_are_not_graded() {
    let review = review(&record::<Gomoku>("opening=swap2", "h8 h9 i8 pass i9 g8"));
    let unknown: Vec<_> = review.moves().map(|mv| mv.grade == Grade::Unknown).collect();
    assert_eq!(unknown, [true, true, true, true, false, false]);
}

#[test]
fn a_review_reports_as_it_goes_and_stops_when_asked() {
    let record = sparring::<Hasami>("", 2, 1);
    let stop = Stop::default();
    let mut reports = 0;
    Hasami::review(&record, 1, &stop, &mut |_| {
        reports += 1;
        if reports == 3 {
            stop.request();
        }
    });
    assert!(reports == 3 && record.steps().len() > 3);
}

#[test]
fn a_hint_gives_the_reason_and_says_whether_it_is_proven() {
    let record = record::<Gomoku>("", "h8h9i8i9g8a1");
    let hint = Gomoku::hint(record.rules(), record.game(), &Stop::default()).unwrap();
    assert!(["f8", "j8"].contains(&hint.moves[0].to_string().as_str()));
    let parts = ["first", "second"].map(|part| crate::argument(&hint.says, part));
    assert!(parts[0].ends_with("forces a win within 2 moves.") && parts[1] == "The win is proven.");
    let (_, line) =
        Gomoku::hint_with_line(record.rules(), record.game(), &Stop::default()).unwrap();
    let end = line.iter().fold(record.game().clone(), |game, mv| after(&game, mv));
    assert!(line[0] == hint.moves[0] && line.len() == 3 && !end.winning_row().is_empty());
}

#[test]
fn an_estimate_means_less_as_a_gomoku_board_fills_and_more_as_othello_nears_its_proofs() {
    // Pairs of stones, each row shifted by one, leave no row of five open.
    let stone = |row: usize, column: usize| match (row, column) {
        (4, 3 | 4) => '.',
        _ => ['x', 'o'][(column / 2 + row) % 2],
    };
    let rows = (0..9).map(|row| String::from_iter((0..9).map(|column| stone(row, column))));
    let full = record::<Gomoku>("size=9", &format!("{} b", Vec::from_iter(rows).join("/")));
    assert_eq!(full.game().steepness(), 0.0);
    assert_eq!(record::<Gomoku>("size=9", "e5e6").game().steepness(), Gomoku::STEEPNESS);

    let mut game = sparring::<Othello>("", 2, 1);
    let curve = [0, 20, 30, 38].map(|step| {
        game.go_to(step);
        game.game().steepness()
    });
    assert!(curve[0] == Othello::STEEPNESS && curve.is_sorted() && curve[3] > 0.3, "{curve:?}");
}

#[test]
fn a_quiet_hint_is_explained_by_what_is_wrong_with_the_next_best_move() {
    let mut game = sparring::<Othello>("", 4, 2);
    let mut is_compared = |step| {
        game.go_to(step);
        let hint = Othello::hint(game.rules(), game.game(), &Stop::default()).unwrap();
        hint.says.id == "sentences" && crate::argument(&hint.says, "first").starts_with("It ")
    };
    assert!((10..50).any(&mut is_compared));
}

#[test]
fn a_hint_finds_no_fault_with_the_mirror_image_of_its_move() {
    let start =
        itsutsu_kit::conformance::record::<itsutsu_catalog::othello::Othello>("", "startpos");
    let hint = itsutsu_kit::coach::duel::hint(start.game(), &Stop::default()).unwrap();
    assert_eq!(hint.says.id, "hint-estimate");
}

#[test]
fn the_coach_faults_a_quick_loss_in_a_lost_game_and_speaks_of_no_attack_on_an_empty_board() {
    let judge = |moves, mv: &str| {
        let record = itsutsu_kit::conformance::record::<Gomoku>("", moves);
        itsutsu_kit::coach::duel::judge_move(record.game(), &mv.parse().unwrap(), &Stop::default())
            .unwrap()
    };
    let four_three = judge("c6b6d6j2e6j10f7b10f8a15f6", "a1");
    assert_eq!((four_three.grade, four_three.chances), (Grade::Blunder, [0.0; 2]));
    assert_eq!(judge("startpos", "a15").reason.unwrap().motif(), "near-edge");
}
