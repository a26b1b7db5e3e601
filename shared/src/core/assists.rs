//! The help that a player has chosen for themselves in the campaign.

use serde::{Deserialize, Serialize};

use super::{Fields, Guess, field};

/// A seat's assists. They act only in a campaign's levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    /// One more jump in mid-air.
    pub second_jump: bool,
    /// Creatures and spikes do no harm. Pits and lava still do.
    pub no_damage: bool,
    /// The game's speed while its player is the only person in it.
    pub speed: GameSpeed,
}

impl Assists {
    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("second_jump", Guess::Unchanged, &mut self.second_jump);
        fields.field("no_damage", Guess::Unchanged, &mut self.no_damage);
        fields.field("slowdown", Guess::Unchanged, &mut self.speed);
    }
}

/// How fast a game runs. Any percentage is read as the nearest of [`GameSpeed::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub struct GameSpeed(u8);

impl GameSpeed {
    /// From full speed down to half.
    pub const ALL: [GameSpeed; 6] =
        [GameSpeed(100), GameSpeed(90), GameSpeed(80), GameSpeed(70), GameSpeed(60), GameSpeed(50)];

    /// From 50 to 100.
    pub fn percent(self) -> u32 {
        self.0.into()
    }
}

impl Default for GameSpeed {
    fn default() -> GameSpeed {
        GameSpeed(100)
    }
}

impl From<i64> for GameSpeed {
    fn from(percent: i64) -> GameSpeed {
        GameSpeed((percent.clamp(50, 100) as u8 + 5) / 10 * 10)
    }
}

impl From<GameSpeed> for i64 {
    fn from(speed: GameSpeed) -> i64 {
        speed.percent().into()
    }
}

// A field that a snapshot lacks is 0, which has to mean full speed.
field!(GameSpeed, |speed| 100 - i32::from(speed.0), |wire| GameSpeed::from(100 - i64::from(wire)));
