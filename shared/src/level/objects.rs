//! What a level places on its tiles: checkpoints, signs, ballots, creatures, pipes and doors.

use crate::core::{Cell, Facing, Kind, Point, Rect, Side};

/// A place where players respawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checkpoint {
    /// Where a player appears.
    pub position: Point,
    /// Touching this claims the checkpoint. It reaches from the floor to the ceiling.
    pub area: Rect,
}

/// A sign with text on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sign {
    /// The cell that its post stands in.
    pub cell: Cell,
    /// Its text. A placeholder such as `{jump}` stands for the reader's key for that action.
    pub text: String,
}

/// A level that a party can vote for, and where to stand for that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ballot {
    /// The level's title.
    pub title: String,
    /// Touching this casts the vote.
    pub area: Rect,
}

/// Where a creature starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub(crate) kind: Kind,
    pub(crate) position: Point,
    pub(crate) facing: Facing,
    /// The length of its path in cells, right and down, if it follows one.
    pub(crate) path: (i32, i32),
    /// For a device, the index of its channel. For a flag, the index of its team. For a creature
    /// on the clock, its phase.
    pub(crate) group: u16,
    /// For the door of a dead end, the direction in which a player can push through it to get out.
    pub(crate) way_out: Option<Facing>,
}

impl Spawn {
    /// Returns a spawn that has no props.
    pub(crate) fn at(kind: Kind, position: Point) -> Spawn {
        Spawn { kind, position, facing: Facing::Left, path: (0, 0), group: 0, way_out: None }
    }

    /// The offsets in cells, right and down, at each step of its path. Both ends are included.
    pub(crate) fn path_offsets(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (right, down) = self.path;
        let steps = self.path_cells().max(1);
        (0..=steps).map(move |step| (right * step / steps, down * step / steps))
    }

    /// The length of its path along the longer axis.
    pub(crate) fn path_cells(&self) -> i32 {
        self.path.0.abs().max(self.path.1.abs())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passages {
    pub(crate) pipes: Vec<Pipe>,
    pub(crate) doors: Vec<Door>,
}

/// One mouth of a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pipe {
    /// The position of a small player who stands at its mouth.
    pub stand: Point,
    pub(crate) inward: Side,
    /// Where it takes a player who goes in.
    pub leads: PipeDestination,
}

impl Pipe {
    /// The direction in which a player goes in, which is also the key to hold.
    pub fn direction(&self) -> Facing {
        Facing::ALL.into_iter().find(|it| it.side() == self.inward).unwrap_or(Facing::Down)
    }
}

/// Where a pipe leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PipeDestination {
    /// It is an exit only.
    Nowhere,
    /// An index into [`Level::pipes`](super::Level::pipes).
    ToPipe(u16),
    /// An index into [`Level::doors`](super::Level::doors).
    ToDoor(u16),
    /// It ends the level, as the goal does.
    Out,
}

/// An exit to another level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Door {
    pub(crate) level: String,
    /// The area that a player touches to leave. `None` if a pipe leads to the door.
    pub(crate) trigger: Option<Rect>,
    /// Where players come back when they have finished that level.
    pub(crate) back_at: Option<Point>,
}
