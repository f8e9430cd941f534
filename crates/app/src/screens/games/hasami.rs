//! Hasami shogi: its choices for a new game, and its pictures of how to play.

use itsutsu_kit::Options;

use super::{Picture, Playable};
use crate::boards::hasami::HasamiBoard;
use crate::widgets::Form;

impl Playable for HasamiBoard {
    const SHOWCASE: &'static str = "startpos moves 7i7e 6a6e 3i3f 2a2d 8i8g 4a4c";
    const PICTURES: [Picture; 3] = [
        Picture {
            click: Some([0.5, 0.5]),
            ..Picture::new("pppp1pppp/9/4p4/9/4P4/9/9/9/PPPP1PPPP b", [0.5, 0.5, 0.52])
        },
        Picture {
            moment: Some(0.5),
            ..Picture::new("ppp2pppp/9/9/9/2Ppp4/9/9/9/PP1PPPPPP b moves 4i4e", [0.455, 0.5, 0.52])
        },
        Picture {
            moment: Some(0.5),
            ..Picture::new("ppP1ppppp/P8/8p/9/9/9/9/8p/1P1PPPPPP b moves 8i8b", [0.29, 0.26, 0.52])
        },
    ];

    fn rules_form(form: &mut Form, options: &mut Options) {
        form.rule(
            options,
            "rules",
            "rules",
            "hasami-rules",
            &["three", "association", "classic", "dai"],
        );
        form.rule(options, "first", "first-move", "hasami", &["black", "white"]);
    }
}
