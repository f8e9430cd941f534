//! A table's games, from and to files.

use itsutsu_files::Input;
use itsutsu_kit::{Fault, Game, Item, Options, Player, Session, fault, say};
use itsutsu_store::Store;

use super::Table;
use crate::boards::Board;
use crate::canvas::Env;
use crate::platform::file_dialogs::choose_to_save;
use crate::platform::jobs::Task;

impl<B: Board> Table<B> {
    pub(super) fn open_first(&mut self, input: &Input, store: &Store) -> Result<(), Fault> {
        let (item, several) = input.first::<B::Game>(&Options::default())?;
        let record = item.into_record(&mut self.rng).map_err(|fault| input.blame(fault))?;
        // With people in both seats, nothing is played until the player says so.
        let next = Session::new(record, [Player::Person; 2], self.rng.fork())?;
        self.begin(next, store);
        store.keep(&mut self.session);
        if several {
            self.tell(input.blame(fault!("input-several")).message());
        }
        Ok(())
    }

    pub(super) fn save_as(&mut self, env: &Env) {
        let (title, record) = (env.words.get("save-as"), self.session.record().clone());
        let save = move |_: &_| {
            let path =
                choose_to_save(&title, B::Game::NAME, &itsutsu_files::extensions::<B::Game>())?;
            Some(match itsutsu_files::write(&[Item::Game(record)], &path) {
                Ok(()) => say!("file-written", file = path.display().to_string()),
                Err(fault) => fault.message(),
            })
        };
        self.saving.get_or_insert_with(|| Task::start(&env.ctx, save));
    }
}
