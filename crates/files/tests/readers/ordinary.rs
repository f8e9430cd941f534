//! Files and pasted text in the shapes that programs and people write. `tests/ordinary` has the files.

use std::path::Path;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251};
use itsutsu_catalog::gomoku::Gomoku;
use itsutsu_catalog::{Visitor, visit};
use itsutsu_files::Input;
use itsutsu_kit::conformance::{cause, check_item};
use itsutsu_kit::{Formats, Item, Named, Options};

use crate::show;

/// Each item in a few words, with ` | ` between them: a game's moves, its rules unless they are the usual
/// ones, its result and its remarks, or the cause of a fault.
fn outline(game: &str, input: Input) -> String {
    struct Outline(Input);

    impl Visitor for Outline {
        type Output = String;

        fn visit<G: Formats>(self) -> String {
            let mut items = Vec::new();
            self.0.read::<G>(&Options::default(), |item| {
                items.push(match item {
                    Ok(item) => describe(&item),
                    Err(fault) => format!("!{}", cause(&fault)),
                });
                true
            });
            items.join(" | ")
        }
    }

    fn describe<G: Formats>(item: &Item<G>) -> String {
        check_item(item);
        let Item::Game(record) = item else { return "outline".to_owned() };
        let mut words: Vec<_> = record.moves().map(|mv| mv.to_string()).collect();
        let usual = G::write_rules(&G::parse_rules(&Options::default()).unwrap());
        for (key, value) in G::write_rules(record.rules()).iter() {
            if ["rules", "size"].contains(&key) && usual.get(key) != Some(value) {
                words.push(format!("{key}={value}"));
            }
        }
        if let Some(result) = G::facts(record).get("result").and_then(|result| result.as_str()) {
            words.push(format!("result={result}"));
        }
        if record.was_given_up() {
            words.push(record.concession().name().to_owned());
        }
        words.extend(record.stated_score().map(|score| format!("score={score}")));
        words.extend(record.remarks().into_iter().map(|remark| remark.id));
        words.join(" ")
    }

    visit(game, Outline(input)).unwrap()
}

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ordinary").join(name)).unwrap()
}

fn file(name: &str) -> Input {
    Input::stream(name, &bytes(name)[..]).unwrap()
}

