//! Setting up a position on any of the two-player boards. The game in progress is untouched until the
//! position is accepted.

use eframe::egui::{Key, PointerButton, Pos2, Rect, RichText, Ui};
use itsutsu_kit::{Engine, Fault, Formats, Game, Message, Named, Record, Rng, Side, say};
use itsutsu_store::Store;
use itsutsu_words::side_name;

use super::files::read_pasted;
use super::{Mode, Table};
use crate::board_view::{acts_on_board, describe_extent, focus_board, name_board};
use crate::boards::grid::{Cursor, Grid, Spot};
use crate::boards::{Input, Scene, SetUp};
use crate::canvas::Env;
use crate::platform::host;
use crate::pointer::{Act, Gesture, places_between};
use crate::screens::AppAction;
use crate::screens::games::Playable;
use crate::screens::study::StudyScreen;
use crate::theme::serif;
use crate::widgets::panel::{Panel, caption};
use crate::widgets::{Button, ButtonRow, Stage, Strip, Style};

pub(super) struct Editor<G: Game> {
    /// The position so far, with no moves.
    record: Record<G>,
    turn: Side,
    /// What a click puts down.
    brush: Option<Side>,
    /// Whether each piece hands the brush, and the turn, to the other colour.
    alternates: bool,
    stroke: Option<Stroke<G>>,
    cursor: Cursor,
    keyboard_in_use: bool,
    refusal: Option<Message>,
}

/// A drag that is under way.
struct Stroke<G: Game> {
    /// What it puts down.
    piece: Option<Side>,
    /// The position to go back to, if it is cancelled.
    before: Record<G>,
    reached: Pos2,
}

#[derive(Clone, Copy)]
enum SetUpAction {
    Brush(Option<Side>),
    Alternate,
    Turn(Side),
    Study,
    Clear,
    Reset,
    Paste,
    Cancel,
    Accept,
}

impl<G: Formats> Editor<G> {
    pub fn new(from: &Record<G>, set_up: &SetUp<G>) -> Self {
        let mut editor = Self {
            record: from.clone(),
            turn: from.side_to_move().unwrap_or(Side::Black),
            brush: Some(Side::Black),
            alternates: false,
            stroke: None,
            cursor: Cursor::default(),
            keyboard_in_use: false,
            refusal: None,
        };
        editor.redraw(set_up, |_, piece| piece);
        editor
    }

    /// Changes each place as `change` says. A position that the rules refuse changes nothing.
    fn redraw(&mut self, set_up: &SetUp<G>, change: impl Fn(Spot, Option<Side>) -> Option<Side>) {
        let view = self.record.game().view();
        let size = (set_up.size)(view);
        let letter = |spot| {
            set_up.letters[change(spot, (set_up.piece)(view, spot)).map_or(2, |side| side as usize)]
        };
        let rows: Vec<String> =
            (0..size).map(|row| (0..size).map(|column| letter((column, row))).collect()).collect();
        let text =
            format!("{} {}", rows.join(set_up.between_rows), set_up.turns[self.turn as usize]);
        let drawn = text.parse().and_then(|start| Record::new(self.record.rules().clone(), start));
        self.adopt(drawn);
    }

    fn adopt(&mut self, record: Result<Record<G>, Fault>) {
        self.refusal = record.map(|record| self.record = record).err().map(|fault| fault.message());
    }

    fn paste(&mut self, text: &str, set_up: &SetUp<G>) {
        let read = read_pasted::<G>(text, self.record.rules());
        match read.and_then(|(item, _)| item.into_record(&mut Rng::new(0))) {
            Ok(record) => *self = Self::new(&record, set_up),
            Err(fault) => self.refusal = Some(fault.message()),
        }
    }

    /// With nobody to move, so that no legal moves are marked.
    fn scene<'a>(&'a self, area: Rect, env: &'a Env) -> Scene<'a, G> {
        Scene { to_move: None, ..Scene::of(&self.record, area, env) }
    }

    fn handle(&mut self, act: Act, grid: &Grid, has_focus: bool, set_up: &SetUp<G>) {
        match act {
            Act::Paste(text) => self.paste(&text, set_up),
            Act::Gesture(gesture) => self.draw(gesture, grid, set_up),
            Act::Key { key, .. } if has_focus => {
                self.keyboard_in_use = true;
                if let Some(spot) = self.cursor.choose(grid, Input::from_key(key)) {
                    let piece = self.toggled(spot, self.brush, set_up);
                    self.put(spot, piece, set_up);
                    self.hand_over(piece, set_up);
                }
            }
            Act::Key { .. } => {}
        }
    }

