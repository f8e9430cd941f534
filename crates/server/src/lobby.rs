//! Finds a room's task, or starts it. A room has at most one, which ends when nobody needs it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::ws::Utf8Bytes;
use itsutsu_online::{Hello, Refusal, Token};
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::Limits;
use crate::disk::Disk;
use crate::room::{self, Arrival, Command};

/// A socket waits, and reads no more, while its room has this many commands to see to.
const INBOX: usize = 16;

type Rooms = Arc<Mutex<HashMap<Token, mpsc::Sender<Command>>>>;

pub struct Lobby {
    pub disk: Disk,
    pub limits: Limits,
    pub sockets: Arc<Semaphore>,
    rooms: Rooms,
}

/// A socket's place in a room. Dropping it leaves.
pub struct Member {
    pub id: u64,
    pub room: mpsc::Sender<Command>,
}

impl Drop for Member {
    fn drop(&mut self) {
        let (room, id) = (self.room.clone(), self.id);
        tokio::spawn(async move { room.send(Command::Leave(id)).await.ok() });
    }
}

impl Lobby {
    pub fn new(disk: Disk, limits: Limits) -> Arc<Self> {
        let sockets = Arc::new(Semaphore::new(limits.sockets));
        Arc::new(Self { disk, limits, sockets, rooms: Rooms::default() })
    }

    /// With no refusal, the room was just closing or its disk failed, and the client should try again.
    pub async fn join(
        &self,
        id: Token,
        hello: Hello,
        outbox: mpsc::Sender<Utf8Bytes>,
    ) -> Result<Member, Option<Refusal>> {
        let room = self.task_of(id);
        let (answer, answered) = oneshot::channel();
        room.send(Command::Join(Box::new(Arrival { hello, outbox, answer })))
            .await
            .map_err(|_| None)?;
        let id = answered.await.map_err(|_| None)??;
        Ok(Member { id, room })
    }

    fn task_of(&self, id: Token) -> mpsc::Sender<Command> {
        let mut rooms = self.rooms.lock().unwrap_or_else(PoisonError::into_inner);
        let start = || {
            let (sender, inbox) = mpsc::channel(INBOX);
            let listing = Listing { rooms: self.rooms.clone(), id: id.clone() };
            let (disk, limits) = (self.disk.clone(), self.limits);
            tokio::spawn(async move {
                room::run(listing.id.clone(), inbox, disk, limits).await;
                drop(listing);
            });
            sender
        };
        rooms.entry(id.clone()).or_insert_with(start).clone()
    }
}

/// Takes a room off the list as its task ends, even by a panic.
struct Listing {
    rooms: Rooms,
    id: Token,
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.id);
    }
}
