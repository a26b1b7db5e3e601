//! Time scaling: local time as the netcode sees it, which runs as slowly as the room does.

use std::time::Duration;

use stompede_shared::GameSpeed;

/// It equals local time until a game is first slowed down.
#[derive(Default)]
pub(crate) struct GameClock {
    speed: GameSpeed,
    /// The local time at which the speed was set, and what this clock read then.
    since: (Duration, Duration),
}

impl GameClock {
    pub(crate) fn set_speed(&mut self, speed: GameSpeed, now: Duration) {
        if speed != self.speed {
            *self = GameClock { speed, since: (now, self.at(now)) };
        }
    }

    /// What it reads at the local time `now`.
    pub(crate) fn at(&self, now: Duration) -> Duration {
        self.since.1 + self.scale(now.saturating_sub(self.since.0))
    }

    /// How far it advances in this much local time.
    pub(crate) fn scale(&self, elapsed: Duration) -> Duration {
        elapsed * self.speed.percent() / 100
    }

    /// The local time at which it read `time`, had it always had its present speed.
    pub(crate) fn to_local(&self, time: Duration) -> Duration {
        let unscale = |time: Duration| time * 100 / self.speed.percent();
        (self.since.0 + unscale(time)).saturating_sub(unscale(self.since.1))
    }
}
