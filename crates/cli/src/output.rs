//! Results and errors, for people or as JSON, and the exit status that follows from them.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use itsutsu_files::Losses;
use itsutsu_kit::{Facts, Fault, Game, Message, Record, facts, fault};
use itsutsu_words::Words;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

pub struct Output {
    pub words: Words,
    json: bool,
    status: u8,
    closed: bool,
}

impl Output {
    pub fn new(words: Words, json: bool) -> Self {
        Self { words, json, status: 0, closed: false }
    }

    /// Whether anyone is still reading; `head` soon is not.
    pub fn is_open(&self) -> bool {
        !self.closed
    }

    pub fn result(&mut self, facts: Facts, for_people: impl FnOnce(&Words, &Facts) -> String) {
        let text = if self.json { inert_json(facts) } else { for_people(&self.words, &facts) };
        self.line(&text);
    }

    pub fn error(&mut self, fault: &Fault) {
        let usage = fault.is_bad_usage();
        self.status = self.status.max(if usage { BAD_USAGE } else { BAD_INPUT });
        if self.json && !usage {
            self.result(facts! { "error": self.words.fault(fault) }, |_, _| String::new());
        } else {
            self.warn(&fault.message());
        }
    }

    pub fn warn(&self, message: &Message) {
        // With standard error gone too, there is nobody left to tell.
        writeln!(std::io::stderr(), "itsutsu: {}", self.words.say(message)).ok();
    }

    /// Tells how a game was read.
    pub fn remark_on<G: Game>(&self, record: &Record<G>) {
        for remark in record.remarks() {
            self.warn(&remark);
        }
    }

    /// Tells what the file at `path` could not keep, if anything.
    pub fn report_losses(&self, losses: &Losses, path: &Path) {
        if let Some(cause) = losses.message() {
            self.warn(&Fault::from(cause).in_file(&path.display().to_string()).message());
        }
    }

    pub fn say(&mut self, message: &Message) {
        self.line(&self.words.say(message));
    }

    pub fn line(&mut self, text: &str) {
        self.write(&format!("{text}\n"));
    }

    pub fn write(&mut self, text: &str) {
        let mut stdout = std::io::stdout().lock();
        if self.is_open()
            && let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())
        {
            self.closed = true;
            if error.kind() != ErrorKind::BrokenPipe {
                self.status = self.status.max(BAD_INPUT);
                self.warn(&fault!("cannot-write-output", cause = error.to_string()).message());
            }
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        self.status.into()
    }
}

/// JSON need not escape the control characters above ASCII, but some terminals obey them.
fn inert_json(facts: Facts) -> String {
    let json = serde_json::Value::from(facts).to_string();
    if !json.contains(char::is_control) {
        return json;
    }
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    json.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_escapes_every_control_character() {
        let json = inert_json(facts! { "name": "\u{1b}\u{7f}\u{9b}歩" });
        assert_eq!(json, r#"{"name":"\u001b\u007f\u009b歩"}"#);
    }
}
