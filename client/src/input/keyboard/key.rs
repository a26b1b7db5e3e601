//! A key that can be bound, and its name in the settings file and on screen.

use std::fmt;

use macroquad::input::KeyCode::{self, *};
use serde::{Deserialize, Serialize};

/// The window's own keys (Esc, Tab, page and function keys) and the desktop's cannot be bound.
#[rustfmt::skip]
const BINDABLE: &[KeyCode] = &[
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Key0, Key1,
    Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8,
    Kp9, Space, Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash,
    RightBracket, GraveAccent, World1, World2, Enter, Backspace, Insert, Delete, Right, Left,
    Down, Up, Home, End, CapsLock, KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
    KpEqual, LeftShift, LeftControl, LeftAlt, RightShift, RightControl, RightAlt, Menu,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Key(pub(crate) KeyCode);

impl Key {
    /// The id of the message for a name that is no key's.
    pub(crate) const ERROR_ID: &str = "settings-error-key";

    pub(crate) fn bindable(code: KeyCode) -> Option<Key> {
        BINDABLE.contains(&code).then_some(Key(code))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(format!("{:?}", self.0).trim_start_matches("Key"))
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Key, String> {
        let mut keys = BINDABLE.iter().copied().map(Key);
        keys.find(|key| key.to_string().eq_ignore_ascii_case(&name))
            .ok_or_else(|| format!("{} {name:?}", Key::ERROR_ID))
    }
}
