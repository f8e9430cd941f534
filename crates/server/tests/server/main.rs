//! A real server on loopback, and clients good and bad.

mod games;
mod guards;
mod network;

use itsutsu_client::Bot;
use itsutsu_server::{Running, Server};
use tempfile::TempDir;

struct Rig {
    url: String,
    /// It stops before its folder goes.
    _server: Running,
    folder: TempDir,
}

impl Rig {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(change: impl FnOnce(&mut Server)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Server::bind("127.0.0.1:0", folder.path()).unwrap();
        change(&mut server);
        Self { url: format!("http://{}", server.address()), _server: server.spawn(), folder }
    }

    fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }
}

fn play([host, guest]: &mut [Bot; 2], moves: &str) {
    for text in moves.split_whitespace() {
        let (mover, other) =
            if host.is_to_move() { (&mut *host, &mut *guest) } else { (&mut *guest, &mut *host) };
        mover.play(text);
        other.catch_up_with(mover);
    }
}
