//! Rules that the player has made or imported, and the screen on which they are made.

use std::time::Duration;

use eframe::egui::Ui;
use itsutsu_kit::{Fault, Game, Item, Message, Options, say};
use itsutsu_store::Store;

use super::Table;
use crate::boards::Board;
use crate::canvas::Env;
use crate::platform::Task;

/// What a game's part of the new game dialog may show, and ask for.
#[derive(Default)]
pub struct Shelf {
    pub own: Vec<Options>,
    pub best_times: Vec<(Options, Duration)>,
    /// What has gone to the bin while the dialog has been open, the latest last.
    pub removed: Vec<Options>,
    pub wish: Option<ShelfWish>,
}

pub enum ShelfWish {
    Import,
    Remove(Options),
    /// Undo the latest removal.
    PutBack,
    /// Open the workshop on these rules, or on what was last there.
    Edit(Option<Options>),
}

pub trait Workshop: Send {
    fn load(&mut self, rules: &Options);
    /// Runs one frame over the whole of `ui`. `notice` tells what came of the last wish.
    fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        notice: Option<&Message>,
        listening: bool,
    ) -> Option<WorkshopWish>;
    /// The setting that holds the work in progress, if that has changed.
    fn take_unsaved(&mut self) -> Option<(&'static str, String)>;
    /// Work that has just been drawn over or cleared away.
    fn take_discarded(&mut self) -> Option<Options>;
}

pub enum WorkshopWish {
    Close,
    Play(Options),
    Shelve(Options),
    Export(Options),
}

impl Shelf {
    pub(super) fn load(store: &Store, game: &'static str) -> Self {
        Self { own: store.shelf(game), best_times: store.best_times(game), ..Self::default() }
    }
}

impl<B: Board> Table<B> {
    pub(super) fn open_workshop(&mut self, env: &Env, rules: Option<&Options>) {
        self.workshop = self.workshop.take().or_else(|| B::workshop(&env.settings));
        self.workshop
            .as_mut()
            .zip(rules)
            .into_iter()
            .for_each(|(workshop, rules)| workshop.load(rules));
        (self.in_workshop, self.notice) = (true, None);
    }

    pub(super) fn show_workshop(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) {
        self.now = now.unwrap_or(self.now);
        self.update_notice();
        Task::finished(&mut self.saving).into_iter().for_each(|message| self.tell(message));
        let Some(workshop) = &mut self.workshop else { return };
        let wish =
            workshop.show(ui, env, self.notice.as_ref().map(|(notice, _)| notice), now.is_some());
        let discarded =
            workshop.take_discarded().filter(|rules| !store.shelf(B::Game::NAME).contains(rules));
        if let Some(rules) = &discarded {
            store.discard(B::Game::NAME, rules);
        }
        if let Some((key, value)) = workshop.take_unsaved() {
            store.set_setting(key, &value);
        }
        if discarded.is_some() {
            self.tell(say!("drawing-binned"));
            env.ctx.request_repaint();
        }
        if let Some(wish) = wish {
            let granted = self.grant(wish, env, store);
            self.report(granted);
            env.ctx.request_repaint();
        }
        self.notice
            .as_ref()
            .inspect(|(_, until)| env.ctx.request_repaint_after(until.saturating_sub(self.now)));
    }

    fn grant(&mut self, wish: WorkshopWish, env: &Env, store: &Store) -> Result<(), Fault> {
        match wish {
            WorkshopWish::Close => self.in_workshop = false,
            WorkshopWish::Play(rules) => {
                self.choose_rules(&B::Game::parse_rules(&rules)?, store);
                self.deal(Some(say!("test-deal")), env, store);
                self.in_workshop = false;
            }
            WorkshopWish::Shelve(rules) => {
                store.shelve(B::Game::NAME, &rules, true);
                self.tell(say!("shelved"));
            }
            WorkshopWish::Export(rules) => {
                let rules = Ok(B::Game::parse_rules(&rules)?);
                self.save_as(
                    env,
                    Item::Outline {
                        facts: Default::default(),
                        diagram: String::new(),
                        rules,
                        view: None,
                    },
                );
            }
        }
        Ok(())
    }
}
