//! The mapping of a pad that no line describes, from the kernel's names for its parts.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};

use super::numbering::Numbering;
use crate::input::gamepad::button::Button::{self, *};
use crate::input::gamepad::device::Model;
use crate::input::gamepad::mapping::{Mapping, Target};
use crate::input::gamepad::raw_state::Source;
use crate::input::gamepad::sdl::Guid;

/// The kernel's gamepad layout. Most drivers report an Xbox pad's X, on the left, as `BTN_NORTH`.
#[rustfmt::skip]
const NAMED: &[(Button, KeyCode)] = &[
    (South, KeyCode::BTN_SOUTH), (East, KeyCode::BTN_EAST),
    (West, KeyCode::BTN_NORTH), (North, KeyCode::BTN_WEST),
    (LeftShoulder, KeyCode::BTN_TL), (RightShoulder, KeyCode::BTN_TR),
    (LeftTrigger, KeyCode::BTN_TL2), (RightTrigger, KeyCode::BTN_TR2),
    (Select, KeyCode::BTN_SELECT), (Start, KeyCode::BTN_START), (Start, KeyCode::BTN_MODE),
    (LeftStick, KeyCode::BTN_THUMBL), (RightStick, KeyCode::BTN_THUMBR),
    (Left, KeyCode::BTN_DPAD_LEFT), (Right, KeyCode::BTN_DPAD_RIGHT),
    (Up, KeyCode::BTN_DPAD_UP), (Down, KeyCode::BTN_DPAD_DOWN),
];
/// A guess at the numbered buttons of a pad that has no driver of its own.
#[rustfmt::skip]
const NUMBERED: &[(Button, KeyCode)] = &[
    (South, KeyCode::BTN_TRIGGER), (East, KeyCode::BTN_THUMB), (South, KeyCode::BTN_THUMB2),
    (West, KeyCode::BTN_TOP), (LeftShoulder, KeyCode::BTN_TOP2), (RightShoulder, KeyCode::BTN_PINKIE),
    (Select, KeyCode::BTN_BASE3), (Start, KeyCode::BTN_BASE4), (RightStick, KeyCode::BTN_BASE6),
];
/// The drivers for these vendors' pads do name the left and the top face button by their places.
const VENDORS_WITH_PLACES: [u16; 2] = [0x054c, 0x057e];

/// `ids` are the bus, the vendor, the product and the version.
pub(super) fn model(ids: [u16; 4], name: &str, numbering: &mut Numbering) -> Model {
    let mut tables = vec![NAMED, NUMBERED];
    tables.retain(|table| table.iter().any(|it| numbering.has_button(it.1)));
    // With no driver, a pad's buttons may also be numbered from BTN_SOUTH on, through BTN_C.
    let is_guess =
        !numbering.has_button(KeyCode::BTN_SOUTH) || numbering.has_button(KeyCode::BTN_C);
    let mut axes = vec![(Target::Stick(0), Axis::ABS_X), (Target::Stick(1), Axis::ABS_Y)];
    // On a pad with no ABS_RX, these two are the right stick.
    if !is_guess && numbering.axis(Axis::ABS_RX).is_some() {
        axes.push((Target::Button(LeftTrigger), Axis::ABS_Z));
        axes.push((Target::Button(RightTrigger), Axis::ABS_RZ));
    }
    let mut layout = Vec::new();
    for (target, axis) in axes {
        layout.extend(numbering.axis(axis).map(|it| (target, Source::whole_axis(it))));
    }
    for (button, code) in tables.concat() {
        let button = match (button, VENDORS_WITH_PLACES.contains(&ids[1])) {
            (West, true) => North,
            (North, true) => West,
            _ => button,
        };
        layout.push((Target::Button(button), Source::Button(numbering.button(code))));
    }
    let layout = Mapping(layout).with_hat(numbering.hat(Axis::ABS_HAT0X));
    Model { guid: Guid::new(ids, name), name: name.into(), layout, is_guess }
}
