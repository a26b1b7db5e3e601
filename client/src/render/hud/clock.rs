//! Formats times that are measured in ticks.

use stompede_shared::Tick;

/// Formats a time as minutes and seconds.
pub(crate) fn format(ticks: u32) -> String {
    let seconds = ticks / Tick::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Formats a time with hundredths of a second, which is enough to tell any two ticks apart.
pub(crate) fn format_exact(ticks: u32) -> String {
    let hundredths = (ticks % Tick::PER_SECOND * 100 + Tick::PER_SECOND / 2) / Tick::PER_SECOND;
    format!("{}.{hundredths:02}", format(ticks))
}

/// Rounds up to whole seconds, as a countdown does.
pub(crate) fn seconds(ticks: u32) -> u32 {
    ticks.div_ceil(Tick::PER_SECOND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_ticks_read_as_the_same_time() {
        assert_eq!(
            [0, 1, 59, 3_661].map(format_exact),
            ["0:00.00", "0:00.02", "0:00.98", "1:01.02"]
        );
        assert!((0..600).all(|ticks| format_exact(ticks) < format_exact(ticks + 1)));
    }
}
