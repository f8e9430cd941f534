//! Indigo tiles over paper, in a wooden tray. The field is one mesh of the cells that are on screen.

mod art;
mod bar;
mod controls;
pub mod overlay;
mod viewport;

use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};
use itsutsu_catalog::mines::{Cell, Field, Gesture, Look, Mines, Mouse, Move, Size, Tally};
use itsutsu_kit::footage::SQUARE;
use itsutsu_kit::{Message, Options, Record, Side, say};

use self::art::Cells;
pub use self::bar::Bar;
pub use self::viewport::Placement;
use self::viewport::Viewport;
use super::grid::{MARK, paint_cursor, slab};
use super::marks::paint_move;
use super::{
    Board, BoardAction, Extent, Figure, Input, Measure, Scene, SolitaireBoard, Tool, Tools,
    TwoPlayerBoard, spoken_place,
};
use crate::canvas::{Canvas, Env};
use crate::preferences::Choice;
use crate::sounds::Sound;
use crate::theme::rgb;

const TRAY: Color32 = rgb(0x63422b);
const COLOURS: Choice = Choice::new("mines-colours", &["familiar", "classic"]);
const CHORD: Choice = Choice::new("mines-chord", &["buttons", "click"]);
const MARKS: Choice = Choice::new("mines-marks", &["off", "on"]);
const CLEARED: Choice = Choice::new("mines-cleared", &["flags", "mines"]);

#[derive(Default)]
pub struct MinesBoard {
    viewport: Viewport,
    mouse: Mouse,
    /// Whether the left button went down on the face, and is still held.
    is_on_reset: bool,
    /// The switch: a tap flags a cell, instead of opening it.
    taps_flag: bool,
    /// Where the middle button went down, or where a drag with it last was.
    grip: Pos2,
    cursor: Option<Cell>,
    /// The size that the viewport and the cursor were set for.
    size: Option<Size>,
}

impl MinesBoard {
    pub fn arrange(&self, scene: &Scene<Mines>) -> (Placement, Bar) {
        let rim = rim(scene);
        let size = scene.view.size();
        let mut room = scene.area.shrink(rim);
        room.min.y += if scene.picture { 0.0 } else { Bar::HEIGHT + rim };
        let untouched = Viewport::opening_on(scene.view);
        let viewport = if self.size == Some(size) { &self.viewport } else { &untouched };
        let placement = viewport.place(scene, room);
        let window = placement.window;
        let middle = window.center_top() - vec2(0.0, rim + Bar::HEIGHT / 2.0);
        let width = window.width().max(Bar::LEAST_WIDTH.min(room.width()));
        (placement, Bar::new(Rect::from_center_size(middle, vec2(width, Bar::HEIGHT))))
    }

    /// Forgets the zoom and the cursor if they were for a field of another size.
    fn fit(&mut self, field: &Field) {
        if self.size != Some(field.size()) {
            let viewport = Viewport::opening_on(field);
            *self = Self { viewport, size: Some(field.size()), ..Self::default() };
        }
    }

    /// The keyboard's cell, kept on screen when the mouse has scrolled away from it.
    fn cursor(&self, placement: &Placement) -> Cell {
        let wanted =
            self.cursor.map_or(placement.window.center(), |cell| placement.rect(cell).center());
        let inside = placement.window.shrink(1.0);
        placement.nearest(wanted.max(inside.min).min(inside.max))
    }

