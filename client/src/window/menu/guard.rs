//! Keeps keys that were meant for the game away from a menu that has come up unasked.

use std::time::Duration;

use macroquad::input::KeyCode;

use crate::window::gestures::Gesture;

/// A player who has touched nothing for this long has seen the menu.
const QUIET_TIME: Duration = Duration::from_millis(600);

/// No row has the focus until the player has paused and then picked one. Space never chooses.
#[derive(Default)]
pub(super) struct Guard {
    quiet: Duration,
    has_picked: bool,
}

impl Guard {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.quiet += elapsed;
    }

    pub(super) fn has_picked(&self) -> bool {
        self.has_picked
    }

    pub(super) fn pick(&mut self) {
        self.has_picked = true;
    }

    /// Whether the menu is to act on this gesture.
    pub(super) fn allows(&mut self, gesture: Gesture) -> bool {
        use KeyCode::{Down, Escape, Space, Tab, Up};
        let has_paused = self.quiet >= QUIET_TIME;
        match gesture.keyed() {
            Gesture::Press(Space) => {}
            // Esc steers nothing. A pad's B, which counts as Esc in a menu, does.
            _ if self.has_picked || gesture == Gesture::Press(Escape) => return true,
            Gesture::Point(_) => return false,
            Gesture::Click(_) if has_paused => return true,
            Gesture::Press(Up | Down | Tab) => self.has_picked = has_paused,
            _ => {}
        }
        if !has_paused {
            self.quiet = Duration::ZERO;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use Gesture::{Click, Pad, Press};
    use KeyCode::{Down, Enter, Escape, Space, Up};

    use super::*;
    use crate::window::gestures::Spot;
    use crate::window::pads::Button;

    const CHOOSING: [Gesture; 4] =
        [Press(Space), Press(Enter), Pad(Button::South), Pad(Button::East)];

    #[test]
    fn a_player_who_goes_on_playing_dismisses_no_notice() {
        let mut guard = Guard::default();
        let steering = [Press(Down), Press(Up), Pad(Button::Down), Click(Spot(9, 9))];
        for gesture in [steering, CHOOSING].concat().repeat(5) {
            guard.advance(Duration::from_millis(400));
            assert!(!guard.allows(gesture), "{gesture:?}");
        }
        assert!(guard.allows(Press(Escape)));
    }

    #[test]
    fn after_any_pause_a_jump_or_a_throw_chooses_nothing_until_a_row_is_picked() {
        let mut guard = Guard::default();
        guard.advance(Duration::from_secs(60));
        assert_eq!(CHOOSING.map(|it| guard.allows(it)), [false; 4]);
        assert!(guard.allows(Click(Spot(9, 9))) && !guard.allows(Pad(Button::Down)));
        assert_eq!(CHOOSING.map(|it| guard.allows(it)), [false, true, true, true]);
    }
}
