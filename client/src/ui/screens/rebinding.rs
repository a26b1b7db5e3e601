//! The key bindings screen. The player chooses a control, and then presses its new key.

use macroquad::input::KeyCode;

use super::Closed;
use crate::input::{CONTROLS, Key, KeyboardPart, UiEvent};
use crate::messages::tr;
use crate::render::gfx::{ALARM, MUTED};
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

#[derive(Clone, Copy)]
enum Action {
    Rebind(usize),
    SwitchHalf,
    Reset,
    Back,
}

#[derive(Default)]
pub(super) struct RebindingScreen {
    menu: Menu,
    /// The index of the control that is waiting for a key.
    capturing: Option<usize>,
    /// The last key that was pressed cannot be bound.
    was_refused: bool,
    is_right_half: bool,
}

impl RebindingScreen {
    pub(super) fn update(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Closed> {
        if let Some(control) = self.capturing {
            self.capture_key(control, ui.events, preferences);
            ui.consume_events();
        }
        let messages = ui.messages;
        let (part, heading, switch) = if self.is_right_half {
            (KeyboardPart::Right, "keys-right-half-heading", "keys-show-own")
        } else {
            (KeyboardPart::Whole, "keys-heading", "keys-show-right-half")
        };
        let key_map = preferences.key_map(part);
        let mut rows = Vec::new();
        for (index, control) in CONTROLS.iter().enumerate() {
            let keys = match key_map.key_names(index) {
                _ if self.capturing == Some(index) => messages.get("keys-press"),
                names if names.is_empty() => messages.get("keys-none"),
                names => messages.join(
                    "list-items",
                    names.iter().map(|it| tr!(messages, "prompt-key", key = it)),
                ),
            };
            rows.push(row(
                messages.get(control.label),
                Control::Button(Action::Rebind(index), Some(keys)),
            ));
        }
        rows.extend([
            button(messages.get(switch), Action::SwitchHalf),
            button(messages.get("keys-reset"), Action::Reset).confirmed(
                messages.get("keys-reset-question"),
                messages.get("keys-reset-consequence"),
            ),
            button(messages.get("menu-back"), Action::Back),
        ]);
        let (note, colour) =
            if self.was_refused { ("keys-refused", ALARM) } else { ("keys-help", MUTED) };
        let panel = Panel::new(messages.get(heading)).notes([messages.get(note)], colour);
        match self.menu.update(ui, panel, &mut rows, Action::Back)? {
            Action::Rebind(control) => self.capturing = Some(control),
            Action::SwitchHalf => self.is_right_half ^= true,
            Action::Reset => (preferences.keys, preferences.right_half_keys) = Default::default(),
            Action::Back => return Some(Closed),
        }
        None
    }

    /// Binds the first bindable key in `events`. Escape, a click or a pad's button cancels.
    fn capture_key(&mut self, control: usize, events: &[UiEvent], preferences: &mut Preferences) {
        let bindings = if self.is_right_half {
            &mut preferences.right_half_keys.0
        } else {
            &mut preferences.keys
        };
        for &event in events {
            match event {
                UiEvent::Press(KeyCode::Escape) | UiEvent::Click(_) | UiEvent::Pad(_) => {}
                UiEvent::Press(code) if let Some(key) = Key::bindable(code) => {
                    bindings.bind(control, key)
                }
                UiEvent::Press(_) => {
                    self.was_refused = true;
                    continue;
                }
                _ => continue,
            }
            (self.capturing, self.was_refused) = (None, false);
            return;
        }
    }
}
