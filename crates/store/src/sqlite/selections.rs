//! Each [`Selection`] of games, as SQL.

use itsutsu_kit::Named;

use super::schema::INDEXED;
use crate::rows::STUDY;
use crate::tables::Selection;
use crate::{Filter, Source};

const LATEST_FIRST: &str = "NOT deleted ORDER BY recency DESC";
const FINISHED: &str = "game = ? AND NOT imported AND ended NOTNULL AND NOT deleted ORDER BY ended";

/// What follows `WHERE` in a query of `games`, and the values of its parameters.
pub(super) fn clause(selection: &Selection) -> (String, Vec<String>) {
    match selection {
        Selection::Listed(filter) => {
            let (condition, values) = listed(filter);
            (format!("{condition} AND {LATEST_FIRST}"), values)
        }
        Selection::Opened(game) => (
            format!("game = ? AND recency > 0 AND result != '{STUDY}' AND {LATEST_FIRST}"),
            vec![game.to_owned()],
        ),
        &Selection::Finished(game) => (FINISHED.to_owned(), vec![game.to_owned()]),
        &Selection::Uncombed(game) => (format!("NOT combed AND {FINISHED}"), vec![game.to_owned()]),
        Selection::Studies => {
            (format!("NOT imported AND result = '{STUDY}' AND {LATEST_FIRST}"), Vec::new())
        }
        Selection::All => (LATEST_FIRST.to_owned(), Vec::new()),
        Selection::Deleted => {
            ("deleted ORDER BY deleted_at DESC, recency DESC".to_owned(), Vec::new())
        }
        Selection::DeletedBefore(time) => {
            (format!("deleted AND ifnull(deleted_at, 0) < {time}"), Vec::new())
        }
        Selection::Unidentified => (format!("{INDEXED} AND identity IS NULL"), Vec::new()),
        Selection::Mentioning { game, text } => {
            ("game = ? AND instr(save, ?)".to_owned(), vec![game.clone(), text.clone()])
        }
    }
}

fn listed(filter: &Filter) -> (String, Vec<String>) {
    let source = match filter.source {
        None => "begun",
        Some(Source::Played) => "begun AND NOT imported",
        Some(Source::Imported) => "begun AND imported",
    };
    // The plus keeps SQLite from the index by game, which would take it through every imported game of that name.
    let of_game =
        if filter.source == Some(Source::Played) { " AND +game = ?" } else { " AND game = ?" };
    let (tests, values): (Vec<_>, _) =
        (filter.game.map(|game| (of_game, game.to_owned())).into_iter())
            .chain(filter.ending.map(|ending| (" AND result = ?", ending.name().to_owned())))
            .chain(filter.search_words().into_iter().map(|word| (" AND mentions(names, ?)", word)))
            .unzip();
    (source.to_owned() + &tests.concat(), values)
}

#[cfg(test)]
mod tests {
    use rusqlite::{Connection, params_from_iter};

    use super::*;

    #[test]
    fn no_query_of_the_players_own_games_looks_at_an_imported_one() {
        let mut connection = Connection::open_in_memory().unwrap();
        crate::sqlite::schema::upgrade(&mut connection).unwrap();
        let played = |game| {
            Selection::Listed(Filter { game, source: Some(Source::Played), ..Filter::default() })
        };
        for selection in [
            played(None),
            played(Some("othello")),
            Selection::Finished("othello"),
            Selection::Uncombed("othello"),
            Selection::Studies,
        ] {
            let (clause, values) = clause(&selection);
            let query = format!("EXPLAIN QUERY PLAN SELECT id FROM games WHERE {clause}");
            let plan: String =
                connection.query_one(&query, params_from_iter(values), |row| row.get(3)).unwrap();
            assert!(plan.contains("INDEX played_by_"), "{clause}: {plan}");
        }
    }
}
