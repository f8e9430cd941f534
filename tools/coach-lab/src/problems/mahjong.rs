//! Problems from a few short rows of tiles, in which all that matters is in sight or can be counted.

use itsutsu_catalog::mahjong::{Mahjong, Move};
use itsutsu_courses::Exercise;
use itsutsu_kit::coach::{Challenge, Problem, Puzzle};
use itsutsu_kit::{Formats, Game, Named, Rng, Solver, Stop};

use super::{Lead, Prospect};

/// The characters are left out, because a covered corner can hide which one a tile is.
const KINDS: std::ops::Range<usize> = 9..36;

/// Rows, and perhaps a tile across two of them or a stack of three. Each is `[x, y, z]`, and a stack comes last.
fn slots(rng: &mut Rng) -> (Vec<[usize; 3]>, bool) {
    let longest = 3 + rng.below(5);
    let lengths: Vec<_> = (0..2 + rng.below(3)).map(|_| 2 + rng.below(longest - 1)).collect();
    let mut slots = Vec::new();
    for (row, length) in lengths.iter().enumerate() {
        slots.extend((0..*length).map(|column| [longest - length + 2 * column, 2 * row, 0]));
    }
    let kind = rng.below(3);
    if kind == 1 && lengths[0] % 2 == lengths[1] % 2 {
        slots.push([longest - 1 - lengths[0] % 2, 1, 1]);
    } else if kind == 2 {
        let [x, y, _] = slots.remove(rng.below(slots.len()));
        slots.extend((0..3).map(|z| [x, y, z]));
    }
    (slots, kind == 2)
}

/// Under the top of a stack lie its fourth twin and one of a mere pair, so nothing turns on their order.
fn deal(rng: &mut Rng) -> Option<String> {
    let (slots, has_stack) = slots(rng);
    let fours = (rng.below(4) + usize::from(has_stack)).min(slots.len().saturating_sub(2) / 4);
    let mut kinds: Vec<_> = KINDS.collect();
    rng.shuffle(&mut kinds);
    let copies = |index| if index < fours { 4 } else { 2 };
    let all = kinds.iter().enumerate().flat_map(|(index, &kind)| vec![kind; copies(index)]);
    let mut tiles: Vec<_> = all.take(slots.len()).collect();
    let stack = match has_stack {
        true if rng.below(2) == 0 => vec![tiles.remove(0), tiles.pop()?, tiles.remove(0)],
        true => vec![tiles.pop()?, tiles.remove(0), tiles.remove(0)],
        false => Vec::new(),
    };
    rng.shuffle(&mut tiles);
    let tile = |([x, y, z], kind): ([usize; 3], usize)| format!("{x} {y} {z} {kind}\n");
    let text: String = slots.into_iter().zip(tiles.into_iter().chain(stack)).map(tile).collect();
    let problem: Problem<Mahjong> = Exercise::new("", &text, "win", "").problem().ok()?;
    Some(Mahjong::write(&problem.record))
}

/// In a deal of mere pairs, one whose tiles are not both free.
fn blocked_pairs(game: &Mahjong) -> Vec<String> {
    let twins =
        |tile| Vec::from_iter(game.tiles().filter(|&other| game.kind(other) == game.kind(tile)));
    let pairs: Option<Vec<[usize; 2]>> =
        game.tiles().map(|tile| twins(tile).try_into().ok()).collect();
    let pairs = pairs.into_iter().flatten().map(Move::pair);
    pairs.filter(|mv| game.after(mv.clone()).is_none()).map(|mv| mv.to_string()).collect()
}

impl Prospect for Mahjong {
    fn leads(_: &dyn Fn(&str) -> bool, rng: &mut Rng) -> Vec<Lead> {
        let challenge = Challenge::ALL[rng.below(Challenge::ALL.len())];
        let ending =
            Self::PUZZLES.and_then(|setter| setter.invent(challenge, rng, &Stop::default()));
        let ending = ending.map(|puzzle: Puzzle<Self>| Self::write(&puzzle.record));
        let lead = |position: String| {
            let problem = Exercise::new("", &position, "win", "").problem::<Self>().ok()?;
            let traps = blocked_pairs(problem.record.game());
            Some(Lead { rules: "", position, aim: "win".to_owned(), traps })
        };
        deal(rng).into_iter().chain(ending).filter_map(lead).collect()
    }
}
