//! A day in UTC, which chooses the daily level.

use std::fmt;

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
const FIRST_YEAR: u32 = 1970;
/// The last day of the year 9999.
const LAST_DAY: u32 = 2_932_896;

/// A day in UTC, from 1970 to 9999. It is written as `2026-12-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    /// The day that this Unix time is in.
    pub fn from_unix_seconds(seconds: u64) -> Date {
        Date((seconds / SECONDS_IN_A_DAY).min(LAST_DAY.into()) as u32)
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let numbers = text.split('-').map(|it| it.parse::<u16>().ok().map(u32::from));
        let [year, month, day] = numbers.collect::<Option<Vec<_>>>()?[..] else { return None };
        let earlier = months().take_while(|&(y, m, _)| (y, m) < (year, month));
        let date = Date((earlier.map(|(.., days)| days).sum::<u32>() + day).checked_sub(1)?);
        // A day that its month does not have would be written differently.
        (date.0 <= LAST_DAY && date.to_string() == text).then_some(date)
    }

    pub(super) fn days_since_1970(self) -> u32 {
        self.0
    }

    /// From 0 for Monday.
    pub(super) fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.0;
        for (year, month, days) in months() {
            if rest < days {
                return write!(f, "{year}-{month:02}-{:02}", rest + 1);
            }
            rest -= days;
        }
        Ok(())
    }
}

/// Each month's year, number and length, in order.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (FIRST_YEAR..10_000).flat_map(|year| {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..).zip(lengths).map(move |(month, days)| (year, month, days))
    })
}
