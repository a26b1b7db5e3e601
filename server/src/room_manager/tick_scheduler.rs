//! Schedules the ticks of all rooms at 60 Hz, staggered so that they do not all run at once.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use stompede_shared::Tick;
use tokio::time::{Instant, Interval, MissedTickBehavior};

/// A room that falls further behind than this skips the missed ticks, instead of running them in a
/// burst.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// Rooms in the same slot share one wake-up, but each has to wait for those before it.
const ROOMS_PER_SLOT: u32 = 4;
/// The number of time slots that a tick period is divided into.
const SLOTS: u32 = 8;

/// Assigns each new room a slot within the tick period.
pub(super) struct TickScheduler {
    epoch: Instant,
    rooms_opened: AtomicU32,
}

impl TickScheduler {
    pub(super) fn new() -> TickScheduler {
        TickScheduler { epoch: Instant::now(), rooms_opened: AtomicU32::new(0) }
    }

    pub(super) fn ticker(&self) -> Ticker {
        let slot = self.rooms_opened.fetch_add(1, Ordering::Relaxed) / ROOMS_PER_SLOT % SLOTS;
        Ticker::new(Schedule { epoch: self.epoch, offset: Tick::PERIOD * slot / SLOTS })
    }
}

/// The times at which one room ticks.
#[derive(Clone, Copy)]
struct Schedule {
    epoch: Instant,
    offset: Duration,
}

impl Schedule {
    fn next(self) -> Instant {
        let now = Instant::now();
        let into_tick = (now - self.epoch + self.offset).as_nanos() % Tick::PERIOD.as_nanos();
        now + (Tick::PERIOD - Duration::from_nanos(into_tick as u64))
    }
}

/// One room's timer. Its deadlines are absolute, so it does not drift however long the ticks take.
pub(super) struct Ticker {
    schedule: Schedule,
    interval: Interval,
}

impl Ticker {
    fn new(schedule: Schedule) -> Ticker {
        let mut interval = tokio::time::interval_at(schedule.next(), Tick::PERIOD);
        interval.set_missed_tick_behavior(MissedTickBehavior::Burst);
        Ticker { schedule, interval }
    }

    /// Waits for the next tick, and returns how late it is.
    pub(super) async fn tick(&mut self) -> Duration {
        let lateness = self.interval.tick().await.elapsed();
        if lateness > MAX_CATCH_UP {
            self.interval.reset_at(self.schedule.next());
        }
        lateness
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_hour_has_216_000_ticks_however_long_each_takes() {
        let (start, mut ticker) = (Instant::now(), TickScheduler::new().ticker());
        for tick in 0..216_000 {
            ticker.tick().await;
            if tick % 100 == 0 {
                tokio::time::advance(Duration::from_millis(40)).await;
            }
        }
        assert!(start.elapsed().abs_diff(Duration::from_secs(3_600)) < Duration::from_millis(2));
    }

    #[tokio::test(start_paused = true)]
    async fn after_a_long_freeze_the_lost_ticks_are_not_rushed_through() {
        let mut ticker = TickScheduler::new().ticker();
        tokio::time::advance(Duration::from_secs(5)).await;
        let resumed = Instant::now();
        for _ in 0..61 {
            ticker.tick().await;
        }
        assert!(resumed.elapsed() > Duration::from_millis(980), "{:?}", resumed.elapsed());
    }
}
