//! When the player wants to see the scoreboard, and how they scroll it.

use macroquad::input::{KeyCode, is_key_down};

use super::desk::Desk;
use super::gestures::Gesture;
use super::pads::Button;

/// With the rows by which it is scrolled in this frame.
#[derive(Clone, Copy)]
pub(super) enum Scores {
    Hidden,
    AtResults { scroll: isize },
    Shown { scroll: isize },
}

impl Scores {
    pub(super) fn asked_of(desk: &Desk) -> Scores {
        let is_asked_for = is_key_down(KeyCode::Tab)
            || desk.pads().any(|(_, pad)| pad.is_some_and(|it| it.holds(Button::Select)));
        let scroll = desk.ui.gestures.iter().map(Gesture::scroll).sum();
        if is_asked_for { Scores::Shown { scroll } } else { Scores::AtResults { scroll } }
    }

    pub(super) fn scroll(self) -> isize {
        match self {
            Scores::Hidden => 0,
            Scores::AtResults { scroll } | Scores::Shown { scroll } => scroll,
        }
    }
}
