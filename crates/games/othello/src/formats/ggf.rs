//! The Generic Game Format of GGS and NBoard (skatgame.net/mburo/ggsa/ggf).

use std::time::Duration;

use itsutsu_kit::sgf::{Property, Tree, letter, write_property, write_tags};
use itsutsu_kit::text::excerpt;
use itsutsu_kit::{Fault, Record, Side, Verdict, fault};

use super::{black_margin, board, sgf, size_of};
use crate::{Move, Othello};

pub fn read(tree: &Tree) -> Result<Record<Othello>, Fault> {
    sgf::check_game(tree)?;
    // A type is a size, then letters: k for komi, r for a random start, s for synchro, a for anti.
    if let Some(kind) = tree.get("TY").map(Property::token).filter(|kind| kind.contains('a')) {
        return Err(fault!("skipped-kind", kind = excerpt(&kind)));
    }
    let board = tree.get("BO").map(Property::token).unwrap_or_default().replace('\n', " ");
    let (size, squares) = board.split_once(' ').unwrap_or((&board, ""));
    let size = size_of(
        size.parse().map_err(|_| fault!("bad-property", name = "BO", value = excerpt(&board)))?,
    )?;
    let mut record = Record::new(size, board::read_line(squares.trim())?)?;
    let moves = tree.properties.iter().filter_map(|property| Some((property.mover()?, property)));
    for ((side, property), number) in moves.zip(1..) {
        let played = read_move(&property.token()).and_then(|(mv, time)| {
            record.play_written(Some(side), mv, record.time_played().saturating_add(time))
        });
        played.map_err(|fault| fault.at_move(number).at_line(property.line))?;
    }
    record.tags = tree.tags();
    let clock = tree.get("TI").filter(|clock| !clock.value.is_empty());
    clock.inspect(|clock| record.tags.set("clock", clock.token()));
    let result = tree.get("RE").map(Property::token).unwrap_or_default();
    let (margin, how) = result.split_once(':').unwrap_or((&result, ""));
    let komi = tree.get("KM").and_then(|komi| komi.token().parse().ok()).unwrap_or(0.0);
    match (margin.parse::<f32>(), how) {
        (Ok(margin), "") => record.tags.set("score", (margin + komi).round() as i32),
        (Ok(margin), "r" | "t") => {
            record.concede(if margin > 0.0 { Side::White } else { Side::Black })
        }
        _ => {}
    }
    Ok(record)
}

/// `f5/EVALUATION/SECONDS`, where the last two may be blank or missing.
fn read_move(token: &str) -> Result<(Move, Duration), Fault> {
    let mut parts = token.split('/');
    let mv = parts.next().unwrap_or_default().trim().parse()?;
    let seconds = parts.nth(1).and_then(|seconds| seconds.trim().parse().ok());
    Ok((
        mv,
        seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or_default(),
    ))
}

/// On one line, as the NBoard protocol needs.
pub fn write(record: &Record<Othello>) -> String {
    let result = match record.status().outcome().map(|outcome| outcome.verdict) {
        Some(Verdict::Win(seat)) if record.was_given_up() => {
            ["+64.000:r", "-64.000:r"][seat as usize].to_owned()
        }
        Some(_) => format!("{:+}.000", black_margin(record)),
        None => "?".to_owned(),
    };
    let (size, tags) = (record.rules().get(), write_tags(&record.tags).replace('\n', " "));
    let clock =
        record.tags.get("clock").map(|clock| write_property("TI", clock)).unwrap_or_default();
    let board = record.start().to_string().replace('X', "*");
    let mut text = format!("(;GM[Othello]{tags}RE[{result}]{clock}TY[{size}]BO[{size} {board}]");
    let mut before = Duration::ZERO;
    for ((side, mv), step) in record.turns().zip(record.steps()) {
        let spent = step.at.saturating_sub(std::mem::replace(&mut before, step.at));
        let time =
            if spent.is_zero() { String::new() } else { format!("//{:.2}", spent.as_secs_f64()) };
        let square = if mv == Move::Pass { "PA".to_owned() } else { mv.to_string().to_uppercase() };
        text += &format!("{}[{square}{time}]", letter(side));
    }
    text + ";)\n"
}
