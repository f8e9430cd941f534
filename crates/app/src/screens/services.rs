//! What the screens that list every game need done in one game's own types.

use std::marker::PhantomData;

use eframe::egui::Context;
use itsutsu_courses::Lesson;
use itsutsu_kit::study::Study;
use itsutsu_kit::{
    Engine, Fault, Game, Item, Message, Options, Player, Record, Rng, Save, Seat, Side, Solver,
    Verdict, fault,
};
use itsutsu_online::{self as online, Room};
use itsutsu_store::{Archive, Filter, Source, Store};

use super::Screen;
use super::explorer::Explorer;
use super::export::{self, Export};
use super::friends::{RoomBoard, room_board};
use super::games::Playable;
use super::learn::LessonScreen;
use super::puzzles::{Drill, PuzzleSource};
use super::review::Reviewer;
use super::statistics::Sheet;
use super::study::StudyScreen;
use crate::boards::Measure;
use crate::canvas::Env;
use crate::work::{Deal, DealRace, FindErrors, WorkHandle};

/// What takes replaying a game to learn.
#[derive(Clone, Default)]
pub struct Facts {
    pub rules: Option<Message>,
    pub opening: Option<Message>,
    /// As players count them.
    pub moves: Option<usize>,
    /// Each seat's colour, as the game ended.
    pub sides: Option<[Side; 2]>,
    /// Each seat's, in a finished game that has one.
    pub score: Option<[u32; 2]>,
    /// Those of a solved game: the ID of the name, the value and its text.
    pub measures: Vec<(&'static str, f64, String)>,
}

pub trait Services: Sync {
    fn review(&self, id: u64, save: &Save, env: &Env) -> Result<Box<dyn Screen>, Fault>;
    /// Opens a stored study, to work on or to drill, or begins one from a stored game.
    fn study(&self, id: u64, save: &Save, drills: bool) -> Result<Box<dyn Screen>, Fault>;
    /// A file's tree, as a study that is kept.
    fn import_study(&self, save: &Save) -> Result<Box<dyn Screen>, Fault>;
    fn puzzles(&self, source: PuzzleSource, env: &Env, store: &Store) -> Box<dyn Screen>;
    /// From the usual start, under the rules of the imported games or else the latest, in a game that has one.
    fn explorer(&self, env: &Env, store: &Store) -> Option<Box<dyn Screen>>;
    fn has_explorer(&self) -> bool;
    fn has_puzzles(&self) -> bool;
    /// The IDs of the names of what its solved games can be sorted by, besides their time. `None` if it is no solitaire.
    fn measures(&self) -> Option<Vec<&'static str>>;
    fn facts(&self, save: &Save) -> Facts;
    fn record_text(&self, save: &Save) -> Result<String, Fault>;
    fn export(&self, save: &Save, env: &Env) -> Result<Export, Fault>;
    fn export_matching(&self, filter: &Filter, env: &Env, archive: &Archive) -> Export;
    fn statistics(&self, ctx: &Context, archive: &Archive) -> WorkHandle<Sheet>;
    /// Keeps a stored game's blunders as puzzles, and reports the motifs of the errors of its one person, if it has
    /// only one. `None` if there is nothing to look through.
    fn find_errors(
        &self,
        ctx: &Context,
        archive: &Archive,
        id: u64,
    ) -> Option<WorkHandle<Vec<String>>>;
    fn lesson(&self, lesson: &'static Lesson, store: &Store) -> Box<dyn Screen>;
    /// On `whose` game in `room`, once that has begun.
    fn room_board(&self, room: &Room, whose: online::Player) -> Option<Box<dyn RoomBoard>>;
    fn deal_race(
        &self,
        ctx: &Context,
        rules: &Options,
    ) -> Option<WorkHandle<Result<String, Fault>>>;
}

pub struct ServicesOf<B>(pub PhantomData<fn() -> B>);

impl<B: Playable> Services for ServicesOf<B> {
    fn review(&self, id: u64, save: &Save, env: &Env) -> Result<Box<dyn Screen>, Fault> {
        Ok(Box::new(Reviewer::<B>::new(id, save.record()?.main_line(), save.players, env)))
    }

    fn study(&self, id: u64, save: &Save, drills: bool) -> Result<Box<dyn Screen>, Fault> {
        if B::Game::SOLITAIRE {
            return Err(fault!("study-is-for-two"));
        }
        let mut screen = match save.is_study() {
            true => StudyScreen::<B>::new(Study::open(id, save)?),
            false => StudyScreen::of(save.record()?),
        };
        if drills {
            screen.begin_drill();
        }
        Ok(Box::new(screen))
    }

