//! Where the player is, and the way by which they came. A browser keeps that path as its history, so that
//! Back goes to the previous screen and a reload returns to the same one.

use std::mem::discriminant;

use itsutsu_client::Ticket;
use itsutsu_courses::Course;
use itsutsu_kit::Fault;
use itsutsu_online::Link;

use super::{App, Bin, Dialog, Place, Puzzles, Records, Statistics};
use crate::screens::friends::{Friends, Invitation, RoomScreen};
use crate::screens::learn::CourseScreen;
use crate::screens::{AppAction, Screen, ScreenContext};

impl App {
    /// From Home to the place on show. No place is in it twice.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn path(&self) -> &[Place] {
        &self.path
    }

    fn place(&self) -> Place {
        match self.dialog {
            Some(Dialog::Settings) => Place::Settings,
            Some(Dialog::Help(_)) => Place::Help,
            Some(Dialog::NewGame(index, ref draft)) if draft.invitation.is_some() => {
                Place::Invite(self.tables[index].name().to_owned())
            }
            Some(Dialog::NewGame(..)) => Place::NewGame,
            None => self.place_of_screen(),
        }
    }

    fn place_of_screen(&self) -> Place {
        match (self.screens.last(), self.table) {
            (Some(screen), _) => screen.place(),
            (None, Some(index)) => self.tables[index].place(),
            (None, None) => Place::Home,
        }
    }

    /// Brings the path up to date with what is on show.
    pub(super) fn note_place(&mut self) {
        for place in [self.place_of_screen(), self.place()] {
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
            self.act(AppAction::Go(place.clone()));
            self.note_place();
        }
        self.note_place();
        self.start_afresh();
    }

    /// Closes a dialog, a screen or a table's editor. Returns whether there was one.
    fn close_top(&mut self) -> bool {
        if self.dialog.take().is_some() {
            return true;
        }
        if self.screens.is_empty() {
            return self.table.is_some_and(|index| self.tables[index].close_editor());
        }
        self.act(AppAction::Back);
        true
    }

    /// Opens `place` from what is on show, if it can be.
    pub(super) fn visit(&mut self, place: &Place) {
        let table = self.table_on_show();
        match place {
            Place::Home => self.go_to_table(None),
            Place::Table(game) => self.go_to_table(self.index_of(game)),
            Place::Settings => self.dialog = Some(Dialog::Settings),
            Place::Help => self.dialog = table.map(Dialog::Help),
            Place::NewGame => {
                let draft = |index: usize| Box::new(self.tables[index].draft(&self.store));
                self.dialog = table.map(|index| Dialog::NewGame(index, draft(index)));
            }
            Place::Invite(game) => {
                let draft = |index: usize| {
                    let mut draft = Box::new(self.tables[index].draft(&self.store));
                    draft.invitation = Some(Invitation::new(&self.store));
                    Dialog::NewGame(index, draft)
                };
                self.dialog = self.index_of(game).map(draft);
            }
            Place::SetUp(_) | Place::Workshop(_) | Place::Explorer(_) | Place::Breakdown(_)
                if let Some(index) = table =>
            {
                if let Some(action) = self.tables[index].go_on_to(place, &self.env, &self.store) {
                    self.act(action);
                }
            }
            _ => {
                let screen = self.screen_at(place);
                self.screens.extend(screen);
            }
        }
        self.start_afresh();
    }

    /// Goes to the room that a link leads to, from wherever the player is.
    pub(super) fn follow_link(&mut self, link: Result<Link, Fault>) {
        match link {
            Ok(link) => {
                let ticket = Ticket::for_link(link, &self.store);
                ticket.keep(&self.store);
                self.follow(&[Place::Home, Place::Friends]);
                self.act(AppAction::Open(RoomScreen::open(ticket, &self.store)));
            }
            Err(fault) => self.news = Some(fault.message()),
        }
    }

    /// One that needs no table.
    fn screen_at(&self, place: &Place) -> Option<Box<dyn Screen>> {
        let services = |game| Some(self.tables[self.index_of(game)?].services());
        Some(match place {
            Place::Records => Box::new(Records::default()),
            Place::Bin => Box::new(Bin::open(ScreenContext {
                env: &self.env,
                store: &self.store,
                tables: &self.tables,
            })),
            Place::Statistics => Box::new(Statistics::new(&self.store, &self.tables)),
            Place::Puzzles => Box::new(Puzzles::default()),
            Place::Friends => Box::new(Friends::default()),
            Place::Room(id) => RoomScreen::open(Ticket::find(id, &self.store)?, &self.store),
            Place::Course(game) => Box::new(CourseScreen::new(game)?),
            Place::Lesson(game, id) => {
                services(game)?.lesson(Course::of(game)?.lesson(id)?, &self.store)
            }
            Place::Explorer(game) => services(game)?.explorer(&self.env, &self.store)?,
            Place::Review(game, id) => {
                let save = self.store.archive().saves(vec![*id]).next()?;
                services(game)?.review(*id, &save, &self.env).ok()?
            }
            Place::Study(game, id) => {
                let save = self.store.archive().saves(vec![*id]).next()?;
                services(game)?.study(*id, &save, false).ok()?
            }
            Place::Puzzle(game, kind) => {
                services(game)?.puzzles(kind.source(game, &self.env)?, &self.env, &self.store)
            }
            _ => return None,
        })
    }
}
