//! A tile's body and its shadow. The face is at the top left; the thickness shows right and below.

use itsutsu_catalog::mahjong::Suit;

use super::{faces, plain_faces};
use crate::art::{Pen, Sprite};

pub const FACE: [f32; 2] = [100.0, 130.0];
pub const THICKNESS: f32 = 14.0;
const CORNER: f32 = 10.0;

/// A tile with no design yet.
#[derive(Hash)]
pub struct Blank;

impl Sprite for Blank {
    const SPACE: [f32; 2] = Tile::SPACE;

    fn draw(&self, pen: &mut Pen) {
        let layer = |depth: f32, inset: f32| {
            [depth + inset, depth + inset, FACE[0] + depth - inset, FACE[1] + depth - inset]
        };
        // A bamboo back, then ivory, each side darker towards the bottom edge.
        let slices = [
            (14.0, 0x6e4410ff, 0x5a360aff),
            (12.5, 0xd9992fff, 0xb0741cff),
            (10.0, 0xe5a93fff, 0xbd8023ff),
            (7.5, 0xd8cba8ff, 0xb9aa84ff),
            (5.0, 0xe2d7b8ff, 0xc5b792ff),
            (2.5, 0xe8dec2ff, 0xcdc09dff),
        ];
        for (depth, right, bottom) in slices {
            pen.slab(layer(depth, 0.0), CORNER, [(112.0, 116.0, right), (88.0, 140.0, bottom)]);
        }
        pen.slab(layer(0.0, 0.0), CORNER, 0x8f8260ff);
        let edge = pen.pixel().clamp(1.0, 2.0);
        pen.slab(
            layer(0.0, edge),
            CORNER - edge,
            [(0.0, 0.0, 0xffffffff), (100.0, 130.0, 0xe9e0c6ff)],
        );
        pen.slab(
            layer(0.0, edge + 2.5),
            CORNER - 3.0,
            [(0.0, 0.0, 0xfffdf5ff), (100.0, 130.0, 0xf6efd9ff)],
        );
    }
}

#[derive(Hash)]
pub struct Tile {
    pub suit: Suit,
    pub rank: u8,
    pub numeral: bool,
    pub is_plain: bool,
}

impl Sprite for Tile {
    const SPACE: [f32; 2] = [FACE[0] + THICKNESS, FACE[1] + THICKNESS];

    fn draw(&self, pen: &mut Pen) {
        Blank.draw(pen);
        if self.is_plain {
            return plain_faces::draw(pen, self.suit, self.rank, self.numeral);
        }
        let scale = if self.numeral && matches!(self.suit, Suit::Characters | Suit::Winds) {
            0.88
        } else {
            0.96
        };
        let shift = (0.96 - scale) * 45.0;
        pen.at(
            (FACE[0] * (1.0 - scale) / 2.0 + shift, FACE[1] * (1.0 - scale) / 2.0 + shift),
            0.0,
            scale,
            |pen| faces::draw(pen, self.suit, self.rank),
        );
        if self.numeral {
            faces::draw_numeral(pen, self.suit, self.rank);
        }
    }
}

/// Covers a face grown by [`TileShadow::BLUR`] on every side.
#[derive(Hash)]
pub struct TileShadow;

impl TileShadow {
    pub const BLUR: f32 = 22.0;
}

impl Sprite for TileShadow {
    const SPACE: [f32; 2] = [FACE[0] + 2.0 * Self::BLUR, FACE[1] + 2.0 * Self::BLUR];

    fn draw(&self, pen: &mut Pen) {
        let ramp = |at: f32, length: f32| {
            let inside = (at.min(length - at) / (2.0 * Self::BLUR)).clamp(0.0, 1.0);
            inside * inside * (3.0 - 2.0 * inside)
        };
        pen.shade(|x, y| {
            [0.05, 0.04, 0.02, 0.62 * ramp(x, Self::SPACE[0]) * ramp(y, Self::SPACE[1])]
        });
    }
}
