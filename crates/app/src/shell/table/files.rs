//! Games that come to a table from elsewhere.

use itsutsu_files::Input;
use itsutsu_kit::{Fault, Formats, Options, Player, Record, Rng, Session};
use itsutsu_store::Store;

use super::Table;
use crate::boards::Board;

impl<B: Board> Table<B> {
    /// With people in both seats, nothing is played until the player says so.
    pub(super) fn open_record(&mut self, record: Record<B::Game>, store: &Store) {
        let remark = record.remark();
        let next = Session::open(record, [Player::Person; 2], self.rng.fork());
        self.begin(next.expect("people can play any game"), store);
        store.keep(&mut self.session);
        remark.into_iter().for_each(|remark| self.tell(remark));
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
