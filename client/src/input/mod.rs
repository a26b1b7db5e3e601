//! Reads the keyboard, pads, touch screen and mouse once a frame, into a plain [`FrameInput`].

pub(crate) mod clipboard;
mod collector;
mod gamepad;
mod keyboard;
mod player_controls;
mod pointer;
mod prompts;
mod raw_event;
mod system;
mod text_input;
mod touch;
mod ui_event;

#[cfg(test)]
pub(crate) use gamepad::tests::TestPad;
pub(crate) use gamepad::{
    Answer, Button, Gamepad, Guid, Pad, PadBindings, PadId, Rumble, RumbleLevel, SavedMappings,
    Target, Wizard,
};
pub(crate) use keyboard::{
    Bindings, CONTROLS, Key, KeyMap, KeyboardPart, RightHalf, migrate_defaults,
};
pub(crate) use player_controls::{PlayerControls, with_always_run};
pub(crate) use prompts::{HINT_SEPARATOR, Prompts};
pub(crate) use raw_event::RawEvent;
pub(crate) use text_input::{NativeField, TextEdits, TextInput};
pub(crate) use touch::{Circle, TouchControls, TouchLayout, TouchScreen, TouchSize};
pub(crate) use ui_event::UiEvent;

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{
    KeyCode, MouseButton, get_keys_pressed, is_mouse_button_down, mouse_position,
    simulate_mouse_with_touch,
};

use crate::messages::{Messages, tr};
use collector::EventCollector;
use gamepad::{Database, Driver, Pads};
use keyboard::Keyboard;

/// The UI counts a longer frame as this long, so that a slow device cannot stretch a double tap into
/// two taps, or a tap into a long press.
const MAX_UI_FRAME_TIME: Duration = Duration::from_millis(100);

/// Everything that the player did in one frame.
#[derive(Default)]
pub(crate) struct FrameInput {
    /// The time since the last frame.
    pub(crate) elapsed: Duration,
    pub(crate) events: Vec<UiEvent>,
    pub(crate) raw_events: Vec<RawEvent>,
    pub(crate) keyboard: Keyboard,
    pub(crate) touch: TouchControls,
    /// In screen pixels.
    pub(crate) mouse_position: (f64, f64),
    pub(crate) is_mouse_down: bool,
    pub(crate) text_edits: TextEdits,
    /// The text on the clipboard. It is read only for a paste or on request.
    pub(crate) clipboard: String,
    pads: Pads,
    has_focus: bool,
}

impl FrameInput {
    /// Every pad that is plugged in, with its state unless another window has the focus.
    pub(crate) fn pads(&self) -> impl Iterator<Item = (PadId, Option<&Pad>)> {
        self.pads.iter().map(|(id, it)| (id, self.has_focus.then_some(&it.pad)))
    }

    /// Every pad that is plugged in, or none if another window has the focus.
    pub(crate) fn gamepads(&self) -> impl Iterator<Item = (PadId, &Gamepad)> {
        self.pads.iter().filter(|_| self.has_focus)
    }

    /// Whether a key was pressed, or the pad button that does the same in a menu.
    pub(crate) fn has_pressed(&self, key: KeyCode) -> bool {
        self.events.iter().any(|event| event.pad_as_key() == UiEvent::Press(key))
    }

    /// The time since the last frame, for timing clicks and taps.
    pub(crate) fn ui_elapsed(&self) -> Duration {
        self.elapsed.min(MAX_UI_FRAME_TIME)
    }

    /// The first non-empty line of the clipboard, which is what a text field takes.
    pub(crate) fn clipboard_line(&self) -> &str {
        self.clipboard.trim().lines().next().unwrap_or_default()
    }

    /// `read` can block, so a paste shortcut outside a text field is ignored.
    fn update_clipboard(
        &mut self,
        is_typing: bool,
        is_requested: bool,
        read: impl FnOnce() -> Option<String>,
    ) {
        self.clipboard.clear();
        if is_requested || (is_typing && self.events.contains(&UiEvent::Paste)) {
            self.clipboard = read().unwrap_or_default();
        }
    }
}

