//! Workarounds for input that miniquad 0.4.11 reports wrongly on Windows or macOS.

// Both calls only read the state of this process's window or of the keyboard.
#![allow(unsafe_code)]

use std::collections::HashSet;

use macroquad::input::{self, KeyCode};

/// Whether the window has the focus on macOS, where miniquad reports every move as "minimized".
#[cfg(target_os = "macos")]
#[allow(unexpected_cfgs, reason = "objc's macros test for a feature `cargo-clippy`")]
pub(super) fn is_key_window() -> bool {
    use macroquad::miniquad::native::apple::frameworks::{
        BOOL, NO, ObjcId, msg_send, sel, sel_impl,
    };
    let view = macroquad::miniquad::window::apple_view();
    let window: ObjcId = unsafe { msg_send![view, window] };
    let is_key: BOOL = unsafe { msg_send![window, isKeyWindow] };
    is_key != NO
}

#[cfg(not(target_os = "macos"))]
pub(super) fn is_key_window() -> bool {
    false
}

pub(super) fn held_keys() -> HashSet<KeyCode> {
    let mut keys = input::get_keys_down();
    keys.retain(|&key| !is_released_shift(key, is_virtual_key_down));
    keys
}

/// With both Shifts held, Windows sends no message for the first one that is released.
fn is_released_shift(key: KeyCode, is_virtual_key_down: impl Fn(i32) -> bool) -> bool {
    const VK_LSHIFT: i32 = 0xa0;
    const VK_RSHIFT: i32 = 0xa1;
    match key {
        KeyCode::LeftShift => !is_virtual_key_down(VK_LSHIFT),
        KeyCode::RightShift => !is_virtual_key_down(VK_RSHIFT),
        _ => false,
    }
}

#[cfg(windows)]
fn is_virtual_key_down(key: i32) -> bool {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetAsyncKeyState(key: i32) -> i16;
    }
    GetAsyncKeyState(key) < 0
}

/// Other systems report every release, so miniquad's state is right.
#[cfg(not(windows))]
fn is_virtual_key_down(_key: i32) -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_held_shifts_the_one_that_windows_has_as_up_is_released() {
        let only_the_right_is_down = |virtual_key| virtual_key == 0xa1;
        let keys = [KeyCode::LeftShift, KeyCode::RightShift, KeyCode::A];
        assert_eq!(
            keys.map(|it| is_released_shift(it, only_the_right_is_down)),
            [true, false, false]
        );
    }
}
