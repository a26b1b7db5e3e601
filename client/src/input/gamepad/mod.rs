//! Gamepads: which are plugged in, and what was done on them since the last frame.
//!
//! A driver reports a pad's numbered buttons, axes and hats. A mapping says which [`Button`] each
//! of those is, and a player's [`PadBindings`] say what each button does in the game. Menus go by
//! the buttons alone, so no binding can put them out of reach.

mod bindings;
#[cfg(any(test, target_family = "wasm"))]
mod browser_axes;
mod button;
mod capture;
mod database;
mod device;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(any(target_os = "linux", target_family = "wasm")), path = "gilrs.rs")]
mod driver;
mod mapping;
mod pad;
mod raw_state;
mod rumble;
mod sdl;
#[cfg(test)]
pub(crate) mod tests;
mod wizard;

pub(crate) use bindings::PadBindings;
pub(crate) use button::Button;
pub(super) use database::Database;
pub(crate) use database::SavedMappings;
pub(crate) use device::Gamepad;
pub(super) use driver::Driver;
pub(crate) use mapping::Target;
pub(crate) use pad::Pad;
pub(super) use pad::PadEvent;
pub(crate) use rumble::{Rumble, RumbleLevel};
pub(crate) use sdl::Guid;
pub(crate) use wizard::{Answer, Wizard};

use std::collections::BTreeMap;
use std::time::Duration;

use super::ui_event::UiEvent;
use device::Model;
use raw_state::RawState;
use sdl::Line;

/// Identifies a pad for as long as it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PadId(pub(crate) usize);

/// What a driver reports.
pub(super) enum DriverEvent {
    Plugged(Model),
    /// The state of the whole pad.
    Report(RawState),
    Unplugged,
}

#[derive(Default)]
pub(super) struct Pads {
    plugged: BTreeMap<PadId, Gamepad>,
    /// The lines of SDL's environment variables.
    environment: Vec<Line>,
    saved: SavedMappings,
}

impl Pads {
    pub(super) fn new(environment: Vec<Line>) -> Pads {
        Pads { environment, ..Pads::default() }
    }

    /// Puts the player's own mappings to use, if they have changed.
    pub(super) fn set_saved(&mut self, saved: &SavedMappings) {
        if self.saved != *saved {
            self.saved.clone_from(saved);
            self.choose_mappings();
        }
    }

    fn choose_mappings(&mut self) {
        let saved = self.saved.parse().lines;
        for gamepad in self.plugged.values_mut() {
            let guid = gamepad.model.guid;
            let line = sdl::find(&saved, guid).or_else(|| sdl::find(&self.environment, guid));
            gamepad.set_mapping(line.map(|it| it.mapping.clone()));
        }
    }

    /// Applies one frame's events from the driver, and returns the UI events that they cause.
    pub(super) fn update(
        &mut self,
        events: impl Iterator<Item = (PadId, DriverEvent)>,
        elapsed: Duration,
    ) -> Vec<UiEvent> {
        let repeats = self.plugged.values_mut().filter_map(|it| it.begin_frame(elapsed));
        let mut ui_events: Vec<UiEvent> = repeats.map(UiEvent::PadRepeat).collect();
        for (id, event) in events {
            match event {
                DriverEvent::Plugged(model) => {
                    self.plugged.insert(id, Gamepad::new(model));
                    self.choose_mappings();
                }
                DriverEvent::Report(state) => {
                    let pressed = self.plugged.get_mut(&id).map(|it| it.report(state));
                    ui_events.extend(pressed.into_iter().flatten().map(UiEvent::Pad));
                }
                DriverEvent::Unplugged => drop(self.plugged.remove(&id)),
            }
        }
        ui_events
    }

    /// Whether to play this rumble now. It does not cut a stronger one short.
    pub(super) fn admit_rumble(&mut self, id: PadId, rumble: Rumble) -> bool {
        self.plugged.get_mut(&id).is_some_and(|it| it.motors.start(rumble))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (PadId, &Gamepad)> {
        self.plugged.iter().map(|(&id, gamepad)| (id, gamepad))
    }
}
