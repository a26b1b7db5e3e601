//! Slows a room down for a lone player's assist, by leaving out some of its ticks.

use stompede_shared::GameSpeed;

/// The percent of a tick that the calls so far have left over.
#[derive(Default)]
pub(super) struct SlowMotion(u32);

impl SlowMotion {
    /// Call it 60 times a second. Returns whether the room should tick.
    pub(super) fn is_tick_due(&mut self, speed: GameSpeed) -> bool {
        let total = self.0 + speed.percent();
        self.0 = total % 100;
        total >= 100
    }
}
