//! One pad that is plugged in: its model, the mapping in use, and its raw and mapped state.

use std::time::Duration;

use super::button::Button;
use super::mapping::Mapping;
use super::pad::Pad;
use super::raw_state::RawState;
use super::rumble::Motors;
use super::sdl::Guid;

/// What a driver knows of a pad.
pub(crate) struct Model {
    pub(crate) guid: Guid,
    pub(crate) name: String,
    /// The mapping to use if there is no other.
    pub(crate) layout: Mapping,
    /// Whether `layout` is a guess from the buttons' numbers.
    pub(super) is_guess: bool,
}

pub(crate) struct Gamepad {
    pub(crate) model: Model,
    pub(crate) pad: Pad,
    /// It takes the place of the model's layout.
    mapping: Option<Mapping>,
    /// The state as this frame began, and then each that it has had since.
    states: Vec<RawState>,
    pub(super) motors: Motors,
}

impl Gamepad {
    pub(super) fn new(model: Model) -> Gamepad {
        let (pad, mapping, motors) = Default::default();
        Gamepad { model, pad, mapping, states: vec![RawState::default()], motors }
    }

    /// Starts a frame. Returns the held direction if it is due to auto-repeat.
    pub(super) fn begin_frame(&mut self, elapsed: Duration) -> Option<Button> {
        self.states.drain(..self.states.len() - 1);
        self.motors.advance(elapsed);
        self.pad.begin_frame(elapsed)
    }

    /// Returns the buttons that the new state presses.
    pub(super) fn report(&mut self, state: RawState) -> Vec<Button> {
        let mapping = self.mapping.as_ref().unwrap_or(&self.model.layout);
        let pressed = mapping.apply(&state, &mut self.pad);
        self.states.push(state);
        pressed
    }

    /// A button that is held during the change does not count as a new press.
    pub(super) fn set_mapping(&mut self, mapping: Option<Mapping>) {
        if self.mapping != mapping {
            (self.mapping, self.pad) = (mapping, Pad::default());
            self.report(self.states.last().cloned().unwrap_or_default());
            self.pad.forget_presses();
        }
    }

    pub(super) fn states(&self) -> &[RawState] {
        &self.states
    }

    /// Whether its buttons may well be mixed up.
    pub(crate) fn is_unknown(&self) -> bool {
        self.model.is_guess && self.mapping.is_none()
    }

    /// Whether any button or hat was pressed in this frame, mapped or not.
    pub(crate) fn has_pressed_any(&self) -> bool {
        self.states.windows(2).any(|two| two[1].pressed_since(&two[0]).is_some())
    }
}
