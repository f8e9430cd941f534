//! Each game's lessons and rated puzzles, which are data, and how far a player has got with them.
//! `docs/lessons.md` says how to write a lesson.

mod lesson;
mod progress;
mod puzzle;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use itsutsu_kit::coach::Problem;
use itsutsu_kit::{Fault, Formats, Game, Item, Options, Record, fault};

pub use self::lesson::{Exercise, Lesson, Scene, Text};
pub use self::progress::{Mark, Progress, RECENT_GAMES, Weakness};
pub use self::puzzle::{RatedPuzzle, puzzle_id};

/// Each game's name, its lessons as JSON, and its puzzles.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/courses.rs"));

static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    let course = |&(game, lessons, puzzles): &(_, &str, _)| {
        let lessons = serde_json::from_str(lessons).expect("the build wrote it from these types");
        Course { game, lessons, puzzles }
    };
    FILES.iter().map(course).collect()
});

#[non_exhaustive]
pub struct Course {
    pub game: &'static str,
    /// In a teacher's order.
    pub lessons: Vec<Lesson>,
    puzzles: &'static str,
}

impl Course {
    pub fn of(game: &str) -> Option<&'static Self> {
        COURSES.iter().find(|course| course.game == game)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    /// The first that has it. That lesson is also the theme of every puzzle with this motif.
    pub fn lesson_on(&self, motif: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.motifs.iter().any(|own| own == motif))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = RatedPuzzle> + use<> {
        self.puzzles.lines().filter_map(RatedPuzzle::read)
    }

    /// The lessons that have puzzles.
    pub fn themes(&self) -> Vec<&Lesson> {
        let motifs: BTreeSet<_> = self.puzzles().map(|puzzle| puzzle.motif).collect();
        let themes: Vec<_> = motifs.iter().filter_map(|motif| self.lesson_on(motif)).collect();
        self.lessons
            .iter()
            .filter(|lesson| themes.iter().any(|theme| theme.id == lesson.id))
            .collect()
    }

    /// Those whose theme is the lesson with this ID.
    pub fn puzzles_on(&self, theme: &str) -> impl Iterator<Item = RatedPuzzle> {
        self.puzzles().filter(move |puzzle| {
            self.lesson_on(puzzle.motif).is_some_and(|lesson| lesson.id == theme)
        })
    }
}

impl Exercise {
    pub fn new(rules: &str, position: &str, aim: &str, trap: &str) -> Self {
        let [rules, position, aim, trap] = [rules, position, aim, trap].map(str::to_owned);
        Self { rules, position, aim, trap, marks: String::new() }
    }

    pub fn problem<G: Formats>(&self) -> Result<Problem<G>, Fault> {
        Ok(Problem::new(record(&self.rules, &self.position)?, self.aim.parse()?))
    }
}

fn record<G: Formats>(rules: &str, position: &str) -> Result<Record<G>, Fault> {
    match G::read(position, &Options::from_words(rules)).next().transpose()? {
        Some(Item::Game(record)) => Ok(record),
        _ => Err(fault!("input-empty")),
    }
}

impl Scene {
    /// The position that it starts from.
    pub fn record<G: Formats>(&self, example: &Exercise) -> Result<Record<G>, Fault> {
        record(&example.rules, self.position.as_ref().unwrap_or(&example.position))
    }

    pub fn line<G: Game>(&self) -> Result<Vec<G::Move>, Fault> {
        self.moves.split_whitespace().map(str::parse).collect()
    }
}

/// The indices of the places that `marks` names. `None` if one of them is no place.
pub fn places<G: Formats>(marks: &str, game: &G) -> Option<Vec<usize>> {
    marks.split_whitespace().map(|name| G::TEACHER?.place(game, name)).collect()
}

impl Text {
    /// `language` is a tag, such as `ja`.
    pub fn get(&self, language: &str, is_touch: bool) -> &str {
        let text = self.touch.as_deref().filter(|_| is_touch).unwrap_or(self);
        if language == "ja" { &text.ja } else { &text.en }
    }
}
