//! Toasts: short messages along the bottom of the window.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use macroquad::color::WHITE;

use super::widgets::Widget;
use crate::render::gfx::ALARM;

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

    /// Queues a warning, and prints it on standard error too.
    pub(crate) fn warn(&mut self, text: String) {
        let _ = writeln!(std::io::stderr(), "{text}");
        self.warnings.push_back(Toast { text, time_left: WARNING_TIME });
    }

    /// Returns the toast to draw in this frame. A `banner` takes its place, and stops its timer.
    pub(crate) fn update(&mut self, banner: Option<String>, elapsed: Duration) -> Option<Widget> {
        let widget = banner.map(|text| Widget::Toast(text, ALARM)).or_else(|| {
            let toast = self.announcement.as_mut().or(self.warnings.front_mut())?;
            toast.time_left = toast.time_left.saturating_sub(elapsed);
            Some(Widget::Toast(toast.text.clone(), WHITE))
        });
        self.announcement.take_if(|toast| toast.time_left.is_zero());
        self.warnings.pop_front_if(|toast| toast.time_left.is_zero());
        widget
    }
}
