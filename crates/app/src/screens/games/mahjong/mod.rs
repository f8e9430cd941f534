//! Mahjong solitaire: its choices for a new game, and its pictures of how to play.

mod editor;
mod gallery;

use itsutsu_kit::Options;

use super::{Picture, Playable};
use crate::boards::mahjong::MahjongBoard;
use crate::screens::table::{CustomRules, Workshop};
use crate::widgets::Form;

impl Playable for MahjongBoard {
    const SHOWCASE: &'static str = "mahjong:classic:84xqqh5p3jwk6fmfa04907lj5fthnv7fvlo4dao97jsxh268g35oeomdiub61sp80q6t\
        2bdk24csaiuna1rhvt39p1jdn0lcwpe97vlgugxwsgewx8qm2urtn5kib3ccrkbemir1";
    const PICTURES: [Picture; 3] = [
        Picture {
            options: "mahjong-blocked=dim",
            ..Picture::new(
                "0 0 0 13\n2 0 0 33\n4 0 0 2\n6 0 0 20\n0 2 0 20\n2 2 0 2\n4 2 0 33\n6 2 0 13",
                [0.5, 0.5, 1.0],
            )
        },
        Picture {
            options: "mahjong-blocked=dim",
            ..Picture::new(
                "0 0 0 11\n2 0 0 27\n0 2 0 18\n2 2 0 11\n1 1 1 27\n4 1 0 18",
                [0.5, 0.5, 1.0],
            )
        },
        Picture {
            click: Some([0.2, 0.3]),
            ..Picture::new(
                "0 0 0 9\n2 0 0 34\n4 0 0 35\n0 2 0 34\n2 2 0 35\n4 2 0 9",
                [0.5, 0.5, 1.0],
            )
        },
    ];
    const CHANGE: &'static str = "mahjong-layouts";
    const FIRST_ON_A_PHONE: Option<&'static str> = Some("layout=teacup");
    const FORM_WIDTH: f32 = 860.0;

    fn rules_form(form: &mut Form, options: &mut Options) {
        let id = "mahjong-difficulty";
        form.rule(options, "difficulty", id, id, &["any", "easy", "normal", "hard"]);
    }

    fn custom_rules_form(form: &mut Form, options: &mut Options, custom_rules: &mut CustomRules) {
        gallery::show(form, options, custom_rules);
    }

    fn workshop(settings: &Options) -> Option<Box<dyn Workshop>> {
        Some(Box::new(editor::Editor::resume(settings)))
    }
}
