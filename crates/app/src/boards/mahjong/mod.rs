//! Ivory tiles on a cloth.

mod faces;
mod lens;
mod plain_faces;
pub mod spread;
pub mod tile;

use std::time::Duration;

use eframe::egui::{Color32, Pos2, Rect, Vec2, vec2};
use itsutsu_catalog::mahjong::{Mahjong, Move, Slot, Suit};
use itsutsu_kit::coach::Grade;
use itsutsu_kit::{Message, Options, Side, say};
use itsutsu_words::Language;

use self::faces::Crest;
use self::lens::Lens;
use self::spread::{Spread, painting_order};
use self::tile::{Tile, TileShadow};
use super::grid::paint_cursor;
use super::marks::{grade_colour, paint_badge, paint_evidence};
use super::{
    Board, BoardAction, Extent, Input, Scene, SolitaireBoard, Tools, TwoPlayerBoard, spoken_place,
};
use crate::art::icons::Icon;
use crate::canvas::{Canvas, Env, square};
use crate::pointer::Gesture;
use crate::preferences::Choice;
use crate::sounds::Sound;
use crate::theme::rgb;

pub const CLOTH: Color32 = rgb(0x2a5468);
/// The radius of a tile's corners, as a share of its width.
const CORNER: f32 = 0.1;

const FACES: Choice = Choice::new("mahjong-faces", &["traditional", "plain"]);
const MISMATCH: Choice = Choice::new("mahjong-mismatch", &["move", "keep"]);
const BLOCKED: Choice = Choice::new("mahjong-blocked", &["plain", "dim"]);
const NUMERALS: Choice = Choice::new("mahjong-numerals", &["auto", "on", "off"]);
const TIMER: Choice = Choice::new("mahjong-timer", &["shown", "hidden"]);
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct MahjongBoard {
    selected: Option<usize>,
    /// The spot last clicked, the tile that was there, and when.
    last_click: Option<(Rect, usize, Duration)>,
    cursor: Option<usize>,
    pub(crate) lens: Lens,
}

fn bottom_up(game: &Mahjong) -> Vec<usize> {
    let mut tiles: Vec<_> = game.tiles().collect();
    tiles.sort_by_key(|&tile| painting_order(game.slots()[tile]));
    tiles
}

fn picture(scene: &Scene<Mahjong>, tile: usize) -> Tile {
    let game = scene.view;
    let kind = scene.view.kind(tile);
    let (suit, rank) = match kind.face() {
        // Each flower and each season has a picture of its own.
        (suit @ (Suit::Flowers | Suit::Seasons), _) => {
            (suit, (0..tile).filter(|&other| game.kind(other) == kind).count() as u8 % 4 + 1)
        }
        face => face,
    };
    let in_english = scene.env.words.language() == Language::English;
    Tile {
        suit,
        rank,
        numeral: scene.prefers(&NUMERALS, "on") || (in_english && scene.prefers(&NUMERALS, "auto")),
        is_plain: scene.prefers(&FACES, "plain"),
    }
}

impl MahjongBoard {
    /// The free tile that the keyboard is on: the nearest to where it last was.
    fn cursor(&self, game: &Mahjong) -> Option<usize> {
        let place = |tile: usize| {
            game.slots()
                .get(tile)
                .map_or(Pos2::ZERO, |slot| Pos2::new(slot.x.into(), slot.y.into()))
        };
        let from = place(self.cursor.unwrap_or(game.slots().len() - 1));
        game.tiles()
            .filter(|&tile| game.is_free(tile))
            .min_by_key(|&tile| place(tile).distance_sq(from) as u32)
    }

    /// Left and right run through the free tiles in reading order, so that every one can be reached.
    /// Up and down go to the nearest on that side.
    fn step(&mut self, game: &Mahjong, step: Vec2) -> Option<()> {
        let here = self.cursor(game)?;
        let place =
            |tile: usize| (i32::from(game.slots()[tile].y), i32::from(game.slots()[tile].x));
        let mut free: Vec<_> = game.tiles().filter(|&tile| game.is_free(tile)).collect();
        free.sort_by_key(|&tile| place(tile));
        let next = if step.y == 0.0 {
            let index = free.iter().position(|&tile| tile == here)? + free.len();
            free[index.wrapping_add_signed(step.x as isize) % free.len()]
        } else {
            let offset = |tile| {
                (
                    (place(tile).0 - place(here).0) * step.y as i32,
                    (place(tile).1 - place(here).1).abs(),
                )
            };
            free.into_iter()
                .filter(|&tile| offset(tile).0 > 0)
                .min_by_key(|&tile| offset(tile).0 + offset(tile).1)?
        };
        self.cursor = Some(next);
        Some(())
    }

