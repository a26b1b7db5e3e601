//! Numbers a device's buttons, axes and hats as SDL does, and turns its events into states.

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode};

use crate::input::gamepad::raw_state::{HAT_BITS, RawState};

pub(super) struct Numbering {
    /// The place of each in its list is its number.
    buttons: Vec<KeyCode>,
    axes: Vec<Axis>,
    /// The horizontal axis of each hat. The vertical one has the next code.
    hats: Vec<Axis>,
    ranges: Vec<(Axis, AbsInfo)>,
    state: RawState,
}

impl Numbering {
    /// `keys` and `ranges` are all that the device has, in the order of their codes.
    pub(super) fn new(
        keys: impl Iterator<Item = KeyCode>,
        ranges: Vec<(Axis, AbsInfo)>,
    ) -> Numbering {
        let mut buttons = Vec::from_iter(keys);
        buttons.sort_by_key(|it| it.code() < KeyCode::BTN_TRIGGER.code());
        let is_digital = |hat: &Axis| {
            let infos = || ranges.iter().filter(|it| hat_of(it.0) == *hat).map(|it| it.1);
            infos().next().is_some()
                && (infos().all(|it| (it.minimum(), it.maximum()) == (-1, 1))
                    || infos().all(|it| [it.fuzz(), it.flat(), it.resolution()] == [0; 3]))
        };
        let hats = [Axis::ABS_HAT0X, Axis::ABS_HAT1X, Axis::ABS_HAT2X, Axis::ABS_HAT3X];
        let hats = Vec::from_iter(hats.into_iter().filter(is_digital));
        let axes = ranges.iter().map(|it| it.0).filter(|&it| !hats.contains(&hat_of(it))).collect();
        let state = RawState::default();
        let mut numbering = Numbering { buttons, axes, hats, ranges: ranges.clone(), state };
        for (axis, info) in ranges {
            numbering.set_axis(axis, info.value());
        }
        numbering
    }

    pub(super) fn has_button(&self, code: KeyCode) -> bool {
        self.buttons.contains(&code)
    }

    /// A button that the device has not listed gets the next number.
    pub(super) fn button(&mut self, code: KeyCode) -> u32 {
        number_or_next(&mut self.buttons, code)
    }

    /// A hat that the device has not listed gets the next number.
    pub(super) fn hat(&mut self, horizontal: Axis) -> u32 {
        number_or_next(&mut self.hats, horizontal)
    }

    pub(super) fn axis(&self, code: Axis) -> Option<u32> {
        number(&self.axes, code)
    }

    /// Returns the state after each button or hat, and at the end of a report. Axes wait for that, or a
    /// diagonal would begin as a straight push.
    pub(super) fn convert(&mut self, event: InputEvent) -> Option<RawState> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                self.state.set_button(number(&self.buttons, code)?, value != 0);
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                self.set_axis(axis, value);
                if self.axes.contains(&axis) {
                    return None;
                }
            }
            EventSummary::Synchronization(..) => {}
            _ => return None,
        }
        Some(self.state.clone())
    }

    fn set_axis(&mut self, axis: Axis, value: i32) {
        let info = self.ranges.iter().find(|it| it.0 == axis).map(|it| it.1);
        let [low, high] =
            info.map_or([-1, 1], |it| [it.minimum(), it.maximum()]).map(|it| it as f32);
        let tilt = ((2.0 * value as f32 - low - high) / (high - low).max(1.0)).clamp(-1.0, 1.0);
        if let Some(number) = self.axis(axis) {
            self.state.axes.insert(number, tilt);
        } else if let Some(number) = number(&self.hats, hat_of(axis)) {
            let bits = HAT_BITS[usize::from(axis.0 % 2)];
            let held = self.state.hats.entry(number).or_default();
            *held &= !(bits[0] | bits[1]);
            *held |= if tilt.abs() > 0.5 { bits[usize::from(tilt > 0.0)] } else { 0 };
        }
    }
}

/// The horizontal axis of the hat that an axis would belong to.
fn hat_of(axis: Axis) -> Axis {
    Axis(axis.0 & !1)
}

fn number<T: PartialEq>(list: &[T], code: T) -> Option<u32> {
    list.iter().position(|it| *it == code).map(|it| it as u32)
}

fn number_or_next<T: PartialEq + Copy>(list: &mut Vec<T>, code: T) -> u32 {
    number(list, code).unwrap_or_else(|| {
        list.push(code);
        list.len() as u32 - 1
    })
}
