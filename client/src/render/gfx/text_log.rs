//! Records a frame's text instead of drawing it, so that a test can tell whether it fits.

use std::cell::RefCell;

use super::{Canvas, Occupant, TextStyle};
use crate::geometry::Area;

/// Areas are in the window's coordinates.
pub(crate) enum TextEvent {
    /// A line of text, its area, and that of the pane that it is in.
    Drawn(String, Area, Area),
    /// A box or a sign, which may have text in it.
    Occupied(Area, Occupant),
    /// Text that must be shortened if it is wider than this, at this zoom.
    Limited(String, i32, i32),
    /// Text that is broken into lines of this width, at this zoom.
    Wrapped(String, i32, i32),
    /// A line that there was no room for.
    LeftOut(String),
}

thread_local! {
    static EVENTS: RefCell<Option<Vec<TextEvent>>> = const { RefCell::new(None) };
}

/// Returns the text that `draw` lays out and draws. Meanwhile no sprite is drawn.
pub(crate) fn record(draw: impl FnOnce()) -> Vec<TextEvent> {
    EVENTS.set(Some(Vec::new()));
    draw();
    EVENTS.take().unwrap_or_default()
}

pub(super) fn is_recording() -> bool {
    EVENTS.with_borrow(Option::is_some)
}

pub(super) fn drawn(canvas: &Canvas, text: &str, (left, top): (i32, i32), style: TextStyle) {
    let ((x, y), zoom) = (canvas.corner, style.zoom);
    add(|| {
        // The capitals without their outline, since neighbouring lines share that.
        let width = canvas.text_width(text, style) - 2 * zoom;
        let [left, top, width, height] =
            canvas.narrowed([left + zoom, top + zoom, width, 7 * zoom]);
        let pane = [x, y, canvas.viewport.width, canvas.viewport.height];
        TextEvent::Drawn(text.into(), [x + left, y + top, width, height], pane)
    });
}

pub(super) fn occupied(area: Area, occupant: Occupant) {
    add(|| TextEvent::Occupied(area, occupant));
}

pub(super) fn limited(text: &str, width: i32, zoom: i32) {
    add(|| TextEvent::Limited(text.into(), width, zoom));
}

pub(super) fn wrapped(text: &str, width: i32, zoom: i32) {
    add(|| TextEvent::Wrapped(text.into(), width, zoom));
}

pub(crate) fn left_out(lines: &[String]) {
    lines.iter().for_each(|line| add(|| TextEvent::LeftOut(line.clone())));
}

fn add(event: impl FnOnce() -> TextEvent) {
    EVENTS.with_borrow_mut(|events| events.as_mut().map(|events| events.push(event())));
}
