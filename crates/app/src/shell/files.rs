//! Where files come from and what becomes of them: the dialog, drops and pastes, and pictures of the board.

use eframe::egui::{Event, Rect, Ui};
use itsutsu_kit::{Fault, say};

use super::import::{Import, Imported, Origin};
use super::records::Records;
use super::{App, Dialog, Screen, export};
use crate::platform::file_dialogs::choose_to_open;
use crate::platform::jobs::Task;

/// A picture of part of the window. It is taken a frame later, once the menu that asked for it has gone.
pub struct Shot {
    game: &'static str,
    rect: Rect,
}

impl Shot {
    pub fn of_board(game: &'static str, board: Rect) -> Self {
        Self { game, rect: board.expand(8.0) }
    }
}

impl App {
    pub(super) fn choose_files(&mut self) {
        let (ctx, title) = (&self.env.ctx, self.env.words.get("open-file"));
        self.choosing.get_or_insert_with(|| Task::start(ctx, move |_| choose_to_open(&title)));
    }

    pub(super) fn import(&mut self, origins: Vec<Origin>) {
        let usual_game = match &self.screen {
            Screen::Table(index) | Screen::Study(index, ..) => Some(self.tables[*index].name()),
            Screen::Records(records) => records.game(),
            _ => None,
        };
        let archive = self.store.archive().clone();
        self.imports.push(Import::start(&self.env.ctx, archive, origins, usual_game));
    }

    pub(super) fn attend_to_files(&mut self, ui: &Ui) {
        let mut paths = Task::finished(&mut self.choosing).unwrap_or_default();
        let (dropped, events) =
            ui.input(|input| (input.raw.dropped_files.clone(), input.events.clone()));
        paths.extend(dropped.iter().map(|file| file.path().to_owned()));
        let mut origins: Vec<_> = paths.into_iter().map(Origin::File).collect();
        // A table reads what is pasted on it by its own rules.
        let takes_paste = !matches!(self.screen, Screen::Table(_))
            && self.dialog.is_none()
            && !ui.ctx().text_edit_focused();
        for event in events.into_iter().filter(|_| takes_paste) {
            if let Event::Paste(text) = event {
                origins.push(Origin::Pasted(text));
            }
        }
        if !origins.is_empty() {
            self.import(origins);
        }
        if let Some(imported) = self.imports.first_mut().and_then(Import::finished) {
            self.imports.remove(0);
            self.receive(imported);
        }
        for export in &mut self.exports {
            self.news = Task::finished(export).flatten().or(self.news.take());
        }
        self.exports.retain(Option::is_some);
        if let Some(Shot { game, rect }) = self.shot.take() {
            self.exports.push(Some(export::picture(&self.env, game, rect)));
        }
    }

    fn receive(&mut self, imported: Imported) {
        let Imported { lone, added, known, outlines, faults, fault_count } = imported;
        self.warnings.extend(faults.iter().map(Fault::message));
        outlines.iter().for_each(|(game, rules)| self.store.shelve(game, rules, true));
        if added + known > 0 {
            self.news =
                Some(say!("import-done", added = added, known = known, faults = fault_count));
        }
        if let Some((index, save)) = lone.and_then(|save| Some((self.index_of(&save.game)?, save)))
        {
            self.leave_table();
            match self.tables[index].open(&save, &self.store, self.now) {
                Ok(()) => (self.screen, self.dialog) = (Screen::Table(index), None),
                Err(fault) => self.warnings.push(fault.message()),
            }
        } else if let Some((game, rules)) = outlines.into_iter().next_back()
            && let Some(index) = self.index_of(game)
        {
            // What went on the shelf is offered, but the game in progress stays until it is chosen.
            self.leave_table();
            let mut draft = self.tables[index].draft(&self.store);
            draft.options = rules;
            (self.screen, self.dialog) =
                (Screen::Table(index), Some(Dialog::NewGame(index, draft)));
        } else if added + known > 0 && !self.is_playing() {
            self.leave_table();
            self.screen = Screen::Records(Records::of_imports());
        }
        self.start_afresh();
    }

    /// A long import must not carry the player away from what they took up meanwhile.
    fn is_playing(&self) -> bool {
        match self.screen {
            Screen::Table(index) => self.tables[index].caption().0,
            Screen::Study(..) => true,
            _ => false,
        }
    }
}
