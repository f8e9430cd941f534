//! What the player did, as a board is told of it.

use eframe::egui::{Key, Vec2, vec2};

use crate::pointer::Gesture;

/// How much one press of a zoom key or button enlarges a board.
const ZOOM_STEP: f32 = 1.3;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Gesture(Gesture),
    /// One of the board's own buttons.
    Tool(Tool),
    /// An arrow key.
    Step(Vec2),
    /// Enter or Space.
    Confirm,
    Key(Key),
}

/// A button beside a board, which changes how the board is handled and never the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Dig,
    Flag,
    ZoomOut,
    ZoomIn,
}

impl Input {
    pub fn from_key(key: Key) -> Self {
        match key {
            Key::ArrowLeft => Self::Step(vec2(-1.0, 0.0)),
            Key::ArrowRight => Self::Step(vec2(1.0, 0.0)),
            Key::ArrowUp => Self::Step(vec2(0.0, -1.0)),
            Key::ArrowDown => Self::Step(vec2(0.0, 1.0)),
            Key::Enter | Key::Space => Self::Confirm,
            _ => Self::Key(key),
        }
    }

    /// Whether the keyboard's cursor should show after this, where it says either way.
    pub fn shows_cursor(self) -> Option<bool> {
        match self {
            Self::Gesture(Gesture::Press(..) | Gesture::Tap(_) | Gesture::LongPress(_)) => {
                Some(false)
            }
            Self::Step(_) | Self::Confirm | Self::Key(Key::Tab | Key::F) => Some(true),
            _ => None,
        }
    }

    /// The factor that a zoom key or button asks for.
    pub fn zoom_step(self) -> Option<f32> {
        match self {
            Self::Key(Key::Plus | Key::Equals) | Self::Tool(Tool::ZoomIn) => Some(ZOOM_STEP),
            Self::Key(Key::Minus) | Self::Tool(Tool::ZoomOut) => Some(1.0 / ZOOM_STEP),
            _ => None,
        }
    }
}
