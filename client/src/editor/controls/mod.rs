//! Turns the mouse, fingers and pads into what a person means to do.

mod pad;
mod pointer;

pub(super) use pad::PadCursor;
pub(super) use pointer::Pointer;

use super::action::Action;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// Moves the cursor to a point of the document, in cells.
    Point([f64; 2]),
    Press {
        erases: bool,
    },
    Release,
    /// Drops a gesture that turned out to be a pinch.
    CancelGesture,
    /// Shows the point that is at this fraction of the level's width and height.
    ScrollTo([f64; 2]),
    Act(Action),
}
