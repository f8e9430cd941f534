//! One value for each position of a game.
//!
//! A position is worth the better of two things: the position that was played to, and the best other move.
//! So whatever is learnt late in the game is carried back until it meets a move that had a better
//! alternative, and every fall in a side's chance belongs to one of its moves.

use super::judge::{Finding, LONGEST_LINE};
use super::{Duel, chance, chance_on_curve};
use crate::thinker::{Line, Score};
use crate::{Action, Record, Seat, Verdict};

/// A proof is all or nothing, so it stands far from the estimates before it. The gap is charged to the moves
/// that lost some margin, but at no more than this many times the curve's steepest rate.
const STEEPEST_CHARGE: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Freedom {
    Free,
    Book,
    ForcedPass,
    /// An opening rule asks for something other than the best move.
    Opening,
}

/// A position, and what was done in it.
pub(super) struct Turn<G: Duel> {
    pub game: G,
    /// `None` in the last position.
    pub played: Option<G::Move>,
    pub freedom: Freedom,
    /// [`Duel::steepness`], which may be slow to work out.
    pub steepness: f32,
    /// Whether its final margin is known, and so that of every later position too.
    pub is_solved: bool,
    pub finding: Option<Finding<G::Move>>,
    pub value: Value,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Value {
    pub score: Score,
    pub chance: f32,
    pub is_proven: bool,
    /// Whether the best play leaves the game here.
    pub departs: bool,
}

impl Value {
    const LEVEL: Self =
        Self { score: Score::Estimate(0.0), chance: 50.0, is_proven: false, departs: false };

    /// For the side that moved to this position.
    fn before(self) -> Self {
        let score = self.score.for_the_last_mover();
        Self { score, chance: 100.0 - self.chance, departs: false, ..self }
    }
}

impl<G: Duel> Turn<G> {
    pub fn needs_search(&self) -> bool {
        self.freedom == Freedom::Free && self.game.status().seat().is_some()
    }

    pub fn other(&self) -> Option<&Line<G::Move>> {
        self.finding.as_ref()?.other.as_ref()
    }

    pub fn chance(&self, score: Score) -> f32 {
        chance_on_curve(self.steepness, score)
    }

    /// `played` is the value of the move that was made here, if there was one.
    fn weigh(&self, played: Option<Value>) -> Value {
        let better = self
            .other()
            .filter(|other| played.is_none_or(|played| other.score.value() > played.score.value()));
        let mut value = match (better, played) {
            (Some(other), _) => {
                let chance = self.chance_beside(other.score, played);
                Value { score: other.score, chance, is_proven: false, departs: true }
            }
            (None, Some(played)) => played,
            (None, None) => Value::LEVEL,
        };
        value.is_proven = match value.score {
            Score::Win(_) | Score::Loss(_) => true,
            _ if self.freedom == Freedom::ForcedPass => value.is_proven,
            _ => self.is_solved,
        };
        value
    }

    /// The chance that goes with `score`, which is better than `played`'s.
    fn chance_beside(&self, score: Score, played: Option<Value>) -> f32 {
        let Some(played) = played else { return self.chance(score) };
        let most_lost = match (self.game.margin(), score) {
            (Some(_), Score::Estimate(margin)) => {
                // The curve is steepest at 50%, where it rises by a quarter of its steepness.
                STEEPEST_CHARGE * 25.0 * self.steepness * (margin - played.score.value())
            }
            _ => 100.0,
        };
        self.chance(score).clamp(played.chance, played.chance + most_lost)
    }
}

/// For the side whose turn it would be, if the game is over.
pub(super) fn final_score<G: Duel>(game: &G, last_mover: Option<Seat>) -> Option<Score> {
    Some(match (game.status().outcome()?.verdict, game.margin()) {
        (_, Some(margin)) => Score::Exact(margin),
        (Verdict::Win(seat), _) if Some(seat) == last_mover => Score::Loss(0),
        (Verdict::Win(_), _) => Score::Win(0),
        _ => Score::Exact(0),
    })
}

/// Each position from the first to the last. A turn's index is its step in the record.
pub(super) struct Story<G: Duel> {
    pub turns: Vec<Turn<G>>,
}

impl<G: Duel> Story<G> {
    pub fn of(record: &Record<G>) -> Self {
        let mut game = record.opening().clone();
        let mut turns = Vec::new();
        let mut add = |game: G, played, freedom, value| {
            let is_solved = game.is_solvable();
            let steepness = game.steepness();
            turns.push(Turn { game, played, freedom, steepness, is_solved, finding: None, value })
        };
        let mut last_mover = None;
        for step in record.steps() {
            let Some(mv) = step.action.as_move() else { break };
            let Some(next) = game.after(mv.clone()) else { break };
            let freedom = match step.action {
                Action::Pass(_) => Freedom::ForcedPass,
                _ if !game.is_ordinary_play() => Freedom::Opening,
                _ if game.is_book_move(mv) => Freedom::Book,
                _ => Freedom::Free,
            };
            last_mover = game.status().seat();
            add(std::mem::replace(&mut game, next), Some(mv.clone()), freedom, Value::LEVEL);
        }
        let value = final_score(&game, last_mover).map_or(Value::LEVEL, |score| Value {
            score,
            chance: chance::<G>(score),
            is_proven: true,
            departs: false,
        });
        add(game, None, Freedom::Free, value);
        Self { turns }
    }

    /// That of the move made at `step`, for its mover.
    pub fn played_value(&self, step: usize) -> Option<Value> {
        Some(self.turns.get(step + 1)?.value.before())
    }

    /// In points of winning chance.
    pub fn loss(&self, step: usize) -> f32 {
        self.played_value(step).map_or(0.0, |played| self.turns[step].value.chance - played.chance)
    }

    /// Works out one position's value again, from the next one's.
    pub fn weigh(&mut self, step: usize) {
        if self.turns[step].game.status().seat().is_some() {
            self.turns[step].value = self.turns[step].weigh(self.played_value(step));
        }
    }

    /// The move made at `step`, and the best play after it.
    pub fn played_line(&self, step: usize) -> Option<Line<G::Move>> {
        let mut moves = vec![self.turns[step].played.clone()?];
        for turn in self.turns[step + 1..].iter().take(LONGEST_LINE) {
            match turn.other() {
                Some(other) if turn.value.departs => {
                    moves.extend_from_slice(&other.moves);
                    break;
                }
                _ => moves.extend(turn.played.clone()),
            }
        }
        Some(Line { moves, score: self.played_value(step)?.score })
    }
}
