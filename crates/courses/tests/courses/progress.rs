//! What a player's marks add up to.

use itsutsu_courses::{Mark, Progress};
use itsutsu_kit::{Options, Rng};

use crate::course;

fn progress<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Progress {
    let mut settings = Options::default();
    for Mark { key, word, .. } in marks {
        settings.set(key, format!("{} {word}", settings.get(key).unwrap_or("nonsense ::: 1:2")));
    }
    Progress::of(settings)
}

#[test]
fn a_streak_lasts_through_today_and_ends_with_a_day_that_was_missed() {
    let progress = progress(&[96, 98, 99, 100].map(Mark::day));
    assert_eq!([99, 100, 101, 102].map(|today| progress.streak(today)), [2, 3, 3, 0]);
}

#[test]
fn the_next_lesson_is_on_the_commonest_recent_error_or_else_the_first_that_is_not_done() {
    let othello = course("othello");
    let errors = |id, motifs: &str| {
        Mark::errors(
            "othello",
            0,
            id,
            &Vec::from_iter(motifs.split_whitespace().map(str::to_owned)),
        )
    };
    let done =
        |id| (0..5).map(move |index| Mark::exercise("othello", othello.lesson(id).unwrap(), index));
    let mut marks =
        vec![errors(1, "parity parity parity"), errors(2, "wall x-square frontier"), errors(3, "")];
    marks.extend(done("turning-discs"));
    let next = |marks: &[Mark], ids: &[u64]| {
        progress(marks).next_lesson(othello, ids).unwrap().id.as_str()
    };
    assert_eq!(
        [&[][..], &[3], &[2, 3], &[1, 2]].map(|ids| next(&marks, ids)),
        ["passing", "passing", "walls", "parity"]
    );
    marks.extend(done("parity"));
    assert_eq!(next(&marks, &[1, 2]), "walls");
    let counts = progress(&marks).weaknesses(othello, &[1, 2]);
    assert_eq!(Vec::from_iter(counts.iter().map(|weakness| weakness.errors)), [3, 2, 1]);
}

#[test]
fn puzzles_follow_the_player_s_rating_and_none_comes_twice() {
    for (game, strength) in [("othello", 1400), ("othello", 500), ("gomoku", 1000), ("mines", 1300)]
    {
        let (mut marks, mut rng) = (Vec::new(), Rng::new(1));
        for time in 0..40 {
            let progress = progress(&marks);
            let puzzle = progress.next_puzzle(game, course(game).puzzles(), &mut rng).unwrap();
            assert!(!progress.has_tried(game, puzzle.id()));
            assert!(puzzle.rating.abs_diff(progress.puzzle_rating(game)) <= 250, "{game} {time}");
            marks.push(Mark::puzzle(
                game,
                time,
                puzzle.id(),
                puzzle.rating,
                puzzle.rating <= strength,
            ));
        }
        let rating = progress(&marks).puzzle_rating(game);
        assert!(rating.abs_diff(strength) <= 200, "{game}: {rating} for {strength}");
    }
}
