use std::path::Path;
use std::time::Duration;

use itsutsu_gomoku::Gomoku;
use itsutsu_kit::{Command, Game, Options, Player, Rng, Save, Session};
use itsutsu_store::{Filter, Source, Store};

fn game(seed: u64, moves: &str) -> Session<Gomoku> {
    let rules = Gomoku::parse_rules(&Options::default()).unwrap();
    let mut session = Session::deal(rules, [Player::Person; 2], Rng::new(seed)).unwrap();
    for (mv, second) in moves.split_whitespace().zip(0..) {
        session.apply(Command::Play(mv.parse().unwrap()), Duration::from_secs(second)).unwrap();
    }
    session
}

fn connect(folder: &Path) -> rusqlite::Connection {
    rusqlite::Connection::open(folder.join("itsutsu.sqlite3")).unwrap()
}

fn trouble(store: &Store) -> Option<String> {
    store.flush();
    store.take_trouble().map(|message| message.id)
}

#[test]
fn a_game_comes_back_with_its_redo_steps_and_clocks_and_so_do_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = game(1, "h8 h9 i8");
    session.apply(Command::Undo, Duration::from_secs(9)).unwrap();
    {
        let store = Store::open(&folder.path().join("new/folder"));
        store.keep(&mut session);
        store.set_setting("theme", "light");
        store.set_setting("theme", "dark'); DROP TABLE games; --");
    }
    let store = Store::open(&folder.path().join("new/folder"));
    let resumed = store.latest("gomoku").unwrap().resume::<Gomoku>(Rng::new(0)).unwrap();
    assert_eq!((resumed.record(), resumed.id()), (session.record(), session.id()));
    assert_eq!(resumed.clocks(), [1, 8].map(Duration::from_secs));
    assert_eq!(store.settings().get("theme"), Some("dark'); DROP TABLE games; --"));
    assert!(store.latest("othello").is_none() && trouble(&store).is_none());
}

#[test]
fn a_new_game_keeps_the_old_one_unless_that_never_began() {
    let store = Store::in_memory();
    let mut session = game(1, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    for mut next in [game(2, ""), game(3, "h8"), game(4, "")] {
        store.keep(&mut session);
        next.follow(&session);
        session = next;
    }
    store.keep(&mut session);
    let lengths = |skip| {
        store
            .page(skip, 9)
            .into_iter()
            .map(|stored| stored.save.unwrap().step_count())
            .collect::<Vec<_>>()
    };
    assert_eq!((lengths(0), lengths(1)), (vec![1, 9], vec![9]));
    assert_eq!(store.latest("gomoku").unwrap().id, session.id());
}

#[test]
fn a_file_that_is_damaged_or_newer_is_reported_and_left_untouched() {
    let damaged = |folder: &Path| {
        std::fs::write(folder.join("itsutsu.sqlite3"), "not a database ".repeat(99)).unwrap()
    };
    let newer = |folder: &Path| connect(folder).pragma_update(None, "user_version", 99).unwrap();
    for spoil in [damaged, newer] {
        let folder = tempfile::tempdir().unwrap();
        spoil(folder.path());
        let contents = || std::fs::read(folder.path().join("itsutsu.sqlite3")).unwrap();
        let before = contents();
        let store = Store::open(folder.path());
        store.keep(&mut game(1, "h8"));
        assert_eq!(trouble(&store).as_deref(), Some("store-cannot-open"));
        assert!(store.latest("gomoku").is_some());
        drop(store);
        assert_eq!(contents(), before);
    }
}

#[test]
fn a_failed_write_is_reported_once_and_made_good_later() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path());
    store.flush();
    let other = connect(folder.path());
    other
        .execute_batch(
            "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'full'); END",
        )
        .unwrap();
    store.keep(&mut game(1, "h8"));
    assert_eq!([trouble(&store), trouble(&store)], [Some("store-cannot-write".to_owned()), None]);
    other.execute_batch("DROP TRIGGER full").unwrap();
    store.keep(&mut game(2, "a1"));
    assert_eq!(store.page(0, 9).len(), 2);
}

#[test]
fn one_damaged_game_spares_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path());
    store.keep(&mut game(1, "h8"));
    store.flush();
    connect(folder.path()).execute_batch("UPDATE games SET save = x'ff00'").unwrap();
    store.keep(&mut game(2, "a1"));
    let opens: Vec<_> = store.page(0, 9).iter().map(|stored| stored.save.is_ok()).collect();
    assert_eq!(opens, [true, false]);
}

