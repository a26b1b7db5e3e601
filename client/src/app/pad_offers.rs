//! Decides when to offer to map a pad: at the first press on an unknown model, once in each run.

use crate::input::{FrameInput, Guid, PadId};

#[derive(Default)]
pub(super) struct PadOffers {
    offered: Vec<Guid>,
    /// Whether a pad was being mapped in the last frame.
    pub(super) is_busy: bool,
}

impl PadOffers {
    pub(super) fn next(&mut self, input: &FrameInput) -> Option<PadId> {
        let (id, gamepad) = input.gamepads().filter(|_| !self.is_busy).find(|(_, it)| {
            it.is_unknown()
                && (it.has_pressed_any() || it.pad.is_in_use())
                && !self.offered.contains(&it.model.guid)
        })?;
        self.offered.push(gamepad.model.guid);
        Some(id)
    }
}
