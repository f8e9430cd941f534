//! Just within each limit of `docs/input.md`, and just past it.

use itsutsu_catalog::mines::Mines;
use itsutsu_catalog::{Visitor, visit};
use itsutsu_files::Input;
use itsutsu_kit::conformance::cause;
use itsutsu_kit::text::MOST_MOVES;
use itsutsu_kit::{Formats, Options};

use crate::sample;

/// Why the first item is refused, if it is.
fn refusal(game: &str, text: &str) -> Option<String> {
    struct First(Input);

    impl Visitor for First {
        type Output = Option<String>;

        fn visit<G: Formats>(self) -> Self::Output {
            self.0.first::<G>(&Options::default()).err().map(|fault| cause(&fault).to_owned())
        }
    }

    visit(game, First(Input::typed(text))).unwrap()
}

fn check(game: &str, limit: usize, past_it: &str, text: impl Fn(usize) -> String) {
    let refusals = [limit, limit + 1].map(|count| refusal(game, &text(count)));
    assert_eq!(refusals, [None, Some(past_it.to_owned())]);
}

#[test]
fn an_endless_stream_and_a_long_paste_are_refused_alike() {
    let endless = Input::stream("stdin", std::io::repeat(b'\n')).err().unwrap();
    let pasted = Input::typed(&" ".repeat((32 << 20) + 1)).first::<Mines>(&Options::default());
    assert_eq!([cause(&endless), cause(&pasted.err().unwrap())], ["input-too-large"; 2]);
}

#[test]
fn boards_and_tiles() {
    check("mines", 256, "mines-too-large", |rows| "..\n".repeat(rows));
    check("mines", 256, "mines-too-large", |rows| format!("2x{rows}x0{}", "/HH".repeat(rows)));
    check("gomoku", 20, "skipped-size", |size| format!("(;SZ[{size}])"));
    check("othello", 8, "skipped-size", |size| format!("(;GM[2]SZ[{size}])"));
    check("mahjong", 255, "mahjong-too-far", |x| format!("0 0 0\n{x} 0 0"));
    let pair = |index: usize| format!("{0} {1} 0\n{0} {1} 1\n\n", index % 32 * 4, index / 32 * 2);
    check("mahjong", 512, "mahjong-too-many", |pairs| (0..pairs).map(pair).collect());
}

#[test]
fn moves_and_mouse_events() {
    check("mines", MOST_MOVES, "too-many-moves", |moves| {
        format!("mines:4x4:-:i000 moves{}", " f0,0".repeat(moves))
    });
    let past = MOST_MOVES + 1;
    for (game, text) in [
        ("mines", format!("mines:4x4:-:i000{}", ":0,0".repeat(past))),
        ("mines", format!("Width: 2\nHeight: 1\nBoard:\n0*\n{}", "0 mv (0 0)\n".repeat(past))),
        ("mahjong", format!("mahjong:000000020000:00 moves{}", " s:00".repeat(past))),
    ] {
        assert_eq!(refusal(game, &text).unwrap(), "too-many-moves");
    }
}

#[test]
fn nesting_of_variations() {
    let nested = |open: &str, depth| open.repeat(depth) + &")".repeat(depth);
    check("gomoku", 1000, "nested-too-deeply", |depth| nested("(;", depth + 1));
    check("othello", 1000, "nested-too-deeply", |depth| {
        format!("[Event \"?\"]\nf5 {}", nested("(d3 ", depth))
    });
}

#[test]
fn lines_headers_and_json() {
    let psq = sample("gomoku-psq.psq");
    check("gomoku", 100_000, "too-many-lines", |lines| {
        psq.clone() + &"0\n".repeat(lines - psq.lines().count())
    });
    check("othello", 16 << 10, "line-too-long", |bytes| {
        format!("# itsutsu {:x<bytes$}\nf5", "othello note=")
    });
    let mah = sample("mahjong-mah.mah");
    check("mahjong", 4 << 20, "json-too-large", |bytes| {
        " ".repeat(bytes - mah.trim().len()) + &mah
    });
}
