//! Where someone who came by a link is once they have left the room.

use macroquad::color::WHITE;
use stompede_shared::Seat;

use super::form;
use crate::Address;
use crate::window::desk::Desk;
use crate::window::field::Field;
use crate::window::menu::{Control, Menu, button, row};

/// Once they go in again, gives whether that is only to watch.
pub(in crate::window) fn show(menu: &mut Menu, desk: &mut Desk, address: &Address) -> Option<bool> {
    let name = Field::new(&mut desk.preferences.name, &desk.login, Seat::MAX_NAME_LEN);
    let rows = &mut [
        button("Join again", Some(false)),
        button("Watch", Some(true)),
        row("Name", Control::Text(name, None)),
    ];
    menu.show(&mut desk.ui, &form("You have left", &[(address.short(), WHITE)]), rows, None)?
}
