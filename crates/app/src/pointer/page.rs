//! Makes a browser's pointer events into those that the toolkit gives on the desktop, and puts them in
//! place of the toolkit's own, which are wrong in two ways:
//!
//! - A browser sends a touch both as pointer events and as touch events, and the toolkit presses for each.
//! - It sends `pointerdown` only for the first mouse button and `pointerup` only for the last. The others
//!   come as `pointermove` with a changed `buttons` (Pointer Events, "Chorded button interactions").

use std::time::Duration;

use eframe::egui::{
    Context, Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2,
};
use serde::Deserialize;

use super::leave_touch_length;

/// Each with its bit in `buttons`.
const BUTTONS: [(u16, PointerButton); 3] =
    [(1, PointerButton::Primary), (2, PointerButton::Secondary), (4, PointerButton::Middle)];

/// The fields of a browser's `PointerEvent` that matter here, under their own names.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PointerEvent {
    #[serde(rename = "type")]
    kind: Kind,
    pointer_type: String,
    pointer_id: i64,
    is_primary: bool,
    client_x: f32,
    client_y: f32,
    buttons: u16,
    shift_key: bool,
    /// In milliseconds.
    time_stamp: f64,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
enum Kind {
    #[serde(rename = "pointerdown")]
    Down,
    #[serde(rename = "pointermove")]
    Move,
    #[serde(rename = "pointerup")]
    Up,
    #[serde(rename = "pointercancel")]
    Cancel,
    #[serde(rename = "pointerleave")]
    Leave,
}

struct Finger {
    id: TouchId,
    pos: Pos2,
    landed_at: f64,
    /// Whether the toolkit's mouse follows it.
    is_echoed: bool,
}

#[derive(Default)]
pub struct Page {
    /// The mouse's, as bits.
    buttons: u16,
    fingers: Vec<Finger>,
}

impl Page {
    /// Replaces the pointer's part of a frame's `events` with what `heard` amounts to.
    pub fn rewrite(&mut self, ctx: &Context, events: &mut Vec<Event>, heard: Vec<PointerEvent>) {
        events.retain(|event| {
            !matches!(
                event,
                Event::PointerMoved(_)
                    | Event::PointerButton { .. }
                    | Event::PointerGone
                    | Event::Touch { .. }
            )
        });
        for event in heard {
            let pos = pos2(event.client_x, event.client_y) / ctx.zoom_factor();
            // A pen is used as a finger is.
            match event.pointer_type.as_str() {
                "touch" | "pen" => self.read_finger(ctx, &event, pos, events),
                _ => self.read_mouse(&event, pos, events),
            }
        }
    }

    fn read_mouse(&mut self, event: &PointerEvent, pos: Pos2, events: &mut Vec<Event>) {
        let is_gone = matches!(event.kind, Kind::Cancel | Kind::Leave);
        // Going first makes the releases count for nothing.
        events.push(if is_gone { Event::PointerGone } else { Event::PointerMoved(pos) });
        let buttons = match event.kind {
            Kind::Cancel => 0,
            Kind::Leave => self.buttons,
            // They were pressed outside the page.
            Kind::Move | Kind::Up if self.buttons == 0 => 0,
            _ => event.buttons,
        };
        let modifiers = Modifiers { shift: event.shift_key, ..Modifiers::NONE };
        for (bit, button) in BUTTONS {
            if (buttons ^ self.buttons) & bit != 0 {
                events.push(Event::PointerButton {
                    pos,
                    button,
                    pressed: buttons & bit != 0,
                    modifiers,
                });
            }
        }
        self.buttons = buttons;
    }

    fn read_finger(
        &mut self,
        ctx: &Context,
        event: &PointerEvent,
        pos: Pos2,
        events: &mut Vec<Event>,
    ) {
        let id = TouchId(event.pointer_id as u64);
        if event.kind == Kind::Down {
            // Only the first finger on the screen is primary, so any others have lifted unheard.
            if event.is_primary {
                for finger in std::mem::take(&mut self.fingers) {
                    finger.report(TouchPhase::Cancel, true, events);
                }
            }
            let is_echoed = self.fingers.is_empty();
            let finger = Finger { id, pos, landed_at: event.time_stamp, is_echoed };
            finger.report(TouchPhase::Start, false, events);
            self.fingers.push(finger);
            return;
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let is_last = self.fingers.len() == 1;
        match event.kind {
            Kind::Move => {
                self.fingers[index].pos = pos;
                self.fingers[index].report(TouchPhase::Move, false, events);
            }
            Kind::Up => {
                let finger = Finger { pos, ..self.fingers.remove(index) };
                let millis = (event.time_stamp - finger.landed_at).max(0.0);
                leave_touch_length(ctx, id, Duration::from_secs_f64(millis / 1000.0));
                finger.report(TouchPhase::End, is_last, events);
            }
            Kind::Cancel => self.fingers.remove(index).report(TouchPhase::Cancel, is_last, events),
            Kind::Down | Kind::Leave => {}
        }
    }
}

impl Finger {
    /// The touch, and then its echo. The imitated mouse goes with the last finger.
    fn report(&self, phase: TouchPhase, is_last: bool, events: &mut Vec<Event>) {
        let Self { id, pos, .. } = *self;
        events.push(Event::Touch { device_id: TouchDeviceId(0), id, phase, pos, force: None });
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        if self.is_echoed {
            match phase {
                TouchPhase::Start => events.extend([Event::PointerMoved(pos), button(true)]),
                TouchPhase::Move => events.push(Event::PointerMoved(pos)),
                TouchPhase::End | TouchPhase::Cancel => events.push(button(false)),
            }
        }
        if is_last {
            events.push(Event::PointerGone);
        }
    }
}
