//! Directions: the way an entity faces, and the sides of a body.

use super::{Cell, Keys, Point, Subpixels, field_enum};

/// The direction in which an entity faces.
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

    pub(crate) fn opposite(self) -> Facing {
        match self {
            Facing::Left => Facing::Right,
            Facing::Right => Facing::Left,
            Facing::Up => Facing::Down,
            Facing::Down => Facing::Up,
        }
    }

    /// The key that moves a player in this direction.
    pub(crate) fn key(self) -> Keys {
        match self {
            Facing::Left => Keys::LEFT,
            Facing::Right => Keys::RIGHT,
            Facing::Up => Keys::UP,
            Facing::Down => Keys::DOWN,
        }
    }

    /// The unit vector, as `(right, down)`.
    #[doc(hidden)]
    pub fn step(self) -> (i32, i32) {
        match self {
            Facing::Left => (-1, 0),
            Facing::Right => (1, 0),
            Facing::Up => (0, -1),
            Facing::Down => (0, 1),
        }
    }

    /// The side of a body that leads when it moves in this direction.
    pub(crate) fn side(self) -> Side {
        match self {
            Facing::Left => Side::Left,
            Facing::Right => Side::Right,
            Facing::Up => Side::Top,
            Facing::Down => Side::Bottom,
        }
    }

    /// -1 for left, 1 for right, and otherwise 0.
    pub(crate) fn sign(self) -> i32 {
        self.step().0
    }
}

impl Cell {
    /// The neighbouring cell in a direction.
    pub(crate) fn towards(self, direction: Facing) -> Cell {
        self.offset(direction.step().0, direction.step().1)
    }

    /// The Manhattan distance.
    #[doc(hidden)]
    pub fn steps_to(self, other: Cell) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl Point {
    /// Its coordinate in a direction. That is negated for left and for up.
    pub(crate) fn along(self, direction: Facing) -> Subpixels {
        let (right, down) = direction.step();
        self.x * right + self.y * down
    }
}

/// A side of a body, and so also a direction of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// The unit vector, as `(right, down)`.
    pub(crate) fn step(self) -> (i32, i32) {
        match self {
            Side::Left => (-1, 0),
            Side::Right => (1, 0),
            Side::Top => (0, -1),
            Side::Bottom => (0, 1),
        }
    }
}

field_enum!(Facing { Right = 0, Left = 1, Up = 2, Down = 3 });
field_enum!(Side { Bottom = 0, Top = 1, Left = 2, Right = 3 });
