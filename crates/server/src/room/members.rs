//! The sockets that are in a room, and so who is there.

use axum::extract::ws::Utf8Bytes;
use itsutsu_online::{Player, Refusal, Reply};
use tokio::sync::mpsc;
use tokio::time::Instant;

use crate::socket::pack;

const MOST_SPECTATORS: usize = 50;
/// Past this, a player's oldest connection gives way. It may well be dead.
const MOST_FOR_A_SEAT: usize = 3;

struct Member {
    id: u64,
    player: Option<Player>,
    outbox: mpsc::Sender<Utf8Bytes>,
}

#[derive(Default)]
pub struct Members {
    all: Vec<Member>,
    joined: u64,
    /// Since when each player has had no connection.
    gone_since: Vec<Option<Instant>>,
}

impl Members {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Returns its ID.
    pub fn admit(
        &mut self,
        player: Option<Player>,
        outbox: mpsc::Sender<Utf8Bytes>,
    ) -> Result<u64, Refusal> {
        let alike: Vec<_> =
            self.all.iter().filter(|it| it.player == player).map(|it| it.id).collect();
        if player.is_none() && alike.len() >= MOST_SPECTATORS {
            return Err(Refusal::RoomFull);
        } else if player.is_some() && alike.len() >= MOST_FOR_A_SEAT {
            self.remove(alike[0]);
        }
        self.joined += 1;
        self.all.push(Member { id: self.joined, player, outbox });
        Ok(self.joined)
    }

    pub fn remove(&mut self, id: u64) {
        self.all.retain(|member| member.id != id);
    }

    /// `None` for a spectator.
    pub fn player(&self, id: u64) -> Option<Player> {
        self.all.iter().find(|member| member.id == id)?.player
    }

    pub fn gone_since(&self, player: Player) -> Option<Instant> {
        *self.gone_since.get(player.index())?
    }

    /// Returns whether any of so many players has come or gone.
    pub fn call_the_roll(&mut self, players: usize) -> bool {
        let mut has_changed = players != self.gone_since.len();
        self.gone_since.resize(players, None);
        for (player, since) in (0..).map(Player).zip(&mut self.gone_since) {
            let is_here = self.all.iter().any(|member| member.player == Some(player));
            if is_here == since.is_some() {
                *since = (!is_here).then(Instant::now);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Tells one member, or all. It never waits: a member that is not reading is dropped.
    pub fn tell(&mut self, reply: &Reply, only: Option<u64>) {
        let text = pack(reply);
        let is_spared = |member: &Member| only.is_some_and(|id| id != member.id);
        self.all.retain(|member| is_spared(member) || member.outbox.try_send(text.clone()).is_ok());
    }
}
