//! Words as data: an ID from the catalogues and its arguments, translated only when shown.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Builds a [`Message`]: `say!("place-taken", place = "d4")`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Builds a [`Fault`] from the same arguments as [`say!`].
#[macro_export]
macro_rules! fault {
    ($($message:tt)*) => { $crate::Fault::from($crate::say!($($message)*)) };
}

/// Something to tell the player, in no language yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: String,
    #[serde(deserialize_with = "crate::wire::arguments")]
    pub args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u32> for Arg {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u8> for Arg {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The request is at fault, rather than its input.
    Usage,
    /// The input is a sound game, of a kind that we do not play.
    Skipped,
    /// The input is at fault, or something could not be done.
    Refused,
}

/// Why something was refused, and where in the input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub cause: Message,
    /// Counted from 1.
    pub line: Option<usize>,
    /// Counted from 1.
    pub move_number: Option<usize>,
}

impl Fault {
    /// Names the line, unless a more exact one is already known.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    #[must_use]
    pub fn at_move(mut self, number: usize) -> Self {
        self.move_number = Some(number);
        self
    }

    /// Its kind goes with its cause. The catalogues name each kind's messages alike.
    pub fn kind(&self) -> FaultKind {
        let mut innermost = &self.cause;
        while let Some((_, Arg::Message(cause))) =
            innermost.args.iter().find(|arg| arg.0 == "cause")
        {
            innermost = cause;
        }
        if self.cause.id.starts_with("option-") {
            FaultKind::Usage
        } else if innermost.id.starts_with("skipped-") {
            FaultKind::Skipped
        } else {
            FaultKind::Refused
        }
    }

    pub fn is_bad_usage(&self) -> bool {
        self.kind() == FaultKind::Usage
    }

    pub fn is_skip(&self) -> bool {
        self.kind() == FaultKind::Skipped
    }

    /// Names the game, counted from 1, in a file of many.
    #[must_use]
    pub fn in_game(self, number: usize) -> Self {
        let cause = say!("at-game", number = number, cause = Self { line: None, ..self }.message());
        Self { cause, line: self.line, move_number: None }
    }

    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        say!("in-file", file = name, cause = self.message()).into()
    }

    /// The place and the cause as one sentence.
    pub fn message(&self) -> Message {
        let mut message = self.cause.clone();
        if let Some(number) = self.move_number {
            message = say!("at-move", number = number, cause = message);
        }
        if let Some(line) = self.line {
            message = say!("at-line", line = line, cause = message);
        }
        message
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { cause, line: None, move_number: None }
    }
}

/// The ID and the arguments, for programmers. Players are shown a translation.
impl fmt::Display for Message {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        write!(output, "{}", self.id)?;
        for (name, value) in &self.args {
            match value {
                Arg::Number(number) => write!(output, " {name}={number}")?,
                Arg::Text(text) => write!(output, " {name}={text:?}")?,
                Arg::Message(message) => write!(output, " {name}=({message})")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(output)
    }
}

impl std::error::Error for Fault {}
