//! Text input on a desktop, where the input method (IME) is on only while a field has the focus.

use macroquad::miniquad::window::{set_ime_enabled, set_ime_position};

use super::{NativeField, TextEdits};
use crate::geometry::Area;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ime {
    Off,
    /// Holds the area of the focused field.
    On(Area),
}

pub(crate) struct TextInput {
    /// It is unknown at first, since Windows starts with the IME on.
    applied: Option<Ime>,
}

impl TextInput {
    pub(crate) fn new() -> TextInput {
        TextInput { applied: None }
    }

    /// There are none, because typing on a desktop arrives as UI events.
    pub(crate) fn read_edits() -> TextEdits {
        TextEdits::default()
    }

    /// Call it once a frame, with the fields that are on screen.
    pub(crate) fn set_fields(&mut self, fields: &[NativeField]) {
        match self.change_for(fields) {
            Some(Ime::On([left, top, _, height])) => {
                set_ime_enabled(true);
                set_ime_position(left, top + height);
            }
            Some(Ime::Off) => set_ime_enabled(false),
            None => {}
        }
    }

    fn change_for(&mut self, fields: &[NativeField]) -> Option<Ime> {
        let ime =
            fields.iter().find(|field| field.has_focus).map_or(Ime::Off, |it| Ime::On(it.area));
        (self.applied.replace(ime) != Some(ime)).then_some(ime)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_method_is_switched_off_at_the_start_and_on_only_for_a_focused_field() {
        let (mut input, area) = (TextInput::new(), [0, 0, 9, 9]);
        let switches = [false, false, true, true, false].map(|has_focus| {
            input.change_for(&[NativeField { area, has_focus, ..NativeField::default() }])
        });
        assert_eq!(switches, [Some(Ime::Off), None, Some(Ime::On(area)), None, Some(Ime::Off)]);
    }
}
