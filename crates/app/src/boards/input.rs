//! What the player did, as a board is told of it.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2, vec2};

/// One thing that the player did. A frame may bring several, and each is handled in order.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Press(PointerButton, Pos2),
    Release(PointerButton, Pos2, Modifiers),
    Point(Pos2),
    Step(Vec2),
    /// Enter or Space.
    Confirm,
    Key(Key),
    Scroll(Vec2),
    Zoom(f32),
}

impl Input {
    /// What the pointer did. A press counts only within `area`.
    pub fn from_pointer(event: &Event, area: Rect) -> Option<Self> {
        match *event {
            Event::PointerButton { pos, button, pressed: true, .. } => {
                area.contains(pos).then_some(Self::Press(button, pos))
            }
            Event::PointerButton { pos, button, modifiers, .. } => {
                Some(Self::Release(button, pos, modifiers))
            }
            Event::PointerMoved(pos) => Some(Self::Point(pos)),
            _ => None,
        }
    }

    /// This frame's scrolling and zooming over `area`.
    pub fn gestures(ui: &Ui, area: Rect) -> impl Iterator<Item = Self> + use<> {
        let (scroll, zoom) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
        let gestures = [
            (scroll != Vec2::ZERO).then_some(Self::Scroll(scroll)),
            (zoom != 1.0).then_some(Self::Zoom(zoom)),
        ];
        let is_over = ui.rect_contains_pointer(area);
        gestures.into_iter().flatten().filter(move |_| is_over)
    }

    /// Whether the keyboard's cursor should show after this, where it says either way.
    pub fn shows_cursor(self) -> Option<bool> {
        match self {
            Self::Press(..) => Some(false),
            Self::Step(_) | Self::Confirm | Self::Key(Key::Tab | Key::F) => Some(true),
            _ => None,
        }
    }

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
}
