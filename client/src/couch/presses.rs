//! What the local players did in one frame.

use stompede_shared::Keys;
use stompede_shared::protocol::Chair;

use crate::input::with_always_run;

/// The keys that were pressed in one frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct Presses {
    pub(crate) by_chair: [Keys; Chair::ALL.len()],
    /// The keys that are still down.
    pub(crate) held_by_chair: [Keys; Chair::ALL.len()],
    /// Whether each chair's player has asked to go back to their checkpoint.
    pub(crate) respawns: [bool; Chair::ALL.len()],
    pub(crate) always_runs: [bool; Chair::ALL.len()],
    /// Those of every device, whether or not it has a player.
    pub(crate) all: Keys,
}

impl Presses {
    /// A chair's keys as three states, which show every edge within the frame. A key that was released
    /// and pressed again is up in the first, and a tap is down in the second.
    ///
    /// Always-run applies only where a player `can_run`.
    pub(crate) fn states(&self, chair: Chair, can_run: bool) -> [Keys; 3] {
        let (held, pressed) = (self.held_by_chair[chair.index()], self.by_chair[chair.index()]);
        let states = [held.without(pressed), held | pressed, held];
        if can_run && self.always_runs[chair.index()] {
            states.map(with_always_run)
        } else {
            states
        }
    }
}
