//! Full screen in a browser, which may refuse it, end it by itself, or not have it at all.

use crate::page;

pub(super) struct FullScreen {
    /// The setting as of the last frame.
    is_on: bool,
}

impl FullScreen {
    pub(super) fn new(is_on: bool, _density: f32) -> FullScreen {
        FullScreen { is_on }
    }

    pub(super) fn is_available() -> bool {
        page::page_has_full_screen()
    }

    /// Passes on a change of the setting, and then makes the setting show the browser's real state.
    pub(super) fn update(&mut self, setting: &mut bool) {
        if *setting != self.is_on && FullScreen::is_available() {
            page::page_set_full_screen(*setting);
        }
        self.is_on = page::page_is_full_screen();
        *setting = self.is_on;
    }
}
