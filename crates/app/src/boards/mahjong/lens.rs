//! Zooming in on the tiles, which are small on a phone.

use eframe::egui::{Pos2, Rect, Vec2};
use itsutsu_catalog::mahjong::Mahjong;

use super::Spread;
use crate::boards::Scene;

/// Each size of tile has to be drawn afresh, so a pinch goes by steps.
const STEPS_PER_DOUBLING: f32 = 6.0;
const MOST_DOUBLINGS: f32 = 2.0;

#[derive(Default)]
pub struct Lens {
    doublings: f32,
    /// How far the middle of the cloth is from that of the board's area, in points.
    shift: Vec2,
}

impl Lens {
    fn factor(&self) -> f32 {
        ((self.doublings * STEPS_PER_DOUBLING).round() / STEPS_PER_DOUBLING).exp2()
    }

    /// The cloth is never dragged away from an edge that it could reach.
    fn enlarged(&self, scene: &Scene<Mahjong>) -> (Spread, Vec2) {
        let room = Rect::from_center_size(scene.area.center(), scene.area.size() * self.factor());
        let spread = Spread::fit(scene.view.slots(), room, scene.pixel());
        let slack = ((spread.cloth.size() - scene.area.size()) / 2.0).max(Vec2::ZERO);
        (spread, self.shift.clamp(-slack, slack))
    }

    pub fn spread(&self, scene: &Scene<Mahjong>) -> Spread {
        let (spread, shift) = self.enlarged(scene);
        spread.shifted((shift / scene.pixel()).round() * scene.pixel(), scene.area)
    }

    pub fn pan(&mut self, scene: &Scene<Mahjong>, by: Vec2) {
        self.shift = self.enlarged(scene).1 + by;
    }

    /// Keeps what is under `anchor` where it is.
    pub fn zoom(&mut self, scene: &Scene<Mahjong>, factor: f32, anchor: Pos2) {
        let ((before, shift), anchor) = (self.enlarged(scene), anchor - scene.area.center());
        self.doublings = (self.doublings + factor.log2()).clamp(0.0, MOST_DOUBLINGS);
        self.shift = anchor + (shift - anchor) * self.enlarged(scene).0.face.x / before.face.x;
    }

    /// Pans just enough to show `tile`.
    pub fn follow(&mut self, scene: &Scene<Mahjong>, tile: usize) {
        let (wanted, area) = (self.spread(scene).body(scene.view.slots()[tile]), scene.area);
        self.pan(
            scene,
            (area.min - wanted.min).max(Vec2::ZERO) + (area.max - wanted.max).min(Vec2::ZERO),
        );
    }
}
