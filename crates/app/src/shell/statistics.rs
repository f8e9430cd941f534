//! A player's results in one game at a time: counts, streaks, a rating or best times, and their plots.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::coach::{Career, Fate, Rival, Rivalry};
use itsutsu_kit::{Engine, Game, Message, Options, Worth, say};
use itsutsu_store::{Archive, Filter, Source, Store};
use itsutsu_words::of_game;

use super::Request;
use super::page::{Page, card};
use super::panel::caption;
use super::plot::{Axis, chart};
use super::table::AnyTable;
use super::widgets::{Button, Style, list_row};
use crate::boards::{Board, Figure};
use crate::canvas::{Cut, Env};
use crate::platform::Task;
use crate::theme::{digits, sans, serif};

/// The win rate is that of the latest so many games.
const RECENT: usize = 10;

/// The games that were solved without help under one set of rules, the oldest first.
struct Solves {
    rules: Options,
    name: Message,
    times: Vec<Duration>,
    speeds: Vec<f32>,
}

#[derive(Default)]
pub struct Sheet {
    career: Career,
    /// Games that did not count for another reason than help.
    uncounted: usize,
    rivalries: Vec<Rivalry>,
    figures: Vec<Figure>,
    /// The rules that were played last come last.
    solves: Vec<Solves>,
    speed_name: &'static str,
}

impl Sheet {
    pub fn read<B: Board>(archive: &Archive) -> Self {
        let mut sheet =
            Self { speed_name: B::SPEED.map_or("", |(name, _)| name), ..Self::default() };
        for save in archive.saves(archive.finished(B::Game::NAME)) {
            Rivalry::add(&mut sheet.rivalries, &save);
            sheet.uncounted +=
                usize::from(![Worth::Counted, Worth::Helped].contains(&save.worth()));
            let is_won = sheet.career.add::<B::Game>(&save) == Some(Fate::Won);
            let is_timed = is_won && B::Game::SOLITAIRE && !save.time_played().is_zero();
            let Some(Ok(rules)) = is_timed.then(|| B::Game::parse_rules(&save.rules)) else {
                continue;
            };
            let mut solves = match sheet.solves.iter().position(|solves| solves.rules == save.rules)
            {
                Some(index) => sheet.solves.remove(index),
                None => {
                    let name = B::Game::describe_rules(&rules);
                    Solves {
                        rules: save.rules.clone(),
                        name,
                        times: Vec::new(),
                        speeds: Vec::new(),
                    }
                }
            };
            solves.times.push(save.time_played());
            let speed = B::SPEED.and_then(|(_, speed)| speed(&save.record().ok()?));
            solves.speeds.extend(speed.map(|speed| speed as f32));
            sheet.solves.push(solves);
        }
        sheet.figures = figures::<B::Game>(&sheet.career);
        sheet
    }

    fn is_empty(&self) -> bool {
        self.career.fates.is_empty() && self.rivalries.is_empty()
    }

    fn win_rates(&self) -> Vec<f32> {
        let rate = |last: usize| {
            let recent = &self.career.fates[(last + 1).saturating_sub(RECENT)..=last];
            100.0 * recent.iter().filter(|&&fate| fate == Fate::Won).count() as f32
                / recent.len() as f32
        };
        (0..self.career.fates.len()).map(rate).collect()
    }
}

fn figures<G: Engine>(career: &Career) -> Vec<Figure> {
    let (count, [streak, longest]) = (|fate| career.count(fate).to_string(), career.streaks());
    let figures = [
        ("filter-won", count(Fate::Won), true),
        ("filter-drawn", count(Fate::Drawn), !G::SOLITAIRE),
        ("filter-lost", count(Fate::Lost), true),
        ("statistics-streak", streak.to_string(), true),
        ("statistics-longest", longest.to_string(), true),
        ("statistics-rating", format!("{:.0}", career.rating::<G>().0), !G::SOLITAIRE),
        ("statistics-level", career.level::<G>().to_string(), !G::SOLITAIRE),
    ];
    figures.into_iter().filter(|figure| figure.2).map(|(id, value, _)| (id, value)).collect()
}

#[derive(Default)]
pub struct Statistics {
    table: usize,
    loading: Option<Task<Sheet>>,
    sheet: Option<Sheet>,
    /// Which of the sheet's solves are plotted, counted from the latest.
    plotted: usize,
}

