//! Time scaling: local time as the netcode sees it, which runs as slowly as the room does.

use std::time::Duration;

use stompede_shared::GameSpeed;

/// It equals local time until a game is first slowed down.
#[derive(Default)]
pub(crate) struct GameClock {
    speed: GameSpeed,
    /// The local time at which the speed was set.
    local_start: Duration,
    /// What this clock read then.
    start: Duration,
}

impl GameClock {
    pub(crate) fn set_speed(&mut self, speed: GameSpeed, now: Duration) {
        if speed != self.speed {
            *self = GameClock { speed, local_start: now, start: self.at(now) };
        }
    }

    /// What it reads at the local time `now`.
    pub(crate) fn at(&self, now: Duration) -> Duration {
        self.start + self.scale(now.saturating_sub(self.local_start))
    }

    /// How far it advances in this much local time.
    pub(crate) fn scale(&self, elapsed: Duration) -> Duration {
        elapsed * self.speed.percent() / 100
    }

    /// The local time at which it read `time`, had it always had its present speed.
    pub(crate) fn to_local(&self, time: Duration) -> Duration {
        let unscale = |time: Duration| time * 100 / self.speed.percent();
        (self.local_start + unscale(time)).saturating_sub(unscale(self.start))
    }
}