/// Each case is a text, and its outline.
fn check(game: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, wanted)| {
        let found = outline(game, Input::typed(text));
        (found != *wanted).then(|| format!("{text:?} reads as {found:?}, not {wanted:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_file_gives_its_game() {
    const BEFORE_THE_FOUL: &str = "h8 b14 i8 d14 j9 f14 j10 h14 rules=renju";
    for (game, name, wanted) in [
        ("gomoku", "gbk.sgf", "h8 i7 h7"),
        ("gomoku", "cp949-declared.sgf", "h8 i7 h7"),
        ("gomoku", "one-bad-byte.sgf", "h8 i7 h7"),
        ("gomoku", "offsets.txt", "h8 i9 j8 | k10 l12 j13 m11 | i8 h10 k11 j9 l8"),
        ("gomoku", "digits.sav", "h8 g7 h9 i7"),
        ("gomoku", "numbered-lines.txt", "h8 i9 g9 i7 i8 g8 f10 e11"),
        ("gomoku", "label-first-line.pos", "h8 i9 h9 | h8 h9 g7"),
        ("gomoku", "opening-rule-name.sgf", BEFORE_THE_FOUL),
        (
            "gomoku",
            "lost-by-foul.sgf",
            &format!("{BEFORE_THE_FOUL} result=white forfeited remark-foul"),
        ),
        ("gomoku", "caro.psq", "!skipped-kind"),
        ("gomoku", "won-on-time.psq", "h8 i7 h7 i8 g9 rules=renju result=black resigned"),
        (
            "gomoku",
            "overline-played-on.psq",
            "a15 a11 b15 c11 c15 e11 e15 g11 f15 i11 d15 k11 i7 rules=standard remark-rules-by-moves",
        ),
        ("gomoku", "renju-pass.sgf", "h8 h9 g7 i9 g9 i7 g8 g10 pass f8 rules=renju"),
        ("gomoku", "fifth-moves.sgf", "h8 i9 g7 i7 i8 j8 rules=renju"),
        ("gomoku", "resign-move.sgf", "h8 i7 h7 result=black resigned"),
        ("gomoku", "playok-gomoku.txt", "h8 h9 i8 g9 j8 i9 k8 g8 l8 rules=standard result=black"),
        ("gomoku", "database.rif", "h8 i9 g7 g9 h9 h7 rules=renju result=draw score=0"),
        ("othello", "playok-resigned.pgn", "f5 d6 c3 d3 result=white resigned"),
        ("othello", "backslash.ggf", "f5 d6"),
        ("othello", "unfinished-with-score.pgn", "f5 d6 c3 d3 score=16"),
        ("othello", "board-then-moves.txt", "a6 c5 f8 a7"),
        ("othello", "bracketed-board.txt", ""),
        ("othello", "shared-message.txt", "e6 d6 c4 d3 c5 b6 b5 f6 f5 f4 e7 b3 e3 f7 c2 b4"),
        ("othello", "smart-quotes.pgn", "f5 f4 e3 f6"),
        ("othello", "invisible-mark.txt", "f5 f4 e3 f6"),
        ("hasami", "ki2.kifu", "7i7e 6a6e 9i9h"),
        ("hasami", "ordinary-shogi.kifu", "!kif-is-shogi"),
        ("mines", "ellipsis-row.txt", ""),
        ("mines", "after-a-loss.mine", "outline"),
        ("mines", "lost-event.rawvf", "1,1 0,0 size=3x3"),
    ] {
        assert_eq!(outline(game, file(name)), wanted, "{name}");
    }
}

#[test]
fn each_file_gives_its_facts() {
    let facts = |game, name| {
        let [Ok(facts)] = &show(game, name, &bytes(name))[..] else { panic!("{name}") };
        serde_json::Value::from(facts.clone())
    };
    for (game, name, path, wanted) in [
        ("gomoku", "cp949-declared.sgf", "/tags/white", "선수"),
        ("gomoku", "one-bad-byte.sgf", "/tags/white", "鈴木"),
        ("gomoku", "diagram-turn.sgf", "/turn", "white"),
        ("gomoku", "opening-rule-name.sgf", "/forbidden/0", "j8"),
        ("gomoku", "database.rif", "/tags/black", "Ann A"),
        ("othello", "backslash.ggf", "/tags/black", r"C:\engines\one"),
        ("othello", "backslash.ggf", "/tags/white", r"two\"),
        ("othello", "smart-quotes.pgn", "/tags/event", "Club night"),
        ("othello", "score-at-end.txt", "/tags/score", "-12"),
        ("othello", "score-at-end.txt", "/result", "white"),
        ("othello", "bracketed-board.txt", "/turn", "white"),
        ("mines", "after-a-loss.mine", "/text", "001HH\n012?H\n01?HH\n01HH?"),
    ] {
        assert_eq!(facts(game, name).pointer(path).unwrap(), wanted, "{name}");
    }
    assert_eq!(facts("mines", "ellipsis-row.txt")["height"], 9);
}

#[test]
fn a_file_names_its_game() {
    for name in ["playok-gomoku.txt", "database.rif", "digits.sav", "fifth-moves.sgf"] {
        let input = Input::stream("a.txt", &bytes(name)[..]).unwrap();
        assert_eq!(input.game().as_deref(), Some("gomoku"), "{name}");
    }
    assert_eq!(file("playok-resigned.pgn").game().as_deref(), Some("othello"));
}

#[test]
fn no_name_in_any_encoding_changes_the_moves() {
    // Among them are the characters whose second byte is `]`, `\` or `}`.
    let japanese = ["山田", "表", "能", "従", "ゾ", "ソ", "転", "齋藤", "ﾀﾅｶ", "マ", "余", "望"];
    for (encoding, names) in [
        (SHIFT_JIS, &japanese[..]),
        (EUC_JP, &japanese),
        (GBK, &["白弈", "张三", "乚", "廬", "曹冬", "黑", "梅凡"]),
        (BIG5, &["成功", "許功蓋", "也", "包", "林書玄", "因"]),
        (EUC_KR, &["선수", "김철수", "흑", "똠"]),
        (WINDOWS_1251, &["Иван", "Ян", "Сушков"]),
        (KOI8_R, &["Иван", "Ян"]),
    ] {
        for name in names {
            // A program that knows the encoding escapes characters, not bytes.
            for (game, text, moves) in [
                (
                    "gomoku",
                    format!("(;PB[{name}]PW[{name}];B[hh]C[{name}];W[ii];B[hi])"),
                    "h8 i7 h7",
                ),
                ("gomoku", format!("(;PB[Ann]PW[{name}]\n;B[hh];W[ii];B[hi])"), "h8 i7 h7"),
                ("gomoku", format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{name}\n{name}\n-1"), "h8"),
                (
                    "othello",
                    format!("(;PW[{name}]BO[4 ---- -O*- -*O- ---- *]CO[{name}]B[B1];)"),
                    "b1 size=4",
                ),
                ("othello", format!("[Black \"{name}\"]\n1. f5 d6"), "f5 d6"),
            ] {
                let input = Input::stream("a.txt", &encoding.encode(&text).0[..]).unwrap();
                let found = outline(game, input).replace(" remark-lacks-bracket", "");
                assert_eq!(found, moves, "{text} in {}", encoding.name());
            }
        }
    }
}

#[test]
fn a_transcript_is_found_in_a_message_behind_a_label_and_before_a_score() {
    check(
        "othello",
        &[
            ("Look at this one: f5d6c3 What do you think?", "f5 d6 c3"),
            ("Hi Ben,\n\nhere is my game:\n\n> F5 D6 C3\n\nThanks!\n-- \nAnn", "f5 d6 c3"),
            ("棋譜はf5d6c3です。", "f5 d6 c3"),
            ("棋譜：ｆ５ｄ６ｃ３（黒の勝ち）", "f5 d6 c3"),
            ("“f5d6c3”", "f5 d6 c3"),
            ("```f5d6c3```", "f5 d6 c3"),
            ("\u{202a}f5\u{a0}d6\u{2060} c3\u{202c}", "f5 d6 c3"),
            ("f5-d6-c3", "f5 d6 c3"),
            ("●f5 ○d6 ●c3", "f5 d6 c3"),
            ("1) f5 d6 2) c3!", "f5 d6 c3"),
            ("https://example.org/board?moves=f5d6c3", "f5 d6 c3"),
            ("See https://example.org/a/b/c4d2\nf5d6", "f5 d6"),
            ("Club night\n2026-01-05 19:30\n----------------\nf5d6\n========", "f5 d6"),
            ("Game 1: f5d6\nGame 2: d3c3\nGame 3: c4", "f5 d6 | d3 c3 | c4"),
            ("Round 1\nf5d6\nRound 2\nd3c3", "f5 d6 | d3 c3"),
            ("f5d6c3 I regret c3", "f5 d6 c3"),
            ("f5d6c3 40-24", "f5 d6 c3 score=16"),
            ("f5d6c3 (24 - 40)", "f5 d6 c3 score=-16"),
            ("f5d6c3 +2", "f5 d6 c3"),
            ("f5d6c3\nResult: 1/2-1/2", "f5 d6 c3 result=draw score=0"),
            ("f5d6c3 Black 4 White 3", "f5 d6 c3"),
            ("1. f5 d6 2. c3 1-0", "f5 d6 c3 result=black resigned"),
            ("f5d6c3\nBlack resigns", "f5 d6 c3 result=white resigned"),
            ("f5d6c3 投了", "f5 d6 c3 result=black resigned"),
            ("f5d6c3 #othello", "f5 d6 c3"),
            ("Game #12 f5 d6", "f5 d6"),
            ("[\"f5\", \"d6\"]", "f5 d6"),
            ("[Event \"x\"]\n1. f5 d6 resigns\nSent from my phone", "f5 d6 result=white resigned"),
            ("Was d6 a mistake?\nf5d6", "f5 d6"),
            ("Was g2 better?\nf5d6", "f5 d6 remark-prose"),
        ],
    );
    check(
        "hasami",
        &[
            ("Game 1: 5i5e\n5a5d", "5i5e 5a5d"),
            ("Game 1: 5i5e 5a5d\nGame 2: startpos moves 7i7e", "5i5e 5a5d | 7i7e"),
            ("1. 7i7e 6a6e\n2. 9i9h 0-1", "7i7e 6a6e 9i9h result=white resigned"),
            ("Rules: dai\n5h5e", "5h5e rules=dai"),
            ("Problem: ppppppppp/9/9/9/9/9/9/9/PPPPPPPPP w moves 5a5b", "5a5b"),
        ],
    );
    check(
        "mines",
        &[
            ("Try this one: mines:4x4:0,3:i000.\nGood luck!", "size=4x4"),
            ("Mine: mines:4x4:0,3:i000 moves f0,0\nmines:4x4:0,3:i000", "f0,0 size=4x4 | size=4x4"),
            ("mines:4x4:0,3:i000\nThen I played 2,0", "size=4x4 | !mines-not-a-board"),
        ],
    );
    check("mahjong", &[("Hi!\nToday's deal: “mahjong:000000020000:55”\nBye", "")]);
}

#[test]
fn what_might_be_a_move_is_never_passed_over() {
    check(
        "othello",
        &[
            ("f5 d6 cc", "!not-a-move"),
            ("f5 d6 3c", "!not-a-move"),
            ("f5 d6 \u{441}3", "!not-a-move"),
            ("f5d6c", "!not-a-move"),
            ("f5d6 and then came c3", "!not-a-move"),
            ("f5d6 1-0 c3", "!not-a-move"),
            ("ff5 d6 c3\nf5", "!not-a-move | f5"),
            ("Moves: f5d6cx3d3\nf5", "!not-a-move | f5"),
            ("Ann: f5 oops d3 c3 c4", "!not-a-move"),
            ("f5d6\nnot a game\nd3c3", "f5 d6 | !not-a-move | d3 c3"),
            ("f5f5\n# itsutsu othello size=8\nf5", "!place-taken | f5"),
            ("[Event \"x\"]\n[Moves \"f5d6\"]", "!skipped-no-moves"),
            ("f5d6\n[Event \"x\"]\n1. d3", "!stray-moves | d3"),
            ("[Event \"x\"]\n1. f5 {a d6 2. c3 {b} d3", "!pgn-unclosed"),
        ],
    );
    check(
        "gomoku",
        &[
            ("Black: h8 i9 j10\nWhite: g7 g8", "!out-of-turn | !out-of-turn"),
            ("(;B[hh];X[ii])", "!not-a-move"),
            ("(;B[hh];2W[ii])", "!not-a-move"),
            ("Piskvorky 15x15, 0:0, 0\n8 8 0\n9 9 0\n-1", "!stray-moves"),
            ("Piskvorky 15x15, 0:0, 0\n8,8,0\nx9,9,0\n-1", "!stray-moves"),
            ("8,8,0\nPiskvorky 15x15, 0:0, 0\n9,9,0", "!stray-moves | i7"),
            ("15\n15\n3\n7 7\n8 8", "!gomoku-sav-count"),
        ],
    );
    check(
        "hasami",
        &[
            ("ルール：three\n指し手：▲７五歩\n手数----", "!stray-moves"),
            ("ルール：three\n1 ７五歩(79) 2 ６五と(61)", "!stray-moves"),
        ],
    );
    let replay = "Width: 2\nHeight: 2\nBoard:\n0*\n00\n";
    check(
        "mines",
        &[
            ("#..\n...\n..*", "!mines-not-a-board"),
            ("X.*.\n....\n....", "!mines-not-a-board"),
            ("・・*\n...\n‥.", "size=3x3"),
            (&format!("{replay}lc 1 1 (8 8)"), "!mines-rawvf-event"),
            (&format!("{replay}0.1 lc 1 1 (8 8) 0.2 lr 1 1 (8 8)"), "!mines-rawvf-event"),
            (
                &format!("{replay}0.1 lr (8 8)\n0.1 number1 1 1\n0.2 won"),
                "0,0 size=2x2 remark-other-result",
            ),
        ],
    );
}

#[test]
fn text_without_moves_is_one_fault_and_never_an_empty_game() {
    for (game, fault) in
        [("gomoku", "!not-a-move"), ("othello", "!not-a-move"), ("hasami", "!hasami-not-a-game")]
    {
        check(
            game,
            &[
                ("15", fault),
                ("1.", fault),
                (",,,", fault),
                ("7,7\n8,6\n6,7", "!input-no-moves"),
                ("<html>\n<body>\nNot found\n</body>\n</html>", "!input-no-moves"),
            ],
        );
    }
}

#[test]
fn gomoku_lines_make_one_game_or_many() {
    check(
        "gomoku",
        &[
            ("1. h8\n2. i9\n3. g9", "h8 i9 g9"),
            ("1 h8 i9\n2 g9 i7", "h8 i9 g9 i7"),
            ("1.h8 2.i9 3.g9 4.\ni7 5.i8\ng8", "h8 i9 g9 i7 i8 g8"),
            ("1. h8 i9 g9 i7\n5. i8 g8 f10 e11", "h8 i9 g9 i7 i8 g8 f10 e11"),
            ("h8\ni9\ng9\ni7", "h8 i9 g9 i7 remark-one-game"),
            ("Black: h8\nWhite: i9\nBlack: g9", "h8 i9 g9"),
            ("1. h8 i9\n2. g9 i7\n\n1. a1 b2\n2. c3", "h8 i9 g9 i7 | a1 b2 c3"),
            ("1. h8 i9\n2. g9 h8\n3. a1 b2\n1. c3", "!place-taken | c3"),
            ("1. h8i9h9\n2. a1b2c3", "h8 i9 h9 | a1 b2 c3"),
            ("1. h8i9\n2. h8h9", "h8 i9 | h8 h9"),
            (
                "1. a1 b2 c3 d4\n2. e5 f6 g7 h8\n3. a2 b3 c4 d5",
                "a1 b2 c3 d4 | e5 f6 g7 h8 | a2 b3 c4 d5",
            ),
            ("h8i9\na1b2\nc3d4", "h8 i9 | a1 b2 | c3 d4"),
            ("h8\ni9", "h8 | i9"),
            ("0,0\n-7,7, 1,0\n8,0, 0,0", "h8 | a15 i8 | !off-the-board"),
            ("Problem 1: 9/9/9/9/4x4/9/9/9/9 w a1 b2", "a1 b2 size=9"),
            ("1. g5 m8 2. h10 black 3. k9 j8 0-1", "g5 m8 h10 k9 j8 result=black resigned"),
        ],
    );
}

#[test]
fn rules_are_never_guessed_in_silence() {
    let sgf = |root: &str| format!("(;{root};B[hh])");
    for name in ["Soosõrv-8", "Taraguchi-10", "RIF", "连珠", "Free Renju"] {
        check("gomoku", &[(&sgf(&format!("RU[{name}]")), "h8 rules=renju")]);
        check("gomoku", &[(&sgf(&format!("GN[{name}]")), "h8 rules=renju")]);
    }
    let psq = |end: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n{end}");
    check(
        "gomoku",
        &[
            (&sgf("RU[Swap2]"), "h8 rules=standard"),
            (&sgf("RU[Freestyle Swap2]"), "h8"),
            (&sgf("GN[4]"), "h8"),
            (&sgf("RU[Japanese]"), "h8 remark-unknown-rules"),
            (&sgf("RU[Pente]"), "!skipped-kind"),
            (&sgf("RU[8]"), "!skipped-kind"),
            (&psq("-1\n2,Freestyle15_1"), "h8 result=white resigned"),
            (&psq("-1\n0,Fastgame"), "h8"),
            (&psq("-1\n0,Openings"), "h8 remark-unknown-rules"),
            (&psq("15"), "h8 result=black out-of-time"),
            ("Rules: Renju\nSize: 9\nMoves: e5f6", "e5 f6 rules=renju size=9"),
            ("h8i9\nRules: Renju", "h8 i9 | !stray-setting"),
            ("# itsutsu gomoku rule=renju\nh8", "h8 remark-unknown-option"),
            (
                "(;RU[Renju];B[hh];W[ii];B[aa];W[];B[tt])",
                "h8 i7 a15 pass pass rules=renju result=draw",
            ),
        ],
    );
    check("othello", &[("[Variant \"Anti\"]\n1. f5", "!skipped-kind")]);
}

#[test]
fn playok_names_its_players_and_its_winner_by_their_seats() {
    let text =
        "[Black \"a\"]\n[White \"b\"]\n[GameType \"61,15\"]\n1. g5 m8 2. h10 black 3. k9 j8 0-1";
    let facts = show("gomoku", "a.txt", text.as_bytes()).remove(0).unwrap();
    assert_eq!([&facts["tags"]["black"], &facts["result"]], ["b", "black"]);
}

#[test]
fn an_othello_board_may_have_a_label_brackets_and_moves() {
    const BOARD: &str = "-X---XX--XO-----";
    for text in [
        format!("{BOARD} O a1"),
        format!("{BOARD} O\na1"),
        format!("{BOARD} White to move: 1. a1"),
        format!("Problem 3: {BOARD} O a1"),
        format!("setboard {BOARD}O A1"),
        "BO[4 -*-- -**- -*O- ---- O] a1".to_owned(),
        "White to move\n  a b c d\n1 . X . .\n2 . X X .\n3 . X O .\n4 . . . .\na1".to_owned(),
    ] {
        check("othello", &[(&text, "a1 size=4")]);
    }
}

#[test]
fn ki2_tells_pieces_apart_by_their_direction() {
    let start = "ルール：three\n▲７五歩 △１二と ▲３五歩上 △１三と ";
    for (hint, read) in [("左", "7e5e"), ("右寄", "3e5e"), ("上", "5i5e")] {
        let wanted = format!("7i7e 1a1b 3i3e 1b1c {read}");
        check("hasami", &[(&format!("{start}▲５五歩{hint}"), &wanted)]);
    }
    check("hasami", &[(&format!("{start}▲５五歩"), "!ki2-several-pieces")]);
}

#[test]
fn a_format_that_is_known_but_not_read_is_named_once() {
    for (name, bytes, wanted) in [
        ("games.sgf", &b"PK\x03\x04\x14\0\n(;B[hh])\n"[..], "!input-archive"),
        ("games.pgn.gz", b"\x1f\x8b\x08\0", "!input-archive"),
        ("best.avf", b"\x11\x4d\x0a\x0a\x0a\x01", "!input-foreign"),
        ("old.mvf", b"\x08\x08\x00\x0a\x01", "!input-foreign"),
        ("game.pos", b"\x03\x70\x61\x80", "!input-foreign"),
        ("game", b"\x09pq\x61\x62\x63\x64\x65\x66\x0a", "!input-foreign"),
    ] {
        for game in itsutsu_catalog::NAMES {
            assert_eq!(outline(game, Input::stream(name, bytes).unwrap()), wanted, "{name}");
        }
    }
}

#[test]
fn a_tag_that_lacks_a_quote_does_not_hide_the_game_after_it() {
    let game = "<game rule=\"1\"><move>h8 i9</move></game>\n";
    let text = format!("<database>\n<player name=\"Ann />\n{game}<player name=Ben\" />\n{game}");
    let items = itsutsu_kit::conformance::items::<Gomoku>("", &text);
    let fault = items[0].as_ref().err().unwrap();
    assert!(format!("{fault:?}").contains("not-markup") && fault.line == Some(2), "{fault:?}");
}
