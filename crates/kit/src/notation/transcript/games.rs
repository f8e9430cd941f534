//! Which lines make one game.

use std::collections::VecDeque;

use super::Notation;
use super::entries::{Entries, Entry, Part};
use super::line::Run;
use super::scribe::Scribe;
use crate::text::{Line, excerpt, is_sentence};
use crate::{Concession, Fault, Record, say};

/// Far more than a message has, and few enough to keep.
const MOST_MENTIONS: usize = 1_000;

pub(super) struct Games<'a, L, G: Notation> {
    entries: Entries<'a, L>,
    /// Read, but not yet taken.
    ahead: VecDeque<Entry<'a, G>>,
    /// Squares in prose that has been passed over, with their lines, for the nearest game to remark on.
    mentions: Vec<Line<'a>>,
    /// Where the latest game's last line was.
    game_end: Option<usize>,
}

/// How the lines of a game have been written so far.
struct Shape {
    lines: usize,
    last_number: Option<usize>,
    ends_with_number: bool,
    /// Each line has had a move or two.
    is_column: bool,
    /// From each line to the next, once there are two.
    spacing: Option<usize>,
    /// A line has made sense only as its continuation.
    is_wrapped: bool,
}

/// Why a line belongs to the game above it.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    /// Its numbers go on, so if it cannot be played, that is a fault.
    Numbered,
    /// It is no game by itself, or the game's earlier lines were not.
    Wrapped,
    /// It is one of a column of moves, though each could be a game.
    Column,
}

fn is_short(run: &Run) -> bool {
    !run.has_label && !run.is_glued() && run.move_count() <= 2 && run.numbers().next().is_none()
}

impl Shape {
    fn of(run: &Run) -> Self {
        Self {
            lines: 1,
            last_number: run.numbers().last(),
            ends_with_number: run.ends_with_number,
            is_column: is_short(run),
            spacing: None,
            is_wrapped: false,
        }
    }

    /// Whether the numbers of `run` go on from those of a game with `count` moves. A list of games may be
    /// numbered too, but has one number to a line, and more moves than a pair.
    fn is_numbered_on(&self, run: &Run, count: usize) -> bool {
        let Some(number) = run.numbers().next() else {
            let is_last_move = run.move_count() == 1 && self.last_number > Some(1);
            return self.ends_with_number || is_last_move;
        };
        let may_be_list =
            run.numbers().count() == 1 && run.move_count() > 2 && run.starts_with_number();
        let skips_to_count = number.checked_sub(1) != self.last_number
            && [count + 1, count / 2 + 1].contains(&number);
        number > 1 && (!may_be_list || skips_to_count)
    }

    fn add(&mut self, run: &Run, spacing: usize) {
        self.lines += 1;
        self.last_number = run.numbers().last().or(self.last_number);
        self.ends_with_number = run.ends_with_number;
        self.is_column &= is_short(run);
        self.spacing.get_or_insert(spacing);
    }
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone, G: Notation> Games<'a, L, G> {
    pub fn new(entries: Entries<'a, L>) -> Self {
        Self { entries, ahead: VecDeque::new(), mentions: Vec::new(), game_end: None }
    }

