use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::coach::duel::Duel;
use itsutsu_kit::coach::{Grade, Judgement, Review};
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Action, Game, Side, Solver, Stop};

use crate::{after, review, sparring};

#[test]
fn grades_change_at_5_10_and_15_points() {
    let grades = [4.9, 5.0, 9.9, 10.0, 14.9, 15.0].map(Grade::of_loss);
    let (slip, mistake) = (Grade::Inaccuracy, Grade::Mistake);
    assert_eq!(grades, [Grade::Good, slip, slip, mistake, mistake, Grade::Blunder]);
}

#[test]
fn accuracy_halves_every_ten_points_and_the_turning_point_is_the_last_of_the_worst() {
    let mut review = Review::default();
    for (step, lost) in [0.0, 30.0, 10.0, 30.0, 20.0].into_iter().enumerate() {
        let mut judgement = Judgement::new(step, 'a', 'b', [50.0 - lost, 50.0]);
        judgement.side = Some([Side::Black, Side::White][step % 2]);
        review.add(judgement);
    }
    assert_eq!(review.accuracy(Some(Side::White)), 12.5);
    assert_eq!(review.accuracy(Some(Side::Black)), 175.0 / 3.0);
    let turning = |side| review.turning_point(side).unwrap().step;
    assert_eq!([turning(None), turning(Some(Side::Black))], [3, 4]);
}

fn minimax(game: &Othello) -> i32 {
    let moves = game.legal_moves().into_iter().map(|mv| -minimax(&after(game, &mv)));
    moves.max().unwrap_or_else(|| game.margin().unwrap())
}

#[test]
fn othello_is_exact_from_twenty_empty_squares_and_leaves_out_passes() {
    let mut record = sparring::<Othello>("", 3, 2);
    let (review, steps) = (review(&record), record.steps().to_vec());
    assert!(steps.iter().any(|step| matches!(step.action, Action::Pass(_))), "it needs a pass");
    let placed =
        steps.iter().enumerate().filter(|(_, step)| matches!(step.action, Action::Move(_)));
    assert!(placed.map(|(index, _)| index).eq(review.moves().map(|mv| mv.step)));
    for (judgement, empties) in review.moves().zip((1..=60).rev()) {
        assert!(judgement.proven || empties > 20, "{judgement:?}");
        assert!(!judgement.proven || empties < 30);
        assert!(judgement.loss() >= 0.0 && judgement.lost_chance() >= 0.0);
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
    for line in ["f5d6c5f4e3c6", "c4e3f4c5d6f3"] {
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
    let (record, stop, mut reports) = (sparring::<Hasami>("", 2, 1), Stop::default(), 0);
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
    assert_eq!(parts, ["why-forces-win", "hint-wins"]);
}
