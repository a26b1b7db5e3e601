//! Clock synchronisation: a tick clock that stays a safe distance ahead of or behind the server's.
//!
//! Each sample is the offset from local time that would have been right, not an error to correct.
//! So the delay before a sample comes back cannot make the clock oscillate.

use std::collections::VecDeque;
use std::time::Duration;

use stompede_shared::Tick;

/// The number of recent samples that count: three quarters of a second's worth.
const WINDOW: usize = 45;
/// This many of the worst samples are ignored, so that one stall does not add lasting delay.
const OUTLIERS: usize = 3;
/// The clock runs at most this much faster or slower than local time.
const MAX_SLEW: f64 = 0.05;
/// The fraction of the error that is corrected in one tick.
const GAIN: f64 = 0.05;
/// With an error of more ticks than this, the clock jumps instead of slewing.
const JUMP_THRESHOLD: f64 = 4.0;

/// Which end of the samples the clock follows when jitter spreads them.
#[derive(Clone, Copy)]
pub(super) enum Bias {
    /// For sending inputs: even a slow one arrives before its tick.
    Early,
    /// For interpolating: even a slow snapshot arrives before it is drawn.
    Late,
}

pub(super) struct SyncedClock {
    bias: Bias,
    /// This clock minus local time, in ticks.
    offset: f64,
    samples: VecDeque<f64>,
    advanced_at: Duration,
}

pub(crate) fn in_ticks(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(Tick::PER_SECOND)
}

impl SyncedClock {
    /// Returns a clock that reads `ticks` at local time `now`.
    pub(super) fn new(bias: Bias, ticks: f64, now: Duration) -> SyncedClock {
        let offset = ticks - in_ticks(now);
        SyncedClock { bias, offset, samples: vec![offset; WINDOW].into(), advanced_at: now }
    }

    pub(super) fn offset(&self) -> f64 {
        self.offset
    }

    /// Records the offset that would have been exactly right for one message.
    pub(super) fn add_sample(&mut self, offset: f64) {
        self.samples.pop_front();
        self.samples.push_back(offset);
    }

    /// Slews or jumps towards the target offset, and returns the time in ticks.
    pub(super) fn advance(&mut self, now: Duration) -> f64 {
        let elapsed = in_ticks(now.saturating_sub(std::mem::replace(&mut self.advanced_at, now)));
        let error = self.target() - self.offset;
        self.offset += match error.abs() {
            size if size > JUMP_THRESHOLD => error,
            size => ((size * GAIN).min(MAX_SLEW) * elapsed).min(size).copysign(error),
        };
        in_ticks(now) + self.offset
    }

    /// The offset that the samples call for.
    pub(super) fn target(&self) -> f64 {
        let mut samples: [f64; WINDOW] = std::array::from_fn(|index| self.samples[index]);
        let rank = match self.bias {
            Bias::Early => WINDOW - 1 - OUTLIERS,
            Bias::Late => OUTLIERS,
        };
        *samples.select_nth_unstable_by(rank, f64::total_cmp).1
    }
}
