//! One client's connection. Whatever it sends or fails to read costs only this task.

use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use itsutsu_online::{Hello, Refusal, Reply, Request, Token};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::lobby::Lobby;
use crate::room::{Asking, Command};

/// For a hello, and for a client to take what it is sent.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this much silence a client is pinged, and after as much again it is dropped.
const QUIET: Duration = Duration::from_secs(20);
/// For a refusal to leave. Closing a socket that has unread input throws away what it has not yet sent.
const LINGER: Duration = Duration::from_secs(1);
/// A client that falls this many messages behind is dropped by its room. It can come back and catch up.
const OUTBOX: usize = 32;

pub fn pack(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("a reply has only string keys").into()
}

pub async fn attend(mut socket: WebSocket, room: Token, lobby: &Lobby) {
    let refusal = converse(&mut socket, room, lobby).await.err().flatten();
    if let Some(refusal) = refusal {
        send(&mut socket, Message::Text(pack(&Reply::Refused(refusal)))).await.ok();
    }
    send(&mut socket, Message::Close(None)).await.ok();
    if refusal.is_some() {
        sleep(LINGER).await;
    }
}

/// Why a connection ends, if there is anything to tell the client.
type Parting = Option<Refusal>;

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Parting> {
    timeout(PATIENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
}

/// `None` for a frame that is not the client's own message.
fn text_of(heard: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, Parting> {
    match heard.ok_or(None)? {
        Ok(Message::Text(text)) => Ok(Some(text)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Close(_)) => Err(None),
        Ok(Message::Binary(_)) => Err(Some(Refusal::Malformed)),
        Err(error) => Err(Some(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Refusal::TooLong,
            _ => Refusal::Malformed,
        })),
    }
}

async fn converse(socket: &mut WebSocket, room: Token, lobby: &Lobby) -> Result<(), Parting> {
    let first = timeout(PATIENCE, socket.recv()).await.map_err(|_| None)?;
    let hello = Hello::read(&text_of(first)?.ok_or(Refusal::Malformed)?)?;
    let (outbox, mut replies) = mpsc::channel(OUTBOX);
    let member = lobby.join(room, hello, outbox).await?;
    let mut rate = Rate { since: Instant::now(), count: 0 };
    let mut heard_at = Instant::now();
    let mut has_pinged = false;
    loop {
        tokio::select! {
            reply = replies.recv() => send(socket, Message::Text(reply.ok_or(None)?)).await?,
            heard = socket.recv() => {
                heard_at = Instant::now();
                has_pinged = false;
                let text = text_of(heard)?;
                rate.count(heard_at, lobby.limits.messages)?;
                match text.map(|text| serde_json::from_str(&text)) {
                    Some(Ok(Request::Ping)) => send(socket, Message::Text(pack(&Reply::Pong))).await?,
                    Some(Ok(request)) => {
                        let asking = Asking { member: member.id, request, at: heard_at };
                        member.room.send(Command::Ask(Box::new(asking))).await.map_err(|_| None)?;
                    }
                    Some(Err(_)) => return Err(Some(Refusal::Malformed)),
                    None => {}
                }
            }
            () = sleep_until(heard_at + if has_pinged { 2 * QUIET } else { QUIET }) => {
                if std::mem::replace(&mut has_pinged, true) {
                    return Err(None);
                }
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

/// How many frames have come in the second `since` then.
struct Rate {
    since: Instant,
    count: u32,
}

impl Rate {
    fn count(&mut self, now: Instant, most: u32) -> Result<(), Refusal> {
        if now - self.since >= Duration::from_secs(1) {
            *self = Self { since: now, count: 0 };
        }
        self.count += 1;
        if self.count > most { Err(Refusal::TooFast) } else { Ok(()) }
    }
}
