//! SGF's clocks: `TM` is the main time in seconds, and `BL` and `WL` what is left after a move. The overtime in `OT`
//! is free text, which the Go servers write as `3 fischer` or `1x30 byo-yomi`.

use std::time::Duration;

use super::{Property, Tree, letter};
use crate::{Game, Record, Side, TimeControl};

fn seconds(text: &str) -> Option<Duration> {
    let millis =
        text.trim().parse::<f64>().ok().filter(|seconds| (0.0..1e7).contains(seconds))? * 1e3;
    Some(Duration::from_millis(millis.round() as u64))
}

fn in_seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1e3
}

/// `None` too for an overtime that our clocks do not have, such as several periods.
pub(super) fn read_control(tree: &Tree) -> Option<TimeControl> {
    let main = seconds(&tree.get("TM")?.token())?;
    let overtime = tree.get("OT").map(Property::token).unwrap_or_default();
    match overtime.split_once(' ') {
        Some((increment, "fischer")) => TimeControl::fischer(main, seconds(increment)?),
        Some((periods, "byo-yomi")) => {
            TimeControl::with_byo_yomi(main, seconds(periods.strip_prefix("1x")?)?)
        }
        _ => TimeControl::fischer(main, Duration::ZERO).filter(|_| overtime.is_empty()),
    }
}

pub(super) fn write_control(control: TimeControl) -> String {
    let overtime = match [control.increment(), control.byo_yomi()].map(in_seconds) {
        [0.0, 0.0] => String::new(),
        [increment, 0.0] => format!("OT[{increment} fischer]"),
        [_, period] => format!("OT[1x{period} byo-yomi]"),
    };
    format!("TM[{}]{overtime}", in_seconds(control.main()))
}

/// The main time that a node leaves to `side`. Beside `OB` or `OW`, the time is that of a period.
pub(super) fn reading(node: &[Property], side: Side) -> Option<Duration> {
    let [time, periods] = [["BL", "OB"], ["WL", "OW"]][side as usize]
        .map(|name| node.iter().find(|property| property.name == name));
    let time_left = seconds(&time?.token())?;
    Some(if periods.is_some() { Duration::ZERO } else { time_left })
}

pub(super) fn write_reading(side: Side, time_left: Duration) -> String {
    format!("{}L[{}]", letter(side), in_seconds(time_left))
}

/// What the next move of `side` took, if it left so much.
pub(super) fn spent<G: Game>(record: &Record<G>, side: Side, left: Duration) -> Option<Duration> {
    let control = record.time_control()?;
    let before = record.last_clock_reading(record.seat_of(side)).unwrap_or(control.main());
    Some((before + control.increment()).saturating_sub(left))
}
