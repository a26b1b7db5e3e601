//! One couch player's control settings, whichever device they hold.

use serde::{Deserialize, Serialize};
use stompede_shared::Keys;

use super::gamepad::{PadBindings, RumbleLevel};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerControls {
    pub(crate) always_run: bool,
    pub(crate) rumble: RumbleLevel,
    pub(crate) pad: PadBindings,
}

/// The keys to send for a player who always runs. Run counts only with a direction, so it is sent only
/// then, and a player who holds nothing still becomes idle.
pub(crate) fn with_always_run(keys: Keys) -> Keys {
    let is_moving = keys.contains(Keys::LEFT) || keys.contains(Keys::RIGHT);
    if is_moving && !keys.contains(Keys::RUN) { keys | Keys::RUN } else { keys.without(Keys::RUN) }
}
