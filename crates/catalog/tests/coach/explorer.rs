use itsutsu_catalog::othello::Othello;
use itsutsu_kit::conformance::record;
use itsutsu_kit::{Save, Solver};

#[test]
fn games_count_under_any_symmetry_and_order_of_moves() {
    let mut explorer = Othello::explorer().unwrap();
    // The second is the first turned round; the third reaches the same position by another order.
    for (moves, score) in
        [("f5d6c3d3c4f4", 4), ("c4e3f6e6f5c5", -2), ("f5d6c4d3c3b3", 0), ("f5f6", 8)]
    {
        let mut record = record::<Othello>("", moves);
        explorer.add(&Save::of(&record));
        record.tags.set("score", score);
        explorer.add(&Save::of(&record));
    }
    let from = |moves| {
        let found = explorer.continuations(record::<Othello>("", moves).game());
        found.iter().map(|next| format!("{} {:?}", next.mv, next.results)).collect::<Vec<_>>()
    };
    assert_eq!(from("startpos"), ["f5 [2, 1, 1]"]);
    assert_eq!(from("f5"), ["d6 [1, 1, 1]", "f6 [1, 0, 0]"]);
    assert_eq!(from("d3"), ["c5 [1, 1, 1]", "c3 [1, 0, 0]"]);
    assert_eq!(from("f5d6c3d3c4"), ["f4 [1, 0, 1]", "b3 [0, 1, 0]"]);
    assert!(from("f5f4").is_empty());
}
