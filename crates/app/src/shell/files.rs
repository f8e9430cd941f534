//! Where files come from and what becomes of them: the dialog, drops and pastes, and pictures of the board.

use eframe::egui::{ColorImage, Event, Rect, Ui};
use itsutsu_files::link;
use itsutsu_kit::{Fault, Message, Save, say};
use itsutsu_online::Link;

use super::import::{Import, Imported};
use super::{App, Dialog, Place};
use crate::screens::export;
use crate::screens::games::TABLES;
use crate::screens::records::Records;
use crate::work::{Origin, WorkHandle};

/// A picture of part of the window. It is taken a frame later, once the menu that asked for it has gone.
pub struct Shot {
    game: &'static str,
    /// `None` once it has been asked for.
    rect: Option<Rect>,
    image: Option<WorkHandle<ColorImage>>,
}

impl Shot {
    pub fn of_board(game: &'static str, board: Rect) -> Self {
        Self { game, rect: Some(board.expand(8.0)), image: None }
    }
}

impl App {
    pub(super) fn choose_files(&mut self) {
        self.inbox.ask(&self.env.ctx, self.env.words.get("open-file"));
    }

    pub(super) fn import(&mut self, mut origins: Vec<Origin>) {
        let link = |origin: &Origin| {
            if let Origin::Pasted(text) = origin { Link::read(text) } else { None }
        };
        if let Some(link) = origins.iter().filter_map(link).next_back() {
            self.follow_link(link);
        }
        origins.retain(|origin| link(origin).is_none());
        if !origins.is_empty() {
            self.updating.check(self.store.archive());
        }
        self.waiting.extend(origins);
        self.updating.catch_up(&self.env.ctx, self.store.archive());
        if self.updating.is_running() {
            return;
        }
        let usual_game = self.game();
        self.imports.extend(Import::start_all(
            &self.env.ctx,
            self.store.archive(),
            std::mem::take(&mut self.waiting),
            usual_game,
        ));
    }

    pub(super) fn attend_to_files(&mut self, ui: &Ui) {
        let mut origins = self.inbox.take(ui.ctx());
        let events = ui.input(|input| input.events.clone());
        // A table reads what is pasted on it by its own rules.
        let takes_paste = self.table_on_show().is_none()
            && self.dialog.is_none()
            && !ui.ctx().text_edit_focused();
        for event in events.into_iter().filter(|_| takes_paste) {
            if let Event::Paste(text) = event {
                origins.push(Origin::Pasted(link::open(text)));
            }
        }
        self.import(origins);
        // It answers what the player has just done, and so does not wait its turn.
        self.warnings.splice(..0, self.inbox.take_trouble());
        if self.imports.first_mut().is_some_and(Import::catch_up) {
            let Import { so_far, is_backup, .. } = self.imports.remove(0);
            if is_backup { self.receive_backup(so_far) } else { self.receive(so_far) }
        }
        for export in &mut self.exports {
            self.news = WorkHandle::finished(export).or(self.news.take());
        }
        self.exports.retain(Option::is_some);
        if let Some(Shot { game, rect, image }) = &mut self.shot {
            *image = image.take().or(rect.take().map(|rect| export::screenshot(&self.env, rect)));
            self.exports.push(
                WorkHandle::finished(image).map(|image| export::picture(&self.env, game, image)),
            );
        }
        self.shot.take_if(|shot| shot.image.is_none());
    }

    /// Its settings take effect, and the games that it had in progress go on the tables.
    fn receive_backup(&mut self, Imported { added, known, faults, fault_count, .. }: Imported) {
        let counts = |id: &str| {
            Message::new(id).with("added", added).with("known", known).with("faults", fault_count)
        };
        self.news = None;
        self.warnings.extend(faults.iter().map(Fault::message));
        if added + known == 0 && fault_count > 0 {
            // The faults say it all.
        } else if self.saves_nothing {
            self.warnings.push(counts("backup-restored-unsaved"));
        } else if fault_count > 0 {
            self.warnings.push(counts("backup-restored-in-part"));
        } else {
            self.news = Some(counts("backup-restored"));
        }
        self.change_settings(self.store.settings());
        if !self.is_playing() {
            self.tables = TABLES.iter().map(|open| open(&self.store, &mut self.warnings)).collect();
            self.go_to_table(None);
        }
        self.start_afresh();
    }

    fn receive(&mut self, imported: Imported) {
        let Imported { lone, added, known, outlines, faults, fault_count, remarks, .. } = imported;
        self.warnings.extend(faults.iter().map(Fault::message));
        for (game, rules) in &outlines {
            self.store.shelve(game, rules, true);
        }
        let mut remarks = remarks.iter().map(Fault::message);
        if added + known > 0 {
            let counts = say!("import-done", added = added, known = known, faults = fault_count);
            // With faults to follow, the count is a warning too, and the first of them.
            match fault_count {
                0 => {
                    let join = |first, second| say!("sentences", first = first, second = second);
                    self.news = Some(remarks.by_ref().fold(counts, join));
                }
                _ => self.warnings.insert(self.warnings.len() - faults.len(), counts),
            }
        }
        self.warnings.extend(remarks);
        if let Some((index, save)) = lone.and_then(|save| Some((self.index_of(&save.game)?, save)))
        {
            self.leave_table();
            if let Err(fault) = self.open_lone(index, &save) {
                self.warnings.push(fault.message());
            }
        } else if let Some((game, rules)) = outlines.into_iter().next_back()
            && let Some(index) = self.index_of(&game)
        {
            // What went on the shelf is offered, but the game in progress stays until it is chosen.
            self.leave_table();
            let mut draft = self.tables[index].draft(&self.store);
            draft.lineup.rules = rules;
            self.go_to_table(Some(index));
            self.dialog = Some(Dialog::NewGame(index, Box::new(draft)));
        } else if added + known > 0 && !self.is_playing() {
            self.leave_table();
            self.go_to_table(None);
            self.screens.push(Box::new(Records::of_imports()));
        }
        self.start_afresh();
    }

    /// A file with variations is a study, and any other a game.
    fn open_lone(&mut self, index: usize, save: &Save) -> Result<(), Fault> {
        if save.has_variations() {
            let screen = self.tables[index].services().import_study(save)?;
            self.dialog = None;
            self.screens.push(screen);
        } else {
            self.tables[index].open(save, &self.store, self.now)?;
            self.go_to_table(Some(index));
        }
        Ok(())
    }

    /// A long import must not carry the player away from what they took up meanwhile.
    fn is_playing(&self) -> bool {
        match self.screens.last() {
            Some(screen) => screen.game().is_some() && screen.place() != Place::Records,
            None => self.table.is_some_and(|index| self.tables[index].caption().0),
        }
    }
}
