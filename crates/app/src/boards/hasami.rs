//! Five-sided pieces on a shogi board.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, vec2};
use itsutsu_catalog::hasami::{Hasami, Move, Square};
use itsutsu_kit::{Options, Pace, Side};

use super::grid::{Cursor, Grid, MARK, Spot, WOOD_INK, slab};
use super::{Board, Input, Intent, Lesson, Scene};
use crate::art::{Pen, Sprite, Typeface};
use crate::canvas::{Canvas, Env};
use crate::shell::form::{Choice, Form};
use crate::theme::rgb;

const WOOD: Color32 = rgb(0xefc988);
const SKY_BLUE: Color32 = rgb(0x87ceeb);
const PACE: Choice = Choice::new("hasami-pace", &["brisk", "classic"]);

/// Seconds after a move at which its captures are marked, and at which they are removed.
fn capture_times(settings: &Options) -> (f32, f32) {
    if PACE.value(settings) == "classic" { (1.0, 1.5) } else { (0.2, 0.7) }
}

#[derive(Default)]
pub struct HasamiBoard {
    cursor: Cursor,
    selected: Option<Square>,
}

pub fn grid(scene: &Scene<Hasami>) -> Grid {
    Grid::fit(scene.area, scene.pixel(), 9, 1.07, 0.046)
}

/// Between the board's columns and rows and the screen's, either way.
fn turn(scene: &Scene<Hasami>, (column, row): Spot) -> Spot {
    if scene.near_side == Side::Black { (column, row) } else { (8 - column, 8 - row) }
}

fn square_at(scene: &Scene<Hasami>, spot: Spot) -> Square {
    let (column, row) = turn(scene, spot);
    Square { column, row }
}

impl Board for HasamiBoard {
    type Game = Hasami;

    const PREFERENCES: &'static [Choice] = &[PACE];
    const SHOWCASE: &'static str = "startpos moves 7i7e 6a6e 3i3f 2a2d 8i8g 4a4c";
    const LESSONS: [Lesson; 3] = [
        Lesson {
            click: Some([0.5, 0.5]),
            ..Lesson::new("pppp1pppp/9/4p4/9/4P4/9/9/9/PPPP1PPPP b", [0.5, 0.5, 0.52])
        },
        Lesson {
            moment: Some(0.5),
            ..Lesson::new("ppp2pppp/9/9/9/2Ppp4/9/9/9/PP1PPPPPP b moves 4i4e", [0.455, 0.5, 0.52])
        },
        Lesson {
            moment: Some(0.5),
            ..Lesson::new("ppP1ppppp/P8/8p/9/9/9/9/8p/1P1PPPPPP b moves 8i8b", [0.29, 0.26, 0.52])
        },
    ];

    fn rules_form(form: &mut Form, options: &mut Options) {
        form.rule(
            options,
            "rules",
            "rules",
            "hasami-rules",
            &["three", "association", "classic", "dai"],
        );
        form.rule(options, "first", "first-move", "hasami", &["black", "white"]);
    }

