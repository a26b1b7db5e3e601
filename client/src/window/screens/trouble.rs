//! What is shown while there is no game to show: joining, and why that failed.

use macroquad::color::WHITE;

use super::{form, sentence};
use crate::window::desk::Desk;
use crate::window::menu::{Menu, button};
use crate::{Address, Status};

/// True if the player gives up.
pub(in crate::window) fn waiting(desk: &mut Desk, address: &Address) -> bool {
    let notes = [(address.to_string(), WHITE)];
    Menu::default()
        .show(&mut desk.ui, &form("Joining", &notes), &mut [button("Cancel", ())], ())
        .is_some()
}

/// Gives whether to try again.
pub(in crate::window) fn show(menu: &mut Menu, desk: &mut Desk, status: &Status) -> Option<bool> {
    let (heading, reason) = match status {
        Status::Unreachable(reason) => ("Could not connect", reason),
        Status::Refused(reason) => ("The server said no", reason),
        Status::Lost(reason) => ("Disconnected", reason),
        Status::Joining | Status::Playing | Status::Reconnecting(_) => return None,
    };
    let rows = &mut [button("Try again", true), button("Leave", false)];
    menu.show(&mut desk.ui, &form(heading, &[(sentence(reason), WHITE)]), rows, false)
}
