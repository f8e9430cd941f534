//! A player's results in one game at a time: counts, streaks, a rating or best times, and their plots.

use std::time::Duration;

use eframe::egui::{RichText, Ui, vec2};
use itsutsu_kit::coach::{Career, Fate, Rival, Rivalry};
use itsutsu_kit::{Engine, Game, Message, Options, Worth, say};
use itsutsu_store::{Archive, Filter, Source, Store};

use super::games::Playable;
use super::table::AnyTable;
use super::{AppAction, Place, Screen, ScreenContext, game_tabs};
use crate::boards::Figure;
use crate::canvas::Env;
use crate::theme::digits;
use crate::widgets::figure_row;
use crate::widgets::page::{Page, say_nothing_here, sheet, titled};
use crate::widgets::panel::{self, caption};
use crate::widgets::plot::{Axis, chart};
use crate::work::WorkHandle;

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
    pub fn read<B: Playable>(archive: &Archive) -> Self {
        let mut sheet = Self {
            speed_name: B::MEASURES.last().map_or("", |speed| speed.name),
            ..Self::default()
        };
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
            let speed = B::MEASURES.last().and_then(|speed| (speed.of)(&save.record().ok()?));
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
    let count = |fate| career.count(fate).to_string();
    let [streak, longest] = career.streaks();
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
    loading: Option<WorkHandle<Sheet>>,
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
}

impl Screen for Statistics {
    fn place(&self) -> Place {
        Place::Statistics
    }

    #[cfg(any(test, feature = "bench"))]
    fn is_busy(&self) -> bool {
        self.sheet.is_none()
    }

    fn update(
        &mut self,
        ScreenContext { env, store, tables }: ScreenContext,
        _: Duration,
    ) -> Option<AppAction> {
        if self.sheet.is_none() {
            let read = || tables[self.table].services().statistics(&env.ctx, store.archive());
            self.loading.get_or_insert_with(read);
            self.sheet = WorkHandle::finished(&mut self.loading);
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, cx: ScreenContext) -> Option<AppAction> {
        let env = cx.env;
        let page = Page::begin(ui, env, "statistics");
        page.scroll(ui, 0, |ui| {
            if let Some(table) = game_tabs(ui, cx, cx.tables[self.table].name()) {
                *self = Self { table, ..Self::default() };
            }
            if let Some(sheet) = &self.sheet {
                show_sheet(ui, env, sheet, &mut self.plotted);
                if sheet.is_empty() {
                    say_nothing_here(ui, env, "statistics-empty");
                }
            }
        });
        page.leaves.then_some(AppAction::Go(Place::Home))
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
    sheet(ui, env, 0.0, |ui| {
        let columns = figures.len().min((ui.available_width() / 92.0) as usize).max(1);
        for figures in figures.chunks(columns) {
            ui.columns(columns, |cells| {
                for (ui, (id, value)) in cells.iter_mut().zip(figures) {
                    ui.vertical_centered(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        caption(ui, env, &env.words.get(id));
                        ui.label(RichText::new(value).font(digits(26.0)));
                    });
                }
            });
        }
    });
}

fn show_chart(ui: &mut Ui, env: &Env, title: &Message, values: &[f32], axis: Axis) {
    if !values.is_empty() {
        titled(ui, env, title, |ui| {
            let room = panel::line(ui, 156.0).shrink2(vec2(4.0, 10.0));
            chart(&env.canvas(ui.painter()), room, values, axis);
        });
    }
}

fn show_rivalries(ui: &mut Ui, env: &Env, all: &[Rivalry]) {
    titled(ui, env, &say!("statistics-rivalries"), |ui| {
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
            ui.label(env.words.say(&line));
        }
    });
}

/// A click on a row plots it.
fn show_best_times(ui: &mut Ui, env: &Env, all: &[Solves], plotted: &mut usize) {
    titled(ui, env, &say!("statistics-best"), |ui| {
        for (index, solves) in all.iter().rev().enumerate() {
            let best =
                format!("{:.3}", solves.times.iter().min().map_or(0.0, Duration::as_secs_f64));
            if figure_row(ui, env, &env.words.say(&solves.name), &best, index == *plotted) {
                *plotted = index;
            }
        }
    });
}
