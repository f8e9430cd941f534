//! PlayOK's records, which are PGN-style text. `[GameType "61,15"]` gives the game and the size.

use itsutsu_kit::pgn::Pgn;
use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, Options, Record, fault};

use super::empty_board;
use super::rule_names::Stated;
use crate::{Gomoku, RuleSet};

pub fn read(pgn: &Pgn, options: &Options) -> Result<Record<Gomoku>, Fault> {
    let kind = pgn.tag("gametype");
    if let Some(kind) = kind.as_ref().filter(|_| !pgn.is_gomoku()) {
        return Err(fault!("skipped-kind", kind = excerpt(kind)));
    }
    // Its moves would mean something else on an empty board.
    if let Some(board) = pgn.tag("fen").or(pgn.tag("position")) {
        return Err(fault!("bad-property", name = "FEN", value = excerpt(&board)));
    }
    let size = kind.as_ref().and_then(|kind| Some(kind.split(',').nth(1)?.to_owned()));
    let size = size.or(pgn.tag("size")).map(|size| {
        let side = Options::default().with("size", &size).side_length("size").ok().flatten();
        side.ok_or_else(|| fault!("skipped-size", size = excerpt(&size)))
    });
    let is_renju = |name: &String| name.to_lowercase().contains("renju");
    let stated = Stated {
        size: size.transpose()?,
        name: pgn.variant().or(pgn.tag("game").filter(is_renju)),
        // On PlayOK an overline does not win.
        likely: kind.map(|_| RuleSet::Standard),
    };
    stated.read(options, |rules| {
        let mut record = empty_board(rules)?;
        pgn.play(&mut record)?;
        Ok(record)
    })
}
