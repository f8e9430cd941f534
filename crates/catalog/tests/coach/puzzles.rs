use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::mahjong::Mahjong;
use itsutsu_catalog::mines::{Mines, Move, Odds};
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::coach::forced_wins::Prover;
use itsutsu_kit::coach::{Answered, Challenge, Goal, Puzzle};
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Formats, Game, Named, Player, Seat, Stop, Verdict};

use crate::{after, review, sparring};

/// By the rules alone: whether `solver` can force a win with `moves` more of its own.
fn forces<G: Game>(game: &G, solver: Seat, moves: u32) -> bool {
    let wins = |mv: &G::Move, moves| forces(&after(game, mv), solver, moves);
    match game.status().seat() {
        None => {
            matches!(game.status().outcome().unwrap().verdict, Verdict::Solved)
                || game.status().outcome().unwrap().verdict == Verdict::Win(solver)
        }
        Some(_) if moves == 0 => false,
        Some(seat) if seat == solver => game.legal_moves().iter().any(|mv| wins(mv, moves - 1)),
        Some(_) => game.legal_moves().iter().all(|mv| wins(mv, moves)),
    }
}

fn is_accepted<G: Formats>(puzzle: &Puzzle<G>, mv: &G::Move) -> bool {
    puzzle.answer(mv.clone(), &Stop::default()).unwrap() != Answered::Wrong
}

fn check_every_answer<G: Formats>(puzzle: &Puzzle<G>, moves: u32) {
    let (game, mut verdicts) = (puzzle.record.game(), Vec::new());
    for mv in game.legal_moves() {
        let is_right = forces(&after(game, &mv), game.status().seat().unwrap(), moves - 1);
        assert_eq!(is_accepted(puzzle, &mv), is_right, "{mv}\n{}", G::diagram(game.view()));
        verdicts.push(is_right);
    }
    assert!(verdicts.contains(&true));
}

fn easy<G: Formats>(seed: u64) -> Puzzle<G> {
    Puzzle::invent(Challenge::Easy, seed, &Stop::default()).unwrap()
}

#[test]
fn every_correct_answer_is_accepted_and_no_other() {
    for seed in 0..4 {
        check_every_answer(&easy::<Othello>(seed), 64);
        check_every_answer(&easy::<Hasami>(seed), 2);
        check_every_answer(&easy::<Mahjong>(seed), 64);
        let puzzle = easy::<Mines>(seed);
        let field = puzzle.record.game().view();
        let moves = puzzle.record.game().legal_moves();
        let risks = Odds::of(field).unwrap().risks;
        for mv in moves.iter().filter(|mv| matches!(mv, Move::Open(_))) {
            assert_eq!(is_accepted(&puzzle, mv), risks[9 * mv.cell().y + mv.cell().x] == Some(0.0));
        }
    }
}

#[test]
fn gomoku_s_prover_agrees_with_the_rules_under_each_rule_set() {
    let mut found = [0; 2];
    for (seed, rules) in (0..9).zip(["freestyle", "standard", "renju"].iter().cycle()) {
        let mut record = sparring::<Gomoku>(&format!("size=9 rules={rules}"), 2, seed);
        let length = record.steps().len();
        for (back, moves) in
            [(2, 2), (3, 2), (4, 2), (5, 2), (5, 3)].into_iter().take(if seed < 3 { 5 } else { 4 })
        {
            record.go_to(length - back);
            let game = record.game();
            let seat = record.status().seat().unwrap();
            let is_won = game.is_won_within(true, moves, &Stop::default()).unwrap();
            assert_eq!(
                is_won,
                forces(game, seat, moves),
                "{rules} {moves}\n{}",
                Gomoku::diagram(game)
            );
            found[usize::from(is_won)] += 1;
        }
    }
    assert!(found[0] >= 5 && found[1] >= 5, "{found:?}");
}

fn solve<G: Formats>(mut puzzle: Puzzle<G>) {
    let stop = Stop::default();
    let solver = puzzle.record.status().seat().unwrap();
    let goal = puzzle.goal;
    for moves in 1.. {
        match puzzle.answer(puzzle.solution(&stop).unwrap(), &stop).unwrap() {
            Answered::Wrong => panic!("its own solution is wrong"),
            Answered::Onward(rest) => puzzle = rest,
            Answered::Solved(record) => {
                assert!(goal == Goal::PlaySafe || forces(record.game(), solver, 0));
                // The defence holds out for as long as the puzzle said.
                return assert!(!matches!(goal, Goal::WinIn(length) if length != moves));
            }
        }
    }
}

#[test]
fn a_puzzle_of_each_kind_is_won_by_its_solution_against_the_best_defence() {
    fn each<G: Formats>() {
        for &challenge in Challenge::ALL {
            solve(Puzzle::<G>::invent(challenge, 2, &Stop::default()).unwrap());
        }
    }
    [each::<Mines>, each::<Gomoku>, each::<Othello>, each::<Mahjong>, each::<Hasami>]
        .iter()
        .for_each(|each| each());
}

/// A change to an engine can change these. Players of different releases then get different puzzles.
#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    fn daily<G: Formats>() -> u32 {
        let text = |day| {
            G::write(&Puzzle::<G>::of_the_day([2027, 1, day], &Stop::default()).unwrap().record)
        };
        assert_ne!(text(1), text(2));
        text(1)
            .bytes()
            .fold(0, |digest: u32, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    }
    let digests = [
        daily::<Mines>(),
        daily::<Gomoku>(),
        daily::<Othello>(),
        daily::<Mahjong>(),
        daily::<Hasami>(),
    ];
    assert_eq!(digests, [962_187_224, 1_126_130_669, 2_072_071_126, 2_721_950_574, 3_798_338_756]);
}

#[test]
#[ignore = "slow: `.ci/run` runs it"]
fn only_a_person_s_blunders_come_back() {
    // White leaves an open three, and Black then misses the win.
    let record = record::<Gomoku>("", "c3c4d3d4e3o15a15f3");
    let goals = |players| {
        let puzzles = Puzzle::of_blunders(&record, players, &review(&record), &Stop::default());
        puzzles.into_iter().map(|puzzle| (puzzle.record.cursor(), puzzle.goal)).collect::<Vec<_>>()
    };
    let (person, computer) = (Player::Person, Player::Computer(1));
    assert_eq!(goals([person, computer]), [(6, Goal::WinIn(2))]);
    assert_eq!(goals([computer, person])[0], (5, Goal::Survive(4)));
}
