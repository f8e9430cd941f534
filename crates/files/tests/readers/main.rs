//! Every reader, from a file's bytes to its games. `tests/data` has a small sample for each, named after
//! its game or its fuzz target.

mod counting;
mod damage;
mod faults;
mod limits;
mod losses;
mod names;
mod ordinary;
mod variants;

use std::path::Path;

use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_files::Input;
use itsutsu_kit::conformance::check_item;
use itsutsu_kit::{Facts, Fault, Formats, Item, Options};

struct Sample {
    name: String,
    game: &'static str,
    bytes: Vec<u8>,
}

impl Sample {
    /// `None` for a binary format.
    fn text(&self) -> Option<String> {
        let text = str::from_utf8(&self.bytes).ok().filter(|text| !text.contains('\0'))?;
        Some(text.replace("\r\n", "\n"))
    }
}

/// The saves too.
fn all_samples() -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let sample = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let game = NAMES.iter().find(|game| name.contains(*game)).unwrap();
        Sample { name, game, bytes: std::fs::read(path).unwrap() }
    };
    let mut samples: Vec<_> = std::fs::read_dir(folder).unwrap().map(sample).collect();
    samples.sort_by(|one, other| one.name.cmp(&other.name));
    assert!(samples.len() > 35);
    samples
}

fn samples() -> impl Iterator<Item = Sample> {
    all_samples().into_iter().filter(|sample| !sample.name.starts_with("save."))
}

fn sample(name: &str) -> String {
    samples().find(|sample| sample.name == name).and_then(|sample| sample.text()).unwrap()
}

/// What `show` would say of each item, with its picture and its record. Each goes through [`check_item`].
fn show(game: &str, file: &str, bytes: &[u8]) -> Vec<Result<Facts, Fault>> {
    struct Show(Input);

    impl Visitor for Show {
        type Output = Vec<Result<Facts, Fault>>;

        fn visit<G: Formats>(self) -> Self::Output {
            let mut shown = Vec::new();
            self.0.read::<G>(&Options::default(), |item| {
                shown.push(item.inspect(check_item).map(describe));
                true
            });
            shown
        }
    }

    fn describe<G: Formats>(item: Item<G>) -> Facts {
        let (mut facts, text) = match item {
            Item::Game(record) => (G::facts(&record), itsutsu_kit::write(&record)),
            Item::Outline { facts, diagram, .. } => (facts, diagram),
        };
        facts.insert("text".to_owned(), text.into());
        facts
    }

    match Input::stream(file, bytes) {
        Ok(input) => visit(game, Show(input)).unwrap(),
        Err(fault) => vec![Err(fault)],
    }
}
