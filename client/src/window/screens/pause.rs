//! The menu over a game.

use macroquad::color::WHITE;
use stompede_shared::protocol::Chair;

use crate::Session;
use crate::window::JoinParams;
use crate::window::couch::can_respawn;
use crate::window::desk::Desk;
use crate::window::menu::{Menu, button};
use crate::window::view::MUTED;
use crate::window::view::panel::Panel;

const MAX_ADDRESSES: usize = 3;

#[derive(Clone, Copy)]
pub(in crate::window) enum Choice {
    Resume,
    Scores,
    Settings,
    People,
    Respawn(Chair),
    Room,
    Couch,
    Leave,
}

pub(in crate::window) fn show(
    menu: &mut Menu,
    desk: &mut Desk,
    JoinParams { address, is_host, ways_in, .. }: &JoinParams,
    session: &Session,
    is_stopped: bool,
) -> Option<Choice> {
    let place = match (is_host, ways_in.is_empty()) {
        (true, true) => format!("For this machine only, on port {}", address.host_and_port().1),
        (true, false) => "Friends can join".into(),
        (false, _) => address.short(),
    };
    let notes: Vec<_> = [(place, MUTED)]
        .into_iter()
        .chain(ways_in.iter().take(MAX_ADDRESSES).map(|address| (address.clone(), WHITE)))
        .chain((!is_stopped).then(|| ("The game goes on".into(), WHITE)))
        .collect();
    let mut rows = vec![
        button("Resume", Choice::Resume),
        button("Scores", Choice::Scores),
        button("Settings", Choice::Settings),
        button("People and chat", Choice::People),
    ];
    let (couch, can_respawn) = (session.couch(), can_respawn(session));
    for chair in Chair::ALL.into_iter().filter(|&it| can_respawn && couch.seat(it).is_some()) {
        let label = match couch.seats().count() {
            1 => "Back to the checkpoint".into(),
            _ => format!("Player {}: back to the checkpoint", chair.index() + 1),
        };
        rows.push(button(&label, Choice::Respawn(chair)));
    }
    let (leave, question, consequence) = match (is_host, couch.first()) {
        (true, _) => ("End the game", "End the game?", "It ends for everyone in it"),
        (false, Some(_)) => ("Leave", "Leave the game?", "You give up your seat and your score"),
        (false, None) => ("Leave", "Leave the game?", "You stop watching it"),
    };
    rows.extend([
        button("Room", Choice::Room),
        button("Couch", Choice::Couch),
        button(leave, Choice::Leave).confirmed(question, consequence),
    ]);
    let panel = Panel {
        heading: if is_stopped { "Paused" } else { "Menu" },
        notes: &notes,
        width: 200,
        below: 0,
    };
    menu.show(&mut desk.ui, &panel, &mut rows, Choice::Resume)
}
