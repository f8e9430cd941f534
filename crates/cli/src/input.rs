//! Turning INPUT and flags into text and options.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use itsutsu_kit::text::normalise;
use itsutsu_kit::{Fault, Formats, Item, Options, fault};

use crate::args::RuleFlags;

const MOST_MEBIBYTES: u32 = 32;

pub struct Input {
    /// `None` for text given on the command line.
    file: Option<String>,
    pub text: String,
}

impl Input {
    /// `argument` is a file, `-` for standard input, or the text itself.
    pub fn open(argument: &str) -> Result<Self, Fault> {
        let unreadable =
            |error: std::io::Error| fault!("input-unreadable", cause = error.to_string());
        let (name, text) = match argument {
            "-" => ("stdin", read_text(std::io::stdin().lock())),
            _ if Path::new(argument).exists() && !is_only_dots(argument) => {
                (argument, File::open(argument).map_err(unreadable).and_then(read_text))
            }
            _ if looks_like_flag(argument) => {
                return Err(fault!("option-unknown-flag", option = argument));
            }
            _ if looks_like_path(argument) => (argument, Err(fault!("input-no-such-file"))),
            _ => return Ok(Self { file: None, text: argument.to_owned() }),
        };
        let mut input = Self { file: Some(name.to_owned()), text: String::new() };
        input.text = text
            .and_then(|text| if text.is_empty() { Err(fault!("input-empty")) } else { Ok(text) })
            .map_err(|fault| input.blame(fault))?;
        Ok(input)
    }

    /// Hands each position or game to `each`, until that returns false.
    pub fn read<G: Formats>(
        &self,
        options: &Options,
        mut each: impl FnMut(Result<Item<G>, Fault>) -> bool,
    ) {
        itsutsu_kit::read(&self.text, options, |item| {
            each(item.map_err(|fault| self.blame(fault)))
        });
    }

    /// Names the file in a fault. A single line of text needs no line number.
    pub fn blame(&self, fault: Fault) -> Fault {
        match &self.file {
            Some(file) => fault!("in-file", file = file.as_str(), cause = fault.message()),
            None if self.text.trim().contains('\n') => fault,
            None => Fault { line: None, ..fault },
        }
    }
}

/// The options that `flags` give, once `G` has accepted them.
pub fn options<G: Formats>(flags: &RuleFlags) -> Result<Options, Fault> {
    let mut options = Options::default();
    for (name, value) in flags.given() {
        check_option::<G>(name)?;
        if name == "layout"
            && (Path::new(value).is_file() || looks_like_path(value) || value == "-")
        {
            let input = Input::open(value)?;
            options
                .set(name, G::option_from_file(&input.text).map_err(|fault| input.blame(fault))?);
        } else {
            options.set(name, normalise(value));
        }
    }
    G::parse_rules(&options)?;
    Ok(options)
}

pub fn check_option<G: Formats>(name: &str) -> Result<(), Fault> {
    match G::OPTIONS.contains(&name) {
        true => Ok(()),
        false => Err(fault!("option-not-for-game", game = G::NAME, option = name)),
    }
}

/// An Othello board also starts with hyphens, but has no letters other than its discs'.
fn looks_like_flag(argument: &str) -> bool {
    argument.starts_with('-')
        && argument.len() < 16
        && argument.contains(|c: char| c.is_ascii_lowercase() && !"xo".contains(c))
}

/// Whether it ends in an extension or starts as a path does, as no position or move list does.
fn looks_like_path(argument: &str) -> bool {
    let is_extension = |end: &str| {
        (2..=6).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let has_extension =
        argument.rsplit_once('.').is_some_and(|(_, end)| is_extension(end) && end != "pass");
    let starts_as_path = ["/", "./", "../", "~/"].iter().any(|start| argument.starts_with(start));
    !argument.contains(['\n', '*'])
        && (has_extension || (starts_as_path && !is_only_dots(argument)))
}

/// `../..` is a folder, but also an empty minefield.
fn is_only_dots(argument: &str) -> bool {
    argument.len() > 2 && argument.chars().all(|c| c == '.' || c == '/')
}

fn read_text(source: impl Read) -> Result<String, Fault> {
    let (mut bytes, limit) = (Vec::new(), u64::from(MOST_MEBIBYTES) << 20);
    let length = source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| fault!("input-unreadable", cause = error.to_string()))?;
    if length as u64 > limit {
        return Err(fault!("input-too-large", mebibytes = MOST_MEBIBYTES));
    }
    decode(&bytes)
}

/// By byte order mark; else UTF-16 if it starts like ASCII in UTF-16; else UTF-8; else Shift_JIS.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (candidates, bytes) = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => (vec![encoding], &bytes[mark..]),
        (None, [1..=255, 0, ..]) => (vec![UTF_16LE], bytes),
        (None, [0, 1..=255, ..]) => (vec![UTF_16BE], bytes),
        (None, _) => (vec![UTF_8, SHIFT_JIS], bytes),
    };
    let text = candidates
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    text.filter(|text| !text.contains('\0')).map(Into::into).ok_or_else(|| fault!("input-not-text"))
}
