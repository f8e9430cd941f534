//! Deleted games and layouts last 30 days.

use super::backups::backup;
use super::browser::Browser;
use super::*;

const DAY: i64 = 24 * 60 * 60;

/// Bins a played game, an imported one and a layout.
fn fill_bin(store: &Store) {
    store.keep(&mut game(1, "h8"));
    store.archive().import(vec![named("a1", "Ando")]);
    store.archive().set_deleted(store.archive().ids(&Filter::default()), true);
    store.shelve("mahjong", &Options::default().with("name", "塔"), false);
}

fn counts(store: &Store) -> (usize, usize) {
    (store.archive().binned_ids().len(), store.archive().binned_rules().len())
}

#[test]
fn they_outlast_the_program_hidden_and_can_be_put_back() {
    let folder = scratch();
    fill_bin(&Store::open(folder.path()));
    let store = Store::open(folder.path());
    assert!(
        listed(&store).is_empty()
            && store.latest("gomoku").is_none()
            && store.shelf("mahjong").is_empty()
    );
    assert_eq!(backup(&store).lines().count(), 2);
    store.archive().set_deleted(store.archive().binned_ids(), false);
    let (game, rules) = store.archive().binned_rules().remove(0);
    store.shelve(&game, &rules, true);
    assert_eq!((listed(&store), counts(&store)), (vec!["h8".to_owned(), "a1".to_owned()], (0, 0)));

    store.discard(&game, &rules);
    assert_eq!(store.shelf("mahjong"), [rules]);
}

#[test]
fn they_go_after_thirty_days_from_a_file_and_from_a_browser() {
    let (folder, browser) = (scratch(), Browser::default());
    fill_bin(&Store::open(folder.path()));
    fill_bin(&browser.visit());
    for (days, left) in [(29, (2, 1)), (2, (0, 0))] {
        for table in ["games", "shelf"] {
            let age = format!("UPDATE {table} SET deleted_at = deleted_at - {}", days * DAY);
            connect(folder.path()).execute_batch(&age).unwrap();
        }
        for entry in browser.0.lock().unwrap().values_mut() {
            let mut row: serde_json::Value = serde_json::from_str(&entry.rows).unwrap();
            let time = &mut row.as_object_mut().unwrap().values_mut().next().unwrap()["deleted_at"];
            *time = (time.as_i64().unwrap() - days * DAY).into();
            entry.rows = row.to_string();
        }
        drop(Store::open(folder.path()));
        assert_eq!([counts(&Store::open(folder.path())), counts(&browser.visit())], [left; 2]);
    }
    assert!(browser.0.lock().unwrap().is_empty());
}

#[test]
fn emptying_it_takes_nothing_else() {
    let store = Store::in_memory();
    fill_bin(&store);
    store.keep(&mut game(2, "h9"));
    store.shelve("mahjong", &Options::default(), true);
    store.archive().empty_bin();
    assert_eq!(
        (counts(&store), listed(&store).len(), store.shelf("mahjong").len()),
        ((0, 0), 1, 1)
    );
}

#[test]
fn a_restore_puts_a_deleted_game_in_progress_back_on_its_table() {
    let store = Store::in_memory();
    let mut session = game(1, "h8 h9");
    store.keep(&mut session);
    let file = backups::backup(&store);
    store.archive().set_deleted(vec![session.id()], true);
    store.keep(&mut game(2, ""));
    assert_eq!(backups::restore(&store, file).0, 1);
    assert_eq!(resume(&store).id(), session.id());
}
