//! Every lesson and puzzle is put to its game's solver, or to a deep search.

mod plain;
mod progress;
mod proof;

use std::collections::BTreeSet;

use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::mahjong::Mahjong;
use itsutsu_catalog::mines::Mines;
use itsutsu_catalog::othello::Othello;
use itsutsu_courses::{Course, Lesson, Text};
use itsutsu_words::Language;

use self::proof::{Effort, prove_lessons, prove_puzzles};

/// Each game, with the fewest lessons that its course may have.
const GAMES: [(&str, usize); 5] =
    [("othello", 12), ("gomoku", 12), ("mines", 12), ("hasami", 6), ("mahjong", 5)];

fn course(game: &str) -> &'static Course {
    Course::of(game).unwrap()
}

fn texts(lesson: &Lesson) -> impl Iterator<Item = &Text> {
    [&lesson.title, &lesson.advice].into_iter().chain(lesson.scenes.iter().map(|scene| &scene.says))
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

macro_rules! proofs {
    ($($name:ident: $game:ident),*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn every_lesson_is_proved() {
                assert_none(&prove_lessons::<$game>(Effort::Quick));
            }

            #[test]
            #[ignore = "slow: `.ci/run` runs it"]
            fn a_sample_of_the_puzzles_is_proved() {
                assert_none(&prove_puzzles::<$game>(Effort::Quick));
            }

            #[test]
            #[ignore = "slow: `.ci/full lessons` runs it"]
            fn every_puzzle_is_proved_and_deeper_searches_agree() {
                assert_none(&prove_lessons::<$game>(Effort::Thorough));
                assert_none(&prove_puzzles::<$game>(Effort::Thorough));
            }
        }
    )*};
}

proofs!(othello: Othello, gomoku: Gomoku, hasami: Hasami, mines: Mines, mahjong: Mahjong);

#[test]
fn each_course_is_whole_and_in_both_languages() {
    let is_japanese = |text: &str| text.chars().any(|letter| ('ぁ'..='鿿').contains(&letter));
    for (game, least) in GAMES {
        let lessons = &course(game).lessons;
        let ids: BTreeSet<_> = lessons.iter().map(|lesson| &lesson.id).collect();
        assert!(lessons.len() >= least && ids.len() == lessons.len(), "{game}");
        for lesson in lessons {
            let place = format!("{game} {}", lesson.id);
            let positions: BTreeSet<_> = lesson.exercises.iter().map(|it| &it.position).collect();
            assert!(positions.len() >= 5 && positions.len() == lesson.exercises.len(), "{place}");
            assert!(lesson.scenes.iter().any(|scene| !scene.moves.is_empty()), "{place}");
            for text in texts(lesson) {
                let [en, ja] = ["en", "ja"].map(|language| text.get(language, true));
                assert!(!en.is_empty() && !is_japanese(en) && is_japanese(ja), "{place}: {en}");
                let for_a_mouse = ["click", "Click", "button", "クリック", "ボタン"];
                assert!(
                    !for_a_mouse.iter().any(|sign| en.contains(sign) || ja.contains(sign)),
                    "{en}"
                );
            }
        }
    }
}

#[test]
fn every_kind_of_error_that_a_review_names_has_a_lesson() {
    // These are what a good move achieves, or what nobody could have helped.
    const NO_ERRORS: &str =
        "takes-corner forces-pass fewest-moves makes-five blocks-four blocks-three makes-four
        makes-three denies connects traps captures saves threatens bad-luck hidden shuffle unknown";

    let mut checked = 0;
    let ids = Language::English.catalogue().lines().filter_map(|line| line.split_once(" = "));
    for (game, motif) in ids.filter_map(|(id, _)| id.split_once("-why-")) {
        if !NO_ERRORS.split_whitespace().any(|own| own == motif) && !motif.ends_with("-touch") {
            assert!(course(game).lesson_on(motif).is_some(), "{game} has no lesson on {motif}");
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} motifs were found");
}

#[test]
fn every_motif_of_a_lesson_is_a_message() {
    let words = itsutsu_words::Words::new(Language::English);
    for (game, _) in GAMES {
        for motif in course(game).lessons.iter().flat_map(|lesson| &lesson.motifs) {
            let ids = [format!("{game}-why-{motif}"), format!("why-{motif}"), motif.clone()];
            assert!(ids.iter().any(|id| words.has(id)), "{game}: {motif}");
        }
    }
}

#[test]
fn the_puzzles_have_middle_games_renju_defences_and_long_wins_by_fours() {
    let count = |game, is_wanted: &dyn Fn(&itsutsu_courses::Exercise, u32) -> bool| {
        let puzzles = course(game).puzzles();
        puzzles.filter(|puzzle| is_wanted(&puzzle.exercise(), puzzle.rating)).count()
    };
    assert!(count("othello", &|it, _| it.aim.starts_with("best")) >= 100);
    assert!(count("gomoku", &|it, _| it.rules.contains("renju")) >= 50);
    assert!(count("gomoku", &|it, _| it.aim.starts_with("survive")) >= 30);
    assert!(count("hasami", &|it, _| it.aim.starts_with("survive")) >= 20);
    // Six moves, by the least that such a puzzle is rated.
    assert!(count("gomoku", &|it, rating| it.aim == "fours" && rating >= 1200) >= 20);
}
