//! Every game that has been played or imported, a page at a time. The store is asked in the background.

mod bin;
mod filters;
mod row;

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::{Fault, say};
use itsutsu_store::{BIN_DAYS, Filter, Source, Store, Stored};

pub use self::bin::Bin;
use self::row::Wish;
use super::page::Page;
use super::table::AnyTable;
use super::widgets::{Button, Style};
use super::{Request, dialog, export, menu};
use crate::art::icons::Icon;
use crate::canvas::{Cut, Env};
use crate::platform::Task;
use crate::theme::sans;

const PAGE: u32 = 30;

#[derive(Default)]
pub struct Records {
    filter: Filter,
    skip: u32,
    /// What `games` were last asked for.
    asked: Option<(Filter, u32)>,
    loading: Option<Task<Vec<Stored>>>,
    /// One more than a page, if there is a next page. `None` until the first answer.
    games: Option<Vec<Stored>>,
    /// A deletion or the undoing of one. It ends with the games, and whether they are now deleted.
    changing: Option<Task<(Vec<u64>, bool)>>,
    /// Finding all that match, and then those while the player is asked whether to delete them.
    counting: Option<Task<Vec<u64>>>,
    doomed: Option<Vec<u64>>,
    /// Each deletion that can be undone, the latest last.
    deleted: Vec<Vec<u64>>,
}

enum Bulk {
    Explore(usize),
    Export,
    Delete,
    Bin,
    BackUp,
    Restore,
}

impl Records {
    pub fn of_imports() -> Self {
        Self {
            filter: Filter { source: Some(Source::Imported), ..Filter::default() },
            ..Self::default()
        }
    }

