//! Race: all start together, and the course mends itself behind the leaders.

use super::{Phase, Rules};
use crate::units::Countdown;

pub(super) const RULES: Rules = Rules {
    first_phase: Phase::Waiting,
    countdown: Countdown(3 * 60),
    last_call: Countdown(30 * 60),
    results_time: Countdown(7 * 60),
    finish_points: &[1_000, 700, 500, 400, 300],
    comeback: Countdown(3 * 60),
    is_teamwork: false,
    // One runner could otherwise call off everyone's race.
    has_doors: false,
};
