//! The menu over a game.

use macroquad::color::WHITE;

use crate::Address;
use crate::window::desk::Desk;
use crate::window::menu::{Menu, button};
use crate::window::view::MUTED;
use crate::window::view::panel::Panel;

#[derive(Clone, Copy)]
pub(in crate::window) enum Choice {
    Resume,
    Scores,
    Settings,
    Couch,
    Leave,
}

pub(in crate::window) fn show(
    menu: &mut Menu,
    desk: &mut Desk,
    address: &Address,
    is_stopped: bool,
    is_host: bool,
) -> Option<Choice> {
    let place = match is_host {
        true => format!("Hosting on port {}", address.host_and_port().1),
        false => address.authority(),
    };
    let notes: Vec<_> = [(place, MUTED)]
        .into_iter()
        .chain((!is_stopped).then(|| ("The game goes on".into(), WHITE)))
        .collect();
    let rows = &mut [
        button("Resume", Choice::Resume),
        button("Scores", Choice::Scores),
        button("Settings", Choice::Settings),
        button("Couch", Choice::Couch),
        button(if is_host { "End the game" } else { "Leave" }, Choice::Leave),
    ];
    let panel = Panel {
        heading: if is_stopped { "Paused" } else { "Menu" },
        notes: &notes,
        width: 160,
        below: 0,
    };
    menu.show(&mut desk.ui, &panel, rows, Choice::Resume)
}
