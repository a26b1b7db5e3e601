//! Gamepads on Windows and macOS, through gilrs.

use gilrs::{Axis, EventType, Gilrs};

use super::{Button, PadEvent, PadId};

pub(crate) struct Driver(Gilrs);

impl Driver {
    pub(crate) fn open() -> Result<Driver, String> {
        Gilrs::new().map(Driver).map_err(|error| error.to_string())
    }

    pub(crate) fn poll(&mut self) -> impl Iterator<Item = (PadId, PadEvent)> {
        let events = std::iter::from_fn(|| self.0.next_event());
        events.filter_map(|it| Some((PadId(it.id.into()), convert(it.event)?)))
    }
}

/// Up is positive in gilrs.
fn convert(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(which, _) => PadEvent::Switch(which as u32, Some(button(which)?)),
        EventType::ButtonReleased(which, _) => PadEvent::Switch(which as u32, None),
        EventType::AxisChanged(Axis::LeftStickX, tilt, _) => PadEvent::Stick([Some(tilt), None]),
        EventType::AxisChanged(Axis::LeftStickY, tilt, _) => PadEvent::Stick([None, Some(-tilt)]),
        EventType::Disconnected => PadEvent::Unplugged,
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
