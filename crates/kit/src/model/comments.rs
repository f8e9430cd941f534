//! What a file says of a game and its moves, kept among the record's tags.

use crate::{Game, Record};

/// The tag of a comment on the whole game. One on a move adds its number and its text, so that it
/// lapses if another move is played there.
const COMMENT: &str = "comment";

impl<G: Game> Record<G> {
    /// Adds to what a file says of the latest move, or before any of the whole game.
    pub fn add_comment(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.tags.add_line(self.comment_tag(self.cursor()), text);
        }
    }

    /// What a file said after so many steps.
    pub fn comment(&self, steps: usize) -> Option<&str> {
        // Most games have none, and need not spell out a tag for each move.
        self.tags.iter().find(|(tag, _)| tag.starts_with(COMMENT))?;
        self.tags.get(&self.comment_tag(steps))
    }

    fn comment_tag(&self, steps: usize) -> String {
        let mut played = self.steps()[..steps].iter().enumerate().rev();
        match played.find_map(|(index, step)| Some((index + 1, step.action.as_move()?))) {
            Some((number, mv)) => format!("{COMMENT} {number} {mv}"),
            None => COMMENT.to_owned(),
        }
    }
}
