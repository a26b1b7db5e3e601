//! Gamepads on Windows and macOS, through gilrs. What it has a name for gets its number in the
//! standard layout, and anything else a number from the system's code.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use super::device::Model;
use super::mapping::Mapping;
use super::raw_state::RawState;
use super::rumble::Rumble;
use super::sdl::{Guid, Line};
use super::{DriverEvent, PadId};

/// In the order of [`Mapping::STANDARD_BUTTONS`].
#[rustfmt::skip]
const BUTTONS: [gilrs::Button; Mapping::STANDARD_BUTTONS.len()] = {
    use gilrs::Button::*;
    [
        South, East, West, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2,
        Select, Start, LeftThumb, RightThumb, DPadUp, DPadDown, DPadLeft, DPadRight, Mode,
    ]
};
/// It is added to the system's codes, to keep them clear of the standard layout.
const FIRST_CODE: u32 = 100;
const USB: u16 = 3;

pub(crate) struct Driver {
    gilrs: Gilrs,
    /// An effect stops when it is dropped, so each pad keeps its last.
    pads: BTreeMap<PadId, (GamepadId, RawState, Option<Effect>)>,
}

impl Driver {
    /// Hands the `environment`'s lines over to gilrs, since only it knows SDL's numbers here.
    pub(in crate::input) fn open(environment: &mut Vec<Line>) -> Result<Driver, String> {
        let builder = environment.drain(..).fold(GilrsBuilder::new(), |builder, line| {
            builder.add_mappings(&Line { guid: line.guid.without_crc(), ..line }.to_string())
        });
        let gilrs = builder.build().map_err(|error| error.to_string())?;
        Ok(Driver { gilrs, pads: BTreeMap::new() })
    }

    pub(in crate::input) fn poll(&mut self) -> Vec<(PadId, DriverEvent)> {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pad = PadId(id.into());
            let connected = self.gilrs.connected_gamepad(id);
            let Some(gamepad) = connected.filter(|_| event != EventType::Disconnected) else {
                events.extend(self.pads.remove(&pad).map(|_| (pad, DriverEvent::Unplugged)));
                continue;
            };
            let (_, state, _) = self.pads.entry(pad).or_insert_with(|| {
                events.push((pad, DriverEvent::Plugged(model(gamepad))));
                (id, RawState::default(), None)
            });
            apply(event, state);
            events.push((pad, DriverEvent::Report(state.clone())));
        }
        events
    }

    /// gilrs plays it on a thread of its own, and refuses it for a pad that has no motors.
    pub(in crate::input) fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        let Some((id, _, playing)) = self.pads.get_mut(&pad) else { return };
        let [heavy, light] = rumble.magnitudes();
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: heavy }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: light }))
            .repeat(Repeat::For(Ticks::from_ms(rumble.milliseconds.into())))
            .gamepads(&[*id])
            .finish(&mut self.gilrs);
        *playing = effect.ok().filter(|it| it.play().is_ok());
    }
}

fn model(gamepad: gilrs::Gamepad) -> Model {
    let ids = [USB, gamepad.vendor_id().unwrap_or(0), gamepad.product_id().unwrap_or(0), 0];
    // Windows itself knows the layout of a pad that gilrs gives no UUID.
    let is_xbox_like = cfg!(windows) && gamepad.uuid() == [0; 16];
    Model {
        guid: Guid::new(ids, gamepad.os_name()),
        name: gamepad.name().into(),
        layout: Mapping::standard(),
        is_guess: gamepad.mapping_source() != MappingSource::SdlMappings && !is_xbox_like,
    }
}

fn apply(event: EventType, state: &mut RawState) {
    let by_code = |code: gilrs::ev::Code| code.into_u32().saturating_add(FIRST_CODE);
    match event {
        EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
            let index = BUTTONS.iter().position(|&it| it == button);
            let is_down = matches!(event, EventType::ButtonPressed(..));
            state.set_button(index.map_or(by_code(code), |it| it as u32), is_down);
        }
        EventType::AxisChanged(axis, value, code) => {
            let (number, value) = match axis {
                Axis::LeftStickX => (0, value),
                // Up is positive in gilrs.
                Axis::LeftStickY => (1, -value),
                _ => (by_code(code), value),
            };
            state.axes.insert(number, value);
        }
        _ => {}
    }
}
