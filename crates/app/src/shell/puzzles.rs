//! The way to every game's puzzles. While it is on show, finished games are looked through for blunders.

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::coach::Challenge;
use itsutsu_kit::{Named, say};
use itsutsu_store::Store;
use itsutsu_words::of_game;

use super::Request;
use super::page::{Page, card};
use super::study::{Day, PuzzleSource};
use super::table::AnyTable;
use super::widgets::{Button, Style};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::platform::jobs::Task;
use crate::theme::{sans, serif};

#[derive(Clone, Default)]
struct Standing {
    games_to_comb: usize,
    /// For each table: whether today's is solved, and how many mistakes are not.
    tables: Vec<(bool, u32)>,
}

#[derive(Default)]
pub struct Puzzles {
    combing: Option<Task<Standing>>,
    standing: Option<Standing>,
}

impl Puzzles {
    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        self.combing.is_some() || self.standing.is_none()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Option<Request> {
        if self.standing.is_none() && self.combing.is_none() {
            self.combing = Some(comb(env, store, tables));
        }
        self.standing = Task::latest(&mut self.combing).or(self.standing.take());
        let standing = self.standing.clone().unwrap_or_default();
        let mut page = Page::begin(ui, env, "puzzles");
        let remark = match standing.games_to_comb {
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
            let shown = tables.iter().enumerate().map(|(index, table)| {
                let (rect, standing) = (card(ui, env, height), standing.tables.get(index).copied());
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

fn comb(env: &Env, store: &Store, tables: &[Box<dyn AnyTable>]) -> Task<Standing> {
    let (archive, settings, today) = (store.archive().clone(), store.settings(), Day::today());
    let games: Vec<_> = tables.iter().map(|table| (table.name(), table.services())).collect();
    Task::stream(&env.ctx, move |stop, report| {
        // Every game's latest, then every game's last but one, and so on.
        let mut queue: Vec<_> = (games.iter())
            .flat_map(|&(name, game)| {
                archive.uncombed(name).into_iter().enumerate().map(move |(age, id)| (age, game, id))
            })
            .collect();
        queue.sort_by_key(|&(age, ..)| std::cmp::Reverse(age));
        while !stop.is_requested() {
            let standing = |&(name, _): &(&'static str, _)| {
                (today.is_solved(name, &settings), archive.unsolved_count(name))
            };
            report(Standing {
                games_to_comb: queue.len(),
                tables: games.iter().map(standing).collect(),
            });
            let Some((_, game, id)) = queue.pop() else { break };
            game.comb(&archive, id, stop);
        }
    })
}

fn show_game(
    ui: &Ui,
    env: &Env,
    rect: Rect,
    table: &dyn AnyTable,
    (is_solved, mistakes): (bool, u32),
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
