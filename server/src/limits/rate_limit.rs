//! Rate limiting by token bucket: a burst is allowed, and then a steady rate.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    interval: Duration,
    burst: u32,
}

impl Rate {
    /// A bucket that gains `count` tokens in every `period`, and holds up to `burst`.
    pub(crate) const fn new(count: u32, period: Duration, burst: u32) -> Rate {
        Rate { interval: Duration::from_nanos(period.as_nanos() as u64 / count as u64), burst }
    }

    pub(crate) const fn per_second(count: u32, burst: u32) -> Rate {
        Rate::new(count, Duration::from_secs(1), burst)
    }
}

/// The state of one token bucket, which starts full. Times can be measured from any fixed moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct RateLimiter {
    full_at: Duration,
}

impl RateLimiter {
    /// Takes `count` tokens. If there are too few, takes none and returns false.
    pub(crate) fn try_take(&mut self, count: u32, rate: Rate, now: Duration) -> bool {
        let mut after = *self;
        after.take(count, rate, now);
        let is_allowed = !after.is_overdrawn(rate, now);
        if is_allowed {
            *self = after;
        }
        is_allowed
    }

    /// Takes `count` tokens even if there are too few, for work whose cost is known only afterwards.
    pub(crate) fn take(&mut self, count: u32, rate: Rate, now: Duration) {
        self.full_at = self.full_at.max(now) + rate.interval * count;
    }

    pub(crate) fn is_overdrawn(self, rate: Rate, now: Duration) -> bool {
        self.full_at > now + rate.interval * rate.burst
    }

    pub(crate) fn is_full(self, now: Duration) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_the_steady_pace_and_idle_time_saves_only_one_burst() {
        let mut limiter = RateLimiter::default();
        let mut granted = |seconds| {
            let now = Duration::from_secs(seconds);
            (0..100).filter(|_| limiter.try_take(1, Rate::per_second(2, 5), now)).count()
        };
        assert_eq!([0, 0, 1, 2, 1_000].map(&mut granted), [5, 0, 2, 2, 5]);
    }
}
