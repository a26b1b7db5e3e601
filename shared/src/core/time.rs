//! Time in the simulation, counted in ticks.

use std::fmt;
use std::time::Duration;

/// A room's time, counted in steps of the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tick(pub u32);

impl Tick {
    /// How often the world steps.
    pub const PER_SECOND: u32 = 60;
    /// The length of a tick, rounded to the nanosecond.
    pub const PERIOD: Duration = Duration::from_nanos(16_666_667);

    /// The tick `ticks` after this one.
    #[must_use]
    pub fn after(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks))
    }

    /// The number of ticks from `earlier` to this one. It is negative if `earlier` is later.
    pub fn since(self, earlier: Tick) -> i64 {
        i64::from(self.0) - i64::from(earlier.0)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A timer that holds the ticks left. Zero means stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Countdown(pub(crate) u16);

impl Countdown {
    pub(crate) const STOPPED: Countdown = Countdown(0);

    pub(crate) fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Counts one tick down, and returns true if that made it reach zero.
    pub(crate) fn tick(&mut self) -> bool {
        let last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        last
    }
}
