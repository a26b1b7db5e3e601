//! Durations as the console reads and writes them, such as `10m` or `1h30m`.

use std::time::Duration;

use stompede_shared::printable;

const DAY: u64 = 24 * 60 * 60;
const UNITS: [(char, u64); 4] = [('d', DAY), ('h', 60 * 60), ('m', 60), ('s', 1)];
const MAX_DAYS: u64 = 3_650;

pub(super) fn parse(text: &str) -> Result<Duration, String> {
    let add_term = |total: u64, term: &str| {
        let (count, unit) =
            UNITS.iter().find_map(|&(name, unit)| Some((term.strip_suffix(name)?, unit)))?;
        total.checked_add(count.parse::<u64>().ok()?.checked_mul(unit)?)
    };
    let lowercase = text.to_ascii_lowercase();
    let seconds = lowercase.split_inclusive(|it: char| !it.is_ascii_digit()).try_fold(0, add_term);
    let seconds = seconds.filter(|seconds| (1..=MAX_DAYS * DAY).contains(seconds));
    seconds.map(Duration::from_secs).ok_or_else(|| {
        let text = printable(text, 64);
        format!("{text:?} is not a duration from 1s to {MAX_DAYS}d, such as 90s, 10m, 1h30m or 7d")
    })
}

pub(super) fn describe(duration: Duration) -> String {
    let (mut seconds, mut text) = (duration.as_secs().max(1), String::new());
    for (name, unit) in UNITS {
        if seconds >= unit {
            text += &format!("{}{name}", seconds / unit);
            seconds %= unit;
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_needs_a_unit_for_each_number_and_is_written_in_the_largest_units() {
        for (text, written) in [("90s", "1m30s"), ("10M", "10m"), ("1h30m", "1h30m"), ("48h", "2d")]
        {
            assert_eq!(parse(text).map(describe), Ok(written.into()));
        }
        for text in
            ["", "10", "m", "0s", "-5m", "1.5h", "1h30", "5é", "3651d", "999999999999999999d"]
        {
            assert!(parse(text).unwrap_err().contains("from 1s to 3650d"), "{text}");
        }
    }
}
