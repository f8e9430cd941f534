//! Finds out whose move it is in the player's unfinished games. With none, it connects to nothing.

use itsutsu_client::{News, Standing, Ticket, Visit};
use itsutsu_kit::{Message, say};
use itsutsu_store::Store;

use super::{describe, waker, way_to};
use crate::canvas::Env;

/// Any more are shown as they stood when they were last opened.
const MOST_WATCHED: usize = 12;

pub struct Lookout {
    tickets: Vec<Ticket>,
    peeks: Vec<Visit>,
}

/// What Home says of them.
#[derive(Clone)]
pub struct Summary {
    pub says: Message,
    /// Whether it is the player's move.
    pub is_pressing: bool,
}

impl Lookout {
    pub fn new(env: &Env, store: &Store) -> Self {
        let tickets = Ticket::all(store);
        let peek = |ticket: &Ticket| {
            Some(Visit::peek(ticket.clone(), way_to(ticket, env).ok()??, waker(env)))
        };
        let open = tickets.iter().filter(|ticket| ticket.standing.is_open());
        Self { peeks: open.filter_map(peek).take(MOST_WATCHED).collect(), tickets }
    }

    /// They keep their order while they are on show.
    pub fn tickets(&self) -> &[Ticket] {
        &self.tickets
    }

    /// A server that cannot be reached is not tried again. The room says why, if it is opened.
    pub fn update(&mut self, env: &Env, store: &Store) {
        self.peeks.retain_mut(|peek| {
            loop {
                match peek.poll(store) {
                    Err(_) | Ok(Some(News::Unreachable(_))) => return false,
                    Ok(Some(_)) => {}
                    Ok(None) => return true,
                }
            }
        });
        for peek in &self.peeks {
            env.ctx.request_repaint_after(peek.connection.patience());
            if let Some(own) = self.tickets.iter_mut().find(|own| own.link == peek.ticket().link) {
                own.clone_from(peek.ticket());
            }
        }
    }

    pub fn summary(&self) -> Option<Summary> {
        let first = self
            .tickets
            .iter()
            .min_by_key(|ticket| ticket.standing)
            .filter(|ticket| ticket.standing.is_open())?;
        let is_pressing = first.standing <= Standing::Racing;
        let count =
            self.tickets.iter().filter(|ticket| ticket.standing == Standing::YourMove).count();
        let says =
            if count > 1 { say!("friends-your-moves", count = count) } else { describe(first) };
        Some(Summary { says, is_pressing })
    }
}
