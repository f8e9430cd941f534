//! The date where the player is.

use std::fmt;
use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime};

use crate::platform::host;

#[derive(Default)]
pub struct Calendar {
    /// How far it runs ahead of the system's clock. Only tests set that.
    pub lead: Duration,
}

impl Calendar {
    /// Since 1970.
    pub fn seconds(&self) -> i64 {
        (web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.lead).as_secs()
            as i64
    }

    fn now(&self) -> ZonedDateTime {
        let now = Timestamp::from_second(self.seconds()).unwrap_or_default();
        now.to_zoned_datetime(host::time_zone(now))
    }

    pub fn today(&self) -> Day {
        Day(self.now().date())
    }

    pub fn until_midnight(&self) -> Duration {
        let now = self.now();
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(Duration::MAX, |midnight| now.duration_until(&midnight).unsigned_abs())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Day(jiff::civil::Date);

impl Day {
    /// Counted from 1970.
    pub fn number(self) -> i32 {
        (self.0 - jiff::civil::date(1970, 1, 1)).get_days()
    }

    /// The year, the month and the day.
    pub fn parts(self) -> [u32; 3] {
        [self.0.year(), self.0.month().into(), self.0.day().into()]
            .map(|part| part.unsigned_abs().into())
    }

    /// The date's digits, as a number.
    pub fn seed(self) -> u64 {
        let [year, month, day] = self.parts();
        (10_000 * year + 100 * month + day).into()
    }
}

/// `2026-12-31`.
impl fmt::Display for Day {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(output)
    }
}

/// In the player's own time zone. `seconds` are since 1970.
pub fn date_and_time(seconds: i64) -> String {
    let zoned = jiff::Timestamp::from_second(seconds)
        .map(|time| time.to_zoned_datetime(crate::platform::host::time_zone(time)));
    zoned.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}
