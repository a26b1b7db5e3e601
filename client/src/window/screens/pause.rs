//! The menu over a game.

use macroquad::color::WHITE;

use crate::window::Visit;
use crate::window::desk::Desk;
use crate::window::menu::{Menu, button};
use crate::window::view::MUTED;
use crate::window::view::panel::Panel;

const MOST_ADDRESSES: usize = 3;

#[derive(Clone, Copy)]
pub(in crate::window) enum Choice {
    Resume,
    Scores,
    Settings,
    People,
    Room,
    Couch,
    Leave,
}

pub(in crate::window) fn show(
    menu: &mut Menu,
    desk: &mut Desk,
    Visit { address, is_host, ways_in, .. }: &Visit,
    is_stopped: bool,
) -> Option<Choice> {
    let place = match (is_host, ways_in.is_empty()) {
        (true, true) => format!("For this machine only, on port {}", address.host_and_port().1),
        (true, false) => "Friends can join".into(),
        (false, _) => address.short(),
    };
    let notes: Vec<_> = [(place, MUTED)]
        .into_iter()
        .chain(ways_in.iter().take(MOST_ADDRESSES).map(|address| (address.clone(), WHITE)))
        .chain((!is_stopped).then(|| ("The game goes on".into(), WHITE)))
        .collect();
    let rows = &mut [
        button("Resume", Choice::Resume),
        button("Scores", Choice::Scores),
        button("Settings", Choice::Settings),
        button("People and chat", Choice::People),
        button("Room", Choice::Room),
        button("Couch", Choice::Couch),
        button(if *is_host { "End the game" } else { "Leave" }, Choice::Leave),
    ];
    let panel = Panel {
        heading: if is_stopped { "Paused" } else { "Menu" },
        notes: &notes,
        width: 200,
        below: 0,
    };
    menu.show(&mut desk.ui, &panel, rows, Choice::Resume)
}
