//! Where the player is, and the way by which they came. A browser keeps that path as its history, so that
//! Back goes to the previous screen and a reload returns to the same one.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::study::PuzzleKind;
use super::{App, Dialog, Request, Screen};

/// A screen or a dialog, with enough to open it again. Text is a game's name.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Home,
    Records,
    Bin,
    Statistics,
    Puzzles,
    Table(String),
    SetUp(String),
    Workshop(String),
    Guide(String),
    Explorer(String),
    /// With the ID of a stored game.
    Review(String, u64),
    Puzzle(String, PuzzleKind),
    Settings,
    Help,
    NewGame,
}

impl Place {
    fn is_dialog(&self) -> bool {
        matches!(self, Self::Settings | Self::Help | Self::NewGame)
    }
}

impl App {
    /// From Home to the place on show. No place is in it twice.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn path(&self) -> &[Place] {
        &self.path
    }

    fn place(&self) -> Place {
        match (&self.dialog, &self.screen) {
            (Some(Dialog::Settings), _) => Place::Settings,
            (Some(Dialog::Help(_)), _) => Place::Help,
            (Some(Dialog::NewGame(..)), _) => Place::NewGame,
            (None, screen) => self.place_of(screen),
        }
    }

    fn place_of(&self, screen: &Screen) -> Place {
        match screen {
            Screen::Home => Place::Home,
            Screen::Records(_) => Place::Records,
            Screen::Bin(_) => Place::Bin,
            Screen::Statistics(_) => Place::Statistics,
            Screen::Puzzles(_) => Place::Puzzles,
            Screen::Table(index) => self.tables[*index].place(),
            Screen::Study(_, study, _) => study.place(),
        }
    }

    /// Brings the path up to date with what is on show.
    pub(super) fn note_place(&mut self) {
        for place in [self.place_of(&self.screen), self.place()] {
            if let Some(index) = self.path.iter().position(|passed| *passed == place) {
                self.path.truncate(index + 1);
                continue;
            }
            // Nobody wants to go back through a dialog, or from one puzzle to the last.
            self.path.pop_if(|last| last.is_dialog() || discriminant(last) == discriminant(&place));
            self.path.push(place);
        }
    }

    pub(super) fn go_to_previous_place(&mut self) {
        if let Some((_, before @ [_, ..])) = self.path.clone().split_last() {
            self.follow(before);
        }
    }

    /// Goes to the end of `path`, or as far along it as can still be opened.
    pub(crate) fn follow(&mut self, path: &[Place]) {
        // Closing what is on top keeps the screen under it as it was.
        while !path.contains(&self.place()) && self.close_top() {}
        let passed =
            path.iter().position(|place| *place == self.place()).map_or(0, |index| index + 1);
        self.path = path[..passed].to_vec();
        for place in &path[passed..] {
            if let Some(request) = self.request_for(place) {
                self.go(request);
            }
            self.note_place();
        }
        self.note_place();
        self.start_afresh();
    }

    /// Closes a dialog, an editor or a study. Returns whether there was one.
    fn close_top(&mut self) -> bool {
        match self.screen {
            _ if self.dialog.take().is_some() => true,
            Screen::Table(index) => self.tables[index].close_editor(),
            Screen::Study(..) => {
                self.go(Request::Back);
                true
            }
            _ => false,
        }
    }

    fn request_for(&mut self, place: &Place) -> Option<Request> {
        let study = match place {
            Place::Home => return Some(Request::Home),
            Place::Records => return Some(Request::Records),
            Place::Bin => return Some(Request::Bin),
            Place::Statistics => return Some(Request::Statistics),
            Place::Puzzles => return Some(Request::Puzzles),
            Place::Settings => return Some(Request::Settings),
            Place::Help => return Some(Request::Help),
            Place::NewGame => return Some(Request::ChangeGame),
            Place::Guide(_) => return Some(Request::Guide),
            Place::Table(game) => return self.index_of(game).map(Request::Table),
            Place::Explorer(game) if !matches!(self.screen, Screen::Table(_)) => {
                self.tables[self.index_of(game)?].services().explorer(&self.env, &self.store)?
            }
            Place::SetUp(game) | Place::Workshop(game) | Place::Explorer(game) => {
                let index = self.index_of(game)?;
                return self.tables[index].go_on_to(place, &self.env, &self.store);
            }
            Place::Review(game, id) => {
                let save = self.store.archive().saves(vec![*id]).next()?;
                self.tables[self.index_of(game)?].services().review(*id, &save, &self.env).ok()?
            }
            Place::Puzzle(game, kind) => {
                let services = self.tables[self.index_of(game)?].services();
                services.puzzles(kind.source()?, &self.env, &self.store)
            }
        };
        Some(Request::Study(study))
    }
}
