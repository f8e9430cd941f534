//! A page cannot listen. Its rooms are on the server that it came from.

use itsutsu_kit::{Fault, fault};
use itsutsu_store::Store;

#[derive(Default)]
pub struct Hosting(());

impl Hosting {
    pub const IS_POSSIBLE: bool = false;

    pub fn has_site() -> bool {
        true
    }

    pub fn start(&mut self, _: &Store) -> Result<(), Fault> {
        Err(fault!("online-other-site"))
    }

    pub fn stop(&mut self) {}

    pub fn shared_address(&self) -> Option<String> {
        None
    }

    pub fn own_address(&self) -> Option<String> {
        None
    }
}