/// Reads the devices. It needs an open window.
pub(crate) struct InputReader {
    input: FrameInput,
    subscriber: usize,
    collector: EventCollector,
    pad_driver: Result<Driver, String>,
    /// They are kept for their warnings.
    databases: [Database; 2],
    wants_clipboard: bool,
    /// Whether a text field had the focus in the last frame.
    pub(crate) is_typing: bool,
}

impl InputReader {
    pub(crate) fn new(saved: &SavedMappings) -> InputReader {
        simulate_mouse_with_touch(false);
        let mut environment = Database::from_environment();
        let mut lines = std::mem::take(&mut environment.lines);
        let pad_driver = Driver::open(&mut lines);
        let (touch, pads) = (TouchControls::new(), Pads::new(lines));
        InputReader {
            input: FrameInput { touch, pads, ..FrameInput::default() },
            subscriber: register_input_subscriber(),
            collector: EventCollector::default(),
            pad_driver,
            databases: [environment, saved.parse()],
            wants_clipboard: false,
            is_typing: false,
        }
    }

    /// A warning for each thing about pads that did not work at the start.
    pub(crate) fn pad_warnings(&self, messages: &Messages) -> Vec<String> {
        let cause = self.pad_driver.as_ref().err();
        let of_driver = cause.map(|cause| tr!(messages, "window-no-pads", cause = cause));
        let of_mappings = self.databases.iter().flat_map(|it| it.warnings(messages));
        of_driver.into_iter().chain(of_mappings).collect()
    }

    /// Call it once a frame.
    pub(crate) fn read(
        &mut self,
        elapsed: Duration,
        (screen, layout): (TouchScreen, TouchLayout),
        mappings: &SavedMappings,
    ) -> &FrameInput {
        let InputReader { input, collector, .. } = self;
        let dpi_scale = screen.dpi_scale;
        input.elapsed = elapsed;
        input.keyboard = Keyboard { held: system::held_keys(), pressed: get_keys_pressed() };
        input.is_mouse_down = is_mouse_button_down(MouseButton::Left);
        let (x, y) = mouse_position();
        input.mouse_position = (f64::from(x * dpi_scale), f64::from(y * dpi_scale));

        collector.pointer.begin_frame(input.ui_elapsed(), dpi_scale);
        repeat_all_miniquad_input(collector, self.subscriber);
        if !input.is_mouse_down {
            collector.pointer.release_mouse();
        }
        input.pads.set_saved(mappings);
        let pad_events =
            input.pads.update(self.pad_driver.iter_mut().flat_map(Driver::poll), elapsed);
        input.has_focus = collector.add_pad_events(pad_events, system::is_key_window());
        input.events = std::mem::take(&mut collector.events);
        input.raw_events = std::mem::take(&mut collector.raw_events);

        input.touch.update(input.events.iter().copied(), screen, layout);
        input.text_edits = TextInput::read_edits();
        let is_requested = std::mem::take(&mut self.wants_clipboard);
        input.update_clipboard(self.is_typing, is_requested, clipboard::read);
        input
    }

    /// Starts a rumble without waiting. A window that lacks the focus leaves the pads alone.
    pub(crate) fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        if let Ok(driver) = &mut self.pad_driver
            && self.input.has_focus
            && self.input.pads.admit_rumble(pad, rumble)
        {
            driver.rumble(pad, rumble);
        }
    }

    /// Makes the next frame's input include the clipboard.
    pub(crate) fn request_clipboard(&mut self) {
        self.wants_clipboard = true;
    }

    /// Call it when the screen changes, so that a double click does not act on both screens.
    pub(crate) fn on_screen_change(&mut self) {
        self.collector.pointer.on_screen_change();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_shortcut_reads_the_clipboard_only_while_a_text_field_has_the_focus() {
        let mut input = FrameInput { events: vec![UiEvent::Paste], ..FrameInput::default() };
        input.update_clipboard(true, false, || Some("\nden\nattic".into()));
        assert_eq!(input.clipboard_line(), "den");
        input.update_clipboard(false, false, || panic!("the clipboard was read"));
        assert_eq!(input.clipboard, "");
    }
}