    fn draw(&mut self, gesture: Gesture, grid: &Grid, set_up: &SetUp<G>) {
        match gesture {
            Gesture::Press(button, pos) => {
                let brush = self.brush.filter(|_| button == PointerButton::Primary);
                self.begin_stroke(pos, brush, grid, set_up);
            }
            Gesture::Tap(pos) | Gesture::LongPress(pos) => {
                self.begin_stroke(pos, self.brush, grid, set_up);
                self.end_stroke(set_up);
            }
            Gesture::Drag { from, to, .. } => {
                if self.stroke.is_none() {
                    self.begin_stroke(from, self.brush, grid, set_up);
                }
                self.extend_stroke(to, grid, set_up);
            }
            Gesture::Move(pos) => self.extend_stroke(pos, grid, set_up),
            Gesture::Release { .. } | Gesture::Drop { .. } => self.end_stroke(set_up),
            Gesture::Cancel => {
                if let Some(stroke) = self.stroke.take() {
                    self.adopt(Ok(stroke.before));
                }
            }
            Gesture::Pan { .. } | Gesture::Zoom { .. } => {}
        }
    }

    fn begin_stroke(&mut self, pos: Pos2, brush: Option<Side>, grid: &Grid, set_up: &SetUp<G>) {
        self.keyboard_in_use = false;
        let spot = self.cursor.choose(grid, Input::Gesture(Gesture::Tap(pos)));
        self.stroke = spot.map(|spot| Stroke {
            piece: self.toggled(spot, brush, set_up),
            before: self.record.clone(),
            reached: pos,
        });
        self.extend_stroke(pos, grid, set_up);
    }

    fn extend_stroke(&mut self, pos: Pos2, grid: &Grid, set_up: &SetUp<G>) {
        let Some(stroke) = &mut self.stroke else { return };
        let piece = stroke.piece;
        let from = std::mem::replace(&mut stroke.reached, pos);
        let spots: Vec<_> = places_between(from, pos).filter_map(|pos| grid.spot_at(pos)).collect();
        if !spots.is_empty() {
            self.redraw(set_up, |spot, old| if spots.contains(&spot) { piece } else { old });
        }
    }

    fn end_stroke(&mut self, set_up: &SetUp<G>) {
        let piece = self.stroke.take().and_then(|stroke| stroke.piece);
        self.hand_over(piece, set_up);
    }

    fn hand_over(&mut self, put: Option<Side>, set_up: &SetUp<G>) {
        if let Some(side) = put.filter(|_| self.alternates && self.refusal.is_none()) {
            self.brush = Some(!side);
            self.turn = !side;
            self.redraw(set_up, |_, piece| piece);
        }
    }

    fn put(&mut self, spot: Spot, piece: Option<Side>, set_up: &SetUp<G>) {
        self.redraw(set_up, |other, old| if other == spot { piece } else { old });
    }

    /// Putting a piece where the same one stands takes it away.
    fn toggled(&self, spot: Spot, piece: Option<Side>, set_up: &SetUp<G>) -> Option<Side> {
        piece.filter(|_| (set_up.piece)(self.record.game().view(), spot) != piece)
    }

    fn objection(&self) -> Option<Message> {
        self.record.ending().map(|_| say!("set-up-is-over"))
    }

