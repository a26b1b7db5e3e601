//! The events that drive the menus, from any device.

use macroquad::input::KeyCode;

use super::gamepad::Button;
use crate::geometry::ScreenPoint;

/// The rows that Page Up and Page Down scroll by.
const PAGE_ROWS: isize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UiEvent {
    Press(KeyCode),
    /// Auto-repeat of a held key. It moves and deletes, but never activates a button.
    Repeat(KeyCode),
    Type(char),
    Paste,
    /// Clears a text field: Ctrl with Backspace, U or A.
    Clear,
    Hover(ScreenPoint),
    Click(ScreenPoint),
    /// Holds where the mouse button or finger went down, and where it is now.
    Drag(ScreenPoint, ScreenPoint),
    /// The rows that a finger has scrolled. Positive is towards the end of a list.
    Swipe(isize),
    /// The number in a touch event identifies the finger.
    TouchStart(u64, ScreenPoint),
    TouchMove(u64, ScreenPoint),
    /// `None` ends all touches.
    TouchEnd(Option<u64>),
    /// Notches of the mouse wheel. Positive is down.
    Wheel(isize),
    Pad(Button),
    PadRepeat(Button),
}

impl UiEvent {
    /// Turns a pad button into the key that does the same in a menu. Other events are unchanged.
    pub(crate) fn pad_as_key(self) -> UiEvent {
        let key = |button| match button {
            Button::Left => KeyCode::Left,
            Button::Right => KeyCode::Right,
            Button::Up => KeyCode::Up,
            Button::Down => KeyCode::Down,
            Button::South | Button::Start => KeyCode::Enter,
            Button::East => KeyCode::Escape,
            _ => KeyCode::Unknown,
        };
        match self {
            UiEvent::Pad(button) => UiEvent::Press(key(button)),
            UiEvent::PadRepeat(button) => UiEvent::Repeat(key(button)),
            other => other,
        }
    }

    /// The rows by which it scrolls a list. Positive is down.
    pub(crate) fn scroll(self) -> isize {
        match self.pad_as_key() {
            UiEvent::Wheel(rows) | UiEvent::Swipe(rows) => rows,
            UiEvent::Press(key) | UiEvent::Repeat(key) => match key {
                KeyCode::Down => 1,
                KeyCode::Up => -1,
                KeyCode::PageDown => PAGE_ROWS,
                KeyCode::PageUp => -PAGE_ROWS,
                _ => 0,
            },
            _ => 0,
        }
    }

    /// Whether it presses a letter key, and so may be followed by the character that it types.
    pub(crate) fn is_letter_press(self) -> bool {
        matches!(self, UiEvent::Press(key) if is_letter(key))
    }
}

pub(super) fn is_letter(key: KeyCode) -> bool {
    (KeyCode::A as u16..=KeyCode::Z as u16).contains(&(key as u16))
}
