//! The part of an entity that every trait works on: where it is, how it moves, whether it lives.

use crate::collision::Side;
use crate::protocol::{Fields, Guess};
use crate::units::Size;
use crate::{Cell, Facing, Point, Rect, Speed, Subpixels, Velocity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Life {
    Alive,
    /// Killed, and still to be seen.
    Dead,
    /// In a pipe, where nothing can touch it.
    Piped,
    /// Out of the round, and on the arena's rim.
    Haunting,
    /// At the goal, and out of play.
    Finished,
    /// To be removed as this tick ends, unless a trait revives it.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    /// The top left corner.
    pub(crate) position: Point,
    pub(crate) velocity: Velocity,
    pub(crate) size: Size,
    pub(crate) facing: Facing,
    pub(crate) grounded: bool,
    pub(crate) swimming: bool,
    pub(crate) life: Life,
    /// Counts the times that it was put somewhere rather than moved there.
    pub(crate) warps: u8,
}

impl Body {
    /// A change of speed in one tick beyond this is a blow, not a steady push that will go on.
    const STEADY_PUSH: u16 = 127;

    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(self.position, self.size)
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// The cell that it counts as being in: that of its middle, and halfway, the one ahead.
    pub(crate) fn cell(&self) -> Cell {
        let (Point { x, y }, (right, down)) = (self.bounds().middle(), self.facing.step());
        Point { x: x + Subpixels::LEAST * right, y: y + Subpixels::LEAST * down }.cell()
    }

    /// How far it has come from the last line of the grid, the way that it faces.
    pub(crate) fn past_cell(&self) -> Subpixels {
        let (right, down) = self.facing.step();
        Subpixels(
            (self.position.x * right + self.position.y * down).0.rem_euclid(Subpixels::TILE.0),
        )
    }

    /// The speed in the direction that it faces.
    pub(crate) fn speed_ahead(&self) -> Speed {
        self.velocity.x * self.facing.sign()
    }

    /// Which way it would have to look to see `other`.
    pub(crate) fn way_to(&self, other: &Body) -> Facing {
        if other.bounds().middle().x < self.bounds().middle().x {
            Facing::Left
        } else {
            Facing::Right
        }
    }

    /// How far its feet were above the top of `lower` before both moved.
    pub(crate) fn clearance_last_tick(&self, lower: &Body) -> Subpixels {
        let closed = (self.velocity.y - lower.velocity.y).per_tick();
        lower.position.y - self.bounds().bottom + closed
    }

    /// Changes its height, and leaves its feet where they are.
    pub(crate) fn stand(&mut self, height: Subpixels) {
        self.position.y += self.size.height - height;
        self.size.height = height;
    }

    pub(crate) fn shift(&mut self, side: Side, distance: Subpixels) {
        match side {
            Side::Left => self.position.x -= distance,
            Side::Right => self.position.x += distance,
            Side::Top => self.position.y -= distance,
            Side::Bottom => self.position.y += distance,
        }
    }

    /// Puts it where a body of one tile's height at `position` has its feet.
    pub(crate) fn warp_to(&mut self, position: Point) {
        self.position = Point { y: position.y + Subpixels::TILE - self.size.height, ..position };
        self.velocity = Velocity::default();
        self.grounded = false;
        self.warps = self.warps.wrapping_add(1);
    }

    #[inline]
    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        let trend = Guess::Trends { up_to: Body::STEADY_PUSH };
        fields.field("vx", trend, &mut self.velocity.x);
        fields.field("x", Guess::Moves { fields_back: 1 }, &mut self.position.x);
        fields.field("vy", trend, &mut self.velocity.y);
        fields.field("y", Guess::Moves { fields_back: 1 }, &mut self.position.y);
        fields.field("facing", Guess::Holds, &mut self.facing);
        fields.field("grounded", Guess::Holds, &mut self.grounded);
        fields.field("swimming", Guess::Holds, &mut self.swimming);
        fields.field("life", Guess::Holds, &mut self.life);
        fields.field("warps", Guess::Holds, &mut self.warps);
    }
}
