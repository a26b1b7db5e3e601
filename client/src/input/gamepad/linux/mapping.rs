//! Maps the kernel's input events to pad events.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::input::gamepad::pad::{Button, PadEvent};

/// The kernel's gamepad layout, and then the numbered buttons of a pad that has no driver of its
/// own.
#[rustfmt::skip]
const BUTTONS: [(Button, &[KeyCode]); 10] = [
    (Button::South, &[KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER, KeyCode::BTN_THUMB2]),
    (Button::East, &[KeyCode::BTN_EAST, KeyCode::BTN_THUMB]),
    (Button::Other, &[
        KeyCode::BTN_NORTH, KeyCode::BTN_WEST, KeyCode::BTN_TL, KeyCode::BTN_TR, KeyCode::BTN_TL2,
        KeyCode::BTN_TR2, KeyCode::BTN_TOP, KeyCode::BTN_TOP2, KeyCode::BTN_PINKIE,
    ]),
    (Button::Start, &[KeyCode::BTN_START, KeyCode::BTN_MODE, KeyCode::BTN_BASE4]),
    (Button::Select, &[KeyCode::BTN_SELECT, KeyCode::BTN_BASE3]),
    (Button::RightStick, &[KeyCode::BTN_THUMBR, KeyCode::BTN_BASE6]),
    (Button::Left, &[KeyCode::BTN_DPAD_LEFT]),
    (Button::Right, &[KeyCode::BTN_DPAD_RIGHT]),
    (Button::Up, &[KeyCode::BTN_DPAD_UP]),
    (Button::Down, &[KeyCode::BTN_DPAD_DOWN]),
];
const STICK: [Axis; 2] = [Axis::ABS_X, Axis::ABS_Y];
const HAT: [(Axis, [Button; 2]); 2] = [
    (Axis::ABS_HAT0X, [Button::Left, Button::Right]),
    (Axis::ABS_HAT0Y, [Button::Up, Button::Down]),
];

pub(super) struct Mapping {
    /// The range of raw values of each of the stick's axes.
    ranges: [RangeInclusive<i32>; 2],
    /// Axis values are held until the end of a report, or a diagonal would begin as a straight
    /// push.
    tilt: [Option<f32>; 2],
}

