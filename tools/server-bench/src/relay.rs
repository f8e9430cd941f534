//! The least that a server could do on the same libraries: pass each message to the room's other socket.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use axum::extract::ws::WebSocket;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;

/// The first socket of each room, until the second comes.
type Waiting = Arc<Mutex<HashMap<String, WebSocket>>>;

pub async fn serve() -> Result<()> {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?);
    let routes = Router::new().route("/rooms/{room}", get(enter)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await?)
}

async fn enter(
    State(waiting): State<Waiting>,
    Path(room): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.read_buffer_size(512).write_buffer_size(0).on_upgrade(async move |socket| {
        let other = waiting.lock().expect("nothing panics").remove(&room);
        match other {
            Some(other) => drop(relay(socket, other).await),
            None => drop(waiting.lock().expect("nothing panics").insert(room, socket)),
        }
    })
}

async fn relay(mut one: WebSocket, mut two: WebSocket) -> Option<()> {
    loop {
        tokio::select! {
            message = one.recv() => two.send(message?.ok()?).await.ok()?,
            message = two.recv() => one.send(message?.ok()?).await.ok()?,
        }
    }
}
