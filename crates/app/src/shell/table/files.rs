//! A table's games, from and to files.

use itsutsu_files::Input;
use itsutsu_kit::{Fault, Formats, Game, Item, Options, Player, Record, Rng, Session, fault, say};
use itsutsu_store::Store;

use super::Table;
use crate::boards::Board;
use crate::canvas::Env;
use crate::platform::file_dialogs::choose_to_save;
use crate::platform::jobs::Task;

/// Past this many, a file is not what it was taken for.
const MOST_FAULTS: usize = 10;

/// What came of a file. A bad item does not stop the good ones.
#[derive(Default)]
pub struct Opened {
    pub began_game: bool,
    pub shelved: Vec<Options>,
    pub faults: Vec<Fault>,
}

impl<B: Board> Table<B> {
    pub(super) fn open_all(&mut self, input: &Input, store: &Store) -> Opened {
        let mut opened = Opened::default();
        input.read::<B::Game>(&Options::default(), |item| {
            match item {
                Ok(Item::Game(_)) if opened.began_game => {
                    self.tell(input.blame(fault!("input-several")).message());
                    return false;
                }
                Ok(Item::Game(record)) => {
                    self.open_record(record, store);
                    opened.began_game = true;
                }
                Ok(Item::Outline { rules: Ok(rules), .. }) => {
                    opened.shelved.push(B::Game::write_rules(&rules))
                }
                Ok(Item::Outline { rules: Err(fault), .. }) => {
                    opened.faults.push(input.blame(fault))
                }
                Err(fault) => opened.faults.push(fault),
            }
            opened.faults.len() < MOST_FAULTS
        });
        opened.shelved.iter().for_each(|rules| store.shelve(B::Game::NAME, rules, true));
        opened
    }

    /// With people in both seats, nothing is played until the player says so.
    fn open_record(&mut self, record: Record<B::Game>, store: &Store) {
        let remark = record.remark();
        let next = Session::new(record, [Player::Person; 2], self.rng.fork());
        self.begin(next.expect("people can play any game"), store);
        store.keep(&mut self.session);
        remark.into_iter().for_each(|remark| self.tell(remark));
    }

    pub(super) fn paste(&mut self, text: &str, store: &Store) -> Result<(), Fault> {
        let (record, several) = read_pasted(text, self.session.record().rules(), &mut self.rng)?;
        self.open_record(record, store);
        if several {
            self.tell(say!("input-several"));
        }
        Ok(())
    }

    pub(super) fn save_as(&mut self, env: &Env, item: Item<B::Game>) {
        let (title, extensions) =
            (env.words.get("save-as"), itsutsu_files::extensions::<B::Game>());
        let save = move |_: &_| {
            let path = choose_to_save(&title, B::Game::NAME, &extensions)?;
            Some(match itsutsu_files::write(&[item], &path) {
                Ok(()) => say!("file-written", file = path.display().to_string()),
                Err(fault) => fault.message(),
            })
        };
        self.saving.get_or_insert_with(|| Task::start(&env.ctx, save));
    }
}

/// The first game in `text`, and whether there are more. Text that does not name its rules is tried
/// under the `present` ones first.
pub(super) fn read_pasted<G: Formats>(
    text: &str,
    present: &G::Rules,
    rng: &mut Rng,
) -> Result<(Record<G>, bool), Fault> {
    let (input, own) = (Input::typed(text), Options::default());
    let first =
        if G::SOLITAIRE || input.game().is_some() { own.clone() } else { G::write_rules(present) };
    let (item, several) =
        input.first::<G>(&first).or_else(|fault| input.first(&own).map_err(|_| fault))?;
    Ok((item.into_record(rng)?, several))
}
