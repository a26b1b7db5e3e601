//! Stops key presses that were meant for the game from acting on a menu that opened by itself.

use std::time::Duration;

use macroquad::input::KeyCode;

use crate::input::UiEvent;

/// A player who has touched nothing for this long has seen the menu.
const QUIET_TIME: Duration = Duration::from_millis(600);

/// No row has the focus until the player has paused and then picked one. Space is always ignored.
#[derive(Default)]
pub(super) struct InputGuard {
    quiet: Duration,
    has_picked: bool,
}

impl InputGuard {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.quiet += elapsed;
    }

    pub(super) fn has_picked(&self) -> bool {
        self.has_picked
    }

    pub(super) fn pick(&mut self) {
        self.has_picked = true;
    }

    /// Whether the menu should handle this event.
    pub(super) fn allows(&mut self, event: UiEvent) -> bool {
        use KeyCode::{Down, Escape, Space, Tab, Up};
        let has_paused = self.quiet >= QUIET_TIME;
        match event.pad_as_key() {
            UiEvent::Press(Space) => {}
            // Esc is not a game key, so it is always allowed. A pad's B also means Esc, but is a
            // game key.
            _ if self.has_picked || event == UiEvent::Press(Escape) => return true,
            UiEvent::Hover(_) => return false,
            UiEvent::Click(_) if has_paused => return true,
            UiEvent::Press(Up | Down | Tab) => self.has_picked = has_paused,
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
    use super::*;
    use crate::geometry::ScreenPoint;
    use crate::input::Button;
    use KeyCode::{Down, Enter, Escape, Space, Up};
    use UiEvent::{Click, Pad, Press};

    const CHOOSING: [UiEvent; 4] =
        [Press(Space), Press(Enter), Pad(Button::South), Pad(Button::East)];

    #[test]
    fn a_player_who_goes_on_playing_dismisses_no_notice() {
        let mut guard = InputGuard::default();
        let steering = [Press(Down), Press(Up), Pad(Button::Down), Click(ScreenPoint(9, 9))];
        for event in [steering, CHOOSING].concat().repeat(5) {
            guard.advance(Duration::from_millis(400));
            assert!(!guard.allows(event), "{event:?}");
        }
        assert!(guard.allows(Press(Escape)));
    }

    #[test]
    fn after_any_pause_a_jump_or_a_throw_chooses_nothing_until_a_row_is_picked() {
        let mut guard = InputGuard::default();
        guard.advance(Duration::from_secs(60));
        assert_eq!(CHOOSING.map(|it| guard.allows(it)), [false; 4]);
        assert!(guard.allows(Click(ScreenPoint(9, 9))) && !guard.allows(Pad(Button::Down)));
        assert_eq!(CHOOSING.map(|it| guard.allows(it)), [false, true, true, true]);
    }
}