    fn paint_field(&self, scene: &Scene<Mines>, canvas: &Canvas, placement: &Placement) {
        let field = scene.view;
        let (columns, rows) = placement.visible();
        let hovered = scene.pointer.filter(|_| scene.live).and_then(|pos| placement.cell_at(pos));
        let cells = Cells { classic_colours: scene.prefers(&COLOURS, "classic") };
        let mut mesh =
            Mesh::with_texture(canvas.texture(&cells, Vec2::splat(placement.cell * Cells::SIDE)));
        mesh.reserve_vertices(4 * columns.len() * rows.len());
        mesh.reserve_triangles(2 * columns.len() * rows.len());
        let lamp = canvas.env.palette.lamp;
        let flags_mines = flags_every_mine(scene);
        for y in rows {
            let looks = &field.looks()[y * field.size().width()..][columns.clone()];
            for (x, &look) in columns.clone().zip(looks) {
                let look = if flags_mines && look == Look::Mine { Look::Flagged } else { look };
                mesh.add_rect_with_uv(placement.rect(Cell { x, y }), Cells::place(look), lamp);
            }
        }
        // Covered cells sink while a button is held on them.
        if let Some((middle, gesture)) = hovered.zip(self.mouse.armed()) {
            let reach = usize::from(gesture == Gesture::Chord);
            for cell in block(middle, reach) {
                if field.look(cell).is_some_and(Look::can_open) {
                    mesh.add_rect_with_uv(
                        placement.rect(cell),
                        Cells::place(Look::Open(0)),
                        lamp * rgb(0xdfe3ea),
                    );
                }
            }
        }
        canvas.painter.add(mesh);
        canvas.recess(placement.window, (placement.cell * 0.12).min(6.0));
        if let Some(outlook) = scene.outlook {
            overlay::paint_risks(canvas, placement, field, outlook);
        }
        if let Some(advice) = scene.advice {
            overlay::paint_advice(canvas, placement, field, advice);
        }
        if let Some((mv, grade)) = scene.played {
            paint_move(canvas, placement.rect(mv.cell()), grade);
        }
        if let Some(place) = scene.ghost {
            overlay::paint_pointer(canvas, placement, place);
        }
        if let Some(cell) = hovered.filter(|&cell| field.look(cell).is_some_and(Look::can_open)) {
            canvas.fill(placement.rect(cell), 2.0, Color32::from_white_alpha(28));
        }
        // In a position that is only being shown, it would be taken for one of the frames.
        let is_shown =
            scene.advice.is_some() && scene.since_move.is_none() && scene.line.is_empty();
        if let Some(cell) = field.last_touched().filter(|_| !scene.picture && !is_shown) {
            canvas.outline(
                placement.rect(cell),
                0.0,
                (placement.cell / 28.0).max(1.0),
                MARK.gamma_multiply(0.55),
            );
        }
        if scene.keyboard {
            paint_cursor(canvas, placement.rect(self.cursor(placement)).shrink(1.0));
        }
    }
}

/// `middle` and the cells up to `reach` steps from it, some of which may lie beyond the field.
fn block(middle: Cell, reach: usize) -> impl Iterator<Item = Cell> {
    let span = move |at: usize| at.saturating_sub(reach)..=at + reach;
    span(middle.y).flat_map(move |y| span(middle.x).map(move |x| Cell { x, y }))
}

/// A cleared field that shows its mines looks lost, though the classic game does.
fn flags_every_mine(scene: &Scene<Mines>) -> bool {
    let is_cleared = scene.won.unwrap_or_else(|| scene.view.safe_cells_left() == 0);
    is_cleared && scene.prefers(&CLEARED, "flags")
}

fn rim(scene: &Scene<Mines>) -> f32 {
    (scene.area.size().min_elem() * 0.018).clamp(4.0, 12.0).round()
}

/// Marks in the tray's rim that show how much of the field is out of sight, and where.
fn paint_scroll_marks(canvas: &Canvas, Placement { window, field, .. }: &Placement, rim: f32) {
    let shown = |pos: Pos2| window.min + (pos - field.min) / field.size() * window.size();
    let from = shown(window.min);
    let to = shown(window.max);
    let marks = [
        (
            field.width() > window.width(),
            Rect::from_x_y_ranges(from.x..=to.x, window.bottom()..=window.bottom())
                .translate(vec2(0.0, rim / 2.0)),
        ),
        (
            field.height() > window.height(),
            Rect::from_x_y_ranges(window.right()..=window.right(), from.y..=to.y)
                .translate(vec2(rim / 2.0, 0.0)),
        ),
    ];
    for (_, mark) in marks.into_iter().filter(|(needed, _)| *needed) {
        canvas.fill(mark.expand(2.0), 2.0, rgb(0xf3dcae));
    }
}

impl Board for MinesBoard {
    type Game = Mines;

    const PREFERENCES: &'static [Choice] = &[CHORD, MARKS, COLOURS, CLEARED];

    fn paint(&self, scene: &Scene<Mines>, canvas: &Canvas) -> Rect {
        let (placement, bar) = self.arrange(scene);
        let tray = if scene.picture { placement.window } else { placement.window.union(bar.rect) }
            .expand(rim(scene));
        slab(canvas, tray, TRAY);
        self.paint_field(scene, &canvas.clipped(placement.window), &placement);
        if !scene.picture {
            bar.paint(scene, canvas, self.mouse.armed().is_some());
            paint_scroll_marks(canvas, &placement, rim(scene));
            overlay::paint_long_press(scene, canvas, &placement);
        }
        tray
    }

    fn input(&mut self, scene: &Scene<Mines>, input: Input) -> Option<BoardAction<Move>> {
        self.take_input(scene, input)
    }

    fn tools(&self, scene: &Scene<Mines>) -> Tools {
        let chosen = if self.taps_flag { Tool::Flag } else { Tool::Dig };
        Tools {
            switch: scene.suits_fingers().then_some(chosen),
            zooms: self.arrange(scene).0.is_cramped,
        }
    }

    fn extent(&self, scene: &Scene<Mines>) -> Extent {
        let size = scene.view.size();
        Extent { rect: self.arrange(scene).0.field, columns: size.width(), rows: size.height() }
    }

