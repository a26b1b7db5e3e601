//! The menus, a file each. Each frame a screen draws itself, and may give what the player chose.

mod browsing;
pub(super) mod doorstep;
pub(super) mod hosting;
pub(super) mod joining;
pub(super) mod pause;
pub(super) mod people;
pub(super) mod players;
pub(super) mod rebinding;
pub(super) mod replays;
pub(super) mod rivals;
pub(super) mod room;
pub(super) mod settings;
pub(super) mod title;
pub(super) mod trouble;

use macroquad::color::Color;
use stompede_shared::Mode;

use super::Plan;
use super::view::panel::Panel;

const MODES: [(&str, Mode); 4] = [
    ("Co-op", Mode::Coop),
    ("Race", Mode::Race),
    ("Bomb arena", Mode::Bomber),
    ("Party", Mode::Party),
];

/// What a form for starting a game ends in.
pub(super) enum Choice {
    Start(Plan),
    Back,
}

/// The usual panel: wide enough for a label and a value.
fn form<'a>(heading: &'a str, notes: &'a [(String, Color)]) -> Panel<'a> {
    Panel { heading, notes, width: 260, below: 0 }
}

/// A cause as errors give it, with a capital to stand alone.
fn sentence(cause: &str) -> String {
    let mut letters = cause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
