//! The axes of a pad that a browser has no layout for. One of them may be a hat, whose eight
//! directions go clockwise from -1 for up to 1, and which rests beyond 1.

use super::raw_state::{HAT_BITS, RawState};

/// The axes that have been seen to rest as a hat does.
#[derive(Default)]
pub(super) struct HatAxes(Vec<u32>);

impl HatAxes {
    /// Adds each axis to `state`, as an axis or as a hat.
    pub(super) fn read(&mut self, axes: impl Iterator<Item = f32>, state: &mut RawState) {
        let [[left, right], [up, down]] = HAT_BITS;
        let directions = [up, up | right, right, down | right, down, down | left, left, up | left];
        for (axis, value) in (0..).zip(axes) {
            if value > 1.1 && !self.0.contains(&axis) {
                self.0.push(axis);
            }
            if let Some(hat) = self.0.iter().position(|&it| it == axis) {
                let direction = directions.get(((value + 1.0) * 3.5).round() as usize);
                state.hats.insert(hat as u32, direction.copied().unwrap_or(0));
            } else {
                state.axes.insert(axis, value.clamp(-1.0, 1.0));
            }
        }
    }
}
