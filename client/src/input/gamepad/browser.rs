//! Gamepads in a browser, which gives most of them one standard layout.

use super::{Button, PadEvent, PadId};
use crate::page;

const MAX_PADS: usize = 8;

/// In the order of the standard layout. Pressing the left stick does nothing.
const BUTTONS: [Option<Button>; 17] = {
    use Button::*;
    let other = Some(Other);
    [
        Some(South),
        Some(East),
        other,
        other,
        other,
        other,
        other,
        other,
        Some(Select),
        Some(Start),
        None,
        Some(RightStick),
        Some(Up),
        Some(Down),
        Some(Left),
        Some(Right),
        Some(Start),
    ]
};

pub(crate) struct Driver;

impl Driver {
    pub(crate) fn open() -> Result<Driver, String> {
        Ok(Driver)
    }

    /// A browser reports no changes, so this returns the whole state of each pad.
    pub(crate) fn poll(&mut self) -> impl Iterator<Item = (PadId, PadEvent)> {
        (0..MAX_PADS).flat_map(|pad| events(pad).into_iter().map(move |event| (PadId(pad), event)))
    }
}

fn events(pad: usize) -> Vec<PadEvent> {
    let Ok(held) = u32::try_from(page::page_pad_buttons(pad)) else {
        return vec![PadEvent::Unplugged];
    };
    let switch = |(part, button): (u32, Option<Button>)| {
        PadEvent::Switch(part, button.filter(|_| held >> part & 1 == 1))
    };
    let stick = PadEvent::Stick([0, 1].map(|axis| Some(page::page_pad_axis(pad, axis))));
    (0..).zip(BUTTONS).map(switch).chain([stick]).collect()
}
