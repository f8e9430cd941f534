//! What the server answers over HTTP.

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use itsutsu_online::{LONGEST_REPLY, LONGEST_REQUEST, Token};
use tower_http::services::ServeDir;

use crate::lobby::Lobby;
use crate::socket;

/// The library's usual buffer would be nearly all of a game's memory.
const READ_BUFFER: usize = 512;
const NO_SITE: &str = "This Itsutsu server has no browser version. Paste your link into the app, under \"Play a friend\".\n\
    この五つのサーバーにはブラウザ版がありません。アプリの「友だちと対局」にリンクを貼り付けてください。\n";

pub fn all(lobby: Arc<Lobby>, site: Option<PathBuf>) -> Router {
    let routes = Router::new().route("/health", get(health)).route("/rooms/{room}", get(enter));
    let routes = match site {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route("/", get(NO_SITE)),
    };
    routes.with_state(lobby)
}

async fn health(State(lobby): State<Arc<Lobby>>) -> (StatusCode, &'static str) {
    match lobby.disk.is_well().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "The rooms cannot be written.\n"),
    }
}

async fn enter(
    State(lobby): State<Arc<Lobby>>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_origin(&headers) {
        return (StatusCode::FORBIDDEN, "Only this server's own pages may connect.\n")
            .into_response();
    }
    let Ok(room) = Token::try_from(room) else {
        return (StatusCode::NOT_FOUND, "That is no room's ID.\n").into_response();
    };
    let Ok(permit) = lobby.sockets.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The server is full.\n").into_response();
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(LONGEST_REPLY)
        .max_message_size(LONGEST_REQUEST)
        .max_frame_size(LONGEST_REQUEST);
    upgrade.on_upgrade(move |socket| async move {
        socket::attend(socket, room, &lobby).await;
        drop(permit);
    })
}

/// A browser says which site's page is connecting. Other programs say nothing, and could say anything.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    origin.zip(host).is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host))
}
