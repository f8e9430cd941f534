//! The second set of designs, for eyes that cannot count small circles: one large figure, over a sign of its suit.
//! Tiles that match look the same.

use itsutsu_catalog::mahjong::Suit;

use super::faces::{self, BLUE, GREEN, INK, MIDDLE, RED, blossom, rosette};
use crate::art::{Pen, Typeface};

const GROUND: [f32; 4] = [6.0, 6.0, 94.0, 124.0];
const SUN: u32 = 0xc25e00ff;

/// With `in_letters`, the winds are E, S, W and N.
pub fn draw(pen: &mut Pen, suit: Suit, rank: u8, in_letters: bool) {
    let figure = |pen: &mut Pen, colour| {
        pen.glyph(Typeface::Digits, char::from(b'0' + rank), (50.0, 47.0), [100.0; 2], 1.0, colour)
    };
    match suit {
        Suit::Characters => {
            figure(pen, RED);
            pen.fill("M50 92L68 121H32Z", RED);
        }
        Suit::Circles => {
            figure(pen, BLUE);
            pen.disc((50.0, 107.0), 15.0, BLUE);
        }
        Suit::Bamboos => {
            figure(pen, GREEN);
            pen.slab([18.0, 100.0, 82.0, 114.0], 5.0, GREEN);
        }
        Suit::Winds if in_letters => {
            let letter = ['E', 'S', 'W', 'N'][usize::from(rank) - 1];
            pen.glyph(Typeface::Sans, letter, MIDDLE, [88.0, 110.0], 6.0, INK);
        }
        Suit::Dragons if rank == 1 => pen.stroke("M23 23H77V107H23Z", 11.0, BLUE),
        Suit::Winds | Suit::Dragons => faces::draw(pen, suit, rank),
        Suit::Flowers => {
            pen.slab(GROUND, 8.0, 0xf9dde2ff);
            blossom(pen, MIDDLE, 2.4, 0xc92a52ff);
        }
        Suit::Seasons => {
            pen.slab(GROUND, 8.0, 0xd5e8f3ff);
            pen.disc(MIDDLE, 20.0, SUN);
            rosette(pen, MIDDLE, 1.0, 8, |pen| pen.fill("M-7 -25L0 -41L7 -25Z", SUN));
        }
    }
}