impl Mapping {
    /// Returns `None` if the device is not a gamepad.
    pub(super) fn of(device: &Device) -> Option<Mapping> {
        let keys = device.supported_keys()?;
        let axes: Vec<_> = device.get_absinfo().into_iter().flatten().collect();
        let range = |axis| {
            let info = axes.iter().find(|(code, _)| *code == axis);
            info.map_or(0..=0, |(_, info)| info.minimum()..=info.maximum())
        };
        let is_pad = keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER);
        is_pad.then(|| Mapping { ranges: STICK.map(range), tilt: [None; 2] })
    }

    pub(super) fn convert(&mut self, event: InputEvent) -> Option<PadEvent> {
        let part = u32::from(event.event_type().0) << 16 | u32::from(event.code());
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                let &(button, _) = BUTTONS.iter().find(|(_, codes)| codes.contains(&code))?;
                Some(PadEvent::Switch(part, (value != 0).then_some(button)))
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                if let Some(index) = STICK.iter().position(|&it| it == axis) {
                    let [low, high, value] =
                        [*self.ranges[index].start(), *self.ranges[index].end(), value]
                            .map(|it| it as f32);
                    self.tilt[index] = Some((2.0 * value - low - high) / (high - low).max(1.0));
                }
                let (_, directions) = HAT.iter().find(|(hat, _)| *hat == axis)?;
                Some(PadEvent::Switch(
                    part,
                    (value != 0).then_some(directions[usize::from(value > 0)]),
                ))
            }
            EventSummary::Synchronization(..) if self.tilt != [None; 2] => {
                Some(PadEvent::Stick(std::mem::take(&mut self.tilt)))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use stompede_shared::Keys;

    use super::*;
    use crate::input::gamepad::{PadId, Pads};
    use crate::input::ui_event::UiEvent;

    // Numbers from the kernel's input-event-codes.h.
    const KEY: u16 = 1;
    const ABS: u16 = 3;
    const FRAME: Duration = Duration::from_millis(20);

    struct Rig(Mapping, Pads);

    impl Rig {
        fn with_stick(range: RangeInclusive<i32>) -> Rig {
            Rig(Mapping { ranges: [range.clone(), range], tilt: [None; 2] }, Pads::default())
        }

        /// Sends one report, in a frame of its own.
        fn report(&mut self, events: &[(u16, u16, i32)]) -> Vec<UiEvent> {
            let events =
                events.iter().chain(&[(0, 0, 0)]).map(|&(t, c, v)| InputEvent::new(t, c, v));
            self.1
                .update(events.filter_map(|it| self.0.convert(it)).map(|it| (PadId(0), it)), FRAME)
        }

        fn held_after(&mut self, events: &[(u16, u16, i32)]) -> Keys {
            self.report(events);
            self.1.iter().next().map_or(Keys::NONE, |(_, pad)| pad.keys().0)
        }
    }

    #[test]
    fn each_button_holds_its_key_on_a_standard_pad_and_on_a_numbered_one() {
        let buttons = [
            (0x130, Keys::JUMP),
            (0x131, Keys::ACTION),
            (0x133, Keys::RUN),
            (0x134, Keys::RUN),
            (0x137, Keys::RUN),
            (0x220, Keys::UP),
            (0x221, Keys::DOWN),
            (0x222, Keys::LEFT),
            (0x223, Keys::RIGHT),
            (0x120, Keys::JUMP),
            (0x121, Keys::ACTION),
            (0x123, Keys::RUN),
            (0x13d, Keys::NONE),
        ];
        let mut rig = Rig::with_stick(0..=255);
        for (code, keys) in buttons {
            assert_eq!(rig.held_after(&[(KEY, code, 1)]), keys, "{code:#x}");
            assert_eq!(rig.held_after(&[(KEY, code, 0)]), Keys::NONE, "{code:#x}");
        }
    }

    #[test]
    fn a_key_is_down_until_the_last_of_its_buttons_is_up_and_a_tap_within_a_frame_counts() {
        let mut rig = Rig::with_stick(0..=255);
        rig.report(&[(KEY, 0x133, 1), (KEY, 0x137, 1), (ABS, 0x10, -1), (ABS, 0, 0)]);
        assert_eq!(rig.held_after(&[(KEY, 0x133, 0), (ABS, 0x10, 0)]), Keys::RUN | Keys::LEFT);
        assert_eq!(rig.held_after(&[(KEY, 0x137, 0), (ABS, 0, 128), (ABS, 0x11, 1)]), Keys::DOWN);
        rig.report(&[(KEY, 0x130, 1), (KEY, 0x130, 0)]);
        assert_eq!(rig.1.iter().next().unwrap().1.keys(), (Keys::DOWN, Keys::JUMP));
    }

    #[test]
    fn a_stick_of_any_range_ignores_drift_does_not_flutter_and_is_two_keys_only_on_a_diagonal() {
        for (low, high) in [(-32_768, 32_767), (0, 255), (0, 1_023)] {
            let mut rig = Rig::with_stick(low..=high);
            let raw = |percent: i32| low + (high - low) * (percent + 100) / 200;
            let pushes = [
                (20, -25, Keys::NONE),
                (55, 0, Keys::RIGHT),
                (42, 0, Keys::RIGHT),
                (30, 0, Keys::NONE),
                (42, 0, Keys::NONE),
                (-85, 52, Keys::LEFT),
                (-70, -70, Keys::LEFT | Keys::UP),
                (5, 100, Keys::DOWN),
            ];
            for (x, y, keys) in pushes {
                assert_eq!(rig.held_after(&[(ABS, 0, raw(x)), (ABS, 1, raw(y))]), keys, "{x}, {y}");
            }
        }
    }

    #[test]
    fn a_held_direction_repeats_in_menus_and_a_held_button_does_not() {
        let mut rig = Rig::with_stick(0..=255);
        let pressed = rig.report(&[(ABS, 0x11, 1), (KEY, 0x13b, 1)]);
        assert_eq!(pressed, [UiEvent::Pad(Button::Down), UiEvent::Pad(Button::Start)]);
        let a_second: Vec<UiEvent> = (0..50).flat_map(|_| rig.report(&[])).collect();
        assert_eq!(a_second, [UiEvent::PadRepeat(Button::Down); 5]);
    }
}
