//! What the player did to the menus since the last frame, in order and with key repeat.

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::window::screen_dpi_scale;

use super::pads::Button;
use super::pointer::Pointer;
use super::system;
use super::view::Area;

/// Rows for one press of a page key.
const PAGE: isize = 8;
/// A longer frame counts as this long, so that a slow device cannot stretch a double tap into two
/// taps or a tap into a rest.
const MAX_FRAME_TIME: Duration = Duration::from_millis(100);

/// A place on screen, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot(pub(super) i32, pub(super) i32);

impl Spot {
    pub(super) fn is_in(self, [left, top, width, height]: Area) -> bool {
        (left..left + width).contains(&self.0) && (top..top + height).contains(&self.1)
    }

    pub(super) fn distance(self, other: Spot) -> f32 {
        ((self.0 - other.0) as f32).hypot((self.1 - other.1) as f32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Press(KeyCode),
    /// A key that is held down. It moves and deletes, and chooses nothing.
    Repeat(KeyCode),
    Type(char),
    Paste,
    /// Ctrl with Backspace, U or A.
    Clear,
    Point(Spot),
    Click(Spot),
    /// From where the mouse button or a finger went down, to where it is now.
    Drag(Spot, Spot),
    /// Rows that a finger has scrolled, towards the end of a list as positive.
    Swipe(isize),
    /// A finger, by its number, has come down.
    Touch(u64, Spot),
    Slide(u64, Spot),
    /// With no number, all fingers.
    Lift(Option<u64>),
    /// Notches, with down as positive.
    Wheel(isize),
    Pad(Button),
    PadRepeat(Button),
}

impl Gesture {
    /// For a menu, to which a pad's buttons are keys.
    pub(super) fn keyed(self) -> Gesture {
        let key = |button| match button {
            Button::Left => KeyCode::Left,
            Button::Right => KeyCode::Right,
            Button::Up => KeyCode::Up,
            Button::Down => KeyCode::Down,
            Button::South | Button::Start => KeyCode::Enter,
            Button::East => KeyCode::Escape,
            Button::Other | Button::Select | Button::RightStick => KeyCode::Unknown,
        };
        match self {
            Gesture::Pad(button) => Gesture::Press(key(button)),
            Gesture::PadRepeat(button) => Gesture::Repeat(key(button)),
            other => other,
        }
    }

    /// The rows by which it scrolls a list, with down as positive.
    pub(super) fn scroll(self) -> isize {
        match self.keyed() {
            Gesture::Wheel(rows) | Gesture::Swipe(rows) => rows,
            Gesture::Press(key) | Gesture::Repeat(key) => match key {
                KeyCode::Down => 1,
                KeyCode::Up => -1,
                KeyCode::PageDown => PAGE,
                KeyCode::PageUp => -PAGE,
                _ => 0,
            },
            _ => 0,
        }
    }
}

#[derive(Default)]
pub(super) struct Gestures {
    subscriber: usize,
    list: Vec<Gesture>,
    pointer: Pointer,
    /// The time since the last frame, up to [`MAX_FRAME_TIME`].
    pub(super) elapsed: Duration,
    /// Pads reach every window on the machine, and count only in the one that has the focus.
    pub(super) has_focus: bool,
    /// miniquad's last word was that the window is minimized or has lost the focus.
    is_reported_inactive: bool,
}

impl Gestures {
    pub(super) fn new() -> Gestures {
        simulate_mouse_with_touch(false);
        Gestures { subscriber: register_input_subscriber(), ..Gestures::default() }
    }

    pub(super) fn begin_frame(&mut self, of_pads: Vec<Gesture>, elapsed: Duration) {
        self.list.clear();
        self.elapsed = elapsed.min(MAX_FRAME_TIME);
        self.pointer.begin_frame(self.elapsed, screen_dpi_scale());
        repeat_all_miniquad_input(self, self.subscriber);
        if !is_mouse_button_down(MouseButton::Left) {
            self.pointer.release_mouse();
        }
        self.add_pads(of_pads, system::is_key_window());
    }

    fn add_pads(&mut self, of_pads: Vec<Gesture>, is_key_window: bool) {
        self.has_focus = !self.is_reported_inactive || is_key_window;
        if self.has_focus {
            self.list.extend(of_pads);
        }
    }

    /// Call it when another screen takes over, so that a double click does not act on both.
    pub(super) fn on_screen_change(&mut self) {
        self.pointer.on_screen_change();
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Gesture> {
        self.list.iter().copied()
    }

    pub(super) fn has_pressed(&self, key: KeyCode) -> bool {
        self.iter().any(|gesture| gesture.keyed() == Gesture::Press(key))
    }

    /// Keeps this frame's gestures from whatever looks at them next.
    pub(super) fn use_up(&mut self) {
        self.list.clear();
    }

    /// The same, as far as the first press of this key and the character that it typed.
    pub(super) fn use_up_through(&mut self, key: KeyCode) {
        if let Some(index) = self.list.iter().position(|&it| it == Gesture::Press(key)) {
            let has_typed =
                is_letter(key) && matches!(self.list.get(index + 1), Some(Gesture::Type(_)));
            self.list.drain(..=index + usize::from(has_typed));
        }
    }
}

fn is_letter(key: KeyCode) -> bool {
    (KeyCode::A as u16..=KeyCode::Z as u16).contains(&(key as u16))
}

impl EventHandler for Gestures {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.is_reported_inactive = true;
        self.list.push(Gesture::Lift(None));
    }

    fn window_restored_event(&mut self) {
        self.is_reported_inactive = false;
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let is_command = modifiers.ctrl || modifiers.logo;
        self.list.push(match key {
            KeyCode::V if is_command => Gesture::Paste,
            KeyCode::Insert if modifiers.shift => Gesture::Paste,
            KeyCode::Backspace | KeyCode::U | KeyCode::A if is_command => Gesture::Clear,
            KeyCode::Tab if modifiers.alt => return,
            // Ctrl+R reloads a page, and must not also act as R.
            _ if is_command && is_letter(key) => return,
            _ if is_repeat => Gesture::Repeat(key),
            _ => Gesture::Press(key),
        });
    }

    /// AltGr, which types letters, is Ctrl and Alt together on Windows.
    fn char_event(&mut self, character: char, modifiers: KeyMods, _is_repeat: bool) {
        let is_command = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
        // macOS gives its arrow and function keys characters from this range.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        self.list.extend((is_text && !is_command).then_some(Gesture::Type(character)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.list.push(self.pointer.move_mouse(Spot(x as i32, y as i32)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.list.extend(self.pointer.press_mouse(Spot(x as i32, y as i32)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        if phase == TouchPhase::Cancelled {
            self.pointer.cancel(finger);
        }
        let gesture = match phase {
            TouchPhase::Started => Gesture::Touch(finger, Spot(x as i32, y as i32)),
            TouchPhase::Moved => Gesture::Slide(finger, Spot(x as i32, y as i32)),
            TouchPhase::Ended | TouchPhase::Cancelled => Gesture::Lift(Some(finger)),
        };
        self.list.push(gesture);
        self.list.extend(self.pointer.touch(gesture));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.list.push(Gesture::Wheel(isize::from(y < 0.0) - isize::from(y > 0.0)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_keep_working_in_a_window_that_macos_has_only_moved() {
        for (is_key_window, count) in [(true, 1), (false, 0)] {
            let mut gestures = Gestures::default();
            gestures.window_minimized_event();
            gestures.add_pads(vec![Gesture::Pad(Button::South)], is_key_window);
            assert_eq!(gestures.iter().filter(|it| matches!(it, Gesture::Pad(_))).count(), count);
        }
    }

    #[test]
    fn what_is_typed_in_the_frame_that_opens_the_chat_is_kept_and_a_shortcut_is_no_key() {
        let mut gestures = Gestures::default();
        for (key, character) in [(KeyCode::T, 't'), (KeyCode::I, 'I')] {
            gestures.key_down_event(key, KeyMods::default(), false);
            gestures.char_event(character, KeyMods::default(), false);
        }
        gestures.key_down_event(KeyCode::R, KeyMods { ctrl: true, ..KeyMods::default() }, false);
        gestures.use_up_through(KeyCode::T);
        assert_eq!(gestures.list, [Gesture::Press(KeyCode::I), Gesture::Type('I')]);
    }
}
