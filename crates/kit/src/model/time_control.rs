//! How much time each player of a game has, and how the computer spends its own.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::{excerpt, normalise};
use crate::{Fault, fault};

/// Of main time, of an increment and of a period.
const LONGEST: Duration = Duration::from_secs(100 * 3600);
/// What the computer keeps in hand, for a search that is slow to stop on a busy machine.
const RESERVE: Duration = Duration::from_secs(1);
/// A player with no more than this is short of time.
const SHORT: Duration = Duration::from_secs(10);

/// Main time, with an increment (Fischer), a period for each move once it has run out (byo-yomi), or neither.
///
/// ```
/// # use std::time::Duration;
/// let clock: itsutsu_kit::TimeControl = "5+3".parse().unwrap();
/// assert_eq!((clock.main(), clock.increment()), (Duration::from_secs(300), Duration::from_secs(3)));
/// assert_eq!("0.5/30".parse::<itsutsu_kit::TimeControl>().unwrap().to_string(), "0.5/30");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TimeControl {
    main: Duration,
    increment: Duration,
    byo_yomi: Duration,
}

impl TimeControl {
    /// The tag in which a record keeps its text form.
    pub const TAG: &str = "time-control";

    /// `None` if it leaves no time for a move, or more than any game takes.
    pub fn fischer(main: Duration, increment: Duration) -> Option<Self> {
        Self { main, increment, byo_yomi: Duration::ZERO }.checked()
    }

    /// As [`TimeControl::fischer`].
    pub fn with_byo_yomi(main: Duration, period: Duration) -> Option<Self> {
        Self { main, increment: Duration::ZERO, byo_yomi: period }.checked()
    }

    fn checked(self) -> Option<Self> {
        let is_playable = !(self.main.is_zero() && self.byo_yomi.is_zero());
        (is_playable && self.main.max(self.increment).max(self.byo_yomi) <= LONGEST).then_some(self)
    }

    pub fn main(self) -> Duration {
        self.main
    }

    pub fn increment(self) -> Duration {
        self.increment
    }

    pub fn byo_yomi(self) -> Duration {
        self.byo_yomi
    }

    /// The main time that is `left` once a move has taken `spent` of it.
    pub(crate) fn after_move(self, left: Duration, spent: Duration) -> Duration {
        left.saturating_sub(spent) + self.increment
    }

    /// How long before the flag falls a player is warned.
    pub fn warning(self) -> Duration {
        SHORT.min(if self.byo_yomi.is_zero() { self.main / 3 } else { self.byo_yomi / 2 })
    }

    /// How long the computer may think with so much main time `left`, and about so many more `moves` to make.
    pub fn allowance(self, left: Duration, moves: u32) -> Duration {
        let reserve = RESERVE.min(self.main / 4);
        let share = left.saturating_sub(reserve) / moves.saturating_add(1);
        // While the reserve is short, the increment refills it.
        let of_increment = if left > reserve { self.increment * 3 / 4 } else { Duration::ZERO };
        let of_period = self.byo_yomi - RESERVE.min(self.byo_yomi / 2);
        (share + of_increment).min(left / 2) + of_period
    }
}

/// `5` is five minutes, `5+3` adds three seconds at each move, and `10/30` is thirty seconds a move after ten minutes.
impl FromStr for TimeControl {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let time = |number: &str, unit: f64| {
            let millis = number.trim().parse::<f64>().ok().filter(|number| *number >= 0.0)? * unit;
            Some(Duration::from_millis(millis.round() as u64))
        };
        let plain = normalise(text);
        let (minutes, seconds) = plain.split_once(['+', '/']).unwrap_or((&plain, "0"));
        let make = if plain.contains('/') { Self::with_byo_yomi } else { Self::fischer };
        let times = time(minutes, 60_000.0).zip(time(seconds, 1000.0));
        let control = times.and_then(|(main, for_a_move)| make(main, for_a_move));
        control.ok_or_else(|| fault!("option-clock", value = excerpt(text)))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        write!(output, "{}", self.main.as_millis() as f64 / 60_000.0)?;
        for (sign, time) in [('+', self.increment), ('/', self.byo_yomi)] {
            if !time.is_zero() {
                write!(output, "{sign}{}", time.as_millis() as f64 / 1000.0)?;
            }
        }
        Ok(())
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for TimeControl {
    type Error = Fault;

    fn try_from(text: String) -> Result<Self, Fault> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it_or_refused() {
        let read = |text: &str| text.parse::<TimeControl>().ok().map(String::from);
        for (typed, meant) in
            [("５＋３", "5+3"), (" 10 / 30 ", "10/30"), ("5+0", "5"), (".25+0.1", "0.25+0.1")]
        {
            assert_eq!(read(typed).as_deref(), Some(meant));
        }
        for typed in ["", "0", "0+3", "5+", "5+3/30", "-1", "5+-1", "nan", "inf", "1e9", "5m"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_computer_s_allowance_lasts_a_long_game_though_every_move_overruns_it() {
        for text in ["0.1667+0.1", "0.05+1", "1", "0/1", "0.1/0.5"] {
            let control: TimeControl = text.parse().unwrap();
            let overrun = Duration::from_millis(if text == "1" { 3 } else { 60 });
            let mut left = control.main();
            for _ in 0..300 {
                let spent = control.allowance(left, 20) + overrun;
                assert!(spent < left + control.byo_yomi(), "{text}");
                left = control.after_move(left, spent);
            }
        }
    }
}
