//! The real program's stored data, under faults.

mod kills;
mod server_kills;
mod surroundings;

use std::path::Path;

use serde_json::Value;

use crate::binary::{command, run_in};

const RESUME: &str = "play gomoku --text";
const NEW_GAME: &str = "play gomoku --text --black person --white person";

fn quiet_moves(count: usize) -> Vec<String> {
    (0..count).map(itsutsu_client::quiet_gomoku_move).collect()
}

/// The moves of each game that the program finds when it next starts, the latest first. It must find no trouble.
fn stored(home: &Path) -> Vec<Vec<String>> {
    let run = run_in(home, "backup stored.jsonl", "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    let moves = |line: &str| {
        let save: Value = serde_json::from_str(
            serde_json::from_str::<Value>(line).unwrap()["game"]["save"].as_str()?,
        )
        .unwrap();
        Some(
            save["steps"]
                .as_array()?
                .iter()
                .map(|step| step[0].as_str().unwrap().to_owned())
                .collect(),
        )
    };
    let games = std::fs::read_to_string(home.join("stored.jsonl")).unwrap();
    games.lines().filter_map(moves).filter(|moves: &Vec<_>| !moves.is_empty()).collect()
}
