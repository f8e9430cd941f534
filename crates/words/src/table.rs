//! What the window and the terminal both say of a game in play: names, clocks, the score and how it ended.

use std::time::Duration;

use itsutsu_kit::referee::TimeLeft;
use itsutsu_kit::{
    Game, Message, Named, Outcome, Pairing, Player, Record, Seat, Termination, TimeControl, Worth,
    say,
};

use crate::{clock, player_name};

/// As [`player_name`], for players who may have given their names or changed seats.
pub fn seat_name(players: [Player; 2], pairing: &Pairing, seat: Seat) -> Message {
    match pairing.names[seat as usize].as_str() {
        _ if players != [Player::Person; 2] => player_name(players, seat),
        "" => say!("player-number", number = pairing.player_number(seat)),
        name => say!("verbatim", text = name),
    }
}

/// `2.5`.
pub fn points(half_points: u32) -> String {
    (f64::from(half_points) / 2.0).to_string()
}

/// Two players' score so far, with whoever began their first game first.
pub fn running_score(players: [Player; 2], pairing: &Pairing) -> Message {
    let first = if pairing.is_swapped { Seat::Two } else { Seat::One };
    let [own, theirs] =
        [first, first.other()].map(|seat| points(pairing.half_points[seat as usize]));
    let [first, second] = [first, first.other()].map(|seat| seat_name(players, pairing, seat));
    say!("running-score", first = first, own = own, theirs = theirs, second = second)
}

/// Why a game does not count, where the player might think that it does.
pub fn why_uncounted(worth: Worth) -> Option<Message> {
    match worth {
        Worth::Counted | Worth::Opened => None,
        Worth::Helped => Some(say!("with-help")),
        _ => Some(Message::new(format!("worth-{}", worth.name()))),
    }
}

/// The step that ends `record`'s current line early, in a word.
pub fn early_ending<G: Game>(record: &Record<G>) -> Message {
    match record.early_termination() {
        _ if G::SOLITAIRE => say!("gave-up"),
        _ if record.ends_in_foul() => say!("fouled"),
        Some(Termination::Agreement) => say!("agreed"),
        _ => Message::new(record.concession().name()),
    }
}

/// How the game on show ended.
pub fn how_it_ended<G: Game>(record: &Record<G>, outcome: Outcome) -> Message {
    match record.foul() {
        Some(foul) => say!("end-foul", place = foul.to_string()),
        None => Message::new(outcome.reason),
    }
}

pub fn describe_clock(control: TimeControl) -> Message {
    let seconds = |time: Duration| (time.as_millis() as f64 / 1000.0).to_string();
    let main = match control.main() {
        main if main.as_millis().is_multiple_of(60_000) => {
            say!("clock-minutes", count = (main.as_secs() / 60) as usize)
        }
        main => say!("clock-seconds", count = seconds(main)),
    };
    match (control.increment(), control.byo_yomi()) {
        (Duration::ZERO, Duration::ZERO) => say!("clock-with-nothing", main = main),
        (added, Duration::ZERO) => {
            say!("clock-with-increment", main = main, seconds = seconds(added))
        }
        (_, period) if control.main().is_zero() => {
            say!("clock-period-only", seconds = seconds(period))
        }
        (_, period) => say!("clock-with-period", main = main, seconds = seconds(period)),
    }
}

/// Rounded up, so that a clock shows 0:00 only once its flag has fallen.
pub fn countdown(left: TimeLeft) -> Message {
    let time = clock(left.shown + Duration::from_nanos(999_999_999));
    match left.is_in_byo_yomi {
        true => say!("clock-in-period", time = time),
        false => say!("verbatim", text = time),
    }
}