    fn choose(&mut self, scene: &Scene<Mahjong>, tile: usize) -> Option<BoardAction<Move>> {
        let game = scene.view;
        if !game.is_free(tile) {
            return Some(BoardAction::Say(say!("mahjong-not-free")));
        }
        self.cursor = Some(tile);
        self.selected = match self.selected {
            Some(first) if first == tile => None,
            Some(first) if game.kind(first) == game.kind(tile) => {
                return Some(BoardAction::Play(Move::pair([self.selected.take()?, tile])));
            }
            Some(first) if scene.prefers(&MISMATCH, "keep") => Some(first),
            _ => Some(tile),
        };
        None
    }

    fn click(&mut self, scene: &Scene<Mahjong>, pos: Pos2) -> Option<BoardAction<Move>> {
        let game = scene.view;
        let spread = self.lens.spread(scene);
        let hit = tile_at(game, &spread, pos);
        // The second half of a double click must not reach what lay under a tile that has just gone.
        let repeats = |(spot, tile, at): (Rect, usize, Duration)| {
            let gone = game.tiles().all(|other| other != tile);
            scene.now.saturating_sub(at) < DOUBLE_CLICK
                && (hit == Some(tile) || (gone && spot.contains(pos)))
        };
        if self.last_click.take().is_some_and(repeats) {
            return None;
        }
        let Some(tile) = hit else {
            self.selected = None;
            return None;
        };
        self.last_click = Some((Rect::from_center_size(pos, spread.face / 4.0), tile, scene.now));
        self.choose(scene, tile)
    }
}

pub fn spoken_slot(Slot { x, y, z }: Slot) -> Message {
    say!("spoken-slot", row = y / 2 + 1, column = x / 2 + 1, layer = usize::from(z) + 1)
}

pub fn paint_cloth(canvas: &Canvas, rect: Rect) {
    canvas.shadow(rect, 10.0, 4.0);
    canvas.felt(rect, 10.0, CLOTH);
}

fn tile_at(game: &Mahjong, spread: &Spread, pos: Pos2) -> Option<usize> {
    let is_hit =
        |&tile: &usize| spread.body(game.slots()[tile]).intersect(spread.cloth).contains(pos);
    bottom_up(game).into_iter().rfind(is_hit)
}

/// Those of the move that was played, and those of the one that is recommended.
fn marked_tiles(scene: &Scene<Mahjong>) -> Vec<(usize, Grade)> {
    let tiles = |(mv, grade): (&Move, Grade)| match mv {
        Move::Pair(pair) => Some(pair.map(|tile| (tile, grade))),
        Move::Shuffle(_) => None,
    };
    scene.graded_moves().filter_map(tiles).flatten().collect()
}

fn paint_what_is_gone(canvas: &Canvas, scene: &Scene<Mahjong>, spread: &Spread) {
    let game = scene.view;
    let slot = |tile: usize| game.slots()[tile];
    let radius = spread.face.x * CORNER;
    let lamp = canvas.env.palette.lamp;
    let cleared = game.tiles().next().is_none();
    if cleared {
        let crest = square(spread.cloth.center(), spread.cloth.size().min_elem() * 0.5);
        canvas.tinted(&Crest, crest, Color32::WHITE.gamma_multiply(scene.progress(0.2, 0.25)));
    }
    // The pair just taken rises and fades, and leaves a faint mark where it lay.
    for tile in game.last_pair().into_iter().flatten() {
        let gone = scene.progress(0.0, 0.22);
        if gone < 1.0 {
            let risen =
                spread.body(slot(tile)).translate(vec2(-0.4, -1.0) * spread.thickness * 2.5 * gone);
            canvas.tinted(&picture(scene, tile), risen, lamp.gamma_multiply(1.0 - gone));
        } else if !scene.picture && !cleared {
            let mark = spread
                .face(slot(tile))
                .translate(Vec2::splat(spread.thickness))
                .shrink(radius * 0.6);
            canvas.outline(mark, radius, 1.5, rgb(0xe0a030).gamma_multiply(0.5));
        }
    }
}

impl Board for MahjongBoard {
    type Game = Mahjong;

    const PREFERENCES: &'static [Choice] = &[FACES, MISMATCH, BLOCKED, NUMERALS, TIMER];