    /// The one game that is listed, if the others are filtered out.
    pub fn game(&self) -> Option<&'static str> {
        self.filter.game
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_busy(&self) -> bool {
        self.asked.is_none()
            || self.loading.is_some()
            || self.changing.is_some()
            || self.counting.is_some()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Option<Request> {
        let changed = self.catch_up(env, store);
        let mut page = Page::begin(ui, env, "records");
        let request = self.show_heading(ui, env, store, tables, page.heading);
        if filters::show(ui, env, &mut page.body, tables, &mut self.filter) {
            self.skip = 0;
            env.ctx.request_repaint();
        }
        self.show_undo(ui, env, store, &mut page.body);
        if self.games.as_ref().is_some_and(Vec::is_empty) {
            page.say(
                ui,
                env,
                if self.filter == Filter::default() { "records-empty" } else { "records-none" },
            );
        }
        let wish = page.scroll(ui, self.skip, |ui| {
            let games = self.games.iter().flatten().take(PAGE as usize);
            let wishes =
                games.map(|stored| Some((row::show(ui, env, stored, tables)?, stored.clone())));
            wishes.fold(None, Option::or)
        });
        let granted = wish.and_then(|(wish, stored)| {
            self.grant(wish, stored, env, store, tables)
                .unwrap_or_else(|fault| Some(Request::Tell(fault.message())))
        });
        self.ask_to_delete(env, store);
        changed.or(page.request).or(request).or(granted)
    }

    fn catch_up(&mut self, env: &Env, store: &Store) -> Option<Request> {
        self.doomed = Task::finished(&mut self.counting).or(self.doomed.take());
        let changed = Task::finished(&mut self.changing).inspect(|_| self.asked = None);
        let wanted = (self.filter.clone(), self.skip);
        // One question at a time, so that fast typing does not queue a search for every letter.
        if self.loading.is_none() && self.asked.as_ref() != Some(&wanted) {
            let (archive, (filter, skip)) =
                (store.archive().clone(), self.asked.insert(wanted).clone());
            self.loading =
                Some(Task::start(&env.ctx, move || archive.page(&filter, skip, PAGE + 1)));
        }
        if let Some(games) = Task::finished(&mut self.loading) {
            if games.is_empty() {
                self.skip = self.skip.saturating_sub(PAGE);
            }
            self.games = Some(games);
            env.ctx.request_repaint();
        }
        let (ids, are_deleted) = changed?;
        if !are_deleted {
            return Some(Request::Recall(ids));
        }
        self.deleted.push(ids.clone());
        Some(Request::Forget(ids))
    }

    fn ask_to_delete(&mut self, env: &Env, store: &Store) {
        let Some(ids) = self.doomed.take() else { return };
        let question = say!("records-delete-question", count = ids.len(), days = BIN_DAYS);
        match dialog::confirm(env, "records-delete", &question) {
            Some(true) => self.set_deleted(env, store, ids, true),
            Some(false) => env.ctx.request_repaint(),
            None => self.doomed = Some(ids),
        }
    }

    fn show_heading(
        &mut self,
        ui: &Ui,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
        mut room: Rect,
    ) -> Option<Request> {
        let icon = |id, icon| Button::new(env, id, Style::Icon).icon(icon);
        let more = icon("more-actions", Icon::More).show(ui, env, room.cut_right(36.0, 4.0));
        let open = Button::new(
            env,
            "open-file",
            if room.width() < 260.0 { Style::Icon } else { Style::Card },
        );
        let open = open.icon(Icon::Open);
        let place =
            room.cut_right(if room.width() < 260.0 { 36.0 } else { open.width(ui, env) }, 4.0);
        let opens = open.clicked(ui, env, place);
        let has_older = self.games.as_ref().is_some_and(|games| games.len() > PAGE as usize);
        if has_older || self.skip > 0 {
            let [newer, older] = room.cut_right(72.0, 8.0).columns(0.0);
            if icon("records-newer", Icon::Back).enabled(self.skip > 0).clicked(ui, env, newer) {
                self.skip -= PAGE;
            }
            if icon("records-older", Icon::Forward).enabled(has_older).clicked(ui, env, older) {
                self.skip += PAGE;
            }
        }
        let explorers = (0..tables.len()).filter(|&index| tables[index].services().has_explorer());
        let has_games = self.games.as_ref().is_some_and(|games| !games.is_empty());
        let bulk = [("records-export-all", Bulk::Export), ("records-delete-all", Bulk::Delete)];
        let items = explorers.map(|index| ("explorer", Bulk::Explore(index)));
        let items = items.chain(bulk.into_iter().filter(|_| has_games));
        let items = items.chain([
            ("bin", Bulk::Bin),
            ("backup", Bulk::BackUp),
            ("backup-restore", Bulk::Restore),
        ]);
        match menu::show(&more, env, items.map(|(id, bulk)| (env.words.get(id), bulk)).collect()) {
            Some(Bulk::Explore(index)) => {
                tables[index].services().explorer(env, store).map(Request::Study)
            }
            Some(Bulk::Export) => {
                Some(match tables.iter().find(|table| Some(table.name()) == self.filter.game) {
                    Some(table) => Request::Export(table.services().export_matching(
                        &self.filter,
                        env,
                        store.archive(),
                    )),
                    None => Request::Tell(say!("records-choose-game")),
                })
            }
            Some(Bulk::Delete) => {
                let (archive, filter) = (store.archive().clone(), self.filter.clone());
                self.counting = Some(Task::start(&env.ctx, move || archive.ids(&filter)));
                None
            }
            Some(Bulk::Bin) => Some(Request::Bin),
            Some(Bulk::BackUp) => {
                Some(Request::Export(export::backup(env, store.archive().clone())))
            }
            Some(Bulk::Restore) => Some(Request::OpenFile),
            None => opens.then_some(Request::OpenFile),
        }
    }

    fn show_undo(&mut self, ui: &Ui, env: &Env, store: &Store, room: &mut Rect) {
        let Some(latest) = self.deleted.last() else { return };
        let (canvas, bar) =
            (env.canvas(ui.painter()), room.cut_bottom(48.0, 8.0).shrink2(vec2(4.0, 0.0)));
        canvas.fill(bar, 10.0, env.palette.ink);
        let mut inside = bar.shrink2(vec2(8.0, 7.0)).with_min_x(bar.left() + 16.0);
        let undo = Button::new(env, "records-restore", Style::Paper)
            .icon(Icon::Undo)
            .enabled(self.changing.is_none());
        let place = inside.cut_right(undo.width(ui, env), 8.0);
        let text = env.words.say(&say!("records-deleted", count = latest.len()));
        canvas.text(inside, Align2::LEFT_CENTER, &text, sans(14.0), env.palette.paper);
        if undo.clicked(ui, env, place) {
            let ids = self.deleted.pop().unwrap_or_default();
            self.set_deleted(env, store, ids, false);
        }
    }

    fn set_deleted(&mut self, env: &Env, store: &Store, ids: Vec<u64>, deleted: bool) {
        let archive = store.archive().clone();
        let change = move || {
            archive.set_deleted(ids.clone(), deleted);
            (ids, deleted)
        };
        self.changing.get_or_insert_with(|| Task::start(&env.ctx, change));
    }

    fn grant(
        &mut self,
        wish: Wish,
        stored: Stored,
        env: &Env,
        store: &Store,
        tables: &[Box<dyn AnyTable>],
    ) -> Result<Option<Request>, Fault> {
        let known = row::table_of(&stored, tables).map(|(save, table)| (save, table.services()));
        Ok(match wish {
            Wish::Open | Wish::Replay => {
                Some(Request::Reopen { replays: wish == Wish::Replay, stored: Box::new(stored) })
            }
            Wish::Review => known
                .and_then(|(save, game)| game.review(stored.id, save, env))
                .map(Request::Study)
                .map(Some)?,
            Wish::Export => known
                .and_then(|(save, game)| game.export(save, env))
                .map(Request::Export)
                .map(Some)?,
            Wish::Copy => {
                env.ctx.copy_text(known.and_then(|(save, game)| game.record_text(save))?);
                Some(Request::Tell(say!("record-copied")))
            }
            Wish::Delete => {
                self.set_deleted(env, store, vec![stored.id], true);
                None
            }
        })
    }
}
