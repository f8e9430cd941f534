//! The opening explorer: what the imported games played from the position on the board, and how they ended.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use itsutsu_kit::coach::{self, Continuation};
use itsutsu_kit::{Game, Record, Side, Solver, say};
use itsutsu_store::{Archive, BATCH, Filter, Source, Store};

use super::sandbox::{Nudge, Sandbox};
use super::{Stage, Study, say_in};
use crate::boards::{Board, MoveOf, Scene};
use crate::canvas::{Canvas, Cut, Env};
use crate::platform::Task;
use crate::shell::button_row::ButtonRow;
use crate::shell::move_list::steppers;
use crate::shell::widgets::list_row;
use crate::shell::{Place, Request};
use crate::theme::{rgb, sans};

/// The ground and the ink for Black's wins, draws and White's wins.
const SHADES: [[Color32; 2]; 3] = [
    [rgb(0x1d1d20), rgb(0xf4f1ea)],
    [rgb(0x9a978e), rgb(0x1d1d20)],
    [rgb(0xfdfcf8), rgb(0x1d1d20)],
];

type Games<G> = Arc<dyn coach::Explorer<G>>;
/// How many games have been read, and at the end all of them.
type Reading<G> = (usize, Option<Games<G>>);

pub struct Explorer<B: Board> {
    pub(crate) sandbox: Sandbox<B>,
    reading: Option<Task<Reading<B::Game>>>,
    count: usize,
    games: Option<Games<B::Game>>,
    asking: Option<Task<Vec<Continuation<MoveOf<B>>>>>,
    continuations: Vec<Continuation<MoveOf<B>>>,
}

fn read_imported<G: Solver>(archive: Archive) -> impl Iterator<Item = Option<Reading<G>>> {
    let filter =
        Filter { game: Some(G::NAME), source: Some(Source::Imported), ..Filter::default() };
    let saves = std::iter::once_with(move || archive.saves(archive.ids(&filter))).flatten();
    let mut games = G::explorer();
    saves.map(Some).chain([None]).enumerate().map(move |(count, save)| match save {
        Some(save) => {
            games.as_mut()?.add(&save);
            (count % (10 * BATCH) == 0).then_some((count, None))
        }
        None => Some((count, games.take().map(Arc::from))),
    })
}

impl<B: Board> Explorer<B> {
    pub fn new(record: Record<B::Game>, env: &Env, store: &Store) -> Self {
        let reading = Task::steps(&env.ctx, read_imported::<B::Game>(store.archive().clone()));
        let sandbox = Sandbox::new(record, Side::Black);
        Self {
            sandbox,
            reading: Some(reading),
            count: 0,
            games: None,
            asking: None,
            continuations: Vec::new(),
        }
    }

    fn ask(&mut self, env: &Env) {
        let game = self.sandbox.record.game().clone();
        let ask = |games: Games<B::Game>| Task::start(&env.ctx, move || games.continuations(&game));
        (self.asking, self.continuations) = (self.games.clone().map(ask), Vec::new());
    }

    fn nudge(&mut self, nudge: Nudge<MoveOf<B>>, env: &Env) {
        match nudge {
            Nudge::Play(mv) if self.sandbox.play(mv.clone(), env) => {}
            Nudge::Step(by) => {
                self.sandbox.go_to(self.sandbox.record.cursor().saturating_add_signed(by), env)
            }
            _ => return,
        }
        self.ask(env);
    }

    fn buttons(&self, env: &Env) -> Vec<ButtonRow<Nudge<MoveOf<B>>>> {
        let (cursor, count) = (self.sandbox.record.cursor(), self.sandbox.record.steps().len());
        let steps = steppers(env, cursor, count)
            .map(|(button, target)| (button, Nudge::Step(target as isize - cursor as isize)));
        vec![ButtonRow(steps.into())]
    }

    fn show_rows(&self, ui: &mut Ui, env: &Env) -> Option<MoveOf<B>> {
        let (record, palette, mut chosen) = (&self.sandbox.record, env.palette, None);
        ui.spacing_mut().item_spacing.y = 0.0;
        for continuation in &self.continuations {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
            let label =
                B::move_label(record.game().view(), &continuation.mv, record.side_to_move(), env);
            let (canvas, games) = (env.canvas(ui.painter()), continuation.games().to_string());
            let response = list_row(ui, env, rect, &label, &format!("{label}, {games}"), false);
            let mut inside = rect.shrink2(vec2(6.0, 6.0));
            canvas.text(
                inside.cut_left(28.0, 0.0),
                Align2::LEFT_CENTER,
                &label,
                sans(15.0),
                palette.ink,
            );
            canvas.text(
                inside.cut_left(52.0, 10.0),
                Align2::RIGHT_CENTER,
                &games,
                sans(13.0),
                palette.faint_ink,
            );
            paint_results(&canvas, inside, continuation);
            chosen = response.clicked().then(|| continuation.mv.clone()).or(chosen);
        }
        chosen
    }
}

fn paint_results<M>(canvas: &Canvas, bar: Rect, continuation: &Continuation<M>) {
    let mut left = bar;
    for (count, [ground, ink]) in continuation.results.into_iter().zip(SHADES) {
        let share = count as f32 / continuation.games() as f32;
        let part = left.cut_left(bar.width() * share, 0.0);
        canvas.clipped(part).fill(bar, 4.0, ground);
        if part.width() > 30.0 {
            canvas.text(
                part,
                Align2::CENTER_CENTER,
                &format!("{:.0}%", 100.0 * share),
                sans(12.0),
                ink,
            );
        }
    }
    canvas.outline(bar, 4.0, 1.0, canvas.env.palette.faint_ink.gamma_multiply(0.6));
}

impl<B: Board> Study for Explorer<B> {
    fn game(&self) -> &'static str {
        B::Game::NAME
    }

    fn place(&self) -> Place {
        Place::Explorer(B::Game::NAME.to_owned())
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        _: &Store,
        now: Option<Duration>,
    ) -> Option<Request> {
        let stage = Stage::new(ui, env, 130.0, &self.buttons(env));
        if let Some(news) = Task::latest(&mut self.reading) {
            (self.count, self.games) = news;
            self.ask(env);
        }
        for act in &self.sandbox.acts(ui, env, stage.area, now) {
            self.sandbox.handle(act, env).into_iter().for_each(|nudge| self.nudge(nudge, env));
        }
        if let Some(continuations) = Task::finished(&mut self.asking) {
            self.continuations = continuations;
        }
        let scene = Scene { continuations: &self.continuations, ..self.sandbox.scene(env) };
        let board = self.sandbox.board.paint(&scene, &env.canvas(ui.painter()));
        let says = match self.continuations.iter().map(Continuation::games).sum::<u32>() {
            _ if self.games.is_none() => Some(say!("explorer-loading", count = self.count)),
            _ if self.count == 0 => Some(say!("explorer-empty")),
            _ if self.asking.is_some() => None,
            0 => Some(say!("explorer-none")),
            count => Some(say!("explorer-games", count = count)),
        };
        says.inspect(|says| say_in(ui, env, stage.strip(board), says, 15.0, env.palette.ink));
        let heading = [say!("explorer"), say!("explorer-key")];
        let body = |ui: &mut Ui, _| self.show_rows(ui, env).map(Nudge::Play);
        let (nudge, request) = stage.show_panel(ui, env, heading, body, self.buttons(env));
        nudge.into_iter().for_each(|nudge| self.nudge(nudge, env));
        request
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        self.reading.is_some() || self.asking.is_some()
    }
}
