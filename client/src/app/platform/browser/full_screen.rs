//! Full screen in a browser, which may refuse it, end it by itself, or not have it at all.

use crate::page;

pub(crate) struct FullScreen {
    /// The setting as of the last frame.
    is_on: bool,
}

impl FullScreen {
    pub(crate) fn new(is_on: bool, _dpi_scale: f32) -> FullScreen {
        FullScreen { is_on }
    }

    pub(crate) fn is_available() -> bool {
        page::page_has_full_screen()
    }

    /// Applies a change of the setting, then overwrites the setting with the browser's actual
    /// state.
    pub(crate) fn update(&mut self, setting: &mut bool) {
        if *setting != self.is_on && FullScreen::is_available() {
            page::page_set_full_screen(*setting);
        }
        self.is_on = page::page_is_full_screen();
        *setting = self.is_on;
    }
}