#[test]
fn a_file_of_each_earlier_version_is_upgraded_with_its_games() {
    let (won, unfinished) = (game(1, "a1 a2 b1 b2 c1 c2 d1 d2 e1").save(), game(2, "h8").save());
    for (version, shelf) in
        [(1, ""), (2, "CREATE TABLE shelf (game, rules, UNIQUE (game, rules));")]
    {
        let folder = tempfile::tempdir().unwrap();
        let old = format!(
            "CREATE TABLE games (id INTEGER PRIMARY KEY, game, begun, recency, saved_at, save);
             CREATE TABLE settings (key TEXT PRIMARY KEY, value); {shelf}
             INSERT INTO games VALUES (7, 'gomoku', 1, 1, 0, '{}'), (8, 'gomoku', 1, 2, 0, 'damaged'),
                 (9, 'gomoku', 1, 3, 0, '{}');
             PRAGMA user_version = {version};",
            won.to_json(),
            unfinished.to_json()
        );
        connect(folder.path()).execute_batch(&old).unwrap();
        let (store, rules) = (Store::open(folder.path()), Options::default().with("name", "it's"));
        [true, true, false, true].into_iter().for_each(|keep| store.shelve("gomoku", &rules, keep));
        assert_eq!(
            (store.shelf("gomoku"), store.shelf("mines"), trouble(&store)),
            (vec![rules], vec![], None)
        );
        assert_eq!(store.latest("gomoku").unwrap().save, Ok(unfinished.clone()));
        assert_eq!((store.archive().finished("gomoku"), store.page(0, 9).len()), (vec![7], 3));
    }
}

fn named(moves: &str, black: &str) -> Save {
    let mut record = game(0, moves).record().clone();
    record.tags.set("black", black);
    Save::of(&record)
}

#[test]
fn imported_games_come_after_played_ones_never_resume_and_are_not_added_twice() {
    let store = Store::in_memory();
    let saves = || vec![named("a1", "Tamenori Hideshi"), named("a1 a2", "100%_ＡＮＤＯ")];
    assert_eq!([(); 2].map(|()| store.archive().import(saves())), [Some(2), Some(0)]);
    assert!(store.latest("gomoku").is_none());
    store.keep(&mut game(1, "h8 h9 i8"));
    let lengths = |filter: Filter| -> Vec<_> {
        let page = store.archive().page(&filter, 0, 9).into_iter();
        page.map(|stored| stored.save.unwrap().step_count()).collect()
    };
    let searching = |words: &str| Filter { words: words.to_owned(), ..Filter::default() };
    assert_eq!(lengths(Filter::default()), [3, 1, 2]);
    assert_eq!(lengths(Filter { source: Some(Source::Played), ..Filter::default() }), [3]);
    assert_eq!(lengths(Filter { source: Some(Source::Imported), ..Filter::default() }), [1, 2]);
    assert!(lengths(Filter { game: Some("othello"), ..Filter::default() }).is_empty());
    let found = ["hideshi TAME", "ando", "%", "' OR 1 --"].map(|words| lengths(searching(words)));
    assert_eq!(found, [vec![1], vec![2], vec![2], vec![]]);
}

#[test]
fn a_deletion_can_be_undone_until_the_store_closes() {
    let folder = tempfile::tempdir().unwrap();
    let (store, mut games) = (Store::open(folder.path()), [game(1, "h8"), game(2, "a1")]);
    games.iter_mut().for_each(|game| store.keep(game));
    let ids = games.map(|game| game.id());
    store.archive().set_deleted(&ids, true);
    assert!(store.page(0, 9).is_empty() && store.latest("gomoku").is_none());
    store.archive().set_deleted(&ids[..1], false);
    drop(store);
    let left =
        connect(folder.path()).query_one("SELECT id FROM games", [], |row| row.get::<_, i64>(0));
    assert_eq!(left.unwrap().cast_unsigned(), ids[0]);
}

#[test]
fn games_keep_the_order_in_which_they_ended_when_they_are_opened_again() {
    let store = Store::in_memory();
    let mut games = [1, 2].map(|seed| game(seed, "a1 a2 b1 b2 c1 c2 d1 d2 e1"));
    games.iter_mut().for_each(|game| store.keep(game));
    store.flush();
    games[0].mark_unsaved();
    store.keep(&mut games[0]);
    assert_eq!(store.archive().finished("gomoku"), games.map(|game| game.id()));
}
