//! Rumble. Each has a length, after which the system stops it whatever the game does.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A motor barely turns below this fraction of its power.
const MIN_STRENGTH: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rumble {
    /// The power of the heavy motor and of the light one, from 0 to 1.
    pub(super) motors: [f32; 2],
    /// It is never 0, which Linux takes as "for ever".
    pub(super) milliseconds: u16,
}

impl Rumble {
    pub(crate) const fn new(heavy: f32, light: f32, milliseconds: u16) -> Rumble {
        assert!(milliseconds > 0);
        Rumble { motors: [heavy, light], milliseconds }
    }

    /// Returns `None` if it would be too weak to feel.
    pub(crate) fn scaled(self, by: f32) -> Option<Rumble> {
        let scaled = Rumble { motors: self.motors.map(|it| (it * by).clamp(0.0, 1.0)), ..self };
        (scaled.strength() >= MIN_STRENGTH).then_some(scaled)
    }

    pub(crate) fn strength(self) -> f32 {
        self.motors[0].max(self.motors[1])
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn magnitudes(self) -> [u16; 2] {
        self.motors.map(|it| (it * f32::from(u16::MAX)) as u16)
    }
}

/// A player's setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RumbleLevel {
    Off,
    Gentle,
    #[default]
    Strong,
}

impl RumbleLevel {
    pub(crate) const ALL: [RumbleLevel; 3] =
        [RumbleLevel::Off, RumbleLevel::Gentle, RumbleLevel::Strong];

    pub(crate) fn apply(self, rumble: Rumble) -> Option<Rumble> {
        rumble.scaled([0.0, 0.45, 1.0][self as usize])
    }
}

/// What a pad's motors are doing.
#[derive(Default)]
pub(super) struct Motors {
    strength: f32,
    time_left: Duration,
}

impl Motors {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.time_left = self.time_left.saturating_sub(elapsed);
    }

    /// Returns false if a stronger rumble is still playing.
    pub(super) fn start(&mut self, rumble: Rumble) -> bool {
        let starts = self.time_left.is_zero() || rumble.strength() >= self.strength;
        if starts {
            self.strength = rumble.strength();
            self.time_left = Duration::from_millis(rumble.milliseconds.into());
        }
        starts
    }
}
