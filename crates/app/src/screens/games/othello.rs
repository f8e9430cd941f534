//! Othello: its choices for a new game, and its pictures of how to play.

use itsutsu_kit::Options;

use super::{Picture, Playable};
use crate::boards::othello::OthelloBoard;
use crate::widgets::Form;

impl Playable for OthelloBoard {
    const SHOWCASE: &'static str = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6";
    const PICTURES: [Picture; 3] = [
        Picture::new("startpos", [0.5, 0.5, 0.52]),
        Picture {
            moment: Some(0.12),
            ..Picture::new("startpos moves f5f6e6f4", [0.615, 0.56, 0.52])
        },
        Picture::new(
            "-XXO---- -OX----- --OX---- ---XO--- ---OX--- -------- -------- -------- X moves a1",
            [0.26, 0.26, 0.52],
        ),
    ];

    fn rules_form(form: &mut Form, options: &mut Options) {
        form.rule(options, "size", "board-size", "othello-size", &["8", "6", "4"]);
    }
}
