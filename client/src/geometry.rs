//! Points and rectangles on the screen, in physical pixels.

/// Left, top, width and height.
pub(crate) type Area = [i32; 4];

/// The part that two areas share, if they share any.
pub(crate) fn overlap(one: Area, other: Area) -> Option<Area> {
    let [left, top] = [0, 1].map(|axis| one[axis].max(other[axis]));
    let [right, bottom] =
        [0, 1].map(|axis| (one[axis] + one[axis + 2]).min(other[axis] + other[axis + 2]));
    (left < right && top < bottom).then_some([left, top, right - left, bottom - top])
}

/// Its x and its y, from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScreenPoint(pub(crate) i32, pub(crate) i32);

impl ScreenPoint {
    pub(crate) fn is_in(self, [left, top, width, height]: Area) -> bool {
        (left..left + width).contains(&self.0) && (top..top + height).contains(&self.1)
    }

    pub(crate) fn distance(self, other: ScreenPoint) -> f32 {
        ((self.0 - other.0) as f32).hypot((self.1 - other.1) as f32)
    }
}
