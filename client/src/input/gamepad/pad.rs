//! The state of one gamepad's buttons and stick, and the game keys that they hold.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use stompede_shared::Keys;

use super::bindings::PadBindings;
use super::button::Button;

/// The tilt at which a stick presses a direction.
const TILT: Hysteresis = Hysteresis { press: 0.5, release: 0.35 };
/// The same, relative to the tilt on the other axis, so that only a true diagonal presses
/// two directions.
const DIAGONAL: Hysteresis = Hysteresis { press: 0.8, release: 0.6 };
/// Down starts a slide or a ground pound, so it needs a steeper diagonal: 42°, and 37° to stay held.
const DOWN_DIAGONAL: Hysteresis = Hysteresis { press: 0.9, release: 0.75 };
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(110);

/// The negative and the positive direction of each axis.
pub(super) const DIRECTIONS: [[Button; 2]; 2] =
    [[Button::Left, Button::Right], [Button::Up, Button::Down]];

/// Two thresholds for an analogue control, so that it does not flicker while it rests near one.
#[derive(Clone, Copy)]
pub(super) struct Hysteresis {
    pub(super) press: f32,
    pub(super) release: f32,
}

impl Hysteresis {
    pub(super) fn threshold(self, is_down: bool) -> f32 {
        if is_down { self.release } else { self.press }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadEvent {
    /// The physical control with this number has pressed this button, or has been released.
    Switch(u32, Option<Button>),
    /// The left stick's tilt to the right and down, from -1 to 1.
    Stick([f32; 2]),
}

#[derive(Default)]
pub(crate) struct Pad {
    switches: BTreeMap<u32, Button>,
    tilted: [Option<Button>; 2],
    /// The buttons that were pressed in this frame.
    pressed: BTreeSet<Button>,
    /// The direction that was pressed last, and the time until it auto-repeats.
    repeating: Option<(Button, Duration)>,
}

impl Pad {
    /// Starts a frame. Returns the held direction if it is due to auto-repeat.
    pub(crate) fn begin_frame(&mut self, elapsed: Duration) -> Option<Button> {
        self.pressed.clear();
        let (direction, left) =
            self.repeating.take().filter(|&(direction, _)| self.holds(direction))?;
        self.repeating = Some((direction, left.checked_sub(elapsed).unwrap_or(REPEAT_INTERVAL)));
        (left < elapsed).then_some(direction)
    }

    /// Applies an event, and returns the buttons that it presses.
    pub(crate) fn apply(&mut self, event: PadEvent) -> Vec<Button> {
        let before: BTreeSet<Button> = self.held().collect();
        match event {
            PadEvent::Switch(part, Some(button)) => drop(self.switches.insert(part, button)),
            PadEvent::Switch(part, None) => drop(self.switches.remove(&part)),
            PadEvent::Stick(tilt) => self.set_tilt(tilt),
        }
        let pressed: Vec<Button> = self.held().filter(|it| !before.contains(it)).collect();
        for &button in &pressed {
            self.pressed.insert(button);
            if DIRECTIONS.as_flattened().contains(&button) {
                self.repeating = Some((button, REPEAT_DELAY));
            }
        }
        pressed
    }

    /// What is down stays held, but neither counts as a new press nor repeats.
    pub(super) fn forget_presses(&mut self) {
        (self.pressed, self.repeating) = Default::default();
    }

    /// Whether the physical control with this number is down.
    pub(super) fn is_switch_down(&self, part: u32) -> bool {
        self.switches.contains_key(&part)
    }

    fn set_tilt(&mut self, tilt: [f32; 2]) {
        for (axis, directions) in DIRECTIONS.into_iter().enumerate() {
            let direction = directions[usize::from(tilt[axis] > 0.0)];
            let is_down = self.tilted[axis] == Some(direction);
            let diagonal = if direction == Button::Down { DOWN_DIAGONAL } else { DIAGONAL };
            let relative = diagonal.threshold(is_down) * tilt[1 - axis].abs();
            let is_pressed = tilt[axis].abs() >= TILT.threshold(is_down).max(relative);
            self.tilted[axis] = is_pressed.then_some(direction);
        }
    }

    fn held(&self) -> impl Iterator<Item = Button> {
        self.switches.values().copied().chain(self.tilted.into_iter().flatten())
    }

    pub(crate) fn holds(&self, button: Button) -> bool {
        self.held().any(|held| held == button)
    }

    /// Whether the button went down since the last frame.
    pub(crate) fn has_pressed(&self, button: Button) -> bool {
        self.pressed.contains(&button)
    }

    /// Whether a button is down, or was in this frame.
    pub(crate) fn is_in_use(&self) -> bool {
        !self.pressed.is_empty() || self.held().next().is_some()
    }

    /// Returns the game keys that are held, and those that were pressed since the last frame.
    pub(crate) fn keys(&self, bindings: &PadBindings) -> (Keys, Keys) {
        let add = |keys, button: Button| keys | bindings.keys_of(button);
        (self.held().fold(Keys::NONE, add), self.pressed.iter().copied().fold(Keys::NONE, add))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shallow_diagonal_is_not_down_even_after_a_roll_from_down() {
        let mut pad = Pad::default();
        let held = [35.0_f32, 40.0, 45.0, 90.0, 35.0].map(|degrees| {
            let (down, right) = degrees.to_radians().sin_cos();
            pad.apply(PadEvent::Stick([right, down]));
            pad.keys(&PadBindings::default()).0
        });
        let (right, down) = (Keys::RIGHT, Keys::DOWN);
        assert_eq!(held, [right, right, right | down, down, right]);
    }
}
