//! A finger on the field: a tap opens, a long press flags, and a drag pans. Nothing is played until it
//! lifts, because until then it may turn out to be a drag or a pinch.

use std::time::Duration;

use eframe::egui::{Pos2, Stroke, Vec2};
use itsutsu_catalog::mines::Mines;

use super::Placement;
use crate::boards::Scene;
use crate::boards::grid::MARK;
use crate::canvas::Canvas;

const LONG_PRESS: Duration = Duration::from_millis(350);
/// How many points a finger may wander and still be pressing.
const SLACK: f32 = 10.0;
/// Wide enough to show around a fingertip.
const RING_RADIUS: f32 = 38.0;

pub struct Finger {
    /// Where it went down, or where a drag last was.
    grip: Pos2,
    /// When it went down, unless it has become a drag.
    pressing_since: Option<Duration>,
}

impl Finger {
    pub fn down(grip: Pos2, now: Duration) -> Self {
        Self { grip, pressing_since: Some(now) }
    }

    /// How far to pan.
    pub fn move_to(&mut self, pos: Pos2) -> Option<Vec2> {
        if pos.distance(self.grip) > SLACK {
            self.stop_pressing();
        }
        self.pressing_since.is_none().then(|| pos - std::mem::replace(&mut self.grip, pos))
    }

    pub fn stop_pressing(&mut self) {
        self.pressing_since = None;
    }

    /// Where it is pressing, and how much longer that takes to be a long press.
    pub fn press(&self, now: Duration) -> Option<(Pos2, Duration)> {
        Some((self.grip, (self.pressing_since? + LONG_PRESS).saturating_sub(now)))
    }

    /// A ring tells that the press has lasted long enough to flag.
    pub fn paint(&self, scene: &Scene<Mines>, canvas: &Canvas, placement: &Placement) {
        let press = self.press(scene.now).filter(|_| scene.live && scene.is_touched());
        let Some((pos, wait)) = press else { return };
        if !wait.is_zero() {
            scene.env.ctx.request_repaint_after(wait);
        } else if let Some(cell) = placement.cell_at(pos) {
            let middle = placement.rect(cell).center();
            canvas.painter.circle_stroke(middle, RING_RADIUS, Stroke::new(4.0, MARK));
        }
    }
}
