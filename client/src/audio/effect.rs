//! The list of sound effects.

use serde::Deserialize;

/// A sound that plays once. `sounds/effects.json` spells these as `jump` and `power-up`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    Jump,
    Land,
    Skid,
    Stomp,
    Bounce,
    Coin,
    Bump,
    Break,
    Prize,
    PowerUp,
    Shrink,
    Throw,
    Kick,
    Defeat,
    BossHit,
    Spring,
    Swim,
    Splash,
    Pipe,
    Cannon,
    Plant,
    Blast,
    Alarm,
    Slam,
    Vote,
    Ready,
    Checkpoint,
    Die,
    Respawn,
    Finish,
    Count,
    Go,
    Results,
    MenuMove,
    MenuSelect,
}
