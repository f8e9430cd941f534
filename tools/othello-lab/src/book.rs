//! The opening book: every line in which neither side gives up more than a little.

use std::collections::HashSet;

use itsutsu_kit::thinker::{Limits, Thinker};
use itsutsu_kit::{Engine, Game, Rng, Stop};
use itsutsu_othello::{Othello, Size};

const PLIES: usize = 9;
const SEARCH: Limits = Limits::NONE.depth(12);
/// Up to this many plies, three moves are weighed, and after that two.
const BROAD_PLIES: usize = 4;
/// In discs, over all of one side's moves in a line.
const MOST_LOSS: f32 = 2.0;

struct Writer {
    thinker: Box<dyn Thinker<Othello>>,
    seen: HashSet<String>,
    lines: Vec<String>,
}

/// All begin with f5. The engine adds their images.
pub fn lines() -> Vec<String> {
    let size = Size::ALL[0];
    let mut game = Othello::deal(&size, &mut Rng::new(0))
        .and_then(|start| Othello::new(&size, &start))
        .expect("it is the usual start");
    "f5".parse().and_then(|first| game.play(first)).expect("f5 is legal");
    let thinker = Othello::thinker(32 << 20).expect("Othello has one");
    let mut writer = Writer { thinker, seen: HashSet::new(), lines: Vec::new() };
    writer.extend(&game, "f5", [0.0; 2]);
    writer.lines
}

impl Writer {
    /// `lost` is what the mover has given up so far, and what the opponent has.
    fn extend(&mut self, game: &Othello, line: &str, lost: [f32; 2]) {
        if line.len() == 2 * PLIES || !self.seen.insert(game.position().to_string()) {
            return self.lines.push(line.to_owned());
        }
        let choices = self
            .thinker
            .search(
                game,
                SEARCH.lines(if line.len() < 2 * BROAD_PLIES { 3 } else { 2 }),
                &Stop::default(),
                &mut |_| {},
            )
            .lines;
        for choice in &choices {
            let (mv, loss) =
                (choice.moves[0], lost[0] + choices[0].score.value() - choice.score.value());
            if loss <= MOST_LOSS
                && let Some(next) = game.after(mv)
            {
                self.extend(&next, &format!("{line}{mv}"), [lost[1], loss]);
            }
        }
    }
}
