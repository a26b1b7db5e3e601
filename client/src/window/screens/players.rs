//! The players in this window, where one can leave and another can take half of the keyboard.

use stompede_shared::protocol::Chair;

use super::form;
use crate::Session;
use crate::window::couch::{Couch, Device};
use crate::window::desk::Desk;
use crate::window::keyboard::Share;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::MUTED;

#[derive(Clone, Copy)]
enum Button {
    Remove(Chair),
    Keyboard,
    Back,
}

/// False once the player has left it.
pub(in crate::window) fn show(
    menu: &mut Menu,
    desk: &mut Desk,
    couch: &mut Couch,
    session: &mut Session,
) -> bool {
    let seats = session.couch();
    let chairs =
        Chair::ALL.into_iter().filter(|&it| seats.seat(it).is_some() && seats.seats().count() > 1);
    let removals = chairs.map(|chair| {
        let device = match couch.device(chair) {
            Some(Device::Keyboard(Share::Whole)) => "keyboard",
            Some(Device::Keyboard(Share::Left)) => "left keys",
            Some(Device::Keyboard(Share::Right)) => "right keys",
            Some(Device::Pad(_)) => "pad",
            None => "no pad",
        };
        let label = format!("Player {}, {device}", chair.index() + 1);
        row(&label, Control::Button(Button::Remove(chair), Some("Leave the game".into())))
            .confirmed(
                &format!("Take player {} out?", chair.index() + 1),
                "Their seat and score are lost",
            )
    });
    let addition = button("Add a player on the keyboard (F2)", Button::Keyboard);
    let can_add = couch.has_room_on_the_keyboard() && !desk.ui.touch.is_in_use;
    let mut rows = Vec::from_iter(can_add.then_some(addition));
    rows.extend(removals.chain([button("Back", Button::Back)]));
    let notes = [(
        "Up to four can play in this window. To join on a pad, press its A in the game".into(),
        MUTED,
    )];
    match menu.show(&mut desk.ui, &form("Couch", &notes), &mut rows, Button::Back) {
        Some(Button::Remove(chair)) => couch.remove(chair, session),
        Some(Button::Keyboard) => couch.add_on_the_keyboard(desk, session),
        Some(Button::Back) => return false,
        None => {}
    }
    true
}
