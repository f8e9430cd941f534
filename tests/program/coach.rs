//! `review`, hints and the settings above the levels, through the real binary.

use crate::binary::{one, run, run_in};
use serde_json::json;

#[test]
fn review_grades_each_move_and_gives_each_side_s_accuracy() {
    let review = one("review gomoku h8h9i8i9g8a1f8e8j8");
    let blunder = &review["moves"][5];
    assert_eq!(
        [&blunder["move"], &blunder["grade"], &review["turning_point"]],
        [&json!("a1"), &json!("blunder"), &json!(6)]
    );
    assert!(blunder["loss"].as_f64().unwrap() >= 15.0 && blunder["best"] != "a1");
    assert!(
        blunder["reason"].as_str().unwrap().starts_with("a1 leaves the opponent an open three.")
    );
    assert_eq!(
        [&blunder["motif"], &review["moves"][0]["motif"]],
        [&json!("leaves-three"), &json!(null)]
    );
    assert_eq!(blunder["best_line"][0], blunder["best"]);
    let refutation = blunder["refutation"].as_array().unwrap();
    let played_out: String = refutation.iter().map(|mv| mv.as_str().unwrap()).collect();
    assert_eq!(one(&format!("show gomoku h8h9i8i9g8a1{played_out}"))["result"], "black");
    assert_eq!([&review["moves"][0]["proven"], &review["moves"][8]["proven"]], [false, true]);
    let accuracy = |side: &str| review["accuracy"][side].as_f64().unwrap();
    assert!(
        0.0 < accuracy("white")
            && accuracy("white") < accuracy("black")
            && accuracy("black") <= 100.0
    );
}

#[test]
fn othello_s_loss_is_in_discs() {
    let score =
        |moves: &str| one(&format!("solve othello {moves} --size 4"))["score"].as_f64().unwrap();
    let review = one("review othello b1c1 --size 4");
    assert_eq!(review["moves"][1]["loss"].as_f64().unwrap(), score("b1") + score("b1c1"));
    assert!(
        review["moves"][1]["loss"].as_f64().unwrap() > 0.0 && review["moves"][1]["proven"] == true
    );
}

#[test]
fn review_takes_many_games_and_refuses_what_has_no_moves_to_have() {
    let many = run("review othello - --size 4 --json", "b1c1\nb1d4\nb1a1\n");
    let errors: Vec<_> = many.json().iter().map(|line| line.get("error").is_some()).collect();
    assert_eq!((many.status, errors), (1, vec![false, true, false]));
    let position = run("review mines -", "2x2x1\n1H\nHH\n");
    assert!(position.status == 1 && position.stderr.contains("nothing to review"));
    let solitaire = run("review mines mines:2x2:1,1:g_moves_0,0 --lang ja", "");
    assert!(
        solitaire.stdout.contains("正確さ 100") && solitaire.stdout.contains("運が悪かった"),
        "{}",
        solitaire.stdout
    );
}

#[test]
fn the_terminal_has_hints_reviews_and_a_level_that_adapts() {
    let played = run("play gomoku h8h9i8i9g8a1 --text --level adaptive", "hint\nreview\n");
    assert!(
        played.stdout.contains("forces a win within 2") && played.stdout.contains("open three")
    );
    let second = run("play othello --text --level adaptive --black computer", "moves\n");
    assert!(second.status == 0 && second.stdout.contains("1. Black"));
    assert_eq!(
        ["strong", "255", "full"].map(|level| run(
            &format!("play othello --text --level {level}"),
            ""
        )
        .status),
        [2, 2, 0]
    );
}

#[test]
fn lessons_are_listed_with_what_a_restored_backup_has_done_of_them() {
    let home = tempfile::tempdir().unwrap();
    let done = "corners:1 corners:2 corners:3 corners:4 corners:5 parity:2";
    let row = json!({"setting": {"key": "progress-othello-lessons", "value": done}});
    let backup = format!("{{\"itsutsu-backup\":1}}\n{row}\n{{\"rows\":1}}\n");
    std::fs::write(home.path().join("old.jsonl"), backup).unwrap();
    assert_eq!(run_in(home.path(), "restore old.jsonl", "").status, 0);
    let mut lessons = run_in(home.path(), "lessons Reversi --json --lang ja", "").json();
    lessons.retain(|lesson| lesson["solved"] != 0);
    let lesson = |id, title, solved| json!({"game": "othello", "id": id, "title": title, "exercises": 5, "solved": solved, "done": solved == 5});
    assert_eq!(lessons, [lesson("corners", "隅を取る", 5), lesson("parity", "偶数理論", 1)]);
    assert!(run("lessons", "").stdout.contains("Hasami shogi 2. Capturing: 0 of 5 solved"));
    assert_eq!(run("lessons chess", "").status, 2);
}
