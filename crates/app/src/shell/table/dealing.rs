//! Starting a game whose deal or opening has to be worked out first. The one in progress stays until then.

use itsutsu_kit::{Fault, Game, Message, Player, Record, Session, say};
use itsutsu_store::Store;

use super::{AnyTable, Table};
use crate::boards::Board;
use crate::canvas::Env;
use crate::errands::{Deal, DrawOpening};
use crate::platform::Task;

/// Who is to play a new game.
#[derive(Clone)]
pub(super) struct Seating {
    pub players: [Player; 2],
    /// Whether the computer's level is picked to suit the player.
    pub adapts: bool,
    /// What to say as it begins.
    pub notice: Option<Message>,
}

pub(super) struct Dealing<G: Game> {
    task: Option<Task<Result<Record<G>, Fault>>>,
    seating: Seating,
}

impl<B: Board> Table<B> {
    pub(super) fn same_seating(&self) -> Seating {
        Seating {
            players: self.session.players(),
            adapts: self.session.is_adaptive(),
            notice: None,
        }
    }

    /// Begins at once if dealing takes no time, so that a click in the same frame is for the new game.
    pub(super) fn deal(
        &mut self,
        rules: <B::Game as Game>::Rules,
        seating: Seating,
        env: &Env,
        store: &Store,
    ) {
        let deal = Deal::<B::Game>::new(&rules, self.rng.next_u64());
        if B::DEALS_SLOWLY {
            self.dealing = Some(Dealing { task: Some(Task::errand(&env.ctx, deal)), seating });
        } else {
            self.seat(deal.make(), seating, store);
        }
    }

    pub(super) fn draw_opening(&mut self, env: &Env) {
        let draw =
            DrawOpening { rules_of: self.session.record().clone(), seed: self.rng.next_u64() };
        self.dealing = Some(Dealing {
            task: Some(Task::errand(&env.ctx, draw)),
            seating: self.same_seating(),
        });
    }

    pub(super) fn take_deal(&mut self, store: &Store) {
        let Some(mut dealing) = self.dealing.take() else { return };
        match Task::finished(&mut dealing.task) {
            Some(record) => self.seat(record, dealing.seating, store),
            None if dealing.task.is_some() => self.dealing = Some(dealing),
            None => self.tell(say!("deal-failed")),
        }
    }

    pub(super) fn seat(
        &mut self,
        record: Result<Record<B::Game>, Fault>,
        seating: Seating,
        store: &Store,
    ) {
        let rng = self.rng.fork();
        match record.and_then(|record| Session::new(record, seating.players, rng)) {
            Ok(mut next) => {
                if seating.adapts {
                    // The game that has just ended counts too.
                    self.leave(store, self.now);
                    next.adapt(&store.archive().career::<B::Game>());
                }
                self.begin(next, store);
                if let Some(notice) = seating.notice {
                    self.tell(notice);
                }
            }
            Err(fault) => self.tell(fault.message()),
        }
    }
}
