//! What the player did to the menus since the last frame, in order and with key repeat.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::pads::Button;
use super::view::Area;

/// A place on screen, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot(pub(super) i32, pub(super) i32);

impl Spot {
    pub(super) fn is_in(self, [left, top, width, height]: Area) -> bool {
        (left..left + width).contains(&self.0) && (top..top + height).contains(&self.1)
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
    /// A finger, by its number, has come down. That is also a click.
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
            Button::Other | Button::Select => KeyCode::Unknown,
        };
        match self {
            Gesture::Pad(button) => Gesture::Press(key(button)),
            Gesture::PadRepeat(button) => Gesture::Repeat(key(button)),
            other => other,
        }
    }
}

pub(super) struct Gestures {
    subscriber: usize,
    list: Vec<Gesture>,
    /// Pads reach every window on the machine, and count only in the one that has the focus.
    pub(super) has_focus: bool,
}

impl Gestures {
    pub(super) fn new() -> Gestures {
        Gestures { subscriber: register_input_subscriber(), list: Vec::new(), has_focus: true }
    }

    pub(super) fn begin_frame(&mut self, of_pads: Vec<Gesture>) {
        self.list = if self.has_focus { of_pads } else { Vec::new() };
        repeat_all_miniquad_input(self, self.subscriber);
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
}

impl EventHandler for Gestures {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.has_focus = false;
        self.list.push(Gesture::Lift(None));
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let is_command = modifiers.ctrl || modifiers.logo;
        self.list.push(match key {
            KeyCode::V if is_command => Gesture::Paste,
            KeyCode::Insert if modifiers.shift => Gesture::Paste,
            KeyCode::Backspace | KeyCode::U | KeyCode::A if is_command => Gesture::Clear,
            KeyCode::Tab if modifiers.alt => return,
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
        self.list.push(Gesture::Point(Spot(x as i32, y as i32)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.list.extend(
            (button == MouseButton::Left).then_some(Gesture::Click(Spot(x as i32, y as i32))),
        );
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.list.push(match phase {
            TouchPhase::Started => Gesture::Touch(finger, Spot(x as i32, y as i32)),
            TouchPhase::Moved => Gesture::Slide(finger, Spot(x as i32, y as i32)),
            TouchPhase::Ended | TouchPhase::Cancelled => Gesture::Lift(Some(finger)),
        });
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.list.push(Gesture::Wheel(isize::from(y < 0.0) - isize::from(y > 0.0)));
    }
}
