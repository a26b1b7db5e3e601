//! Co-op: everyone heads for the goal, and the first one there brings the rest along.

use super::{Phase, Rules};
use crate::units::Countdown;

pub(super) const RULES: Rules = Rules {
    first_phase: Phase::Playing,
    countdown: Countdown::OVER,
    last_call: Countdown(8 * 60),
    results_time: Countdown(3 * 60),
    finish_points: &[500],
    comeback: Countdown::OVER,
    is_teamwork: true,
    has_doors: true,
};
