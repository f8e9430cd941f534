//! `itsutsu serve`, on loopback.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Child;

use crate::binary::command;

/// Dropping it kills it.
pub struct Server {
    pub url: String,
    child: Child,
}

impl Server {
    /// `None` if it could not listen. Port 0 is any that is free.
    pub fn start(home: &Path, address: &str) -> Option<Self> {
        let mut child = command(home, &format!("serve --json --listen {address}")).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut server = Self { url: String::new(), child };
        server.url =
            serde_json::from_str::<serde_json::Value>(&line).unwrap()["url"].as_str()?.to_owned();
        Some(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
