//! What the trainers and benchmarks share.

pub mod course;
mod fitting;
mod floats;
mod table;

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

pub use fitting::{Adam, noise, sigmoid};
pub use floats::Floats;
pub use table::{Table, TableSettings};

/// Runs a program on a short input. Returns what it printed, and its seconds.
pub fn timed_output(command: &mut Command, input: &str) -> io::Result<(String, f64)> {
    let began = Instant::now();
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input.as_bytes()))?;
    let output = child.wait_with_output()?;
    match output.status.success() {
        true => Ok((
            String::from_utf8_lossy(&output.stdout).into_owned(),
            began.elapsed().as_secs_f64(),
        )),
        false => Err(io::Error::other(format!(
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        ))),
    }
}
