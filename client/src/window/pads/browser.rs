//! Gamepads in a browser, which gives most of them one standard layout.

use super::{Button, PadId, Signal};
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

pub(in crate::window) struct Driver;

impl Driver {
    pub(in crate::window) fn open() -> Result<Driver, String> {
        Ok(Driver)
    }

    /// A browser tells no changes, so this is the whole state of each.
    pub(in crate::window) fn poll(&mut self) -> impl Iterator<Item = (PadId, Signal)> {
        (0..MAX_PADS)
            .flat_map(|pad| signals(pad).into_iter().map(move |signal| (PadId(pad), signal)))
    }
}

fn signals(pad: usize) -> Vec<Signal> {
    let Ok(held) = u32::try_from(page::page_pad_buttons(pad)) else {
        return vec![Signal::Unplugged];
    };
    let switch = |(part, button): (u32, Option<Button>)| {
        Signal::Switch(part, button.filter(|_| held >> part & 1 == 1))
    };
    let stick = Signal::Stick([0, 1].map(|axis| Some(page::page_pad_axis(pad, axis))));
    (0..).zip(BUTTONS).map(switch).chain([stick]).collect()
}
