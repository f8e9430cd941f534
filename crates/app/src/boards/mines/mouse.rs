//! What the mouse buttons mean: a flag on right press, an opening on left release, and a chord on
//! the first release of both buttons, or of the middle one.

use eframe::egui::PointerButton;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Open,
    Flag,
    Chord,
}

#[derive(Default)]
pub struct Mouse {
    left: bool,
    right: bool,
    middle: bool,
    /// What the next release will do.
    armed: Option<Gesture>,
}

impl Mouse {
    pub fn press(&mut self, button: PointerButton) -> Option<Gesture> {
        *self.held(button)? = true;
        self.armed = match (self.left, self.right, self.middle) {
            (true, false, false) => Some(Gesture::Open),
            (false, true, false) => None,
            _ => Some(Gesture::Chord),
        };
        self.armed.is_none().then_some(Gesture::Flag)
    }

    pub fn release(&mut self, button: PointerButton, shift: bool) -> Option<Gesture> {
        *self.held(button)? = false;
        self.armed.take().map(|gesture| if shift { Gesture::Chord } else { gesture })
    }

    pub fn armed(&self) -> Option<Gesture> {
        self.armed
    }

    /// Whether the middle button is down. Dragging with it pans instead of chording.
    pub fn drags(&self) -> bool {
        self.middle
    }

    pub fn disarm(&mut self) {
        self.armed = None;
    }

    fn held(&mut self, button: PointerButton) -> Option<&mut bool> {
        match button {
            PointerButton::Primary => Some(&mut self.left),
            PointerButton::Secondary => Some(&mut self.right),
            PointerButton::Middle => Some(&mut self.middle),
            _ => None,
        }
    }
}
