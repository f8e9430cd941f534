use std::path::Path;
use std::time::Duration;

use itsutsu_gomoku::Gomoku;
use itsutsu_kit::{Command, Game, Options, Player, Rng, Session};
use itsutsu_store::Store;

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
fn a_file_from_before_the_shelf_gains_one_and_keeps_its_games() {
    let (folder, mut session) = (tempfile::tempdir().unwrap(), game(1, "h8"));
    Store::open(folder.path()).keep(&mut session);
    connect(folder.path()).execute_batch("DROP TABLE shelf; PRAGMA user_version = 1;").unwrap();
    let (store, rules) = (Store::open(folder.path()), Options::default().with("name", "it's"));
    [true, true, false, true].into_iter().for_each(|keep| store.shelve("gomoku", &rules, keep));
    assert_eq!(
        (store.shelf("gomoku"), store.shelf("mines"), trouble(&store)),
        (vec![rules], vec![], None)
    );
    assert_eq!(store.latest("gomoku").unwrap().id, session.id());
}
