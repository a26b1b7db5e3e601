//! Collects miniquad's input events as [`UiEvent`]s and [`RawEvent`]s, in order and with key repeat.

use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::pointer::Pointer;
use super::raw_event::RawEvent;
use super::ui_event::{UiEvent, is_letter};
use crate::geometry::ScreenPoint;

#[derive(Default)]
pub(super) struct EventCollector {
    pub(super) events: Vec<UiEvent>,
    pub(super) raw_events: Vec<RawEvent>,
    pub(super) pointer: Pointer,
    /// miniquad has reported that the window is minimized or has lost the focus.
    is_reported_inactive: bool,
}

impl EventCollector {
    /// Adds the pads' events if the window has the focus, and returns whether it has. Every window
    /// on the machine receives a pad's events.
    pub(super) fn add_pad_events(&mut self, events: Vec<UiEvent>, is_key_window: bool) -> bool {
        let has_focus = !self.is_reported_inactive || is_key_window;
        if has_focus {
            self.events.extend(events);
        }
        has_focus
    }
}

impl EventHandler for EventCollector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.is_reported_inactive = true;
        self.events.push(UiEvent::TouchEnd(None));
        self.raw_events.push(RawEvent::TouchEnd(None));
    }

    fn window_restored_event(&mut self) {
        self.is_reported_inactive = false;
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let is_command = modifiers.ctrl || modifiers.logo;
        if is_command {
            self.raw_events.push(RawEvent::Shortcut { key, has_shift: modifiers.shift });
        } else if !modifiers.alt && !is_repeat {
            self.raw_events.push(RawEvent::Key(key));
        }
        self.events.push(match key {
            KeyCode::V if is_command => UiEvent::Paste,
            KeyCode::Insert if modifiers.shift => UiEvent::Paste,
            KeyCode::Backspace | KeyCode::U | KeyCode::A if is_command => UiEvent::Clear,
            KeyCode::Tab if modifiers.alt => return,
            // Ctrl+R reloads a page, and must not also act as R.
            _ if is_command && is_letter(key) => return,
            _ if is_repeat => UiEvent::Repeat(key),
            _ => UiEvent::Press(key),
        });
    }

    /// Ctrl with Alt is not a shortcut, because that is how Windows reports AltGr.
    fn char_event(&mut self, character: char, modifiers: KeyMods, _is_repeat: bool) {
        let is_command = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
        // macOS gives its arrow and function keys characters from this range.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        if is_text && !is_command {
            self.events.push(UiEvent::Type(character));
            self.raw_events.push(RawEvent::Type(character));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let point = ScreenPoint(x as i32, y as i32);
        self.events.push(self.pointer.move_mouse(point));
        self.raw_events.push(RawEvent::MouseMove(point));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let point = ScreenPoint(x as i32, y as i32);
        if button == MouseButton::Left {
            let Some(click) = self.pointer.press_mouse(point) else { return };
            self.events.push(click);
        }
        self.raw_events.push(RawEvent::MouseDown(button, point));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.raw_events.push(RawEvent::MouseUp(button, ScreenPoint(x as i32, y as i32)));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        if phase == TouchPhase::Cancelled {
            self.pointer.cancel(finger);
        }
        let at = ScreenPoint(x as i32, y as i32);
        let (event, raw_event) = match phase {
            TouchPhase::Started => {
                (UiEvent::TouchStart(finger, at), RawEvent::TouchStart(finger, at))
            }
            TouchPhase::Moved => (UiEvent::TouchMove(finger, at), RawEvent::TouchMove(finger, at)),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                (UiEvent::TouchEnd(Some(finger)), RawEvent::TouchEnd(Some(finger)))
            }
        };
        self.raw_events.push(raw_event);
        self.events.push(event);
        self.events.extend(self.pointer.touch(event));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let notch = |amount: f32| i32::from(amount < 0.0) - i32::from(amount > 0.0);
        self.events.push(UiEvent::Wheel(notch(y) as isize));
        // A touchpad reports a little of the other axis too.
        self.raw_events.push(match x.abs() > y.abs() {
            true => RawEvent::Wheel(notch(x), 0),
            false => RawEvent::Wheel(0, notch(y)),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::gamepad::Button;

    #[test]
    fn pads_keep_working_in_a_window_that_macos_has_only_moved() {
        for (is_key_window, count) in [(true, 1), (false, 0)] {
            let mut collector = EventCollector::default();
            collector.window_minimized_event();
            collector.add_pad_events(vec![UiEvent::Pad(Button::South)], is_key_window);
            let of_pads = collector.events.iter().filter(|it| matches!(it, UiEvent::Pad(_)));
            assert_eq!(of_pads.count(), count);
        }
    }

    #[test]
    fn a_letter_is_a_press_and_a_character_and_a_shortcut_is_neither() {
        let mut collector = EventCollector::default();
        for modifiers in [KeyMods::default(), KeyMods { ctrl: true, ..KeyMods::default() }] {
            collector.key_down_event(KeyCode::R, modifiers, false);
            collector.char_event('r', modifiers, false);
        }
        assert_eq!(collector.events, [UiEvent::Press(KeyCode::R), UiEvent::Type('r')]);
    }
}
