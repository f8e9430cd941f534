//! Minesweeper: its choices for a new game, and its pictures of how to play.

mod breakdown;
mod form;

use itsutsu_catalog::mines::Mines;
use itsutsu_kit::Options;

use super::{Breakdown, Picture, Playable};
use crate::boards::mines::MinesBoard;
use crate::widgets::Form;

impl Playable for MinesBoard {
    const SHOWCASE: &'static str = "mines:9x9:2,5:k042020o204240g30 moves f0,4 f1,3 f4,6 f3,1 f7,4";
    const PICTURES: [Picture; 3] = [
        Picture::new("mines:5x5:0,0:0042k", [0.5, 0.5, 1.0]),
        Picture::new("mines:5x5:0,0:0042k moves f2,2", [0.5, 0.5, 1.0]),
        Picture::new("mines:5x5:0,0:0042k moves f2,2 c1,2", [0.5, 0.5, 1.0]),
    ];
    const BREAKDOWN: Option<Breakdown<Mines>> = Some(breakdown::open);

    fn rules_form(form: &mut Form, options: &mut Options) {
        form::show(form, options);
    }
}
