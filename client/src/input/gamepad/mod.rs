//! Gamepads: which are plugged in, and what was done on them since the last frame.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(any(target_os = "linux", target_family = "wasm")), path = "gilrs.rs")]
mod driver;
mod pad;

pub(super) use driver::Driver;
pub(super) use pad::PadEvent;
pub(crate) use pad::{Button, Pad};

use std::collections::BTreeMap;
use std::time::Duration;

use super::ui_event::UiEvent;

/// Identifies a pad for as long as it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PadId(pub(crate) usize);

#[derive(Default)]
pub(crate) struct Pads(BTreeMap<PadId, Pad>);

impl Pads {
    /// Applies one frame's events from the driver, and returns the UI events that they cause.
    pub(crate) fn update(
        &mut self,
        events: impl Iterator<Item = (PadId, PadEvent)>,
        elapsed: Duration,
    ) -> Vec<UiEvent> {
        let repeats = self.0.values_mut().filter_map(|pad| pad.begin_frame(elapsed));
        let mut ui_events: Vec<UiEvent> = repeats.map(UiEvent::PadRepeat).collect();
        for (id, event) in events {
            match event {
                PadEvent::Unplugged => drop(self.0.remove(&id)),
                _ => ui_events.extend(self.0.entry(id).or_default().apply(event).map(UiEvent::Pad)),
            }
        }
        ui_events
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (PadId, &Pad)> {
        self.0.iter().map(|(&id, pad)| (id, pad))
    }
}
