//! Every kind of reason, given for random pairs of moves in played positions, and read back from the rules.

use std::collections::BTreeSet;

use itsutsu_catalog::gomoku::{self, Gomoku};
use itsutsu_catalog::hasami::Hasami;
use itsutsu_catalog::othello::Othello;
use itsutsu_kit::coach::duel::Duel;
use itsutsu_kit::coach::forced_wins::Prover;
use itsutsu_kit::conformance::record;
use itsutsu_kit::thinker::{Line, Score};
use itsutsu_kit::{Formats, Game, Message, Options, Record, Rng, Side, Stop};

use crate::{after, argument, review, sparring};

/// `is_true` gets the position, the played move, the marked move and the sentence.
fn check<G: Duel + Formats>(
    options: &[&str],
    kinds: usize,
    is_true: impl Fn(&G, &G::Move, &G::Move, &Message) -> bool,
) {
    let (mut rng, mut seen) = (Rng::new(1), BTreeSet::new());
    for (seed, options) in (0..12).zip(options.iter().cycle()) {
        let mut record = sparring::<G>(options, 2 + seed as usize % 2, seed);
        for step in 0..record.steps().len().min(70) {
            record.go_to(step);
            let (game, recorded) = (record.game(), record.steps()[step].action.as_move().unwrap());
            let other = rng.pick(&game.legal_moves()).unwrap();
            for (played, best) in [(recorded, &other), (&other, recorded)] {
                let line = |mv: &G::Move| {
                    let reply = after(game, mv).legal_moves().pop();
                    Line {
                        moves: [mv.clone()].into_iter().chain(reply).collect(),
                        score: Score::Estimate(0.0),
                    }
                };
                for reason in
                    [game.flaw(&line(played), &line(best)), game.merit(best)].into_iter().flatten()
                {
                    let diagram = G::diagram(game);
                    assert!(
                        is_true(game, played, best, &reason.says),
                        "{diagram}\n{played} {best} {reason:?}"
                    );
                    seen.insert(reason.says.id);
                }
            }
        }
    }
    assert_eq!(seen.len(), kinds, "{seen:?}");
}

fn count(says: &Message, name: &str) -> usize {
    argument(says, name).parse().unwrap()
}

#[test]
fn othello_s_reasons_are_true() {
    let names =
        |game: &Othello| game.legal_moves().iter().map(ToString::to_string).collect::<Vec<_>>();
    let replies = |game: &Othello, mv: &_| {
        names(&after(game, mv)).iter().filter(|name| *name != "pass").count()
    };
    let pairs = [("a1", "b2"), ("h1", "g2"), ("a8", "b7"), ("h8", "g7")];
    let is_corner = |name: &str| pairs.iter().any(|pair| pair.0 == name);
    check::<Othello>(&[""], 6, |game, played, best, says| match says.id.as_str() {
        "othello-why-gives-corner" => {
            let corner = argument(says, "place");
            let offers = |mv| names(&after(game, mv)).contains(&corner);
            is_corner(&corner) && offers(played) && !offers(best)
        }
        "othello-why-x-square" => {
            let corner = argument(says, "place");
            let is_empty = game
                .clone()
                .play(corner.parse().unwrap())
                .err()
                .is_none_or(|fault| fault.cause.id != "place-taken");
            pairs.contains(&(&corner, &played.to_string())) && is_empty
        }
        "othello-why-gives-moves" => {
            [played, best].map(|mv| replies(game, mv))
                == [count(says, "count"), count(says, "least")]
        }
        "othello-why-takes-corner" => is_corner(&best.to_string()),
        "othello-why-forces-pass" => names(&after(game, best)) == ["pass"],
        "othello-why-fewest-moves" => {
            let least = count(says, "count");
            game.legal_moves().iter().all(|mv| {
                if mv == best { replies(game, mv) == least } else { replies(game, mv) > least }
            })
        }
        _ => false,
    });
}

/// The same stones, with `side` to move.
fn turned<G: Game>(options: &Options, position: String, side: Side) -> Option<G> {
    let text = format!("{}{}", &position[..position.len() - 1], ["b", "w"][side as usize]);
    G::new(&G::parse_rules(options).unwrap(), &text.parse().unwrap()).ok()
}

