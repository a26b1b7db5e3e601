//! Gamepads on Windows and macOS, through gilrs.

use gilrs::{Axis, EventType, Gilrs};

use super::{Button, PadId, Signal};

pub(in crate::window) struct Driver(Gilrs);

impl Driver {
    pub(in crate::window) fn open() -> Result<Driver, String> {
        Gilrs::new().map(Driver).map_err(|error| error.to_string())
    }

    pub(in crate::window) fn poll(&mut self) -> impl Iterator<Item = (PadId, Signal)> {
        let events = std::iter::from_fn(|| self.0.next_event());
        events.filter_map(|it| Some((PadId(it.id.into()), signal(it.event)?)))
    }
}

/// Up is positive in gilrs.
fn signal(event: EventType) -> Option<Signal> {
    Some(match event {
        EventType::ButtonPressed(which, _) => Signal::Switch(which as u32, Some(button(which)?)),
        EventType::ButtonReleased(which, _) => Signal::Switch(which as u32, None),
        EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Signal::Stick([Some(tilt), None]),
        EventType::AxisChanged(Axis::LeftStickY, tilt, _) => Signal::Stick([None, Some(-tilt)]),
        EventType::Disconnected => Signal::Unplugged,
        _ => return None,
    })
}

fn button(which: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match which {
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        South => Button::South,
        East => Button::East,
        North | West | LeftTrigger | LeftTrigger2 | RightTrigger | RightTrigger2 => Button::Other,
        Start | Mode => Button::Start,
        Select => Button::Select,
        RightThumb => Button::RightStick,
        _ => return None,
    })
}
