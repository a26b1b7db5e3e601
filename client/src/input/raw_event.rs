//! Keys, mouse buttons and fingers as they come, for the editor, which needs more than a menu does:
//! every button, releases, and modifiers.

use macroquad::input::{KeyCode, MouseButton};

use crate::geometry::ScreenPoint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RawEvent {
    /// A press of a key with no Ctrl, Cmd or Alt.
    Key(KeyCode),
    /// A press or a repeat of a key with Ctrl or Cmd.
    Shortcut {
        key: KeyCode,
        has_shift: bool,
    },
    Type(char),
    MouseDown(MouseButton, ScreenPoint),
    MouseUp(MouseButton, ScreenPoint),
    MouseMove(ScreenPoint),
    /// Notches to the right and down.
    Wheel(i32, i32),
    TouchStart(u64, ScreenPoint),
    TouchMove(u64, ScreenPoint),
    /// `None` ends all touches.
    TouchEnd(Option<u64>),
}
