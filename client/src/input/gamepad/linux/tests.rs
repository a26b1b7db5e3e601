//! Drives pads with the kernel's input events.

use std::ops::RangeInclusive;
use std::time::Duration;

use evdev::{AbsInfo, AbsoluteAxisCode, InputEvent, KeyCode};
use stompede_shared::Keys;

use super::layout;
use super::numbering::Numbering;
use crate::input::gamepad::{Button, Database, DriverEvent, PadBindings, PadId, Pads};
use crate::input::ui_event::UiEvent;

// Numbers from the kernel's input-event-codes.h.
const KEY: u16 = 1;
const ABS: u16 = 3;
const FRAME: Duration = Duration::from_millis(20);

struct Rig(Numbering, Pads);

impl Rig {
    fn with_stick(range: RangeInclusive<i32>) -> Rig {
        let (low, high) = range.into_inner();
        let axis = AbsInfo::new((low + high) / 2, low, high, 0, 0, 0);
        Rig::new(&[0x130], &[(0, axis), (1, axis)])
    }

    fn new(keys: &[u16], axes: &[(u16, AbsInfo)]) -> Rig {
        Rig::with_lines(keys, axes, "")
    }

    fn with_lines(keys: &[u16], axes: &[(u16, AbsInfo)], lines: &str) -> Rig {
        let axes = axes.iter().map(|&(code, info)| (AbsoluteAxisCode(code), info));
        let mut numbering = Numbering::new(keys.iter().copied().map(KeyCode), axes.collect());
        let model = layout::model([3, 0x1234, 0xabcd, 0x0110], "Test pad", &mut numbering);
        let mut database = Database::default();
        database.add("the test", lines);
        let mut pads = Pads::new(database.lines);
        pads.update([(PadId(0), DriverEvent::Plugged(model))].into_iter(), FRAME);
        Rig(numbering, pads)
    }

    /// Sends one report, in a frame of its own.
    fn report(&mut self, events: &[(u16, u16, i32)]) -> Vec<UiEvent> {
        let events = events.iter().chain(&[(0, 0, 0)]).map(|&(t, c, v)| InputEvent::new(t, c, v));
        let states = events.filter_map(|it| self.0.convert(it));
        self.1.update(states.map(|it| (PadId(0), DriverEvent::Report(it))), FRAME)
    }

    fn held_after(&mut self, events: &[(u16, u16, i32)]) -> Keys {
        self.report(events);
        self.1.iter().next().unwrap().1.pad.keys(&PadBindings::default()).0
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
    for (code, keys) in buttons {
        let mut rig = Rig::new(&[code], &[]);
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
    assert_eq!(
        rig.1.iter().next().unwrap().1.pad.keys(&PadBindings::default()),
        (Keys::DOWN, Keys::JUMP)
    );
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

#[test]
fn a_line_numbers_buttons_axes_and_hats_as_sdl_does() {
    let analog = |value| AbsInfo::new(value, 0, 255, 0, 15, 0);
    let hat = AbsInfo::new(0, -1, 1, 0, 0, 0);
    // A key below the joystick's buttons comes last. The first hat's axes are analog, and so are axes.
    let keys = [0x9e, 0x120, 0x122, 0x2c0];
    let axes =
        [(0, analog(128)), (5, analog(255)), (0x10, analog(128)), (0x13, hat), (0x28, analog(0))];
    let line = "0300000034120000cdab000010010000,Test pad,a:b1,start:b2,back:b3,x:a1~,dpleft:-a2,\
                y:a3,dpdown:h0.4,platform:Linux,";
    let mut rig = Rig::with_lines(&keys, &axes, line);
    let presses = [
        ((KEY, 0x122, 1), Button::South),
        ((KEY, 0x2c0, 1), Button::Start),
        ((KEY, 0x9e, 1), Button::Select),
        ((ABS, 5, 0), Button::West),
        ((ABS, 0x10, 0), Button::Left),
        ((ABS, 0x28, 255), Button::North),
        ((ABS, 0x13, 1), Button::Down),
    ];
    for (event, button) in presses {
        assert_eq!(rig.report(&[event]), [UiEvent::Pad(button)], "{event:x?}");
    }
    assert_eq!(rig.report(&[(KEY, 0x120, 1)]), []);
}

#[test]
fn a_pad_whose_buttons_are_only_numbered_is_unknown() {
    let is_unknown = |keys: &[u16]| Rig::new(keys, &[]).1.iter().all(|it| it.1.is_unknown());
    assert!(is_unknown(&[0x120, 0x121, 0x122]) && is_unknown(&Vec::from_iter(0x130..0x13c)));
    assert!(!is_unknown(&[0x130, 0x131, 0x133, 0x134]));
}

#[test]
fn analog_triggers_run_but_a_right_stick_on_the_same_axes_does_not() {
    let [trigger, stick] = [0, 128].map(|value| AbsInfo::new(value, 0, 255, 0, 0, 0));
    let mut rig = Rig::new(&[0x130], &[(2, trigger), (3, stick), (5, trigger)]);
    assert_eq!([20, 255].map(|it| rig.held_after(&[(ABS, 5, it)])), [Keys::NONE, Keys::RUN]);
    let mut rig = Rig::new(&[0x130], &[(2, stick), (5, stick)]);
    assert_eq!(rig.held_after(&[(ABS, 5, 255)]), Keys::NONE);
}
