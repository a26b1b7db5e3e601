//! When the player wants to see the scoreboard, and how they scroll it.

use macroquad::input::{KeyCode, is_key_down};

use super::desk::Desk;
use super::gestures::Gesture;
use super::pads::Button;

/// Rows for one press of a page key.
const PAGE: isize = 8;

/// With the rows by which it is scrolled in this frame.
#[derive(Clone, Copy)]
pub(super) enum Scores {
    Hidden,
    AtResults { scroll: isize },
    Shown { scroll: isize },
}

impl Scores {
    /// In a game, a pad's up and down are for playing.
    pub(super) fn asked_of(desk: &Desk, can_pads_scroll: bool) -> Scores {
        let rows = |gesture| match gesture {
            Gesture::Wheel(notches) => notches,
            Gesture::Press(KeyCode::PageDown) | Gesture::Repeat(KeyCode::PageDown) => PAGE,
            Gesture::Press(KeyCode::PageUp) | Gesture::Repeat(KeyCode::PageUp) => -PAGE,
            Gesture::Pad(Button::Down) | Gesture::PadRepeat(Button::Down) if can_pads_scroll => {
                PAGE
            }
            Gesture::Pad(Button::Up) | Gesture::PadRepeat(Button::Up) if can_pads_scroll => -PAGE,
            _ => 0,
        };
        let is_asked_for = is_key_down(KeyCode::Tab)
            || desk.pads().any(|(_, pad)| pad.is_some_and(|it| it.holds(Button::Select)));
        let scroll = desk.ui.gestures.iter().map(rows).sum();
        if is_asked_for { Scores::Shown { scroll } } else { Scores::AtResults { scroll } }
    }

    pub(super) fn scroll(self) -> isize {
        match self {
            Scores::Hidden => 0,
            Scores::AtResults { scroll } | Scores::Shown { scroll } => scroll,
        }
    }
}
