//! What a hand can do to a board.

use eframe::egui::{PointerButton, Pos2, Rect, Vec2};

/// A mouse acts as its buttons go down and up. A finger does nothing until it moves or lifts, because
/// until then it may turn out to be a tap, a long press, a drag or half of a pinch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The mouse has moved, with or without a button held.
    Move(Pos2),
    /// Each button has a press and a release of its own, whichever others are held.
    Press(PointerButton, Pos2),
    Release {
        button: PointerButton,
        at: Pos2,
        with_shift: bool,
    },

    /// Where the finger landed.
    Tap(Pos2),
    /// A tap that took a while. It comes as the finger lifts.
    LongPress(Pos2),
    /// A finger that landed on `from` has moved on by `by`, and is now on `to`.
    Drag {
        from: Pos2,
        to: Pos2,
        by: Vec2,
    },
    /// The end of a drag.
    Drop {
        from: Pos2,
        to: Pos2,
    },

    /// By two fingers, or by the wheel.
    Pan {
        at: Pos2,
        by: Vec2,
    },
    /// By a pinch, or by Ctrl and the wheel.
    Zoom {
        at: Pos2,
        factor: f32,
    },
    /// The drag, or the buttons that are held, will have no end: a second finger has landed, the system
    /// has taken the touch, or the mouse has left the window.
    Cancel,
}

impl Gesture {
    /// Whether it is a tap, or the end of a click, within `area`.
    pub fn is_click_in(self, area: Rect) -> bool {
        matches!(self, Self::Tap(at) | Self::Release { at, .. } if area.contains(at))
    }

    /// Where it began, which decides whose it is. `None` for what only continues or ends another.
    pub fn origin(self) -> Option<Pos2> {
        match self {
            Self::Press(_, pos) | Self::Tap(pos) | Self::LongPress(pos) => Some(pos),
            Self::Drag { from, .. } | Self::Drop { from, .. } => Some(from),
            Self::Pan { at, .. } | Self::Zoom { at, .. } => Some(at),
            Self::Move(_) | Self::Release { .. } | Self::Cancel => None,
        }
    }

    /// The point that it picks, on a board where a long press is only a slow tap.
    pub fn pick(self) -> Option<Pos2> {
        match self {
            Self::Press(PointerButton::Primary, pos) | Self::Tap(pos) | Self::LongPress(pos) => {
                Some(pos)
            }
            _ => None,
        }
    }
}

/// The places that a stroke passes between two of its events, which may be several cells apart. It ends on `to`.
pub fn places_between(from: Pos2, to: Pos2) -> impl Iterator<Item = Pos2> {
    const SPACING: f32 = 5.0;

    let count = (from.distance(to) / SPACING).clamp(1.0, 1000.0) as u16;
    (1..=count).map(move |step| from.lerp(to, f32::from(step) / f32::from(count)))
}