impl Statistics {
    /// Opens on the game that was played last.
    pub fn new(store: &Store, tables: &[Box<dyn AnyTable>]) -> Self {
        let played = Filter { source: Some(Source::Played), ..Filter::default() };
        let latest = store.archive().page(&played, 0, 1).pop().and_then(|stored| stored.save.ok());
        let table =
            latest.and_then(|save| tables.iter().position(|table| table.name() == save.game));
        Self { table: table.unwrap_or(0), ..Self::default() }
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        self.sheet.is_none()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Option<Request> {
        if self.sheet.is_none() {
            let read = || tables[self.table].services().statistics(&env.ctx, store.archive());
            self.loading.get_or_insert_with(read);
            self.sheet = Task::finished(&mut self.loading);
        }
        let page = Page::begin(ui, env, "statistics");
        page.scroll(ui, 0, |ui| {
            ui.add_space(4.0);
            ui.horizontal_wrapped(|ui| {
                for (index, table) in tables.iter().enumerate() {
                    let name = env.words.say(&of_game(table.name(), "name"));
                    let tab = Button::labelled(table.name(), name, Style::Card)
                        .switched(index == self.table);
                    if tab.add(ui, env, vec2(34.0, 34.0)).clicked() {
                        *self = Self { table: index, ..Self::default() };
                        env.ctx.request_repaint();
                    }
                }
            });
            if let Some(sheet) = &self.sheet {
                show_sheet(ui, env, sheet, &mut self.plotted);
            }
        });
        if self.sheet.as_ref().is_some_and(Sheet::is_empty) {
            page.say(ui, env, "statistics-empty");
        }
        page.request
    }
}

fn show_sheet(ui: &mut Ui, env: &Env, sheet: &Sheet, plotted: &mut usize) {
    if !sheet.career.fates.is_empty() {
        show_figures(ui, env, &sheet.figures);
    }
    for (id, count) in
        [("statistics-assisted", sheet.career.assisted), ("statistics-uncounted", sheet.uncounted)]
    {
        if count > 0 {
            let text = env.words.say(&Message::new(id).with("count", count));
            ui.indent(id, |ui| caption(ui, env, &text));
        }
    }
    if !sheet.rivalries.is_empty() {
        show_rivalries(ui, env, &sheet.rivalries);
    }
    let ratings: Vec<_> = sheet.career.ratings.iter().map(|rating| rating.0).collect();
    show_chart(ui, env, &say!("statistics-rating"), &ratings, Axis::around(&ratings));
    if let Some(solves) = sheet.solves.iter().rev().nth(*plotted) {
        show_best_times(ui, env, &sheet.solves, plotted);
        let title = |id| say!("pair", first = Message::new(id), second = solves.name.clone());
        let seconds: Vec<_> = solves.times.iter().map(Duration::as_secs_f32).collect();
        show_chart(ui, env, &title("statistics-seconds"), &seconds, Axis::around(&seconds));
        show_chart(ui, env, &title(sheet.speed_name), &solves.speeds, Axis::around(&solves.speeds));
    }
    show_chart(ui, env, &say!("statistics-results"), &sheet.win_rates(), Axis::PERCENT);
}

fn show_figures(ui: &mut Ui, env: &Env, figures: &[Figure]) {
    let columns = figures.len().min((ui.available_width() / 92.0) as usize).max(1);
    let mut rect = card(ui, env, 20.0 + 62.0 * figures.len().div_ceil(columns) as f32).shrink(8.0);
    let (canvas, width) = (env.canvas(ui.painter()), rect.width() / columns as f32);
    for figures in figures.chunks(columns) {
        let mut row = rect.cut_top(62.0, 0.0);
        for (id, value) in figures {
            let mut cell = row.cut_left(width, 0.0).shrink(4.0);
            let (place, name) = (cell.cut_top(20.0, 0.0), env.words.get(id));
            canvas.text(place, Align2::CENTER_CENTER, &name, sans(12.5), env.palette.faint_ink);
            canvas.text(cell, Align2::CENTER_CENTER, value, digits(26.0), env.palette.ink);
        }
    }
}

/// A card with a heading. Returns the room under that.
fn titled(ui: &mut Ui, env: &Env, title: &Message, height: f32) -> Rect {
    let mut inside = card(ui, env, height + 62.0).shrink2(vec2(16.0, 10.0));
    let (place, title) = (inside.cut_top(28.0, 10.0), env.words.say(title));
    env.canvas(ui.painter()).text(place, Align2::LEFT_CENTER, &title, serif(16.0), env.palette.ink);
    inside
}

fn show_chart(ui: &mut Ui, env: &Env, title: &Message, values: &[f32], axis: Axis) {
    if !values.is_empty() {
        let room = titled(ui, env, title, 140.0);
        chart(&env.canvas(ui.painter()), room.with_max_y(room.bottom() - 8.0), values, axis);
    }
}

fn show_rivalries(ui: &mut Ui, env: &Env, all: &[Rivalry]) {
    let mut room = titled(ui, env, &say!("statistics-rivalries"), 32.0 * all.len() as f32);
    let canvas = env.canvas(ui.painter());
    for Rivalry { rivals, wins, draws, .. } in all.iter().rev() {
        let [first, second] = rivals.each_ref().map(|rival| match rival {
            Rival::Named(name) => say!("verbatim", text = name.as_str()),
            Rival::Numbered(number) => say!("player-number", number = *number),
        });
        let line = say!(
            "statistics-rivalry",
            first = first,
            own = wins[0],
            theirs = wins[1],
            second = second,
            draws = *draws
        );
        let row = room.cut_top(32.0, 0.0).shrink2(vec2(10.0, 0.0));
        canvas.text(row, Align2::LEFT_CENTER, &env.words.say(&line), sans(14.0), env.palette.ink);
    }
}

/// A click on a row plots it.
fn show_best_times(ui: &mut Ui, env: &Env, all: &[Solves], plotted: &mut usize) {
    let mut room = titled(ui, env, &say!("statistics-best"), 32.0 * all.len() as f32);
    let (canvas, palette) = (env.canvas(ui.painter()), env.palette);
    for (index, solves) in all.iter().rev().enumerate() {
        let (row, name) = (room.cut_top(32.0, 0.0), env.words.say(&solves.name));
        let best = format!("{:.3}", solves.times.iter().min().map_or(0.0, Duration::as_secs_f64));
        if list_row(
            ui,
            env,
            row,
            &format!("best-{index}"),
            &format!("{name}, {best}"),
            index == *plotted,
        )
        .clicked()
        {
            *plotted = index;
        }
        let mut inside = row.shrink2(vec2(10.0, 0.0));
        canvas.text(
            inside.cut_right(90.0, 8.0),
            Align2::RIGHT_CENTER,
            &best,
            digits(16.0),
            palette.ink,
        );
        canvas.text(inside, Align2::LEFT_CENTER, &name, sans(14.0), palette.ink);
    }
}