    fn import_study(&self, save: &Save) -> Result<Box<dyn Screen>, Fault> {
        if B::Game::SOLITAIRE {
            return Err(fault!("study-is-for-two"));
        }
        let mut study = Study::new(save.record()?);
        study.go_to(0);
        study.keep();
        Ok(Box::new(StudyScreen::<B>::new(study)))
    }

    fn puzzles(&self, source: PuzzleSource, env: &Env, store: &Store) -> Box<dyn Screen> {
        Box::new(Drill::<B>::new(source, env, store))
    }

    fn explorer(&self, env: &Env, store: &Store) -> Option<Box<dyn Screen>> {
        if B::Game::SOLITAIRE {
            return None;
        }
        let latest = |source| {
            let filter = Filter { game: Some(B::Game::NAME), source, ..Filter::default() };
            store.archive().page(&filter, 0, 1).pop()?.save.ok()
        };
        let mut options = latest(Some(Source::Imported))
            .or_else(|| latest(None))
            .map(|save| save.rules)
            .unwrap_or_default();
        options.remove("opening");
        let rules = B::Game::parse_rules(&options).ok().filter(|_| self.has_explorer())?;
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

    fn measures(&self) -> Option<Vec<&'static str>> {
        B::Game::SOLITAIRE.then(|| B::MEASURES.iter().map(|measure| measure.name).collect())
    }

    fn facts(&self, save: &Save) -> Facts {
        if save.is_study() {
            // It may be very large, and nothing else is told of it.
            let rules = B::Game::parse_rules(&save.rules).ok();
            return Facts {
                rules: rules.as_ref().map(B::Game::describe_rules),
                ..Facts::default()
            };
        }
        let Ok(record) = save.record::<B::Game>() else { return Facts::default() };
        let record = record.main_line().whole();
        let sides = Seat::BOTH.map(|seat| record.game().side(seat));
        let [first, second] = sides.map(|side| B::score(record.game().view(), side));
        let measures = B::MEASURES.iter().filter(|_| save.verdict == Some(Verdict::Solved));
        let measured = |measure: &Measure<B::Game>| {
            let value = (measure.of)(&record)?;
            Some((measure.name, value, format!("{value:.*}", measure.decimals)))
        };
        Facts {
            rules: Some(B::Game::describe_rules(record.rules())),
            opening: record.opening_name(),
            moves: (!B::Game::SOLITAIRE).then(|| record.moves_among(usize::MAX)),
            sides: (!B::Game::SOLITAIRE).then_some(sides),
            score: first.zip(second).map(Into::into).filter(|_| save.verdict.is_some()),
            measures: measures.filter_map(measured).collect(),
        }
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

    fn statistics(&self, ctx: &Context, archive: &Archive) -> WorkHandle<Sheet> {
        let archive = archive.clone();
        WorkHandle::start(ctx, move || Sheet::read::<B>(&archive))
    }

    fn find_errors(
        &self,
        ctx: &Context,
        archive: &Archive,
        id: u64,
    ) -> Option<WorkHandle<Vec<String>>> {
        let save = archive.saves(vec![id]).find(|save| save.players.contains(&Player::Person));
        let search = save.and_then(|save| {
            let record = save.record().ok()?.main_line();
            Some(FindErrors::<B::Game> { record, players: save.players })
        });
        let Some(search) = search else {
            archive.keep_mistakes::<B::Game>(id, &[]);
            return None;
        };
        let is_alone = B::Game::SOLITAIRE || Player::lone_person(search.players).is_some();
        let archive = archive.clone();
        Some(WorkHandle::relay(ctx, search, move |errors| {
            archive.keep_mistakes(id, &errors.puzzles);
            if is_alone { errors.motifs } else { Vec::new() }
        }))
    }

    fn lesson(&self, lesson: &'static Lesson, store: &Store) -> Box<dyn Screen> {
        Box::new(LessonScreen::<B>::new(lesson, store))
    }

    fn room_board(&self, room: &Room, whose: online::Player) -> Option<Box<dyn RoomBoard>> {
        room_board::<B>(room, whose)
    }

    fn deal_race(
        &self,
        ctx: &Context,
        rules: &Options,
    ) -> Option<WorkHandle<Result<String, Fault>>> {
        let deal = Deal::<B::Game>::new(&B::Game::parse_rules(rules).ok()?, Rng::fresh_seed());
        Some(WorkHandle::run(ctx, DealRace(deal)))
    }
}
