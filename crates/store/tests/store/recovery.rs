//! A damaged file, and the snapshots that help to mend it.

use std::path::PathBuf;

use itsutsu_kit::{Arg, Message, say};

use super::*;

const PAGE: usize = 4096;

fn file(folder: &TempDir) -> PathBuf {
    folder.path().join("itsutsu.sqlite3")
}

fn snapshots(folder: &TempDir) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder.path().join("snapshots")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The file of a store with so many games.
fn with_games(count: usize) -> Vec<u8> {
    let folder = scratch();
    let saves = (0..count).map(|number| named("h8", &number.to_string()));
    Store::open(folder.path()).archive().import(saves.collect());
    std::fs::read(file(&folder)).unwrap()
}

/// What the player is told of the games, if the file has been recovered.
fn counts(store: &Store) -> Option<Message> {
    let told = store.take_trouble()?;
    assert_eq!(told.id, "store-recovered");
    told.args.into_iter().find_map(|(_, arg)| match arg {
        Arg::Message(counts) => Some(counts),
        _ => None,
    })
}

#[test]
fn with_no_snapshot_damage_to_a_page_costs_only_the_games_on_it_and_they_are_counted() {
    const GAMES: usize = 120;

    let whole = with_games(GAMES);
    let pages = whole.len() / PAGE;
    // The first page says what all the others are.
    for page in 1..=pages {
        let (folder, mut bytes) = (scratch(), whole.clone());
        match bytes.chunks_mut(PAGE).nth(page) {
            Some(page) => page.fill(0xa5),
            None => bytes.truncate(whole.len() - PAGE),
        }
        std::fs::write(file(&folder), &bytes).unwrap();
        let store = Store::open(folder.path());
        let left = listed(&store).len();
        assert!(left >= GAMES - 15, "page {page}: {left}");
        if left < GAMES {
            let told = say!("store-counts", games = left, lost = GAMES - left);
            assert_eq!(counts(&store), Some(told), "page {page}");
            assert!(folder.path().join("itsutsu.sqlite3.damaged-1").exists());
        }
        store.keep(&mut game(1, "a1"));
        assert_eq!(listed(&store)[0], "a1", "page {page}");
    }
}

#[test]
fn the_games_under_a_zeroed_inner_page_are_all_found() {
    const INNER_PAGE_OF_A_TABLE: u8 = 5;

    let whole = with_games(4000);
    let inner: Vec<_> = (1..whole.len() / PAGE)
        .filter(|page| whole[page * PAGE] == INNER_PAGE_OF_A_TABLE)
        .collect();
    assert!(inner.len() > 2);
    let (folder, mut bytes) = (scratch(), whole);
    bytes[inner[1] * PAGE..][..PAGE].fill(0);
    std::fs::write(file(&folder), &bytes).unwrap();
    let store = Store::open(folder.path());
    assert_eq!(listed(&store).len(), 4000);
    assert_eq!(counts(&store), Some(say!("store-counts", games = 4000_usize, lost = 0_usize)));
}

#[test]
fn the_file_and_the_newest_snapshot_together_give_what_neither_has_alone() {
    let folder = scratch();
    std::fs::write(file(&folder), with_games(60)).unwrap();
    drop(Store::open(folder.path()));
    let snapshot = std::fs::read(&snapshots(&folder)[0]).unwrap();
    Store::open(folder.path()).keep(&mut game(1, "a1 a2"));
    std::fs::write(&snapshots(&folder)[0], snapshot).unwrap();

    let mut bytes = std::fs::read(file(&folder)).unwrap();
    let has = |page: &[u8], text: &[u8]| page.windows(text.len()).any(|part| part == text);
    for page in
        bytes.chunks_mut(PAGE).filter(|page| has(page, b"[\"h8\"") && !has(page, b"[\"a2\""))
    {
        page.fill(0);
    }
    std::fs::write(file(&folder), bytes).unwrap();
    let store = Store::open(folder.path());
    let left = listed(&store);
    assert_eq!((left.len(), &*left[0]), (61, "a1 a2"));
    assert!(format!("{:?}", counts(&store)).contains("store-from-snapshot"));
}

#[test]
fn a_file_that_is_no_database_or_has_been_emptied_is_set_aside_and_its_snapshot_used() {
    let folder = scratch();
    Store::open(folder.path()).keep(&mut game(0, "h8"));
    for (number, rubbish) in [(1, "not a database ".repeat(99)), (2, String::new())] {
        std::fs::write(file(&folder), &rubbish).unwrap();
        let store = Store::open(folder.path());
        store.keep(&mut game(1, "a1"));
        assert_eq!(trouble(&store).as_deref(), Some("store-recovered"));
        drop(store);
        assert_eq!(listed(&Store::open(folder.path())).len(), number + 1);
        let aside = folder.path().join(format!("itsutsu.sqlite3.damaged-{number}"));
        assert_eq!(std::fs::read_to_string(aside).unwrap(), rubbish);
    }
}

#[test]
fn a_recovery_that_was_killed_at_its_last_step_is_finished() {
    let folder = scratch();
    Store::open(folder.path()).keep(&mut game(1, "h8"));
    std::fs::rename(file(&folder), file(&folder).with_extension("sqlite3.new")).unwrap();
    assert_eq!(listed(&Store::open(folder.path())), ["h8"]);
}

#[test]
fn there_is_one_snapshot_for_each_of_the_last_three_days_of_play() {
    let folder = scratch();
    for day in 1..=5 {
        for _ in 0..2 {
            Store::open(folder.path()).keep(&mut game(1, "h8"));
        }
        let newest = snapshots(&folder).pop().unwrap();
        std::fs::rename(&newest, newest.with_file_name(format!("{day}-2001-01-0{day}.sqlite3")))
            .unwrap();
        std::fs::write(newest.with_file_name("99.part"), "left by a kill").unwrap();
        // Only looking takes none.
        assert_eq!(listed(&Store::open(folder.path())).len(), 2 * day);
    }
    let paths = snapshots(&folder);
    let names: Vec<_> = paths.iter().map(|path| path.file_stem().unwrap()).collect();
    assert_eq!(names, ["3-2001-01-03", "4-2001-01-04", "5-2001-01-05", "99"]);
}
