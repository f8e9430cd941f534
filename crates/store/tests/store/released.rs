//! A fixture of each stored format that has been released. They are never edited: every later release must
//! open them as they are.

use itsutsu_store::Entry;

use super::backups::{backup, restore};
use super::*;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name))
        .unwrap()
}

fn from_sql(folder: &TempDir, name: &str) -> Store {
    connect(folder.path()).execute_batch(&fixture(name)).unwrap();
    Store::open(folder.path())
}

#[test]
fn a_file_a_browsers_entries_and_a_backup_all_open_whole() {
    let (folder, restored) = (scratch(), Store::in_memory());
    restore(&restored, fixture("backup-v1.jsonl"));
    let entries: Vec<Entry> = serde_json::from_str(&fixture("browser-v1.json")).unwrap();
    for store in
        [from_sql(&folder, "sqlite-v3.sql"), Store::mirrored(&entries, Box::new(drop)), restored]
    {
        assert_eq!((backup(&store), trouble(&store)), (fixture("backup-v1.jsonl"), None));
        assert_eq!(listed(&store), ["h8", "a1 a2 b1 b2 c1 c2 d1 d2 e1", "c3"]);
        assert_eq!(store.archive().next_mistake::<Gomoku>().unwrap().1.record.cursor(), 1);
    }
}

#[test]
fn a_file_of_each_earlier_version_is_upgraded_with_its_games() {
    for (name, shelved) in [("sqlite-v1.sql", 0), ("sqlite-v2.sql", 1)] {
        let folder = scratch();
        let store = from_sql(&folder, name);
        assert_eq!(listed(&store), ["h8", "?", "a1 a2 b1 b2 c1 c2 d1 d2 e1"]);
        assert_eq!(
            (store.archive().finished("gomoku"), store.shelf("mahjong").len()),
            (vec![7], shelved)
        );
        assert_eq!((store.settings().get("theme"), trouble(&store)), (Some("dark"), None));
    }
}
