//! Runs the real binary.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Arguments are separated by spaces; an underscore stands for a space within one.
pub fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_itsutsu"));
    command.args(arguments.split_whitespace().map(|argument| argument.replace('_', " ")));
    command
        .current_dir(home)
        .env("ITSUTSU_HOME", home)
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_in(home: &Path, arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command(home, arguments).spawn().unwrap();
    // A run that refuses its arguments has no use for its input.
    child.stdin.take().unwrap().write_all(stdin.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, stdin)
}

pub fn one(arguments: &str) -> Value {
    let run = run(&format!("{arguments} --json"), "");
    assert_eq!((run.status, run.json().len()), (0, 1), "{arguments}: {}{}", run.stdout, run.stderr);
    run.json().remove(0)
}