    fn paint(&self, scene: &Scene<Mahjong>, canvas: &Canvas) -> Rect {
        let game = scene.view;
        let spread = self.lens.spread(scene);
        let slot = |tile: usize| game.slots()[tile];
        let radius = spread.face.x * CORNER;
        let lamp = canvas.env.palette.lamp;
        paint_cloth(canvas, spread.cloth);
        let hem = (spread.cloth.size().min_elem() * 0.014).round();
        canvas.outline(spread.cloth.shrink(hem), 6.0, 1.0, rgb(0xd9bd7a).gamma_multiply(0.35));
        let canvas = &canvas.clipped(spread.cloth);

        let hovered =
            scene.pointer.filter(|_| scene.live).and_then(|pos| tile_at(game, &spread, pos));
        let dims_blocked = scene.prefers(&BLOCKED, "dim");
        let marked = marked_tiles(scene);
        for layer in bottom_up(game).chunk_by(|&a, &b| slot(a).z == slot(b).z) {
            for &tile in layer {
                canvas.sprite(&TileShadow, spread.shadow(slot(tile)));
            }
            for &tile in layer {
                let shade = if dims_blocked && !game.is_free(tile) {
                    rgb(0xa9a8a4)
                } else {
                    Color32::WHITE
                };
                canvas.tinted(&picture(scene, tile), spread.body(slot(tile)), shade * lamp);
                let face = spread.face(slot(tile));
                if self.selected == Some(tile) {
                    canvas.fill(face, radius, rgb(0xffd800).gamma_multiply(0.45));
                    canvas.outline(face, radius, (radius * 0.45).max(1.5), rgb(0xd98a00));
                } else if let Some(&(_, grade)) = marked.iter().find(|mark| mark.0 == tile) {
                    canvas.fill(face, radius, grade_colour(grade).gamma_multiply(0.18));
                    canvas.outline(face, radius, (radius * 0.8).max(2.5), grade_colour(grade));
                } else if hovered == Some(tile) && game.is_free(tile) {
                    canvas.outline(face, radius, (radius * 0.35).max(1.5), rgb(0xe8b030));
                }
            }
        }
        // Over everything, because the tile at fault may be buried.
        for tile in scene.evidence() {
            paint_evidence(canvas, spread.face(slot(tile)));
        }
        for &(tile, grade) in &marked {
            paint_badge(canvas, spread.face(slot(tile)), grade);
        }
        paint_what_is_gone(canvas, scene, &spread);
        if let Some(tile) = scene.keyboard.then(|| self.cursor(game)).flatten() {
            paint_cursor(canvas, spread.face(slot(tile)));
        }
        spread.cloth
    }

    fn input(&mut self, scene: &Scene<Mahjong>, input: Input) -> Option<BoardAction<Move>> {
        match input {
            Input::Gesture(Gesture::Drag { by, .. } | Gesture::Pan { by, .. }) => {
                self.lens.pan(scene, by)
            }
            Input::Gesture(Gesture::Zoom { at, factor }) => self.lens.zoom(scene, factor, at),
            Input::Gesture(gesture) if scene.live => return self.click(scene, gesture.pick()?),
            Input::Confirm if scene.live => return self.choose(scene, self.cursor(scene.view)?),
            Input::Step(step) => {
                self.step(scene.view, step)?;
                self.lens.show(scene, &[self.cursor?]);
            }
            _ => self.lens.zoom(scene, input.zoom_step()?, scene.area.center()),
        }
        None
    }

    fn tools(&self, scene: &Scene<Mahjong>) -> Tools {
        Tools { switch: None, zooms: lens::is_cramped(scene) }
    }

    fn bring_into_view(&mut self, scene: &Scene<Mahjong>, mv: &Move) {
        if let Move::Pair(pair) = mv {
            self.lens.show(scene, pair);
        }
    }

    fn extent(&self, scene: &Scene<Mahjong>) -> Extent {
        let most = |along: fn(&Slot) -> u8| scene.view.slots().iter().map(along).max().unwrap_or(0);
        self.lens.spread(scene).extent(most(|slot| slot.x), most(|slot| slot.y))
    }

    fn describe_cursor(&self, scene: &Scene<Mahjong>) -> Option<Message> {
        let tile = self.cursor(scene.view)?;
        let place = spoken_slot(scene.view.slots()[tile]);
        let marks = [
            (self.selected == Some(tile)).then(|| say!("spoken-selected")),
            scene.spoken_suggestion(|mv| matches!(mv, Move::Pair(pair) if pair.contains(&tile))),
        ];
        Some(spoken_place(scene.env.words.say(&scene.view.kind(tile).name()), place, marks))
    }

    fn sound(_: &Mahjong, _: Option<&Move>) -> Sound {
        Sound::Tiles
    }

    fn deselect(&mut self) {
        self.selected = None;
        self.last_click = None;
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn move_label(game: &Mahjong, mv: &Move, _side: Option<Side>, env: &Env) -> String {
        match mv {
            Move::Pair([tile, _]) => env.words.say(&game.kind(*tile).name()),
            Move::Shuffle(_) => env.words.get("shuffle"),
        }
    }
}

impl TwoPlayerBoard for MahjongBoard {}

impl SolitaireBoard for MahjongBoard {
    const HAS_DAILY_DEAL: bool = true;
    const DEALS_SLOWLY: bool = true;
    const OUTLOOK_ICON: Icon = Icon::Lamp;

    fn wants_timer(settings: &Options) -> bool {
        TIMER.value(settings) == "shown"
    }

    fn tallies(game: &Mahjong) -> Vec<(&'static str, usize)> {
        vec![
            ("mahjong-tiles-left", game.tiles().count()),
            ("mahjong-pairs-open", game.pairs().len()),
        ]
    }
}
