//! Something to read games from.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_kit::text::normalise;
use itsutsu_kit::{Fault, Formats, Item, Options, fault, header_game};

use crate::encoding::has_byte_order_mark;
use crate::{decode, extension, foreign};

pub const MOST_MEBIBYTES: u32 = 32;
const MOST_BYTES: usize = (MOST_MEBIBYTES as usize) << 20;

pub struct Input {
    /// `None` for text that was typed.
    file: Option<String>,
    /// Empty where it can only be text.
    bytes: Vec<u8>,
    text: Result<String, Fault>,
    /// Files that came with it by name and content, where there is no folder to look in.
    companions: Vec<(String, Vec<u8>)>,
}

impl Input {
    pub fn typed(text: &str) -> Self {
        let text = check_length(text.len()).map(|()| text.to_owned());
        Self { file: None, bytes: Vec::new(), text, companions: Vec::new() }
    }

    pub fn file(path: &Path) -> Result<Self, Fault> {
        Self::stream(&path.display().to_string(), open(path)?)
    }

    pub fn stream(name: &str, source: impl Read) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        let length = source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        let read = length.map_err(|error| unreadable(&error)).and_then(check_length);
        read.map_err(|fault| fault.in_file(name))?;
        if bytes.is_empty() {
            return Err(fault!("input-empty").in_file(name));
        }
        let text = decode(&bytes)
            .and_then(|text| if text.is_empty() { Err(fault!("input-empty")) } else { Ok(text) });
        let extension = extension(Path::new(name));
        if let Some(fault) = foreign::refusal(&bytes, extension.as_deref(), text.is_ok())
            // An MBF file has no signature, and may begin with any bytes.
            && !NAMES.iter().any(|game| visit(game, Claims("", &bytes)) == Some(true))
        {
            // Without its bytes, no reader can take it for a damaged file of its own.
            let file = Some(name.to_owned());
            return Ok(Self { file, text: Err(fault), bytes: Vec::new(), companions: Vec::new() });
        }
        // A board in UTF-16 can have just the length that its first bytes would give an MBF file.
        if text.is_ok() && has_byte_order_mark(&bytes) {
            bytes = Vec::new();
        }
        Ok(Self { file: Some(name.to_owned()), text, bytes, companions: Vec::new() })
    }

    #[must_use]
    pub fn among(self, companions: Vec<(String, Vec<u8>)>) -> Self {
        Self { companions, ..self }
    }

    /// Hands each position or game to `each`, until that returns false. There is always at least one
    /// item or fault.
    pub fn read<G: Formats>(
        &self,
        options: &Options,
        mut each: impl FnMut(Result<Item<G>, Fault>) -> bool,
    ) {
        self.read_into::<G>(options, &mut each);
    }

    /// Compiled once for each game, and not for each caller.
    fn read_into<G: Formats>(
        &self,
        options: &Options,
        each: &mut dyn FnMut(Result<Item<G>, Fault>) -> bool,
    ) {
        let mut each = |item: Result<Item<G>, Fault>| each(item.map_err(|fault| self.blame(fault)));
        let options = &options.clone().with("file", self.stem());
        let extension = self.extension().filter(|_| self.text.is_err() && !self.bytes.is_empty());
        if let Some(items) =
            G::read_archive(&self.bytes, extension.as_deref(), &|name| self.beside(name))
        {
            items.map(each).find(|goes_on| !goes_on);
            return;
        }
        match (G::read_binary(&self.bytes, extension.as_deref(), options), &self.text) {
            (Some(item), _) => drop(each(item)),
            (None, Ok(text)) => itsutsu_kit::read(text, options, each),
            (None, Err(fault)) => drop(each(Err(fault.clone()))),
        }
    }

    /// The first item, and whether there are more.
    pub fn first<G: Formats>(&self, options: &Options) -> Result<(Item<G>, bool), Fault> {
        let mut items = Vec::new();
        self.read::<G>(options, |item| {
            items.push(item);
            items.len() < 2
        });
        let several = items.len() > 1;
        Ok((items.swap_remove(0)?, several))
    }

    pub fn text(&self) -> Result<&str, Fault> {
        self.text.as_deref().map_err(|fault| self.blame(fault.clone()))
    }

    /// The game that a record's header, a game ID, the format or the file's extension names.
    pub fn game(&self) -> Option<String> {
        let text = normalise(self.text.as_deref().unwrap_or_default());
        let extension = self.extension();
        let lowercase = text.to_ascii_lowercase();
        let has_id = |name: &&&str| {
            let goes_on = |(at, id): (usize, &str)| {
                lowercase[at + id.len()..].starts_with(|c: char| !c.is_whitespace())
            };
            lowercase.match_indices(&format!("{name}:")).any(goes_on)
        };
        let reads_it = |name: &&&str| {
            visit(name, Reads)
                .zip(extension.as_deref())
                .is_some_and(|(known, own)| known.contains(&own))
        };
        let claims_it = |name: &&&str| visit(name, Claims(&text, &self.bytes)) == Some(true);
        let named = || {
            let by_content = NAMES.iter().find(claims_it).or_else(|| NAMES.iter().find(has_id));
            by_content.or_else(|| NAMES.iter().find(reads_it))
        };
        header_game(&text).or_else(|| named().map(|name| (*name).to_owned()))
    }

    /// Names the file in a fault. A single line of text needs no line number.
    pub fn blame(&self, fault: Fault) -> Fault {
        match &self.file {
            Some(file) => fault.in_file(file),
            None if self.text.as_ref().is_ok_and(|text| text.trim().contains('\n')) => fault,
            None => Fault { line: None, ..fault },
        }
    }

    /// The content of a file in the same folder, whose name may be in either case.
    fn beside(&self, name: &str) -> Option<Vec<u8>> {
        if let Some((_, bytes)) =
            self.companions.iter().find(|file| file.0.eq_ignore_ascii_case(name))
        {
            return Some(bytes.clone());
        }
        let own = Path::new(self.file.as_ref()?);
        let read = |name: String| {
            let path = Some(own.with_file_name(name)).filter(|path| path.is_file())?;
            Self::file(&path).ok().map(|input| input.bytes)
        };
        self.extension().and([name.to_uppercase(), name.to_lowercase()].into_iter().find_map(read))
    }

    /// Whether writing to `path` would replace this input.
    pub fn is_at(&self, path: &Path) -> bool {
        let own = self.file.as_ref().and_then(|file| Path::new(file).canonicalize().ok());
        own.is_some() && own == path.canonicalize().ok()
    }

    /// The file's name without its extension. Empty for what was typed.
    pub fn stem(&self) -> String {
        let stem = self.file.as_ref().and_then(|file| Path::new(file).file_stem());
        stem.unwrap_or_default().to_string_lossy().into_owned()
    }

    fn extension(&self) -> Option<String> {
        extension(Path::new(self.file.as_ref()?))
    }
}

struct Reads;

impl Visitor for Reads {
    type Output = &'static [&'static str];

    fn visit<G: Formats>(self) -> Self::Output {
        G::READS
    }
}

struct Claims<'a>(&'a str, &'a [u8]);

impl Visitor for Claims<'_> {
    type Output = bool;

    fn visit<G: Formats>(self) -> bool {
        let Self(text, bytes) = self;
        G::claims(text)
            || G::read_archive(bytes, None, &|_| None).is_some()
            || G::read_binary(bytes, None, &Options::default()).is_some()
    }
}

fn check_length(bytes: usize) -> Result<(), Fault> {
    match bytes > MOST_BYTES {
        true => Err(fault!("input-too-large", mebibytes = MOST_MEBIBYTES)),
        false => Ok(()),
    }
}

fn unreadable(error: &std::io::Error) -> Fault {
    match error.kind() {
        std::io::ErrorKind::NotFound => fault!("input-no-such-file"),
        _ => fault!("input-unreadable", cause = error.to_string()),
    }
}

pub fn open(path: &Path) -> Result<File, Fault> {
    File::open(path).map_err(|error| unreadable(&error).in_file(&path.display().to_string()))
}
