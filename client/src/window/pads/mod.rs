//! Gamepads: which are plugged in, and what was done on them since the last frame.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(any(target_os = "linux", target_family = "wasm")), path = "elsewhere.rs")]
mod driver;
mod pad;
mod touch;

pub(super) use driver::Driver;
pub(super) use pad::{Button, Pad, Signal};
pub(super) use touch::{Disc, TouchPad};

use std::collections::BTreeMap;
use std::time::Duration;

use super::gestures::Gesture;

/// A pad for as long as it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PadId(pub(super) usize);

#[derive(Default)]
pub(super) struct Pads(BTreeMap<PadId, Pad>);

impl Pads {
    /// Takes in a frame's signals, and gives what they do to a menu.
    pub(super) fn update(
        &mut self,
        signals: impl Iterator<Item = (PadId, Signal)>,
        elapsed: Duration,
    ) -> Vec<Gesture> {
        let repeats = self.0.values_mut().filter_map(|pad| pad.begin_frame(elapsed));
        let mut gestures: Vec<Gesture> = repeats.map(Gesture::PadRepeat).collect();
        for (id, signal) in signals {
            match signal {
                Signal::Unplugged => drop(self.0.remove(&id)),
                _ => gestures.extend(self.0.entry(id).or_default().take(signal).map(Gesture::Pad)),
            }
        }
        gestures
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (PadId, &Pad)> {
        self.0.iter().map(|(&id, pad)| (id, pad))
    }
}
