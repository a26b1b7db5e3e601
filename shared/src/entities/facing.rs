//! The four directions.

use crate::{Cell, Keys};

/// The way an entity looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Facing {
    /// Towards lower `x`.
    Left,
    /// Towards higher `x`.
    Right,
    /// Towards lower `y`, in an arena.
    Up,
    /// Towards higher `y`, in an arena.
    Down,
}

impl Facing {
    pub(crate) const ALL: [Facing; 4] = [Facing::Left, Facing::Right, Facing::Up, Facing::Down];

    /// Its name in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Facing::Left => "left",
            Facing::Right => "right",
            Facing::Up => "up",
            Facing::Down => "down",
        }
    }

    pub(crate) fn turned(self) -> Facing {
        match self {
            Facing::Left => Facing::Right,
            Facing::Right => Facing::Left,
            Facing::Up => Facing::Down,
            Facing::Down => Facing::Up,
        }
    }

    /// The key that leads this way.
    pub(crate) fn key(self) -> Keys {
        match self {
            Facing::Left => Keys::LEFT,
            Facing::Right => Keys::RIGHT,
            Facing::Up => Keys::UP,
            Facing::Down => Keys::DOWN,
        }
    }

    /// One step this way, to the right and down.
    pub(crate) fn step(self) -> (i32, i32) {
        match self {
            Facing::Left => (-1, 0),
            Facing::Right => (1, 0),
            Facing::Up => (0, -1),
            Facing::Down => (0, 1),
        }
    }

    /// The factor that turns a speed ahead into a speed along `x`, and back.
    pub(crate) fn sign(self) -> i32 {
        self.step().0
    }
}

impl Cell {
    /// The next cell that way.
    pub(crate) fn towards(self, way: Facing) -> Cell {
        self.offset(way.step().0, way.step().1)
    }

    /// The steps between the two, if nothing is in the way.
    pub(crate) fn steps_to(self, other: Cell) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}
