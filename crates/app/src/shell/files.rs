//! Opening files that are chosen in a dialog, or dropped on the window.

use std::path::Path;

use eframe::egui::Ui;
use itsutsu_files::Input;
use itsutsu_kit::{Fault, fault};

use super::{App, Screen};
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
        for path in paths {
            if let Err(fault) = self.open_file(&path) {
                self.warnings.push(fault.message());
            }
        }
    }

    /// A file that does not name its game is taken to be for the one on show.
    fn open_file(&mut self, path: &Path) -> Result<(), Fault> {
        let (input, on_show) = (Input::file(path)?, self.leave_table());
        let named =
            input.game().and_then(|game| self.tables.iter().position(|table| table.name() == game));
        let index = named.or(on_show).ok_or_else(|| input.blame(fault!("input-which-game")))?;
        self.tables[index].open(&input, &self.store, self.now)?;
        (self.screen, self.dialog) = (Screen::Table(index), None);
        self.start_afresh();
        Ok(())
    }
}
