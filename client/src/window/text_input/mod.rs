//! The desktop's support for text fields: the input method is on only while one has the focus.
//! `browser.rs` has the same items.

use macroquad::miniquad::window::{set_ime_enabled, set_ime_position};

use super::field::Field;
use super::view::Area;

#[derive(Default)]
pub(super) struct TextInput {
    /// The field that has the focus in this frame.
    focused: Option<Area>,
    /// The same, as the system was last told. Windows starts with the input method on.
    applied: Option<Option<Area>>,
}

impl TextInput {
    pub(super) fn begin_frame(&mut self, _is_touch: bool) {
        self.focused = None;
    }

    /// The desktop's typing arrives as gestures, so there is nothing to read.
    pub(super) fn read(&mut self, _label: &str, _field: &mut Field) -> bool {
        false
    }

    pub(super) fn show(&mut self, _label: &str, _field: &Field, area: Area, has_focus: bool) {
        self.focused = self.focused.or(has_focus.then_some(area));
    }

    pub(super) fn end_frame(&mut self) {
        if self.take_change() {
            set_ime_enabled(self.focused.is_some());
            if let Some([left, top, _, height]) = self.focused {
                set_ime_position(left, top + height);
            }
        }
    }

    fn take_change(&mut self) -> bool {
        self.applied.replace(self.focused) != Some(self.focused)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_method_is_switched_off_at_the_start_and_on_only_for_a_focused_field() {
        let (mut input, mut text) = (TextInput::default(), String::new());
        let switches = [false, false, true, true, false].map(|has_focus| {
            input.begin_frame(false);
            input.show("Name", &Field::new(&mut text, "", 9), [0, 0, 9, 9], has_focus);
            input.take_change().then_some(input.focused.is_some())
        });
        assert_eq!(switches, [Some(false), None, Some(true), None, Some(false)]);
    }
}