    fn peek(&mut self, index: usize) -> Option<&Entry<'a, G>> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.entries.next()?);
        }
        self.ahead.get(index)
    }

    fn take(&mut self) -> Option<Entry<'a, G>> {
        self.ahead.pop_front().or_else(|| self.entries.next())
    }

    /// Takes the lines that have no moves, up to one that is a game or must be reported.
    fn skip_prose(&mut self) {
        while let Some(entry) = self.take() {
            let (number, text) = entry.line;
            let is_in_list = self.game_end == Some(number - 1) && !is_sentence(text);
            match &entry.part {
                Part::Prose(squares) if !is_in_list => self.note(number, squares),
                Part::Ending(_) => {}
                _ => return self.ahead.push_front(entry),
            }
        }
    }

    fn note(&mut self, line: usize, squares: &[&'a str]) {
        let room = MOST_MENTIONS - self.mentions.len();
        self.mentions.extend(squares.iter().take(room).map(|&square| (line, square)));
    }

    /// Tells of the first square that prose names and `record` lacks, in case it was meant as a move.
    fn remark_on_prose(&mut self, record: &mut Record<G>) {
        let is_played =
            |square: &str| square.parse().is_ok_and(|named| record.moves().any(|mv| mv == named));
        if let Some((line, square)) = self.mentions.drain(..).find(|(_, square)| !is_played(square))
        {
            record.add_remark(say!("remark-prose", line = line, text = excerpt(square)));
        }
    }

    /// Reads the rest of the game that `run` begins.
    fn finish(
        &mut self,
        mut record: Record<G>,
        mut scribe: Scribe,
        run: &Run,
    ) -> Result<Record<G>, Fault> {
        let mut shape = Shape::of(run);
        let mut has_result = run.ending.is_some();
        while !has_result && let Some(link) = self.link(&shape, &record, scribe.count) {
            let Entry { line: (number, _), part: Part::Game(own, run) } = &self.ahead[0] else {
                break;
            };
            let (mut longer, mut further) = (record.clone(), scribe);
            if let Err(fault) = further.play_run(&mut longer, run) {
                // `1. h8i9` and `2. h8h9` can only be two games.
                let is_certain = match link {
                    Link::Numbered => !(run.is_glued() && own.is_ok()),
                    Link::Wrapped => false,
                    Link::Column => shape.lines > 2,
                };
                if !is_certain {
                    break;
                }
                let fault = fault.at_line(*number);
                self.skip_rest(&mut shape);
                return Err(fault);
            }
            (record, scribe) = (longer, further);
            if link == Link::Column {
                record.add_remark(say!("remark-one-game"));
            }
            shape.is_wrapped |= link == Link::Wrapped;
            shape.add(run, number - self.game_end.unwrap_or_default());
            has_result = run.ending.is_some();
            self.game_end = Some(*number);
            self.take();
        }
        if let Some(&Entry { line: (number, _), part: Part::Ending(ending) }) = self.peek(0) {
            scribe.conclude(&mut record, ending, Concession::Resignation);
            self.game_end = Some(number);
            self.take();
        }
        Ok(record)
    }

    /// Whether the next line may carry on `record`.
    fn link(&mut self, shape: &Shape, record: &Record<G>, count: usize) -> Option<Link> {
        let game_end = self.game_end?;
        let is_third_short =
            matches!(self.peek(1), Some(Entry { part: Part::Game(_, run), .. }) if is_short(run));
        let Entry { line: (number, _), part: Part::Game(own, run) } = self.peek(0)? else {
            return None;
        };
        let keeps_spacing = shape.spacing.is_none_or(|spacing| number - game_end <= spacing);
        if run.has_label {
            None
        } else if count > 0 && shape.is_numbered_on(run, count) {
            Some(Link::Numbered)
        } else if record.ending().is_some() {
            None
        } else if own.is_err() || shape.is_wrapped {
            Some(Link::Wrapped)
        } else {
            let is_column = shape.is_column && is_short(run) && (shape.lines > 1 || is_third_short);
            (is_column && keeps_spacing).then_some(Link::Column)
        }
    }

    /// Takes the remaining lines of a game that has been refused.
    fn skip_rest(&mut self, shape: &mut Shape) {
        while let Some(Entry { part: Part::Game(_, run), .. }) = self.peek(0) {
            let is_column = shape.is_column && shape.lines > 2 && is_short(run);
            if run.has_label || !(is_column || shape.is_numbered_on(run, 0) && !run.is_glued()) {
                return;
            }
            shape.add(run, 1);
            self.take();
        }
    }
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone, G: Notation> Iterator for Games<'a, L, G> {
    type Item = Result<Record<G>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_prose();
        let Entry { line: (number, text), part } = self.take()?;
        let (game, run) = match part {
            Part::Game(game, run) => (game, run),
            Part::Bad(fault) => return Some(Err(fault.at_line(number))),
            _ => return Some(Err(G::not_a_game(text).at_line(number))),
        };
        self.game_end = Some(number);
        self.note(number, &run.mentions);
        let mut game = match game {
            Ok(begun) => self.finish(begun.0, begun.1, &run),
            Err(fault) => {
                self.skip_rest(&mut Shape::of(&run));
                Err(fault.at_line(number))
            }
        };
        self.skip_prose();
        if let Ok(record) = &mut game {
            self.remark_on_prose(record);
        }
        Some(game)
    }
}
