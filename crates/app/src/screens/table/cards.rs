//! What the players' cards say at a table.

use itsutsu_kit::{Game, Named, Player, Seat, say};
use itsutsu_words::{points, seat_name};

use super::Table;
use crate::canvas::Env;
use crate::screens::cards::Card;
use crate::screens::games::Playable;

impl<B: Playable> Table<B> {
    pub(super) fn cards(&self, env: &Env) -> [Card; 2] {
        Seat::BOTH.map(|seat| self.card(env, seat))
    }

    fn card(&self, env: &Env, seat: Seat) -> Card {
        let (session, game) = (&self.session, self.on_show().game());
        // In a timed game it matters more whose clock is running than whose turn is on show.
        let running = session.running_clock().filter(|_| session.terms().clock.is_some());
        let is_to_move = running.or(self.on_show().status().seat()) == Some(seat);
        let is_thinking = session.players()[seat as usize] != Player::Person
            && session.is_busy()
            && !session.is_paused();
        Card {
            name: self.name_on_card(env, seat),
            side: game.side(seat),
            token: B::token,
            score: B::score(game.view(), game.side(seat)),
            time_left: session.time_left(seat),
            time_used: Some(session.clocks()[seat as usize]),
            is_to_move,
            state: is_to_move.then_some(if is_thinking { "thinking" } else { "to-move" }),
        }
    }

    /// With the player's points, in the later games of a series. Once a game is over its result has the score.
    fn name_on_card(&self, env: &Env, seat: Seat) -> String {
        let session = &self.session;
        let record = self.session.record();
        let players = session.players();
        let pairing = session.pairing();
        let named = record.tags.get(record.game().side(seat).name());
        let name = match named
            .filter(|_| session.is_imported() && players[seat as usize] == Player::Person)
        {
            Some(name) => say!("verbatim", text = name),
            None => seat_name(players, &pairing, seat),
        };
        let has_score = session.is_between_people()
            && pairing.half_points != [0, 0]
            && record.ending().is_none();
        let score = points(pairing.half_points[seat as usize]);
        env.words.say(&if has_score {
            say!("name-and-points", name = name, points = score)
        } else {
            name
        })
    }
}
