//! Toasts: short messages as low in the window as is clear of the controls.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use macroquad::color::{Color, WHITE};

use super::DisplayInfo;
use super::widgets::Widget;
use crate::messages::Messages;
use crate::render::gfx::{ALARM, Canvas, Occupant};
use crate::render::hud::notice::{self, Notice};

const ANNOUNCEMENT_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(6);

struct Toast {
    text: String,
    time_left: Duration,
}

#[derive(Default)]
pub(crate) struct Toasts {
    /// It is shown before any warning.
    announcement: Option<Toast>,
    warnings: VecDeque<Toast>,
    /// The text that was shown in the last frame.
    shown: Option<String>,
}

impl Toasts {
    /// Shows a message about the running game, in place of the last one.
    pub(crate) fn announce(&mut self, text: String) {
        self.announcement = Some(Toast { text, time_left: ANNOUNCEMENT_TIME });
    }

    /// Shows a message for this frame only, unless there is an announcement.
    pub(crate) fn show_this_frame(&mut self, text: String) {
        self.announcement.get_or_insert(Toast { text, time_left: Duration::ZERO });
    }

    pub(crate) fn clear_announcement(&mut self) {
        self.announcement = None;
    }

    /// Queues a warning.
    pub(crate) fn warn(&mut self, text: String) {
        self.warnings.push_back(Toast { text, time_left: WARNING_TIME });
    }

    /// Queues a warning, and prints it on standard error too, where everything is in English.
    pub(crate) fn warn_and_print(
        &mut self,
        messages: &Messages,
        text: impl Fn(&Messages) -> String,
    ) {
        let _ = writeln!(std::io::stderr(), "{}", text(&Messages::english()));
        self.warn(text(messages));
    }

    /// Returns the toast to draw in this frame. A `banner` takes its place, and stops its timer.
    pub(crate) fn update(&mut self, banner: Option<String>, elapsed: Duration) -> Option<Widget> {
        let shown = banner.map(|text| (text, ALARM)).or_else(|| {
            let toast = self.announcement.as_mut().or(self.warnings.front_mut())?;
            toast.time_left = toast.time_left.saturating_sub(elapsed);
            Some((toast.text.clone(), WHITE))
        });
        self.announcement.take_if(|toast| toast.time_left.is_zero());
        self.warnings.pop_front_if(|toast| toast.time_left.is_zero());
        self.shown = shown.as_ref().map(|(text, _)| text.clone());
        shown.map(|(text, colour)| Widget::Toast(text, colour))
    }

    /// The screen pixels that a menu leaves free for the toast, at the bottom of the window.
    pub(super) fn height(&self, DisplayInfo { font, window, .. }: &DisplayInfo) -> i32 {
        self.shown.as_ref().map_or(0, |text| Notice::place(text, 0, font, *window, &[]).area[3])
    }
}

/// Call it after everything else has been drawn.
pub(super) fn draw(canvas: &Canvas, text: &str, colour: Color) {
    let obstacles = [Occupant::Arena, Occupant::Chat, Occupant::Notice]
        .map(|least| canvas.occupancy.borrow().so_far(least));
    notice::draw(canvas, text, colour, None, &obstacles);
}
