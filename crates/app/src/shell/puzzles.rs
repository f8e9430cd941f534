//! The way to every game's puzzles. While it is on show, finished games are looked through for blunders.

use eframe::egui::{RichText, Sense, Ui, vec2};
use itsutsu_kit::coach::Challenge;
use itsutsu_kit::{Named, say};
use itsutsu_store::{Archive, Store};
use itsutsu_words::of_game;

use super::Request;
use super::button_row::ButtonRow;
use super::page::{Page, sheet};
use super::panel::caption;
use super::study::{Day, PuzzleSource};
use super::table::AnyTable;
use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::canvas::Env;
use crate::platform::Task;
use crate::theme::serif;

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
        let page = Page::begin(ui, env, "puzzles");
        let remark = match self.games_to_comb() {
            0 => say!("puzzle-about"),
            count => say!("puzzle-combing", count = count),
        };
        let chosen = page.scroll(ui, 0, |ui| {
            ui.indent("remark", |ui| caption(ui, env, &env.words.say(&remark)));
            let offered =
                tables.iter().enumerate().filter(|(_, table)| table.services().has_puzzles());
            let shown = offered.map(|(index, table)| {
                let standing = self.standing.get(index).copied().unwrap_or_default();
                Some((show_game(ui, env, table.as_ref(), standing)?, table))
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
    ui: &mut Ui,
    env: &Env,
    table: &dyn AnyTable,
    (is_solved, mistakes): (bool, usize),
) -> Option<PuzzleSource> {
    let daily = match is_solved {
        true => Button::new(env, "puzzle-today-solved", Style::Tinted).icon(Icon::Check),
        false => Button::new(env, "puzzle-today", Style::Accent),
    };
    let label = env.words.say(&say!("puzzle-mistakes", count = mistakes));
    let own = vec![
        (daily.key("daily"), PuzzleSource::Daily(Day::today())),
        (
            Button::labelled("own", label, Style::Tinted).enabled(mistakes > 0),
            PuzzleSource::Mistakes,
        ),
    ];
    let endless = Challenge::ALL.iter().map(|&challenge| {
        let id = format!("puzzle-{}", challenge.name());
        (Button::new(env, &id, Style::Tinted), PuzzleSource::Endless(challenge))
    });
    let [name, kind] = ["name", "puzzles"].map(|what| env.words.say(&of_game(table.name(), what)));
    let is_wide = ui.available_width() >= 640.0;
    let title = |ui: &mut Ui| {
        ui.label(RichText::new(name).font(serif(18.0)));
        caption(ui, env, &kind);
    };
    let buttons =
        |ui: &mut Ui| ButtonRow(own).show(ui, env).or(ButtonRow(endless.collect()).show(ui, env));
    let contents = |ui: &mut Ui| {
        if !is_wide {
            ui.horizontal_wrapped(title);
            return buttons(ui);
        }
        let row = ui.horizontal_top(|ui| {
            let (picture, _) = ui.allocate_exact_size(vec2(112.0, 94.0), Sense::hover());
            table.thumbnail(&env.canvas(ui.painter()).clipped(picture.expand(6.0)), picture);
            ui.vertical(|ui| {
                ui.set_width(164.0);
                ui.add_space(20.0);
                title(ui);
            });
            ui.vertical(buttons).inner
        });
        row.inner
    };
    let (_, chosen) = ui.push_id(table.name(), |ui| sheet(ui, env, 0.0, contents)).inner;
    chosen
}
