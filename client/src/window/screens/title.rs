//! The title screen, where any key that does not work the menu starts a game.

use macroquad::input::KeyCode;
use stompede_shared::Mode;

use crate::window::desk::Desk;
use crate::window::gestures::Gesture;
use crate::window::key::Key;
use crate::window::menu::{Menu, button};
use crate::window::view::panel::Panel;
use crate::window::view::poster;

#[derive(Clone, Copy)]
pub(in crate::window) enum Choice {
    Play,
    /// Against computer players.
    Contest(Mode),
    Host,
    Join,
    Replays,
    Settings,
    Quit,
}

pub(in crate::window) fn show(menu: &mut Menu, desk: &mut Desk) -> Option<Choice> {
    let panel = Panel { heading: "", notes: &[], width: 130, below: poster::logo(&desk.ui.canvas) };
    let rows = &mut [
        button("Play co-op", Choice::Play),
        button("Race", Choice::Contest(Mode::Race)),
        button("Bomb arena", Choice::Contest(Mode::Bomber)),
        button("Party", Choice::Contest(Mode::Party)),
        button("Host a game", Choice::Host),
        button("Join a game", Choice::Join),
        button("Replays", Choice::Replays),
        button("Settings", Choice::Settings),
        button("Quit", Choice::Quit),
    ];
    let chosen = menu.show(&mut desk.ui, &panel, rows, Choice::Quit);
    // Escape leads back through every screen, and one press too many should not close the game.
    if desk.ui.gestures.has_pressed(KeyCode::Escape) {
        menu.focus_on(rows.len() - 1);
        return None;
    }
    chosen.or(desk.ui.gestures.iter().any(is_any_key).then_some(Choice::Play))
}

/// Modifiers begin the desktop's shortcuts. A letter of any layout counts.
fn is_any_key(gesture: Gesture) -> bool {
    use KeyCode::*;
    match gesture {
        Gesture::Press(
            Up | Down | LeftAlt | RightAlt | LeftControl | RightControl | LeftShift | RightShift,
        ) => false,
        Gesture::Press(code) => Key::bindable(code).is_some(),
        Gesture::Type(_) => true,
        _ => false,
    }
}
