//! Formats times that are measured in ticks.

use stompede_shared::{Activity, Phase, Tick, World};

/// Formats a time as minutes and seconds.
pub(crate) fn format(ticks: u32) -> String {
    let seconds = ticks / Tick::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Formats the time that is left, rounded up as by [`seconds`].
pub(crate) fn format_remaining(ticks: u32) -> String {
    format(seconds(ticks) * Tick::PER_SECOND)
}

/// Formats a time with hundredths of a second, which is enough to tell any two ticks apart.
pub(crate) fn format_exact(ticks: u32) -> String {
    format!("{}.{:02}", format(ticks), hundredths(ticks))
}

/// Formats the gap between two times, which is mostly under a minute.
pub(crate) fn format_gap(ticks: u32) -> String {
    match ticks / Tick::PER_SECOND {
        seconds @ ..60 => format!("{seconds}.{:02}", hundredths(ticks)),
        _ => format_exact(ticks),
    }
}

fn hundredths(ticks: u32) -> u32 {
    (ticks % Tick::PER_SECOND * 100 + Tick::PER_SECOND / 2) / Tick::PER_SECOND
}

/// The number that a world's timer shows: seconds, except that a time trial's countdown is faster.
pub(crate) fn count(world: &World) -> Option<u32> {
    let is_quick = (world.activity(), world.phase()) == (Activity::Trial, Phase::Countdown);
    let step = if is_quick { World::TRIAL_TICKS_PER_COUNT } else { Tick::PER_SECOND };
    Some(world.ticks_left()?.div_ceil(step))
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
