//! Gathers `lessons/GAME/NUMBER-ID.toml` and `puzzles/GAME.tsv`, so that adding a file is all that it takes to add a
//! lesson. They go in as JSON, which the app can read already.

#[allow(dead_code, reason = "only the shape is checked here")]
#[path = "src/lesson.rs"]
mod lesson;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use crate::lesson::Lesson;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=puzzles");
    if let Err(error) = gather() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn gather() -> Result<(), String> {
    let mut table = String::from("&[\n");
    for folder in entries(Path::new("lessons"))?.into_iter().filter(|path| path.is_dir()) {
        let mut files = entries(&folder)?;
        files.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        let lessons = files.iter().map(|path| read_lesson(path).map_err(|cause| at(path, cause)));
        let lessons = serde_json::json!(lessons.collect::<Result<Vec<_>, _>>()?).to_string();
        let game = stem(&folder);
        let puzzles = fs::read_to_string(format!("puzzles/{game}.tsv")).unwrap_or_default();
        writeln!(table, "({game:?}, {lessons:?}, {puzzles:?}),").expect("a string takes any text");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("courses.rs");
    fs::write(&out, table + "]").map_err(|error| at(&out, error))
}

/// In the order of their names, without hidden ones.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| at(folder, error))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn read_lesson(path: &Path) -> Result<Lesson, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
    let mut lesson: Lesson = toml::from_str(&text).map_err(|error| error.to_string())?;
    let is_plain = |id: &str| id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    lesson.id = match stem(path).split_once('-') {
        Some((number, id)) if number.parse::<u32>().is_ok() && is_plain(id) => id.to_owned(),
        _ => return Err("the name must be a number and lower-case words: 03-corners.toml".into()),
    };
    Ok(lesson)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn at(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