    fn paint(&self, scene: &Scene<Hasami>, canvas: &Canvas) -> Rect {
        let (game, grid) = (scene.view, grid(scene));
        let rect = |square: Square| grid.rect(turn(scene, (square.column, square.row)));
        let piece = |side| Piece { side, upside_down: side != scene.near_side };
        let (mark_at, remove_at) = capture_times(scene.settings);
        let last = game.last_played();
        let capture = last.filter(|last| !last.captured.is_empty());
        let remaining = capture.map_or(0.0, |_| 1.0 - scene.progress(remove_at, 0.15));

        slab(canvas, grid.frame, WOOD);
        if let Some(last) = last {
            canvas.fill(rect(last.mv.from), 0.0, MARK.gamma_multiply(0.1));
            canvas.fill(rect(last.mv.to), 0.0, MARK.gamma_multiply(0.28));
            canvas.painter.circle_filled(
                rect(last.mv.from).center(),
                grid.cell.x * 0.05,
                MARK.gamma_multiply(0.6),
            );
        }
        if let Some(capture) =
            capture.filter(|_| remaining > 0.0 && scene.progress(mark_at, 0.0) == 1.0)
        {
            for &square in capture.captured.iter().chain(&capture.captors) {
                canvas.fill(rect(square), 0.0, SKY_BLUE.gamma_multiply(remaining));
            }
        }
        if let Some(from) = self.selected {
            canvas.fill(rect(from), 0.0, rgb(0xfff8e2).gamma_multiply(0.45));
            for to in game.destinations(from) {
                canvas.fill(rect(to), 0.0, rgb(0xfff8e2).gamma_multiply(0.68));
                canvas.painter.circle_filled(
                    rect(to).center(),
                    grid.cell.x * 0.06,
                    WOOD_INK.gamma_multiply(0.45),
                );
            }
        }
        grid.paint_lines(canvas, false, &[(3, 3), (3, 6), (6, 3), (6, 6)], WOOD_INK);
        if !scene.picture {
            grid.paint_labels(canvas, Align2::RIGHT_TOP, WOOD_INK, |line| {
                let square = square_at(scene, (line, line));
                [square.file().to_string(), square.kanji_rank().to_string()]
            });
        }
        for square in game.winning_row() {
            canvas.outline(rect(square), 0.0, grid.cell.x * 0.06, MARK);
        }
        for (capture, &square) in capture
            .iter()
            .flat_map(|capture| capture.captured.iter().map(move |square| (capture, square)))
        {
            canvas.tinted(
                &piece(!capture.side),
                rect(square),
                Color32::WHITE.gamma_multiply(remaining),
            );
        }
        for square in Square::all() {
            let Some(side) = game.position().piece(square) else { continue };
            let from = last.filter(|last| last.mv.to == square).map(|last| rect(last.mv.from));
            let place = from.map_or(rect(square), |from| {
                from.lerp_towards(&rect(square), scene.progress(0.0, 0.18))
            });
            let lift = if self.selected == Some(square) { grid.cell.y * 0.04 } else { 0.0 };
            canvas.sprite(&piece(side), place.translate(vec2(0.0, -lift)));
        }
        self.cursor.paint(&grid, canvas, scene.keyboard);
        grid.frame
    }

    fn input(&mut self, scene: &Scene<Hasami>, input: Input) -> Option<Intent<Move>> {
        let square =
            square_at(scene, self.cursor.choose(&grid(scene), input).filter(|_| scene.live)?);
        if scene.view.position().piece(square) == scene.to_move {
            self.selected = Some(square);
            return None;
        }
        let from =
            self.selected.take_if(|from| scene.view.destinations(*from).contains(&square))?;
        Some(Intent::Play(Move { from, to: square }))
    }

    fn deselect(&mut self) {
        self.selected = None;
    }

    fn move_label(_: &Hasami, mv: &Move, _: &Env) -> String {
        format!("{} › {}", mv.from.shogi_name(), mv.to.shogi_name())
    }

    fn token(side: Side, canvas: &Canvas, rect: Rect) {
        canvas.sprite(
            &Piece { side, upside_down: false },
            rect.expand2(rect.size() * vec2(0.06, 0.1)),
        );
    }

    fn score(game: &Hasami, side: Side) -> Option<u32> {
        Some(game.captures(side))
    }

    fn pace(game: &Hasami, settings: &Options) -> Pace {
        let captured = game.last_played().is_some_and(|last| !last.captured.is_empty());
        let (person, computer) = match PACE.value(settings) {
            "classic" => (2000, 2000),
            _ => (0, if captured { 1100 } else { 550 }),
        };
        Pace { person: Duration::from_millis(person), computer: Duration::from_millis(computer) }
    }
}

/// A boxwood piece with its shadow, filling one square.
#[derive(Hash)]
struct Piece {
    side: Side,
    upside_down: bool,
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
