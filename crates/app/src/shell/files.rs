//! Opening files that are chosen in a dialog, or dropped on the window.

use std::path::Path;

use eframe::egui::Ui;
use itsutsu_files::Input;
use itsutsu_kit::{Fault, fault};

use super::table::Opened;
use super::{App, Dialog, Screen};
use crate::platform::file_dialogs::choose_to_open;
use crate::platform::jobs::Task;

impl App {
    pub(super) fn choose_files(&mut self) {
        let (ctx, title) = (&self.env.ctx, self.env.words.get("open-file"));
        self.choosing.get_or_insert_with(|| Task::start(ctx, move |_| choose_to_open(&title)));
    }

    pub(super) fn receive_files(&mut self, ui: &Ui) {
        let mut paths = Task::finished(&mut self.choosing).unwrap_or_default();
        ui.input(|input| {
            paths.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned()))
        });
        if paths.is_empty() {
            return;
        }
        let (on_show, mut shelved) = (self.leave_table(), None);
        for path in paths {
            match self.open_file(&path, on_show) {
                Ok((index, mut opened)) => {
                    self.warnings.extend(opened.faults.iter().map(Fault::message));
                    shelved = opened.shelved.pop().map(|rules| (index, rules)).or(shelved);
                    if opened.began_game {
                        (self.screen, self.dialog) = (Screen::Table(index), None);
                    }
                }
                Err(fault) => self.warnings.push(fault.message()),
            }
        }
        // What went on the shelf is offered, but the game in progress stays until it is chosen.
        if let Some((index, rules)) = shelved {
            let mut draft = self.tables[index].draft(&self.store);
            draft.options = rules;
            (self.screen, self.dialog) =
                (Screen::Table(index), Some(Dialog::NewGame(index, draft)));
        }
        self.start_afresh();
    }

    /// A file that does not name its game is taken to be for the one on show.
    fn open_file(&mut self, path: &Path, on_show: Option<usize>) -> Result<(usize, Opened), Fault> {
        let input = Input::file(path)?;
        let named =
            input.game().and_then(|game| self.tables.iter().position(|table| table.name() == game));
        let index = named.or(on_show).ok_or_else(|| input.blame(fault!("input-which-game")))?;
        Ok((index, self.tables[index].open(&input, &self.store, self.now)))
    }
}
