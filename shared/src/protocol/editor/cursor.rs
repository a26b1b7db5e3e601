//! Where a person is pointing in the editor, or running in their test of the level.

use crate::protocol::pose::{Pose, WirePose};

/// No cursor is further from (0, 0), in pixels.
const MAX_DISTANCE: i32 = 1 << 20;

pub(super) type WireCursor = ([i32; 2], Option<WirePose>);

/// A person's place in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// In the document's pixels. With a pose it is the middle of the figure's feet.
    pub position: [i32; 2],
    /// Their figure, while they test the level.
    pub pose: Option<Pose>,
}

impl Cursor {
    pub(super) fn to_wire(self) -> WireCursor {
        (self.position, self.pose.map(Pose::to_wire))
    }

    pub(super) fn from_wire((position, pose): WireCursor) -> Cursor {
        let position = position.map(|it| it.clamp(-MAX_DISTANCE, MAX_DISTANCE));
        Cursor { position, pose: pose.map(Pose::from_wire) }
    }
}
