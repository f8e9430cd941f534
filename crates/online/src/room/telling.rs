//! What the window and the terminal both say of a room.

use itsutsu_kit::{Message, Named, Side, Verdict, say};

use crate::{Act, Deed, LaneState, Offer, Player, Room};

impl Player {
    /// Those who gave no name are numbered.
    pub fn known_as(self, name: &str) -> Message {
        match name {
            "" => say!("player-number", number = self.index() + 1),
            name => say!("verbatim", text = name),
        }
    }
}

impl Room {
    pub fn given_name(&self, player: Player) -> &str {
        self.names.get(player.index()).map_or("", String::as_str)
    }

    pub fn name(&self, player: Player) -> Message {
        player.known_as(self.given_name(player))
    }

    /// The question that `by` asks with an offer.
    pub fn question(&self, by: Player, offer: Offer) -> Message {
        Message::new(format!("room-offers-{}", offer.name())).with("name", self.name(by))
    }

    /// What the board does not show of a deed that has just been applied.
    pub fn remark_on(&self, &Deed { by, ref act, .. }: &Deed) -> Option<Message> {
        let name = self.name(by);
        Some(match *act {
            Act::Sit(_) if by != Player::HOST => say!("room-joined", name = name),
            Act::Greet(greeting) => {
                say!(
                    "room-says",
                    name = name,
                    text = Message::new(format!("greeting-{}", greeting.name()))
                )
            }
            Act::Move(_) if let Some(duel) = self.duel().filter(|duel| duel.has_swapped()) => {
                let black = self.players().find(|&player| duel.side(player) == Side::Black)?;
                say!("room-swapped", name = self.name(black))
            }
            Act::Decline(_) if self.duel()?.was_withdrawn() => say!("room-withdrawn", name = name),
            Act::Decline(_) => say!("room-declined", name = name),
            Act::Offer(Offer::Takeback) if self.has_just_turned() => say!("room-taken-back"),
            Act::Offer(Offer::Rematch) if self.has_just_turned() => {
                say!("room-game", number = self.round())
            }
            Act::Run { .. } | Act::Resign => match self.race()?.lane(by)?.state() {
                LaneState::Running => return None,
                LaneState::Finished(1) => say!("race-won", name = name),
                LaneState::Finished(_) => say!("race-finished", name = name),
                LaneState::Out => say!("race-is-out", name = name),
            },
            _ => return None,
        })
    }

    /// How a game for two has ended, as `you` are told it.
    pub fn headline(&self, you: Option<Player>) -> Option<Message> {
        let duel = self.duel()?;
        if duel.is_aborted() {
            return Some(say!("room-aborted"));
        }
        let Verdict::Win(seat) = duel.verdict()? else { return Some(say!("draw")) };
        Some(match you {
            Some(you) if you == duel.player(seat) => say!("you-win"),
            Some(_) => say!("you-lose"),
            None => say!("room-wins", name = self.name(duel.player(seat))),
        })
    }

    /// That of a series of games for two, with the host first.
    pub fn score(&self) -> Option<Message> {
        let duel = self.duel()?;
        let both = [Player::HOST, Player::GUEST];
        let [own, theirs] =
            both.map(|player| (f64::from(duel.half_points(player)) / 2.0).to_string());
        let [first, second] = both.map(|player| self.name(player));
        Some(say!("running-score", first = first, own = own, theirs = theirs, second = second))
    }

    /// How far a racer has got.
    pub fn progress(&self, player: Player) -> Option<Message> {
        let lane = self.race()?.lane(player)?;
        Some(match lane.state() {
            LaneState::Running => say!("race-percent", percent = lane.percent()),
            LaneState::Out => say!("race-out"),
            LaneState::Finished(place) => {
                say!(
                    "race-place",
                    place = place,
                    seconds = format!("{:.1}", lane.time().as_secs_f32())
                )
            }
        })
    }
}
