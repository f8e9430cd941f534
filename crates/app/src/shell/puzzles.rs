//! The way to every game's puzzles. While it is on show, finished games are looked through for blunders.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::coach::Challenge;
use itsutsu_kit::{Named, say};
use itsutsu_store::{Archive, Store};
use itsutsu_words::of_game;

use super::Request;
use super::page::{Page, card};
use super::study::{Day, PuzzleSource};
use super::table::AnyTable;
use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::platform::Task;
use crate::theme::{sans, serif};

#[derive(Default)]
pub struct Puzzles {
    /// The games that are still to be looked through, each with its table, the next one last. `None` at first.
    queue: Option<Vec<(usize, u64)>>,
    combing: Option<Task<()>>,
    /// For each table: whether today's is solved, and how many mistakes are not.
    standing: Vec<(bool, usize)>,
}

impl Puzzles {
    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        self.games_to_comb() > 0 || self.queue.is_none()
    }

    fn games_to_comb(&self) -> usize {
        self.queue.as_ref().map_or(0, Vec::len) + usize::from(self.combing.is_some())
    }

    fn catch_up(&mut self, env: &Env, store: &Store, tables: &[Box<dyn AnyTable>]) {
        let (archive, was_busy) =
            (store.archive(), self.queue.is_none() || self.games_to_comb() > 0);
        Task::finished(&mut self.combing);
        if !was_busy || self.combing.is_some() {
            return;
        }
        let (settings, today) = (store.settings(), Day::today());
        let standing = |name| (today.is_solved(name, &settings), archive.unsolved_count(name));
        self.standing = tables.iter().map(|table| standing(table.name())).collect();
        if let Some((table, id)) = self.queue.get_or_insert_with(|| uncombed(archive, tables)).pop()
        {
            self.combing = tables[table].services().comb(&env.ctx, archive, id);
            env.ctx.request_repaint();
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Option<Request> {
        self.catch_up(env, store, tables);
        let mut page = Page::begin(ui, env, "puzzles");
        let remark = match self.games_to_comb() {
            0 => say!("puzzle-about"),
            count => say!("puzzle-combing", count = count),
        };
        let (place, remark) =
            (page.body.cut_top(22.0, 8.0).shrink2(vec2(8.0, 0.0)), env.words.say(&remark));
        env.canvas(ui.painter()).text(
            place,
            Align2::LEFT_CENTER,
            &remark,
            sans(13.5),
            env.palette.faint_ink,
        );
        let height = if page.body.width() < 640.0 { 148.0 } else { 116.0 };
        let chosen = page.scroll(ui, 0, |ui| {
            let offered =
                tables.iter().enumerate().filter(|(_, table)| table.services().has_puzzles());
            let shown = offered.map(|(index, table)| {
                let (rect, standing) = (card(ui, env, height), self.standing.get(index).copied());
                Some((
                    show_game(ui, env, rect, table.as_ref(), standing.unwrap_or_default())?,
                    table,
                ))
            });
            shown.fold(None, Option::or)
        });
        let study = chosen.map(|(source, table)| table.services().puzzles(source, env, store));
        // A puzzle should not wait for the processor.
        self.combing.take_if(|_| study.is_some());
        page.request.or(study.map(Request::Study))
    }
}

/// From the end: every game's latest, then every game's last but one, and so on.
fn uncombed(archive: &Archive, tables: &[Box<dyn AnyTable>]) -> Vec<(usize, u64)> {
    let mut queue = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let latest_first = archive.uncombed(table.name()).into_iter().rev();
        queue.extend(latest_first.enumerate().map(|(age, id)| (age, index, id)));
    }
    queue.sort_unstable();
    queue.into_iter().rev().map(|(_, table, id)| (table, id)).collect()
}

fn show_game(
    ui: &Ui,
    env: &Env,
    rect: Rect,
    table: &dyn AnyTable,
    (is_solved, mistakes): (bool, usize),
) -> Option<PuzzleSource> {
    let (canvas, palette, game) = (env.canvas(ui.painter()), env.palette, table.name());
    let (mut inside, is_narrow) = (rect.shrink(12.0), rect.width() < 632.0);
    if !is_narrow {
        table.thumbnail(&canvas.clipped(rect), inside.cut_left(inside.height() * 1.2, 16.0));
    }
    let own = |what| env.words.say(&of_game(game, what));
    let heading = inside.cut_top(if is_narrow { 36.0 } else { 44.0 }, 6.0).shrink2(vec2(2.0, 0.0));
    let name = canvas.text(heading, Align2::LEFT_CENTER, &own("name"), serif(18.0), palette.ink);
    let rest = heading.with_min_x(name.right() + 12.0).translate(vec2(0.0, 2.0));
    canvas.text(rest, Align2::LEFT_CENTER, &own("puzzles"), sans(13.0), palette.faint_ink);
    let ([today, own], challenges) = match is_narrow {
        true => {
            (inside.cut_top(36.0, 6.0).columns(6.0), inside.cut_top(36.0, 0.0).columns::<3>(6.0))
        }
        false => {
            let (mut row, wide) = (inside.cut_top(36.0, 0.0), inside.width() * 0.25);
            ([row.cut_left(wide, 14.0), row.cut_right(wide, 14.0)], row.columns(6.0))
        }
    };
    let daily = match is_solved {
        true => Button::new(env, "puzzle-today-solved", Style::Tinted).icon(Icon::Check),
        false => Button::new(env, "puzzle-today", Style::Accent),
    };
    let endless = Challenge::ALL.iter().zip(challenges).map(|(&challenge, rect)| {
        (
            Button::new(env, &format!("puzzle-{}", challenge.name()), Style::Tinted),
            rect,
            PuzzleSource::Endless(challenge),
        )
    });
    let label = env.words.say(&say!("puzzle-mistakes", count = mistakes));
    let mistakes = Button::labelled("own", label, Style::Tinted).enabled(mistakes > 0);
    let buttons = [(daily, today, PuzzleSource::Daily(Day::today()))].into_iter().chain(endless);
    let clicked = |(index, (button, rect, source)): (usize, (Button, Rect, PuzzleSource))| {
        button.key(&format!("{game}-{index}")).clicked(ui, env, rect).then_some(source)
    };
    buttons
        .chain([(mistakes, own, PuzzleSource::Mistakes)])
        .enumerate()
        .map(clicked)
        .fold(None, Option::or)
}
