//! What the screens that list every game need done in one game's own types.

use std::marker::PhantomData;

use eframe::egui::Context;
use itsutsu_kit::{Engine, Fault, Game, Item, Options, Player, Record, Rng, Save, Solver};
use itsutsu_store::{Archive, Filter, Store};

use super::export::{self, Export};
use super::statistics::Sheet;
use super::study::{Drill, Explorer, PuzzleSource, Reviewer, Study};
use crate::boards::Board;
use crate::canvas::Env;
use crate::errands::Comb;
use crate::platform::Task;

pub trait Services: Sync {
    fn review(&self, id: u64, save: &Save, env: &Env) -> Result<Box<dyn Study>, Fault>;
    fn puzzles(&self, source: PuzzleSource, env: &Env, store: &Store) -> Box<dyn Study>;
    /// From the usual start, in a game that has one.
    fn explorer(&self, env: &Env, store: &Store) -> Option<Box<dyn Study>>;
    fn has_explorer(&self) -> bool;
    fn has_puzzles(&self) -> bool;
    fn record_text(&self, save: &Save) -> Result<String, Fault>;
    fn export(&self, save: &Save, env: &Env) -> Result<Export, Fault>;
    fn export_matching(&self, filter: &Filter, env: &Env, archive: &Archive) -> Export;
    fn statistics(&self, ctx: &Context, archive: &Archive) -> Task<Sheet>;
    /// Makes puzzles of a stored game's blunders. `None` if there is nothing to look through.
    fn comb(&self, ctx: &Context, archive: &Archive, id: u64) -> Option<Task<()>>;
}

pub struct ServicesOf<B>(pub PhantomData<fn() -> B>);

impl<B: Board> Services for ServicesOf<B> {
    fn review(&self, id: u64, save: &Save, env: &Env) -> Result<Box<dyn Study>, Fault> {
        Ok(Box::new(Reviewer::<B>::new(id, save.record()?.main_line(), save.players, env)))
    }

    fn puzzles(&self, source: PuzzleSource, env: &Env, store: &Store) -> Box<dyn Study> {
        Box::new(Drill::<B>::new(source, env, store))
    }

    fn explorer(&self, env: &Env, store: &Store) -> Option<Box<dyn Study>> {
        let rules =
            B::Game::parse_rules(&Options::default()).ok().filter(|_| self.has_explorer())?;
        let record =
            Record::new(rules.clone(), B::Game::deal(&rules, &mut Rng::new(0)).ok()?).ok()?;
        Some(Box::new(Explorer::<B>::new(record, env, store)))
    }

    fn has_explorer(&self) -> bool {
        B::Game::explorer().is_some()
    }

    fn has_puzzles(&self) -> bool {
        B::Game::PUZZLES.is_some()
    }

    fn record_text(&self, save: &Save) -> Result<String, Fault> {
        Ok(itsutsu_kit::write(&save.record::<B::Game>()?.main_line()))
    }

    fn export(&self, save: &Save, env: &Env) -> Result<Export, Fault> {
        Ok(export::item(env, Item::Game(save.record::<B::Game>()?.main_line())))
    }

    fn export_matching(&self, filter: &Filter, env: &Env, archive: &Archive) -> Export {
        export::matching::<B::Game>(env, archive.clone(), filter.clone())
    }

    fn statistics(&self, ctx: &Context, archive: &Archive) -> Task<Sheet> {
        let archive = archive.clone();
        Task::start(ctx, move || Sheet::read::<B>(&archive))
    }

    fn comb(&self, ctx: &Context, archive: &Archive, id: u64) -> Option<Task<()>> {
        let save = archive.saves(vec![id]).find(|save| save.players.contains(&Player::Person));
        let comb = save.and_then(|save| {
            Some(Comb::<B::Game> { record: save.record().ok()?.main_line(), players: save.players })
        });
        if comb.is_none() {
            archive.keep_mistakes::<B::Game>(id, &[]);
        }
        let archive = archive.clone();
        Some(Task::relay(ctx, comb?, move |puzzles| archive.keep_mistakes(id, &puzzles)))
    }
}
