//! Each line of a text, or each board that takes several, read by itself.

use super::Notation;
use super::line::{self, Content, Run};
use super::scribe::{Ending, Scribe};
use crate::text::{Line, excerpt, strip_prefix_in_any_case};
use crate::{Fault, Options, Record, Rng, fault};

pub(super) struct Entry<'a, G: Notation> {
    pub line: Line<'a>,
    pub part: Part<'a, G>,
}

pub(super) enum Part<'a, G: Notation> {
    /// What it gives as a game of its own, and its moves, which might instead carry on the game above.
    Game(Result<Box<(Record<G>, Scribe)>, Fault>, Run<'a>),
    Ending(Ending),
    /// With the squares that it names.
    Prose(Vec<&'a str>),
    Bad(Fault),
}

#[derive(Clone)]
pub(super) struct Entries<'a, L> {
    lines: L,
    /// What the caller asked for, which no line overrides.
    given: &'a Options,
    options: Options,
    /// A line that has set an option for no game so far.
    unused_setting: Option<Line<'a>>,
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Entries<'a, L> {
    pub fn new(lines: L, options: &'a Options) -> Self {
        Self { lines, given: options, options: options.clone(), unused_setting: None }
    }

    pub fn next<G: Notation>(&mut self) -> Option<Entry<'a, G>> {
        let Some(line) = self.lines.next() else {
            let line = self.unused_setting.take()?;
            let fault = fault!("stray-setting", text = excerpt(line.1));
            return Some(Entry { line, part: Part::Bad(fault) });
        };
        let part = self.read(line);
        if matches!(part, Part::Game(..)) {
            self.unused_setting = None;
        }
        Some(Entry { line, part })
    }

    fn read<G: Notation>(&mut self, line: Line<'a>) -> Part<'a, G> {
        let text = line.1;
        let command = strip_prefix_in_any_case(text, "position ").unwrap_or(text);
        let position = match strip_prefix_in_any_case(command, "startpos") {
            Some(moves) => Some(self.usual_start().map(|record| (record, moves))),
            None => G::read_position(text, &mut self.lines, &self.options),
        };
        if let Some(position) = position {
            let moves = position.as_ref().map_or("", |(_, moves)| moves.trim());
            let moves = strip_prefix_in_any_case(moves, "moves").unwrap_or(moves);
            let run = Run { has_label: true, ..line::read_after_board::<G>(moves) };
            return played(position.map(|(record, _)| record), run);
        }
        match line::read::<G>(text) {
            Content::Moves(run) => played(self.usual_start(), run),
            Content::Ending(ending) => Part::Ending(ending),
            Content::Junk => Part::Bad(G::not_a_game(text)),
            Content::Prose(mentions) => match G::read_setting(text) {
                Some(Ok((key, value))) if self.given.get(key).is_none() => {
                    self.options.set(key, value);
                    self.unused_setting = Some(line);
                    Part::Prose(Vec::new())
                }
                Some(Err(fault)) if self.given.get("rules").is_none() => Part::Bad(fault),
                _ => Part::Prose(mentions),
            },
        }
    }

    fn usual_start<G: Notation>(&self) -> Result<Record<G>, Fault> {
        let rules = G::parse_rules(&self.options)?;
        let start = G::deal(&rules, &mut Rng::new(0))?;
        Record::new(rules, start)
    }
}

fn played<G: Notation>(start: Result<Record<G>, Fault>, run: Run) -> Part<G> {
    let game = start.and_then(|mut record| {
        let mut scribe = Scribe::default();
        scribe.play_run(&mut record, &run)?;
        Ok(Box::new((record, scribe)))
    });
    Part::Game(game, run)
}
