//! Gomoku: its choices for a new game, and its pictures of how to play.

use itsutsu_catalog::gomoku::Rules;
use itsutsu_kit::Options;

use super::{Picture, Playable};
use crate::boards::gomoku::GomokuBoard;
use crate::widgets::Form;

impl Playable for GomokuBoard {
    const SHOWCASE: &'static str = "h8i9j8i8i7h6g9j6f10e11k9i6g6k6l6i10i11h9j7k7g10";
    const PICTURES: [Picture; 3] = [
        Picture::new("h8h9i9g9g7i8j10k11f6", [0.5, 0.485, 0.46]),
        Picture::new("h8h9i8i9g8", [0.5, 0.485, 0.46]),
        Picture { options: "rules=renju", ..Picture::new("h8i9i8h7g9j7g10f10", [0.5, 0.47, 0.46]) },
    ];

    fn rules_form(form: &mut Form, options: &mut Options) {
        form.rule(options, "rules", "rules", "gomoku-rules", &["freestyle", "standard", "renju"]);
        form.number(options, "size", "board-size", Rules::SMALLEST..=Rules::LARGEST);
        let is_renju = options.get("rules") == Some("renju");
        let openings = &["free", "swap2", "pro", "long-pro", "taraguchi-10", "soosorv-8"]
            [..if is_renju { 6 } else { 4 }];
        if options.get("opening").is_none_or(|opening| !openings.contains(&opening)) {
            options.set("opening", "free");
        }
        form.rule(options, "opening", "gomoku-opening", "gomoku-opening", openings);
        if is_renju || options.get("opening") != Some("free") {
            options.set("first", "black");
        } else {
            form.rule(options, "first", "first-move", "gomoku", &["black", "white"]);
        }
    }
}