    fn describe_cursor(&self, scene: &Scene<Mines>) -> Option<Message> {
        let cell = self.cursor(&self.arrange(scene).0);
        let contents = match scene.view.look(cell)? {
            Look::Covered => say!("spoken-covered"),
            Look::Flagged => say!("spoken-flagged"),
            Look::Questioned => say!("spoken-questioned"),
            Look::Open(number) => say!("spoken-number", number = number),
            Look::Mine | Look::Exploded => say!("spoken-mine"),
            Look::WrongFlag => say!("spoken-wrong-flag"),
        };
        let risk = scene
            .outlook
            .and_then(|outlook| *outlook.risks.get(cell.y * scene.view.size().width() + cell.x)?);
        let marks = [
            risk.map(|risk| say!("spoken-risk", risk = format!("{:.0}", 100.0 * risk))),
            scene.spoken_suggestion(|mv| mv.cell() == cell),
        ];
        Some(spoken_place(cell.to_string(), contents, marks))
    }

    fn sound(field: &Field, mv: Option<&Move>) -> Sound {
        match mv {
            _ if field
                .looks()
                .iter()
                .any(|look| matches!(look, Look::Exploded | Look::WrongFlag)) =>
            {
                Sound::Mine
            }
            Some(Move::Flag(_) | Move::Mark(_)) => Sound::Flag,
            _ => Sound::Cell,
        }
    }

    fn deselect(&mut self) {
        self.let_go();
    }

    /// The zoom stays as the player likes it, but a game begins by digging.
    fn reset(&mut self) {
        self.let_go();
        self.taps_flag = false;
    }

    fn bring_into_view(&mut self, scene: &Scene<Mines>, mv: &Move) {
        self.fit(scene.view);
        self.viewport.follow(&self.arrange(scene).0, mv.cell());
    }

    fn move_label(_: &Field, &mv: &Move, _side: Option<Side>, env: &Env) -> String {
        let place = mv.cell().to_string();
        env.words.say(&match mv {
            Move::Open(_) => say!("mines-move-open", place = place),
            Move::Flag(_) => say!("mines-move-flag", place = place),
            Move::Mark(_) => say!("mines-move-mark", place = place),
            Move::Chord(_) => say!("mines-move-chord", place = place),
        })
    }
}

impl TwoPlayerBoard for MinesBoard {}

impl SolitaireBoard for MinesBoard {
    const EXPLAINS_REFUSALS: bool = false;
    const SPACE_RESTARTS: bool = true;
    const HAS_OWN_COUNTERS: bool = true;
    const MEASURES: &'static [Measure<Mines>] = &[
        Measure {
            name: "mines-bbbv",
            of: |record| Some(Tally::of(record)?.bbbv as f64),
            decimals: 0,
        },
        Measure {
            name: "mines-bbbv-speed",
            of: |record| Tally::of(record)?.bbbv_per_second(),
            decimals: 2,
        },
    ];

    fn trail_place(&self, scene: &Scene<Mines>, pos: Pos2) -> Option<[i16; 2]> {
        let placement = self.arrange(scene).0;
        let place = ((pos - placement.field.min) / placement.cell * SQUARE as f32).floor();
        placement.window.contains(pos).then_some([place.x as i16, place.y as i16])
    }

    fn summary(record: &Record<Mines>) -> Vec<Figure> {
        let Some(tally) = Tally::of(record) else { return Vec::new() };
        let decimal = |value: Option<f64>, places| {
            value.map_or("-".to_owned(), |value| format!("{value:.places$}"))
        };
        let (bbbv, last) = match tally.bbbv_done == tally.bbbv {
            true => (tally.bbbv.to_string(), ("mines-zini", tally.zini.to_string())),
            false => (
                format!("{}/{}", tally.bbbv_done, tally.bbbv),
                ("mines-estimate", decimal(tally.estimated_seconds(), 1)),
            ),
        };
        vec![
            ("mines-seconds", decimal(Some(tally.time.as_millis() as f64 / 1000.0), 3)),
            ("mines-bbbv", bbbv),
            ("mines-bbbv-speed", decimal(tally.bbbv_per_second(), 2)),
            ("mines-ioe", decimal(tally.ioe(), 2)),
            ("mines-clicks", tally.clicks().to_string()),
            last,
            ("mines-clicks-left", tally.left.to_string()),
            ("mines-clicks-right", tally.right.to_string()),
            ("mines-clicks-chord", tally.chords.to_string()),
        ]
    }

    /// The bar has one.
    fn wants_timer(_: &Options) -> bool {
        false
    }

    fn tallies(field: &Field) -> Vec<(&'static str, usize)> {
        vec![("mines-covered", field.safe_cells_left())]
    }
}
