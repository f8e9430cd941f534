//! The player's own blunders, kept as puzzles until they are solved.

use itsutsu_kit::coach::{Puzzle, Review};
use itsutsu_kit::{Game, Player, Save, Solver, Stop};
use rusqlite::params;

use crate::Archive;
use crate::database::read_save;

const UNSOLVED: &str = "FROM puzzles WHERE game = ? AND NOT solved";

impl Archive {
    /// The finished games of one kind that have not been looked through, the latest first.
    pub fn uncombed(&self, game: &'static str) -> Vec<u64> {
        let clause =
            "WHERE game = ? AND NOT imported AND ended NOTNULL AND NOT deleted AND NOT combed
                      ORDER BY ended DESC";
        self.select_ids(clause.to_owned(), vec![game.to_owned().into()])
    }

    /// Reviews a game and keeps its blunders. If it is stopped, the game is left for another time.
    pub fn comb<G: Solver>(&self, id: u64, stop: &Stop) {
        let blunders = |save: Save| {
            let record =
                save.record::<G>().ok().filter(|_| save.players.contains(&Player::Person))?;
            let mut review = Review::default();
            G::review(&record, 1, stop, &mut |judgement| review.add(judgement));
            Some(Puzzle::of_blunders(&record, save.players, &review, stop))
        };
        let row = |puzzle: Puzzle<G>| {
            (Save::of(&puzzle.record).to_json(), serde_json::json!(puzzle.goal).to_string())
        };
        let rows: Vec<_> = self.saves(&[id]).filter_map(blunders).flatten().map(row).collect();
        if stop.is_requested() {
            return;
        }
        self.change(move |database| {
            let transaction = database.begin()?;
            for (save, goal) in rows {
                let insert = "INSERT OR IGNORE INTO puzzles (game, save, goal) VALUES (?, ?, ?)";
                transaction.execute(insert, [G::NAME, &save, &goal])?;
            }
            transaction.execute("UPDATE games SET combed = 1 WHERE id = ?", [id.cast_signed()])?;
            Ok(transaction.commit()?)
        });
    }

    pub fn unsolved_count(&self, game: &'static str) -> u32 {
        self.read(move |database| {
            Ok(database
                .0
                .query_one(&format!("SELECT count(*) {UNSOLVED}"), [game], |row| row.get(0))?)
        })
    }

    /// The one that has been set least often, with its key. This counts as setting it, so they come in turn.
    pub fn next_mistake<G: Game>(&self) -> Option<(i64, Puzzle<G>)> {
        let next = self.change(|database| {
            let query = format!("SELECT rowid, save, goal {UNSOLVED} ORDER BY tries, rowid");
            let mut statement = database.0.prepare(&query)?;
            let rows = statement.query_map([G::NAME], |row| {
                Ok((row.get::<_, i64>(0)?, read_save(row, 1)?, row.get::<_, String>(2)?))
            })?;
            let next = rows.flatten().find_map(|(key, save, goal)| {
                let (record, goal) = (save.ok()?.record().ok()?, serde_json::from_str(&goal).ok()?);
                Some((key, Puzzle { record, goal }))
            });
            let count = "UPDATE puzzles SET tries = tries + 1 WHERE rowid = ?";
            database.0.execute(count, params![next.as_ref().map(|(key, _)| key)])?;
            Ok(next)
        });
        next.flatten()
    }

    pub fn retire_mistake(&self, key: i64) {
        self.change(move |database| {
            Ok(database.0.execute("UPDATE puzzles SET solved = 1 WHERE rowid = ?", [key])?)
        });
    }
}
