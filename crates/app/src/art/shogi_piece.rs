//! The pawn, and the promoted pawn that stands for the other side.

use itsutsu_kit::Side;

use super::{Pen, Sprite, Typeface};

/// A boxwood piece with its shadow, filling one square.
#[derive(Hash)]
pub struct Piece {
    pub side: Side,
    pub upside_down: bool,
}

impl Sprite for Piece {
    const SPACE: [f32; 2] = [100.0, 107.0];

    fn draw(&self, pen: &mut Pen) {
        const OUTLINE: &str = "M0 -41L25 -31L35 39H-35L-25 -31Z";
        // The piece turns, but the light does not.
        let (degrees, sign) = if self.upside_down { (180.0, -1.0) } else { (0.0, 1.0) };
        for spread in [9.0, 6.0, 3.0] {
            pen.at((52.0, 56.0), degrees, 1.1, |pen| pen.stroke(OUTLINE, spread, 0x3a200018));
        }
        pen.at((50.8, 55.0), degrees, 1.1, |pen| {
            pen.fill(OUTLINE, 0xb07f3cff);
            pen.stroke(OUTLINE, 2.4, 0x86591fff);
        });
        pen.at((49.6, 51.5), degrees, 1.1, |pen| {
            pen.stroke(OUTLINE, 2.4, 0xa87a3aff);
            pen.fill(OUTLINE, [(-30.0 * sign, -40.0 * sign, 0xfff0c9ff), (30.0 * sign, 40.0 * sign, 0xf0cd88ff)]);
            pen.stroke("M-17 -32Q-20 0 -19 37M-7 -36Q-9 0 -7 37M5 -37Q3 5 6 37M14 -33Q15 0 17 37M23 -22Q24 10 27 37", 0.9, 0xb9853a24);
            match self.side {
                Side::Black => pen.glyph(Typeface::Brush, '歩', (0.0, 3.0), [54.0, 60.0], 1.2, 0x1d1712ff),
                Side::White => pen.glyph(Typeface::Brush, 'と', (0.0, 4.0), [62.0, 66.0], 1.6, 0xbf2418ff),
            }
        });
    }
}
