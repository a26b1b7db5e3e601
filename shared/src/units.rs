//! The units of the simulation: time, length, speed and place, all in integers.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};
use std::time::Duration;

/// A moment of a room's time, counted in steps of the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tick(pub u32);

impl Tick {
    /// How often the world steps.
    pub const PER_SECOND: u32 = 60;
    /// The length of a tick, rounded to the nanosecond.
    pub const PERIOD: Duration = Duration::from_nanos(16_666_667);

    /// The tick that many later.
    #[must_use]
    pub fn after(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks))
    }

    /// The ticks from `earlier` to this one; negative if that one is in fact later.
    pub fn since(self, earlier: Tick) -> i64 {
        i64::from(self.0) - i64::from(earlier.0)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Ticks left until something ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Countdown(pub(crate) u16);

impl Countdown {
    pub(crate) const OVER: Countdown = Countdown(0);

    pub(crate) fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Lets a tick pass. True on the one tick on which it runs out.
    pub(crate) fn run(&mut self) -> bool {
        let last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        last
    }
}

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) i32);

        impl $name {
            /// None at all.
            pub const ZERO: $name = $name(0);
        }
        impl Add for $name {
            type Output = $name;
            fn add(self, other: $name) -> $name { $name(self.0 + other.0) }
        }
        impl Sub for $name {
            type Output = $name;
            fn sub(self, other: $name) -> $name { $name(self.0 - other.0) }
        }
        impl Neg for $name {
            type Output = $name;
            fn neg(self) -> $name { $name(-self.0) }
        }
        impl Mul<i32> for $name {
            type Output = $name;
            fn mul(self, times: i32) -> $name { $name(self.0 * times) }
        }
        impl AddAssign for $name {
            fn add_assign(&mut self, other: $name) { self.0 += other.0 }
        }
        impl SubAssign for $name {
            fn sub_assign(&mut self, other: $name) { self.0 -= other.0 }
        }
    };
}

quantity! {
    /// A length or coordinate in 1/256 of a pixel.
    Subpixels
}

quantity! {
    /// Subpixels a tick along one axis; positive is right or down.
    Speed
}

impl Subpixels {
    const PER_PIXEL: i32 = 256;
    /// The side of a tile: 16 pixels.
    pub const TILE: Subpixels = Subpixels::from_pixels(16);
    /// The smallest length there is.
    pub(crate) const LEAST: Subpixels = Subpixels(1);
    /// No coordinate from outside lies further out, which keeps every sum far from overflow.
    const FURTHEST: i32 = 1 << 28;

    /// That many whole pixels, up to about a million either way.
    pub const fn from_pixels(pixels: i32) -> Subpixels {
        Subpixels::bounded(pixels.saturating_mul(Self::PER_PIXEL))
    }

    /// The length in pixels, for drawing and reporting.
    pub fn pixels(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_PIXEL)
    }

    pub(crate) fn whole_pixels(self) -> i32 {
        self.0.div_euclid(Subpixels::PER_PIXEL)
    }

    pub(crate) const fn bounded(raw: i32) -> Subpixels {
        match raw {
            _ if raw > Self::FURTHEST => Subpixels(Self::FURTHEST),
            _ if raw < -Self::FURTHEST => Subpixels(-Self::FURTHEST),
            _ => Subpixels(raw),
        }
    }

    /// The row or column that holds this coordinate.
    pub(crate) fn tile(self) -> i32 {
        self.0.div_euclid(Self::TILE.0)
    }

    pub(crate) fn half(self) -> Subpixels {
        Subpixels(self.0 / 2)
    }

    pub(crate) fn abs(self) -> Subpixels {
        Subpixels(self.0.abs())
    }

    /// The nearest line of the grid.
    pub(crate) fn snapped(self) -> Subpixels {
        Subpixels::TILE * (self + Subpixels::TILE.half()).tile()
    }
}

impl Speed {
    pub(crate) const fn from_pixels_per_second(pixels: i32) -> Speed {
        Speed(pixels * Subpixels::PER_PIXEL / Tick::PER_SECOND as i32)
    }

    /// The speed in pixels a second, for drawing and reporting.
    pub fn pixels_per_second(self) -> f64 {
        self.per_tick().pixels() * f64::from(Tick::PER_SECOND)
    }

    /// How far this speed carries in one tick.
    pub(crate) fn per_tick(self) -> Subpixels {
        Subpixels(self.0)
    }

    /// This speed changed by at most `rate` in the direction of `target`.
    pub(crate) fn towards(self, target: Speed, rate: Speed) -> Speed {
        target.clamp(self - rate, self + rate)
    }
}

/// A place in a level. `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// From the level's left side.
    pub x: Subpixels,
    /// From the level's top.
    pub y: Subpixels,
}

impl Point {
    /// The point at whole pixels.
    pub const fn from_pixels(x: i32, y: i32) -> Point {
        Point { x: Subpixels::from_pixels(x), y: Subpixels::from_pixels(y) }
    }

    /// The cell that holds this point.
    pub fn cell(self) -> Cell {
        Cell { x: self.x.tile(), y: self.y.tile() }
    }
}

/// A speed along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Velocity {
    /// To the right.
    pub x: Speed,
    /// Downward.
    pub y: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) width: Subpixels,
    pub(crate) height: Subpixels,
}

impl Size {
    pub(crate) const CELL: Size = Size { width: Subpixels::TILE, height: Subpixels::TILE };

    pub(crate) const fn from_pixels(width: i32, height: i32) -> Size {
        Size { width: Subpixels::from_pixels(width), height: Subpixels::from_pixels(height) }
    }
}

/// An upright box. It holds its left and top edges, and not its right and bottom ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The least `x` inside.
    pub left: Subpixels,
    /// The least `y` inside.
    pub top: Subpixels,
    /// The least `x` past it.
    pub right: Subpixels,
    /// The least `y` below it.
    pub bottom: Subpixels,
}

impl Rect {
    pub(crate) fn new(corner: Point, size: Size) -> Rect {
        let (right, bottom) = (corner.x + size.width, corner.y + size.height);
        Rect { left: corner.x, top: corner.y, right, bottom }
    }

    /// The point in its middle.
    pub fn middle(self) -> Point {
        Point { x: (self.left + self.right).half(), y: (self.top + self.bottom).half() }
    }

    /// Whether the two share any area. Boxes that only touch do not.
    pub fn overlaps(self, other: Rect) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Every cell that shares area with the box.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let columns = self.left.tile()..(self.right - Subpixels::LEAST).tile() + 1;
        let rows = self.top.tile()..(self.bottom - Subpixels::LEAST).tile() + 1;
        rows.flat_map(move |y| columns.clone().map(move |x| Cell { x, y }))
    }
}

/// One square of a level's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Cell {
    /// The cell that many columns to the right and rows down.
    #[must_use]
    pub fn offset(self, right: i32, down: i32) -> Cell {
        Cell { x: self.x + right, y: self.y + down }
    }

    /// Its top left corner.
    pub fn corner(self) -> Point {
        Point::from_pixels(self.x.saturating_mul(16), self.y.saturating_mul(16))
    }

    /// The area that it covers.
    pub fn bounds(self) -> Rect {
        Rect::new(self.corner(), Size::CELL)
    }
}
