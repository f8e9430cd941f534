//! Finding the right start for a player: the question to a newcomer, and another level after two games alike.

use itsutsu_courses::{Course, Progress};
use itsutsu_kit::coach::LevelOffer;
use itsutsu_kit::{Engine, Game, Player};
use itsutsu_store::Store;

use super::Table;
use crate::canvas::Env;
use crate::screens::games::Playable;
use crate::screens::{AppAction, Place};

fn asked_key(game: &str) -> String {
    format!("{game}-asked")
}

/// Whether the player has answered the question, or made it needless by starting the course.
pub(super) fn was_asked(game: &str, store: &Store) -> bool {
    let settings = store.settings();
    settings.get(&asked_key(game)).is_some() || Progress::of(settings).has_begun(game)
}

impl<B: Playable> Table<B> {
    pub(super) fn asks_newcomer(&self) -> bool {
        self.is_newcomer && !self.was_asked && !self.session.has_begun()
    }

    pub(super) fn welcome(&mut self, knows_the_game: bool, store: &Store) -> Option<AppAction> {
        self.was_asked = true;
        store.set_setting(&asked_key(B::Game::NAME), "yes");
        let first = Course::of(B::Game::NAME)?.lessons.first().filter(|_| !knows_the_game)?;
        Some(AppAction::Go(Place::lesson(B::Game::NAME, first)))
    }

    /// Looks for an offer once, as the game on the table ends. That must have been saved.
    pub(super) fn update_level_offer(&mut self, store: &Store) {
        if self.session.record().ending().is_none() || B::Game::LEVELS.is_empty() {
            self.level_offer = None;
        } else if self.level_offer.is_none() {
            let ids = store.archive().lately_finished(B::Game::NAME, 2);
            let is_latest = ids.last() == Some(&self.session.id());
            self.level_offer = Some(match &Vec::from_iter(store.archive().saves(ids))[..] {
                [earlier, last] if is_latest => LevelOffer::after::<B::Game>([earlier, last]),
                _ => None,
            });
        }
    }

    pub(super) fn change_level(&mut self, level: u8, env: &Env, store: &Store) {
        let mut lineup = self.lineup.clone();
        let at_level =
            |player| if player == Player::Person { player } else { Player::Computer(level) };
        lineup.players = self.session.players().map(at_level);
        lineup.adapts = false;
        self.choose(lineup, store);
        self.deal(None, env, store);
    }
}
