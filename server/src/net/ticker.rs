//! The 60 Hz beat that rooms step to.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use stompede_shared::Tick;
use tokio::time::{Instant, Interval, MissedTickBehavior};

/// A room that is later than this skips the lost time, rather than rush through it.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// Rooms that tick at the same moment share a wake-up, but each waits for those before it.
const ROOMS_TOGETHER: u32 = 4;
/// The moments within a tick over which rooms are spread.
const MOMENTS: u32 = 8;

/// Hands each new room its moment within the tick.
pub(super) struct Conductor {
    epoch: Instant,
    rooms_ever: AtomicU32,
}

impl Conductor {
    pub(super) fn new() -> Conductor {
        Conductor { epoch: Instant::now(), rooms_ever: AtomicU32::new(0) }
    }

    pub(super) fn ticker(&self) -> Ticker {
        let moment = self.rooms_ever.fetch_add(1, Ordering::Relaxed) / ROOMS_TOGETHER % MOMENTS;
        Ticker::new(Beat { epoch: self.epoch, shift: Tick::PERIOD * moment / MOMENTS })
    }
}

/// The moments at which one room ticks.
#[derive(Clone, Copy)]
struct Beat {
    epoch: Instant,
    shift: Duration,
}

impl Beat {
    fn next(self) -> Instant {
        let now = Instant::now();
        let into_tick = (now - self.epoch + self.shift).as_nanos() % Tick::PERIOD.as_nanos();
        now + (Tick::PERIOD - Duration::from_nanos(into_tick as u64))
    }
}

/// Counts from fixed moments, so that it does not drift however long the ticks take.
pub(super) struct Ticker {
    beat: Beat,
    interval: Interval,
}

impl Ticker {
    fn new(beat: Beat) -> Ticker {
        let mut interval = tokio::time::interval_at(beat.next(), Tick::PERIOD);
        interval.set_missed_tick_behavior(MissedTickBehavior::Burst);
        Ticker { beat, interval }
    }

    /// Waits for the next tick, and says how late it is.
    pub(super) async fn tick(&mut self) -> Duration {
        let lateness = self.interval.tick().await.elapsed();
        if lateness > MAX_CATCH_UP {
            self.interval.reset_at(self.beat.next());
        }
        lateness
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_hour_has_216_000_ticks_however_long_each_takes() {
        let (start, mut ticker) = (Instant::now(), Conductor::new().ticker());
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
        let mut ticker = Conductor::new().ticker();
        tokio::time::advance(Duration::from_secs(5)).await;
        let thawed = Instant::now();
        for _ in 0..61 {
            ticker.tick().await;
        }
        assert!(thawed.elapsed() > Duration::from_millis(980), "{:?}", thawed.elapsed());
    }
}
