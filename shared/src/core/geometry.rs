//! Lengths, speeds, points, boxes and cells. All are integers, so every machine gets the same
//! result.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::Tick;

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) i32);

        impl $name {
            /// Zero.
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
    /// One subpixel, the smallest length.
    pub(crate) const ONE: Subpixels = Subpixels(1);
    /// Coordinates from files and the network are clamped to this, so that no sum overflows.
    const MAX_COORDINATE: i32 = 1 << 28;

    /// Converts from pixels, clamped to about a million either way.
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
            _ if raw > Self::MAX_COORDINATE => Subpixels(Self::MAX_COORDINATE),
            _ if raw < -Self::MAX_COORDINATE => Subpixels(-Self::MAX_COORDINATE),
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

    /// Rounds to the nearest grid line.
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

    /// The distance covered in one tick.
    pub(crate) fn per_tick(self) -> Subpixels {
        Subpixels(self.0)
    }

    /// This speed changed by at most `rate` in the direction of `target`.
    pub(crate) fn towards(self, target: Speed, rate: Speed) -> Speed {
        target.clamp(self - rate, self + rate)
    }
}

/// A position in a level. `y` grows downward.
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

/// An axis-aligned box. It includes its left and top edges, and excludes its right and bottom ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge, inclusive.
    pub left: Subpixels,
    /// The top edge, inclusive.
    pub top: Subpixels,
    /// The right edge, exclusive.
    pub right: Subpixels,
    /// The bottom edge, exclusive.
    pub bottom: Subpixels,
}

impl Rect {
    pub(crate) fn new(corner: Point, size: Size) -> Rect {
        let (right, bottom) = (corner.x + size.width, corner.y + size.height);
        Rect { left: corner.x, top: corner.y, right, bottom }
    }

    /// The box grown by `margin` on every side.
    pub(crate) fn expanded(self, margin: Subpixels) -> Rect {
        let Rect { left, top, right, bottom } = self;
        Rect {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }

    /// The strip of this height that lies under the box.
    pub(crate) fn below(self, height: Subpixels) -> Rect {
        Rect { top: self.bottom, bottom: self.bottom + height, ..self }
    }

    /// The box grown by `margin` to the left and to the right.
    pub(crate) fn widened(self, margin: Subpixels) -> Rect {
        Rect { left: self.left - margin, right: self.right + margin, ..self }
    }

    /// The centre.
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
        let columns = self.left.tile()..(self.right - Subpixels::ONE).tile() + 1;
        let rows = self.top.tile()..(self.bottom - Subpixels::ONE).tile() + 1;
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
    /// The cell `right` columns to the right and `down` rows down.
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
