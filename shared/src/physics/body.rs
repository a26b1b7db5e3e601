//! An entity's body: its position, velocity and size, and whether it is alive.

use crate::core::{
    Cell, Facing, Fields, Guess, Point, Rect, Side, Size, Speed, Subpixels, Velocity, field_enum,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Life {
    Alive,
    /// Killed, and still drawn.
    Dead,
    /// In a pipe, where nothing can touch it.
    InPipe,
    /// Dead in an arena, and walking on its rim.
    OnRim,
    /// Floating to a friend after a death, through anything.
    Floating,
    /// Out of the race, and flying through anything.
    Out,
    /// At the goal, and out of play.
    Finished,
    /// To be removed as this tick ends, unless a trait revives it.
    Gone,
}

field_enum!(Life {
    Alive = 0, Dead = 1, Finished = 2, Gone = 3, InPipe = 4, OnRim = 5, Floating = 6, Out = 7
});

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
    /// Counts teleports, so that a client does not interpolate across one.
    pub(crate) warps: u8,
}

impl Body {
    /// A larger change of speed in one tick is an impulse, which the codec should not expect to
    /// repeat.
    const MAX_STEADY_ACCELERATION: u16 = 127;

    /// A living body at rest.
    pub(crate) fn new(position: Point, size: Size) -> Body {
        let (velocity, facing, life) = (Velocity::default(), Facing::Right, Life::Alive);
        Body { position, velocity, size, facing, grounded: false, swimming: false, life, warps: 0 }
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(self.position, self.size)
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether it flies through tiles, and nothing can touch it.
    pub(crate) fn is_intangible(&self) -> bool {
        matches!(self.life, Life::Floating | Life::Out)
    }

    /// The cell that holds its centre. On the line between two cells, the one that it faces.
    pub(crate) fn cell(&self) -> Cell {
        let (Point { x, y }, (right, down)) = (self.bounds().middle(), self.facing.step());
        Point { x: x + Subpixels::ONE * right, y: y + Subpixels::ONE * down }.cell()
    }

    /// The distance past the last grid line, in the direction that it faces.
    pub(crate) fn past_cell(&self) -> Subpixels {
        Subpixels(self.position.along(self.facing).0.rem_euclid(Subpixels::TILE.0))
    }

    /// The speed in the direction that it faces.
    pub(crate) fn speed_ahead(&self) -> Speed {
        self.velocity.x * self.facing.sign()
    }

    /// Left or right: the side on which `other` is.
    pub(crate) fn direction_to(&self, other: &Body) -> Facing {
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
    pub(crate) fn set_height(&mut self, height: Subpixels) {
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

    /// Teleports it. `position` is the corner of a body one tile high, and the feet go where those
    /// would.
    pub(crate) fn warp_to(&mut self, position: Point) {
        self.position = Point { y: position.y + Subpixels::TILE - self.size.height, ..position };
        self.velocity = Velocity::default();
        self.grounded = false;
        self.warps = self.warps.wrapping_add(1);
    }

    #[inline]
    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        let trend = Guess::Trends { up_to: Body::MAX_STEADY_ACCELERATION };
        fields.field("vx", trend, &mut self.velocity.x);
        fields.field("x", Guess::Moves { fields_back: 1 }, &mut self.position.x);
        fields.field("vy", trend, &mut self.velocity.y);
        fields.field("y", Guess::Moves { fields_back: 1 }, &mut self.position.y);
        fields.field("facing", Guess::Unchanged, &mut self.facing);
        fields.field("grounded", Guess::Unchanged, &mut self.grounded);
        fields.field("swimming", Guess::Unchanged, &mut self.swimming);
        fields.field("life", Guess::Unchanged, &mut self.life);
        fields.field("warps", Guess::Unchanged, &mut self.warps);
    }
}
