//! Keeps `docs/behaviour.md` honest.

use std::collections::BTreeSet;
use std::path::Path;

/// The words of every test's name under `path`.
fn collect_test_words(path: &Path, words: &mut BTreeSet<String>) {
    if let Ok(entries) = std::fs::read_dir(path) {
        let own = entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| !path.ends_with("node_modules"));
        own.for_each(|path| collect_test_words(&path, words));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        for test in std::fs::read_to_string(path).unwrap().split("#[test]").skip(1) {
            let name = test.split_once("fn ").and_then(|(_, rest)| rest.split_once('('));
            words.extend(
                name.into_iter().flat_map(|(name, _)| name.split('_')).map(str::to_uppercase),
            );
        }
    }
}

#[test]
fn every_item_of_the_checklist_has_a_test() {
    let (root, mut words) = (Path::new(env!("CARGO_MANIFEST_DIR")), BTreeSet::new());
    for folder in ["crates", "tests"] {
        collect_test_words(&root.join(folder), &mut words);
    }
    let items: Vec<_> = include_str!("../../docs/behaviour.md")
        .lines()
        .filter_map(|line| line.strip_prefix("- ")?.split('.').next())
        .collect();
    let untested: Vec<_> = items.iter().filter(|item| !words.contains(**item)).collect();
    assert!(items.len() > 100 && untested.is_empty(), "{untested:?}");
}