/// Along how many lines a stone of the mover's lies within four, with none of the opponent's between.
fn directions_shared(game: &Gomoku, mv: gomoku::Move) -> usize {
    let gomoku::Move::Place(point) = mv else { return 0 };
    let first_stone = |(right, up): (i8, i8)| {
        (1..=4).find_map(|n| {
            let (column, row) = (
                point.column.checked_add_signed(n * right)?,
                point.row.checked_add_signed(n * up)?,
            );
            game.position().stone(gomoku::Point { column, row })
        })
    };
    let is_shared = |&(right, up): &(i8, i8)| {
        [(right, up), (-right, -up)].map(first_stone).contains(&game.side_to_play())
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter(is_shared).count()
}

/// On 9×9: whether every row of five through `point` is empty, or has both colours and so is dead.
fn shares_no_row(game: &Gomoku, point: gomoku::Point) -> bool {
    let is_idle = |(right, up): (i8, i8), first: i8| {
        let place = |n: i8| {
            let (column, row) = (
                point.column.checked_add_signed(n * right)?,
                point.row.checked_add_signed(n * up)?,
            );
            (column.max(row) < 9).then(|| game.position().stone(gomoku::Point { column, row }))
        };
        let row: Option<Vec<_>> = (first..first + 5).map(place).collect();
        row.is_none_or(|row| row.contains(&Some(Side::Black)) == row.contains(&Some(Side::White)))
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .all(|way| (-4..=0).all(|first| is_idle(way, first)))
}

#[test]
fn gomoku_s_reasons_are_true() {
    for rules in ["freestyle", "renju"] {
        let options = format!("size=9 rules={rules}");
        let with_turn = |game: &Gomoku, side| {
            turned::<Gomoku>(&Options::from_words(&options), game.position().to_string(), side)
                .unwrap()
        };
        let fives = |game: &Gomoku, side| -> Vec<gomoku::Move> {
            let game = with_turn(game, side);
            game.legal_moves()
                .into_iter()
                .filter(|mv| !after(&game, mv).winning_row().is_empty())
                .collect()
        };
        // An open three is one that a stone turns into two ways to five.
        let has_three = |game: &Gomoku, side| {
            let (game, before) = (with_turn(game, side), fives(game, side));
            let marks =
                game.threats().into_iter().filter(|mark| mark.side == side && !mark.is_four);
            marks.map(|mark| after(&game, &gomoku::Move::Place(mark.point))).any(|four| {
                fives(&four, side).iter().filter(|five| !before.contains(five)).count() >= 2
            })
        };
        check::<Gomoku>(&[&options], 10, |game, played, best, says| {
            let me = game.side_to_play().unwrap();
            let [own, better] = [played, best].map(|mv| after(game, mv));
            match says.id.as_str() {
                "gomoku-why-leaves-four" => {
                    !fives(&own, !me).is_empty() && fives(&better, !me).is_empty()
                }
                "gomoku-why-leaves-three" => has_three(&own, !me) && !has_three(&better, !me),
                "gomoku-why-makes-five" => !better.winning_row().is_empty(),
                "gomoku-why-blocks-four" => fives(game, !me) == [*best],
                "gomoku-why-blocks-three" => has_three(game, !me) && !has_three(&better, !me),
                "gomoku-why-makes-four" => fives(&better, me).len() > fives(game, me).len(),
                "gomoku-why-denies" => {
                    let theirs = after(&with_turn(game, !me), best);
                    has_three(&theirs, !me) || !fives(&theirs, !me).is_empty()
                }
                "gomoku-why-adrift" => {
                    let gomoku::Move::Place(point) = *played else { return false };
                    shares_no_row(game, point)
                }
                "gomoku-why-connects" => directions_shared(game, *best) >= 2,
                "gomoku-why-makes-three" => has_three(&better, me),
                _ => false,
            }
        });
    }
}

#[test]
fn hasami_s_reasons_are_true() {
    let taken = |game: &Hasami, mv: &_| after(game, mv).last_played().unwrap().captured.len();
    let most =
        |game: &Hasami| game.legal_moves().iter().map(|mv| taken(game, mv)).max().unwrap_or(0);
    let most_by = |game: &Hasami, side| {
        most(&turned(&Options::default(), game.position().to_string(), side).unwrap())
    };
    let must_lose = |game: &Hasami| {
        game.legal_moves().iter().all(|mv| taken(game, mv) == 0 && most(&after(game, mv)) > 0)
    };
    check::<Hasami>(&[""], 6, |game, played, best, says| {
        let me = game.side_to_play().unwrap();
        let [own, better] = [played, best].map(|mv| after(game, mv));
        match says.id.as_str() {
            "hasami-why-exposes" => {
                most(&own) == count(says, "count") && most(&better) < most(&own)
            }
            "hasami-why-allows-trap" => {
                own.legal_moves().iter().any(|mv| must_lose(&after(&own, mv)))
            }
            "hasami-why-captures" => taken(game, best) == count(says, "count"),
            "hasami-why-traps" => must_lose(&better),
            "hasami-why-saves" => most_by(game, !me) > 0 && most(&better) == 0,
            "hasami-why-threatens" => most_by(&better, me) > 0,
            _ => false,
        }
    });
}

/// The search finds these wins. The exhaustive prover, which shares none of its shortcuts, confirms them.
fn check_forced_wins<G: Prover + Formats>(records: impl Iterator<Item = Record<G>>) {
    let mut confirmed = 0;
    for mut record in records {
        for judgement in review(&record).moves() {
            let Some(says) = judgement.reason.as_ref().map(|reason| &reason.says) else { continue };
            record.go_to(judgement.step);
            let (mv, is_allowed) = match says.id.as_str() {
                "why-allows-win" => (&judgement.played, true),
                "why-forces-win" => (&judgement.best, false),
                _ => continue,
            };
            let moves = count(says, "moves") as u32 - u32::from(!is_allowed);
            if moves <= 4 {
                let is_won =
                    after(record.game(), mv).is_won_within(is_allowed, moves, &Stop::default());
                assert_eq!(is_won, Some(true), "{judgement:?}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed >= 1, "none was named in {}", G::NAME);
}

#[test]
fn a_forced_win_is_named_only_where_there_is_one() {
    check_forced_wins([record::<Gomoku>("", "h8h9i8i9g8a1a15f8")].into_iter());
    check_forced_wins((0..5).map(|seed| sparring::<Hasami>("", 3, seed)));
}
