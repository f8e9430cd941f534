//! The mouse's gestures. Every press is followed by exactly one release, or by a cancel.

use eframe::egui::{PointerButton, Pos2};

use super::Gesture;

#[derive(Default)]
pub struct Mouse {
    /// `None` outside the window.
    place: Option<Pos2>,
    held: Vec<PointerButton>,
}

impl Mouse {
    pub fn place(&self) -> Option<Pos2> {
        self.place
    }

    pub fn holds_only(&self, button: PointerButton) -> bool {
        self.held == [button]
    }

    pub fn move_to(&mut self, pos: Pos2) -> Gesture {
        self.place = Some(pos);
        Gesture::Move(pos)
    }

    pub fn press(&mut self, button: PointerButton, pos: Pos2) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        // Its release went elsewhere, such as to a dialog of the system's.
        if self.held.contains(&button) {
            gestures.extend(self.leave());
        }
        self.place = Some(pos);
        self.held.push(button);
        gestures.push(Gesture::Press(button, pos));
        gestures
    }

    pub fn release(
        &mut self,
        button: PointerButton,
        at: Pos2,
        with_shift: bool,
    ) -> Option<Gesture> {
        let index = self.held.iter().position(|&held| held == button)?;
        self.held.remove(index);
        Some(Gesture::Release { button, at, with_shift })
    }

    pub fn leave(&mut self) -> Option<Gesture> {
        let was_held = !self.held.is_empty();
        *self = Self::default();
        was_held.then_some(Gesture::Cancel)
    }
}
