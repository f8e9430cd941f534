//! All of a player's data, out to one file and in again.

use itsutsu_kit::Fault;
use itsutsu_kit::coach::{Goal, Puzzle};
use itsutsu_store::Backup;

use super::*;

pub fn backup(store: &Store) -> String {
    String::from_utf8(store.archive().backup().flat_map(Result::unwrap).collect()).unwrap()
}

/// How many games were added, and the faults.
pub fn restore(store: &Store, file: impl AsRef<[u8]>) -> (usize, Vec<Fault>) {
    let batches: Vec<_> =
        store.archive().restore(Backup::open(file.as_ref()).unwrap().unwrap()).collect();
    (
        batches.iter().map(|batch| batch.added).sum(),
        batches.into_iter().flat_map(|batch| batch.faults).collect(),
    )
}

fn well_used() -> Store {
    let store = Store::in_memory();
    let mut games = [game(1, "a1 a2 b1 b2 c1 c2 d1 d2 e1"), game(2, "h8")];
    games.iter_mut().for_each(|game| store.keep(game));
    store.archive().import(vec![named("c3", "安藤 ]\\\n\u{1b}[2J")]);
    store.archive().keep_mistakes(
        games[0].id(),
        &[Puzzle { record: games[1].record().clone(), goal: Goal::Win }],
    );
    store.set_setting("theme", "dark");
    store.shelve("mahjong", &Options::default().with("name", "塔"), true);
    store
}

#[test]
fn it_goes_from_memory_to_a_file_and_back_unchanged_and_adds_nothing_twice() {
    let (folder, file) = (scratch(), backup(&well_used()));
    let (desktop, browser) = (Store::open(folder.path()), Store::in_memory());
    assert_eq!([(); 2].map(|()| restore(&desktop, &file)), [(3, vec![]), (0, vec![])]);
    restore(&browser, backup(&desktop));
    assert_eq!((backup(&browser), file.lines().count()), (file, 8));
}

#[test]
fn restoring_loses_no_move_on_either_side() {
    let (here, there) = (well_used(), Store::in_memory());
    let old = backup(&here);
    restore(&there, &old);
    let mut sessions = [&here, &there].map(resume);
    play(&there, &mut sessions[1], "h9");
    assert_eq!(restore(&there, &old).0, 0);
    assert_eq!((restore(&here, backup(&there)).0, listed(&here).len()), (1, 3));

    sessions[0] = resume(&here);
    play(&here, &mut sessions[0], "a1");
    play(&there, &mut sessions[1], "b1");
    assert_eq!([(); 2].map(|()| restore(&here, backup(&there)).0), [1, 0]);
    assert_eq!(listed(&here)[..2], ["h8 h9 b1", "h8 h9 a1"]);
}

#[test]
fn it_reads_the_same_after_an_editor_has_saved_it() {
    let file = backup(&well_used());
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [file.replace('\n', " \r\n\r\n"), format!("\u{feff}My games\n{}", file.trim_end())];
    for variant in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let store = Store::in_memory();
        assert_eq!((restore(&store, variant), backup(&store)), ((3, vec![]), file.clone()));
    }
}

#[test]
fn a_bad_line_a_missing_part_and_a_newer_version_are_each_named() {
    let file = backup(&well_used());
    let told = |file: &[&str]| {
        let (added, faults) = restore(&Store::in_memory(), file.join("\n"));
        (added, faults.into_iter().map(|fault| (fault.cause.id, fault.line)).collect::<Vec<_>>())
    };
    let (mut lines, cut_short) =
        (file.lines().collect::<Vec<_>>(), vec![("backup-cut-short".to_owned(), None)]);
    assert_eq!(told(&lines[..6]), (2, cut_short.clone()));
    lines[4] = "{\"game\": 1}";
    assert_eq!(told(&lines), (2, vec![("backup-bad-row".to_owned(), Some(5))]));
    lines.remove(4);
    assert_eq!(told(&lines), (2, cut_short));
    let newer = Backup::open(&br#"{"itsutsu-backup":2}"#[..]).unwrap();
    assert_eq!(newer.err().unwrap().cause.id, "backup-newer");
    assert!(Backup::open(&b"f5d6"[..]).is_none());
}

#[test]
fn no_damage_to_it_panics_or_harms_the_games_that_are_here() {
    let (file, mut rng) = (backup(&well_used()).into_bytes(), Rng::new(1));
    for _ in 0..300 {
        let (store, mut damaged) = (Store::in_memory(), file.clone());
        store.keep(&mut game(1, "o15"));
        for _ in 0..3 {
            let at = 22 + rng.below(damaged.len() - 22);
            damaged.splice(
                at..=at,
                rng.pick(&["", "\"", "\n", "-", "9223372036854775807", "\0"]).unwrap().bytes(),
            );
        }
        restore(&store, damaged);
        store.keep(&mut game(2, "o14"));
        assert_eq!(listed(&store).iter().filter(|moves| moves.starts_with('o')).count(), 2);
    }
}
