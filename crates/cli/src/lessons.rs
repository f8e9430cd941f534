//! `lessons`: lists the courses, and what the player has done of them.

use itsutsu_catalog::{NAMES, Visitor, visit};
use itsutsu_courses::{Course, Progress};
use itsutsu_kit::{Fault, Formats, Named, facts, say};
use itsutsu_store::Store;
use itsutsu_words::of_game;

use crate::output::Output;
use crate::records::has_trouble;
use crate::unknown_game;

pub fn list(game: Option<&str>, output: &mut Output) -> Result<(), Fault> {
    let named = game.map(|name| visit(name, Name).ok_or_else(|| unknown_game(name))).transpose()?;
    let games = named.as_ref().map_or(NAMES, std::slice::from_ref);
    let store = Store::open_default();
    let progress = Progress::of(store.settings());
    has_trouble(&store, output);
    for course in games.iter().filter_map(|game| Course::of(game)) {
        for (lesson, number) in course.lessons.iter().zip(1_usize..) {
            let title = lesson.title.get(output.words.language().name(), false);
            let exercises = progress.exercises(course.game, lesson);
            let solved = exercises.iter().filter(|&&is_solved| is_solved).count();
            let facts = facts! {
                "game": course.game,
                "id": lesson.id,
                "title": title,
                "exercises": exercises.len(),
                "solved": solved,
                "done": solved == exercises.len(),
            };
            let line = say!("lesson-listed")
                .with("game", of_game(course.game, "name"))
                .with("number", number)
                .with("title", title)
                .with("solved", solved)
                .with("count", exercises.len());
            output.result(facts, |words, _| words.say(&line));
        }
    }
    Ok(())
}

/// A game's own name, for any that it answers to.
struct Name;

impl Visitor for Name {
    type Output = &'static str;

    fn visit<G: Formats>(self) -> Self::Output {
        G::NAME
    }
}