    fn show_tools(&self, ui: &mut Ui, env: &Env, panel: Panel) -> Option<SetUpAction> {
        let plain = |id| Button::new(env, id, Style::Tinted);
        let side = |key: &str, side: Side| {
            let name = env.words.say(&side_name(G::NAME, side));
            Button::labelled(&format!("{key}-{}", side.name()), name, Style::Tinted)
        };
        let brushes = [Some(Side::Black), Some(Side::White), None].map(|brush| {
            let button = brush.map_or_else(|| plain("set-up-erase"), |brush| side("brush", brush));
            (button.switched(self.brush == brush), SetUpAction::Brush(brush))
        });
        let alternate =
            (plain("set-up-alternate").switched(self.alternates), SetUpAction::Alternate);
        let turns = [Side::Black, Side::White]
            .map(|turn| (side("turn", turn).switched(self.turn == turn), SetUpAction::Turn(turn)));
        let wholes = [
            ("set-up-clear", SetUpAction::Clear),
            ("set-up-reset", SetUpAction::Reset),
            ("paste", SetUpAction::Paste),
        ];
        let wholes = wholes.map(|(id, action)| (plain(id), action));
        let body = |ui: &mut Ui, _| {
            if panel.is_beside {
                ui.label(RichText::new(env.words.get("set-up-title")).font(serif(19.0)));
            }
            caption(ui, env, &env.words.get("set-up-place"));
            let brush = ButtonRow(brushes.into_iter().chain([alternate]).collect()).show(ui, env);
            caption(ui, env, &env.words.get("set-up-turn"));
            let turn = ButtonRow(turns.into()).show(ui, env);
            ui.add_space(6.0);
            ButtonRow(wholes.into()).show(ui, env).or(brush).or(turn)
        };
        let start = Button::new(env, "start", Style::Accent).enabled(self.objection().is_none());
        let ends = vec![
            (plain("set-up-cancel"), SetUpAction::Cancel),
            (plain("study"), SetUpAction::Study),
            (start, SetUpAction::Accept),
        ];
        panel.show(ui, env, "set-up", body, vec![ButtonRow(ends)])
    }

    /// Takes the frame's input, and paints the board with the strip above it.
    fn show_board<B: Playable<Game = G>>(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        stage: &Stage,
        has_focus: bool,
        set_up: &SetUp<G>,
    ) {
        let area = stage.area;
        for act in acts_on_board(env, area) {
            let grid = (set_up.grid)(&self.scene(area, env));
            self.handle(act, &grid, has_focus, set_up);
        }
        let canvas = env.canvas(ui.painter());
        let scene = self.scene(area, env);
        name_board(env, || {
            Some((set_up.describe)(&scene, self.cursor.spot(&(set_up.grid)(&scene))))
        });
        describe_extent(ui, env, || (set_up.grid)(&scene).extent());
        let board = B::default().paint(&scene, &canvas);
        self.cursor.paint(&(set_up.grid)(&scene), &canvas, has_focus && self.keyboard_in_use);
        let (message, colour) = match self.refusal.clone().or_else(|| self.objection()) {
            Some(problem) => (problem, env.palette.accent),
            None => (say!("set-up-help"), env.palette.faint_ink),
        };
        Stage::reserve_for_strip(ui, 60.0);
        stage.show_passing_strip(
            ui,
            env,
            board,
            Strip::<()>::new().line(env.words.say(&message), colour),
        );
    }
}

impl<B: Playable> Table<B> {
    pub(super) fn show_set_up(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
    ) -> Option<AppAction> {
        let (Mode::SetUp(editor), Some(set_up)) = (&mut self.mode, &B::SET_UP) else { return None };
        let stage = Stage::new(ui, |_| 256.0);
        self.view.area = stage.area;
        let has_focus = focus_board(ui, env, stage.area);
        editor.show_board::<B>(ui, env, &stage, has_focus, set_up);
        let escapes = has_focus && ui.input(|input| input.key_pressed(Key::Escape));
        let action =
            editor.show_tools(ui, env, stage.panel).or(escapes.then_some(SetUpAction::Cancel))?;
        match action {
            SetUpAction::Brush(brush) => editor.brush = brush,
            SetUpAction::Alternate => {
                editor.alternates ^= true;
                editor.brush = editor.brush.or(Some(editor.turn));
            }
            SetUpAction::Study => {
                let screen = StudyScreen::<B>::of(editor.record.clone());
                // The position may be that of the game in progress.
                self.session.note_review();
                return Some(AppAction::Open(Box::new(screen)));
            }
            SetUpAction::Turn(turn) => {
                editor.turn = turn;
                editor.redraw(set_up, |_, piece| piece);
            }
            SetUpAction::Clear => editor.redraw(set_up, |_, _| None),
            SetUpAction::Reset => {
                let rules = editor.record.rules().clone();
                editor.adopt(
                    B::Game::deal(&rules, &mut self.rng)
                        .and_then(|start| Record::new(rules, start)),
                );
                editor.turn = editor.record.side_to_move().unwrap_or(editor.turn);
            }
            SetUpAction::Paste => host::ask_to_paste(&env.ctx),
            SetUpAction::Cancel => self.mode = Mode::Playing,
            SetUpAction::Accept => {
                let record = editor.record.clone();
                self.seat(Ok(record), None, store);
            }
        }
        env.ctx.request_repaint();
        None
    }
}
