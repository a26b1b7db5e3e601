//! The list of keys, where choosing a row and pressing a key binds it.

use macroquad::input::KeyCode;

use super::form;
use crate::window::desk::Desk;
use crate::window::gestures::Gesture;
use crate::window::key::Key;
use crate::window::keyboard::{CONTROLS, RightHalf, Share};
use crate::window::menu::{Control, Menu, button, row};
use crate::window::preferences::Preferences;
use crate::window::view::{ALARM, MUTED};

#[derive(Clone, Copy)]
enum Button {
    Rebind(usize),
    OtherHalf,
    Reset,
    Back,
}

#[derive(Default)]
pub(super) struct Rebinding {
    menu: Menu,
    /// The control whose key is about to be pressed.
    awaited: Option<usize>,
    was_refused: bool,
    is_right_half: bool,
}

impl Rebinding {
    /// False once the player has left it.
    pub(super) fn show(&mut self, desk: &mut Desk) -> bool {
        if let Some(control) = self.awaited {
            self.listen(control, desk);
        }
        let (share, heading, other) = match self.is_right_half {
            false => (Share::Whole, "Keys", "The right half, for two on one keyboard"),
            true => (Share::Right, "Keys of the right half", "Your own keys"),
        };
        let layout = desk.preferences.layout(share);
        let keys = |control: usize| match layout.names_of(control) {
            _ if self.awaited == Some(control) => "Press a key".into(),
            names if names.is_empty() => "No key".into(),
            names => names.join(", "),
        };
        let controls = CONTROLS.iter().enumerate();
        let mut rows: Vec<_> = controls
            .map(|(index, c)| {
                row(c.label, Control::Button(Button::Rebind(index), Some(keys(index))))
            })
            .collect();
        rows.extend([
            button(other, Button::OtherHalf),
            button("Reset all keys", Button::Reset).confirmed(
                "Reset all keys?",
                "The keys that you have chosen are lost, for both halves",
            ),
            button("Back", Button::Back),
        ]);
        let note = match self.was_refused {
            true => ("That key cannot be used here; try another".into(), ALARM),
            false => ("Choose a row, then press its new key".into(), MUTED),
        };
        match self.menu.show(&mut desk.ui, &form(heading, &[note]), &mut rows, Button::Back) {
            Some(Button::Rebind(control)) => self.awaited = Some(control),
            Some(Button::OtherHalf) => self.is_right_half ^= true,
            Some(Button::Reset) => {
                (desk.preferences.keys, desk.preferences.right_half_keys) = Default::default()
            }
            Some(Button::Back) => return false,
            None => {}
        }
        true
    }

    fn listen(&mut self, control: usize, desk: &mut Desk) {
        for gesture in desk.ui.gestures.iter() {
            match gesture {
                Gesture::Press(KeyCode::Escape) | Gesture::Click(_) | Gesture::Pad(_) => {
                    (self.awaited, self.was_refused) = (None, false)
                }
                Gesture::Press(code) if self.awaited.is_some() => {
                    self.was_refused = true;
                    if let Some(key) = Key::bindable(code) {
                        let Preferences { keys, right_half_keys: RightHalf(right), .. } =
                            &mut desk.preferences;
                        if self.is_right_half { right } else { keys }.bind(control, key);
                        (self.awaited, self.was_refused) = (None, false);
                    }
                }
                _ => {}
            }
        }
        desk.ui.gestures.use_up();
    }
}
