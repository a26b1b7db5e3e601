//! A mapping: which of a pad's numbered buttons, axes and hats is which of its controls.

use super::button::Button;
use super::pad::{DIRECTIONS, Hysteresis, Pad, PadEvent};
use super::raw_state::{HAT_BITS, RawState, Source};

/// The level at which an axis presses a button. Both thresholds are above a half, which is what a
/// trigger reads in some drivers until it has moved.
const PRESS_LEVEL: Hysteresis = Hysteresis { press: 0.6, release: 0.52 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Button(Button),
    /// An axis of the left stick: 0 is to the right, and 1 is down.
    Stick(usize),
    /// One half of such an axis, by its direction.
    HalfStick(Button),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mapping(pub(super) Vec<(Target, Source)>);

impl Mapping {
    /// The numbers of the browsers' standard layout.
    #[cfg(any(test, not(target_os = "linux")))]
    #[rustfmt::skip]
    pub(super) const STANDARD_BUTTONS: [Button; 17] = {
        use Button::*;
        [
            South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
            Select, Start, LeftStick, RightStick, Up, Down, Left, Right, Start,
        ]
    };

    /// The standard layout, with the first hat as one more D-pad.
    #[cfg(any(test, not(target_os = "linux")))]
    pub(super) fn standard() -> Mapping {
        let buttons = Mapping::STANDARD_BUTTONS.into_iter().zip(0..);
        let buttons = buttons.map(|(it, number)| (Target::Button(it), Source::Button(number)));
        let stick = [0, 1].map(|axis| (Target::Stick(axis), Source::whole_axis(axis as u32)));
        Mapping(buttons.chain(stick).collect()).with_hat(0)
    }

    /// Adds a hat as the D-pad.
    pub(super) fn with_hat(mut self, number: u32) -> Mapping {
        let each = DIRECTIONS.as_flattened().iter().zip(HAT_BITS.as_flattened());
        self.0.extend(each.map(|(&it, &bit)| (Target::Button(it), Source::Hat(number, bit))));
        self
    }

    /// Brings `pad` to this state, and returns the buttons that went down.
    pub(super) fn apply(&self, state: &RawState, pad: &mut Pad) -> Vec<Button> {
        let (mut pressed, mut tilt) = (Vec::new(), [0.0; 2]);
        for (part, &(target, source)) in (0..).zip(&self.0) {
            let level = state.level(source);
            match target {
                Target::Button(button) => {
                    let is_down = level > Some(PRESS_LEVEL.threshold(pad.is_switch_down(part)));
                    pressed.extend(pad.apply(PadEvent::Switch(part, is_down.then_some(button))));
                }
                Target::Stick(axis) => tilt[axis] += level.map_or(0.0, |it| 2.0 * it - 1.0),
                Target::HalfStick(direction) => {
                    let (axis, sign) =
                        (direction as usize / 2, [-1.0, 1.0][direction as usize % 2]);
                    tilt[axis] += sign * level.unwrap_or(0.0);
                }
            }
        }
        pressed.extend(pad.apply(PadEvent::Stick(tilt)));
        pressed
    }
}
