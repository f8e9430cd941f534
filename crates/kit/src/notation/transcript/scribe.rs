//! Playing written moves and results into a record.

use std::time::Duration;

use super::Notation;
use super::line::Run;
use super::tokens::{self, Kind};
use crate::text::excerpt;
use crate::{Action, Concession, Fault, Record, Side, Verdict, fault, say};

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// For the player who began and for the other: points, or what the game counts. `(0, 0)` is a draw.
    Score(usize, usize),
    /// By the side to move, unless another is named.
    Conceded(Option<Side>, Concession),
}

/// What must be remembered from one word of a game to the next.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scribe {
    /// How many words have stood in a move's place. They go to the two players in turn.
    pub count: usize,
    /// Whether the player who began has ended up with White.
    pub is_swapped: bool,
    /// Whether colours have been written to say whose moves follow, and so are no choices of colour.
    names_sides: bool,
}

impl Scribe {
    /// Plays a move, which `side` is said to make.
    pub fn play<G: Notation>(
        &mut self,
        record: &mut Record<G>,
        word: &str,
        side: Option<Side>,
    ) -> Result<(), Fault> {
        self.count += 1;
        if G::is_opening_word(record.game(), word) {
            if let Some(chosen) = tokens::side(word) {
                self.is_swapped = (chosen == Side::Black) == self.count.is_multiple_of(2);
            }
            return Ok(());
        }
        let played = word.parse().and_then(|mv| record.play_written(side, mv, Duration::ZERO));
        played.map_err(|fault| fault.at_move(self.count))
    }

    pub(super) fn play_run<G: Notation>(
        &mut self,
        record: &mut Record<G>,
        run: &Run,
    ) -> Result<(), Fault> {
        // The pass that ended the line before may be written at the start of this one.
        if matches!(record.last_step().map(|step| &step.action), Some(Action::Pass(_))) {
            record.go_to(record.cursor() - 1);
        }
        let mut side = None;
        for token in &run.tokens {
            match token.kind {
                Kind::Side(named)
                    if self.names_sides || !G::is_opening_word(record.game(), token.text) =>
                {
                    self.names_sides = true;
                    side = Some(named);
                }
                Kind::Number(_) | Kind::Colon => {}
                Kind::Garbled => {
                    let text = excerpt(token.text);
                    let fault = fault!("not-a-move", text = text, example = G::EXAMPLE);
                    return Err(fault.at_move(self.count + 1));
                }
                _ => {
                    // In `Black: f5d6` it says only who begins, and in `Black: h8 i9` whose stones they are.
                    let is_choice = matches!(token.kind, Kind::Side(_));
                    side = side.filter(|_| !token.is_glued && !is_choice);
                    self.play(record, token.text, side)?;
                }
            }
        }
        record.finish_reading();
        if let Some(ending) = run.ending {
            self.conclude(record, ending, Concession::Resignation);
        }
        Ok(())
    }

    /// A game that has a winner and was not played out was given up, as `how` says.
    pub fn conclude<G: Notation>(&self, record: &mut Record<G>, ending: Ending, how: Concession) {
        match ending {
            Ending::Score(first, second) if first.min(second) == 0 && first.max(second) == 1 => {
                let has_black_won = (first == 1) != self.is_swapped;
                award(record, if has_black_won { Side::Black } else { Side::White }, how);
            }
            Ending::Score(0, 0) => record.agree_on_draw(),
            Ending::Score(black, white) => {
                if let Some(margin) = G::margin(record.game(), black, white) {
                    record.state_score(margin);
                }
            }
            Ending::Conceded(side, how) => {
                if let Some(side) = side.or(record.side_to_move()) {
                    record.concede(side, how);
                }
            }
        }
    }
}

/// Ends the game as a win for `winner`, as a file says. If its moves have ended it otherwise, they count.
pub fn award<G: crate::Game>(record: &mut Record<G>, winner: Side, how: Concession) {
    record.concede(!winner, how);
    let verdict = record.ending().map(|outcome| outcome.verdict);
    if verdict != Some(Verdict::Win(record.seat_of(winner))) {
        record.add_remark(say!("remark-other-result"));
    }
}
