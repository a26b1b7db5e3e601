//! Switches a desktop window to and from full screen.

use macroquad::miniquad::window::{screen_size, set_fullscreen, set_window_size};

use crate::app::WINDOW_SIZE;

pub(crate) struct FullScreen {
    is_on: bool,
    /// The size to return to, in physical pixels.
    windowed_size: (u32, u32),
}

impl FullScreen {
    /// `is_on` is the state in which the window was opened.
    pub(crate) fn new(is_on: bool, dpi_scale: f32) -> FullScreen {
        let [width, height] = WINDOW_SIZE.map(|points| (points as f32 * dpi_scale) as u32);
        FullScreen { is_on, windowed_size: (width, height) }
    }

    pub(crate) fn is_available() -> bool {
        true
    }

    pub(crate) fn update(&mut self, setting: &mut bool) {
        if *setting != self.is_on {
            set_fullscreen(*setting);
            // On Windows miniquad leaves the window as large as the screen.
            if let Some((width, height)) = self.toggle(screen_size()).filter(|_| cfg!(windows)) {
                set_window_size(width, height);
            }
        }
    }

    /// Returns the size to restore, if this leaves full screen.
    fn toggle(&mut self, (width, height): (f32, f32)) -> Option<(u32, u32)> {
        self.is_on ^= true;
        if self.is_on {
            self.windowed_size = (width as u32, height as u32);
        }
        (!self.is_on).then_some(self.windowed_size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_full_screen_restores_the_last_size_or_else_the_usual_one() {
        let (mut window, screen) = (FullScreen::new(true, 1.5), (2560.0, 1440.0));
        let sizes = [screen, (700.0, 400.0), screen].map(|size| window.toggle(size));
        assert_eq!(sizes, [Some((1440, 810)), None, Some((700, 400))]);
    }
}
