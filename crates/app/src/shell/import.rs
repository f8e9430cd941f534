//! Reading files and pasted text in the background. A lone game is to be opened; any more go straight
//! into the records. A bad item does not stop the good ones.

use std::path::{Path, PathBuf};

use eframe::egui::Context;
use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_files::Input;
use itsutsu_kit::{Fault, Formats, Item, Options, Save, Stop, fault};
use itsutsu_store::{Archive, BATCH};

use crate::platform::jobs::Task;

/// More are only counted.
const FAULTS_TOLD: usize = 10;

pub enum Origin {
    File(PathBuf),
    Pasted(String),
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub count: usize,
    /// Of the inputs' bytes, from 0 to 1.
    pub share: f32,
}

#[derive(Default)]
pub struct Imported {
    /// The only game that there was. It has not been stored.
    pub lone: Option<Save>,
    pub added: usize,
    pub known: usize,
    /// Rules for what was less than a game, each with its game's name.
    pub outlines: Vec<(&'static str, Options)>,
    pub faults: Vec<Fault>,
    pub fault_count: usize,
}

enum News {
    Progress(Progress),
    Done(Box<Imported>),
}

pub struct Import {
    task: Option<Task<News>>,
    pub progress: Progress,
}

impl Import {
    /// An input that does not name its game is taken to be for `usual_game`.
    pub fn start(
        ctx: &Context,
        archive: Archive,
        origins: Vec<Origin>,
        usual_game: Option<&'static str>,
    ) -> Self {
        let task = Task::stream(ctx, move |stop, report| {
            let tell = |progress| report(News::Progress(progress));
            let mut reader = Reader {
                archive,
                stop,
                tell: &tell,
                batch: Vec::new(),
                share: 0.0,
                has_failed: false,
                found: Imported::default(),
            };
            reader.read_all(&origins, usual_game);
            report(News::Done(Box::new(reader.found)));
        });
        Self { task: Some(task), progress: Progress::default() }
    }

    /// What has been read so far stays.
    pub fn stop(&self) {
        self.task.iter().for_each(Task::stop);
    }

    pub fn finished(&mut self) -> Option<Imported> {
        match Task::latest(&mut self.task)? {
            News::Progress(progress) => self.progress = progress,
            News::Done(imported) => return Some(*imported),
        }
        None
    }
}

struct Reader<'a> {
    archive: Archive,
    stop: &'a Stop,
    tell: &'a dyn Fn(Progress),
    batch: Vec<Save>,
    share: f32,
    /// The store has said why.
    has_failed: bool,
    found: Imported,
}

impl Reader<'_> {
    fn goes_on(&self) -> bool {
        !self.has_failed && !self.stop.is_requested()
    }

    fn read_all(&mut self, origins: &[Origin], usual_game: Option<&str>) {
        let length = |origin: &Origin| match origin {
            Origin::File(path) => path.metadata().map_or(0, |file| file.len()) as f32,
            Origin::Pasted(text) => text.len() as f32,
        };
        let total = origins.iter().map(length).sum::<f32>().max(1.0);
        for origin in origins {
            // Where in a file the reading has got to is not known, so it is taken to be halfway.
            self.share += length(origin) / total / 2.0;
            match origin {
                _ if !self.goes_on() => break,
                Origin::File(path) if origins.len() > 1 && goes_with_others(path) => Ok(()),
                Origin::File(path) => {
                    Input::file(path).and_then(|input| self.read(&input, usual_game))
                }
                Origin::Pasted(text) => self.read(&Input::typed(text), usual_game),
            }
            .unwrap_or_else(|fault| self.note(fault));
            self.share += length(origin) / total / 2.0;
        }
        match (self.batch.len(), self.found.added + self.found.known) {
            (1, 0) => self.found.lone = self.batch.pop(),
            _ => self.store(),
        }
    }

    fn read(&mut self, input: &Input, usual_game: Option<&str>) -> Result<(), Fault> {
        let named = input.game().filter(|game| NAMES.contains(&game.as_str()));
        let read = named.as_deref().or(usual_game).and_then(|game| visit(game, Read(self, input)));
        read.ok_or_else(|| input.blame(fault!("input-which-game")))
    }

    fn note(&mut self, fault: Fault) {
        self.found.fault_count += 1;
        self.found.faults.extend(Some(fault).filter(|_| self.found.fault_count <= FAULTS_TOLD));
    }

    fn store(&mut self) {
        let count = self.batch.len();
        let Some(added) = self.archive.import(std::mem::take(&mut self.batch)) else {
            return self.has_failed = true;
        };
        self.found.added += added;
        self.found.known += count - added;
        (self.tell)(Progress { count: self.found.added + self.found.known, share: self.share });
    }
}

struct Read<'a, 'b>(&'a mut Reader<'b>, &'a Input);

impl Visitor for Read<'_, '_> {
    type Output = ();

    fn visit<G: Formats>(self) {
        let Self(reader, input) = self;
        input.read::<G>(&Options::default(), |item| {
            match item {
                Ok(Item::Game(record)) => reader.batch.push(Save::of(&record)),
                Ok(Item::Outline { rules: Ok(rules), .. }) => {
                    reader.found.outlines.push((G::NAME, G::write_rules(&rules)))
                }
                Ok(Item::Outline { rules: Err(fault), .. }) => reader.note(input.blame(fault)),
                Err(fault) => reader.note(fault),
            }
            if reader.batch.len() == BATCH {
                reader.store();
            }
            reader.goes_on()
        });
    }
}

fn goes_with_others(path: &Path) -> bool {
    struct Companions;

    impl Visitor for Companions {
        type Output = &'static [&'static str];

        fn visit<G: Formats>(self) -> Self::Output {
            G::READS_BESIDE
        }
    }

    let mut names = NAMES.iter().filter_map(|game| visit(game, Companions)).flatten();
    names.any(|name| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
}
