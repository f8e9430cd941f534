//! Being in a room: a connection whose news keeps the player's ticket and records up to date.

use itsutsu_kit::Fault;
use itsutsu_online::{Hello, Link};
use itsutsu_store::Store;

use crate::{Connection, News, Ticket, Wake};

pub struct Visit {
    pub connection: Connection,
    ticket: Ticket,
    /// As it was last stored.
    stored: Ticket,
    is_peek: bool,
}

impl Visit {
    /// `way` is the ticket's link, unless the server is better reached by another address.
    pub fn enter(ticket: Ticket, way: Link, wake: Wake) -> Self {
        let connection = Connection::new(way, ticket.hello(), wake);
        Self { connection, stored: ticket.clone(), ticket, is_peek: false }
    }

    /// Only to see how things stand. The others are not told that the player is there.
    pub fn peek(ticket: Ticket, way: Link, wake: Wake) -> Self {
        let connection = Connection::new(way, Hello::default(), wake);
        Self { connection, stored: ticket.clone(), ticket, is_peek: true }
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    /// As [`Connection::poll`].
    pub fn poll(&mut self, store: &Store) -> Result<Option<News>, Fault> {
        let news = self.connection.poll()?;
        let client = self.connection.client();
        let Some(room) =
            client.room().filter(|_| matches!(news, Some(News::Deed(_) | News::CaughtUp)))
        else {
            return Ok(news);
        };
        if !self.is_peek {
            self.ticket.seat(client.you());
        }
        self.ticket.keep_game(room, store);
        if client.is_up_to_date() {
            self.ticket.note(room);
            if self.ticket != self.stored {
                self.ticket.keep_soon(store);
                self.stored = self.ticket.clone();
            }
        }
        Ok(news)
    }
}
