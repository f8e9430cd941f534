//! What the mouse buttons mean, for the window and for replays alike: a flag on right press, an
//! opening on left release, and a chord on the first release of both buttons, or of the middle one.

use super::{Cell, Field, Look, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Open,
    Chord,
}

#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// The right button goes on from a flag to a question mark.
    pub marks: bool,
    /// A plain left click on a number chords.
    pub click_chords: bool,
}

impl Habits {
    /// What the right button does to `cell`.
    pub fn right_click(self, field: &Field, cell: Cell) -> Move {
        match field.look(cell) {
            Some(Look::Questioned) => Move::Mark(cell),
            Some(Look::Flagged) if self.marks => Move::Mark(cell),
            _ => Move::Flag(cell),
        }
    }
}

/// A cell of `None` is off the field. The moves that it gives may be ones that the rules refuse.
#[derive(Default)]
pub struct Mouse {
    held: [bool; 3],
    /// What the next release will do.
    armed: Option<Gesture>,
    /// A right press on a number. It is a wasted click only if no chord comes of it.
    idle_right: Option<Cell>,
}

impl Mouse {
    pub fn press(
        &mut self,
        button: Button,
        cell: Option<Cell>,
        field: &Field,
        habits: Habits,
    ) -> Option<Move> {
        self.held[button as usize] = true;
        self.idle_right = None;
        self.armed = match self.held {
            [true, false, false] => Some(Gesture::Open),
            [false, true, false] => None,
            _ => Some(Gesture::Chord),
        };
        let cell = cell.filter(|_| self.armed.is_none())?;
        self.idle_right = field.look(cell)?.number().map(|_| cell);
        self.idle_right.is_none().then(|| habits.right_click(field, cell))
    }

    pub fn release(
        &mut self,
        button: Button,
        cell: Option<Cell>,
        field: &Field,
        habits: Habits,
    ) -> Option<Move> {
        if !std::mem::take(&mut self.held[button as usize]) {
            return None;
        }
        let Some(gesture) = self.armed.take() else {
            return self.idle_right.take().map(Move::Flag);
        };
        let cell = cell?;
        let on_number = field.look(cell)?.number().is_some();
        let chords = gesture == Gesture::Chord || habits.click_chords && on_number;
        Some(if chords { Move::Chord(cell) } else { Move::Open(cell) })
    }

    /// Shift makes a chord of the left button.
    pub fn shift(&mut self) {
        self.armed = self.armed.map(|_| Gesture::Chord);
    }

    pub fn armed(&self) -> Option<Gesture> {
        self.armed
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    pub fn disarm(&mut self) {
        self.armed = None;
    }
}
