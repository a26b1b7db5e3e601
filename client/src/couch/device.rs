//! The devices that a player can use, and the game keys that each produces in a frame.

use macroquad::input::KeyCode;
use stompede_shared::Keys;

use crate::input::{Button, FrameInput, KeyboardPart, PadId, PlayerControls, UiEvent};
use crate::settings::Preferences;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Device {
    Keyboard(KeyboardPart),
    Pad(PadId),
}

#[derive(Default)]
pub(super) struct DeviceKeys {
    pub(super) held: Keys,
    /// The keys that went down since the last frame.
    pub(super) pressed: Keys,
    pub(super) respawns: bool,
    /// Whether a pad's A was pressed, which joins the game whatever it is bound to.
    pub(super) confirms: bool,
}

impl DeviceKeys {
    /// `menu_keys` are the keys that open the chat or the menu.
    pub(super) fn read(
        device: Device,
        input: &FrameInput,
        preferences: &Preferences,
        controls: &PlayerControls,
        menu_keys: &[KeyCode],
    ) -> DeviceKeys {
        match device {
            Device::Keyboard(part) => {
                let key_map = preferences.key_map(part);
                let (mut held, mut pressed) = key_map.keys(&input.keyboard);
                // The touch controls count as the keyboard, so they do not add a player.
                if part != KeyboardPart::Right {
                    let (touch_held, touch_pressed) = input.touch.keys(controls.always_run);
                    (held, pressed) = (held | touch_held, pressed | touch_pressed);
                }
                let respawns = key_map
                    .respawn_keys()
                    .any(|key| is_pressed_in_play(key, &input.events, menu_keys));
                DeviceKeys { held, pressed, respawns, confirms: false }
            }
            Device::Pad(id) => {
                let Some((_, Some(pad))) = input.pads().find(|(other, _)| *other == id) else {
                    return DeviceKeys::default();
                };
                let (held, pressed) = pad.keys(&controls.pad);
                let respawns = controls.pad.respawn_buttons().any(|it| pad.has_pressed(it));
                DeviceKeys { held, pressed, respawns, confirms: pad.has_pressed(Button::South) }
            }
        }
    }
}

/// Whether `key` was pressed before any of `menu_keys`. In a slow frame, the presses after one that
/// opens the chat or the menu are meant for that.
fn is_pressed_in_play(key: KeyCode, events: &[UiEvent], menu_keys: &[KeyCode]) -> bool {
    let opens_a_menu = |it: &UiEvent| matches!(it, UiEvent::Press(key) if menu_keys.contains(key));
    events.iter().take_while(|it| !opens_a_menu(it)).any(|it| *it == UiEvent::Press(key))
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::{R, T};

    #[test]
    fn an_r_that_is_typed_into_the_chat_in_the_frame_that_opens_it_is_no_respawn() {
        let respawns = |keys: [KeyCode; 2]| is_pressed_in_play(R, &keys.map(UiEvent::Press), &[T]);
        assert_eq!([[T, R], [R, T]].map(respawns), [false, true]);
    }
}
