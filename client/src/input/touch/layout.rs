//! Where the touch controls are: the player's settings, and the places that those give on a screen.
//!
//! Whatever the settings, each control is wholly on the screen, and clear of the others and of the menu's
//! corner.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::geometry::{Area, ScreenPoint, overlap};

/// The width of a thumb, in points. It is the unit of the layout.
const THUMB_WIDTH: f32 = 62.0;
/// The least gap between two controls, in thumb widths.
const MIN_GAP: f32 = 0.1;
/// A stored position is in this many parts of the window's width and height.
const PARTS: i32 = 10_000;

/// A round control, in screen pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Circle {
    pub(crate) middle: (i32, i32),
    pub(crate) radius: i32,
}

impl Circle {
    pub(crate) fn centre(self) -> ScreenPoint {
        ScreenPoint(self.middle.0, self.middle.1)
    }

    pub(crate) fn bounds(self) -> Area {
        let Circle { middle: (x, y), radius } = self;
        [x - radius, y - radius, 2 * radius, 2 * radius]
    }

    /// The distance from its rim to a point outside it, in pixels.
    pub(crate) fn distance(self, point: ScreenPoint) -> i32 {
        point.distance(self.centre()) as i32 - self.radius
    }
}

/// What the controls are laid out on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TouchScreen {
    /// The width and height in screen pixels.
    pub(crate) window: (i32, i32),
    pub(crate) dpi_scale: f32,
    /// Where a tap opens the menu.
    pub(crate) corner: Area,
}

impl TouchScreen {
    /// The width of a thumb in screen pixels, at the normal size.
    pub(super) fn thumb(self) -> f32 {
        let (width, height) = self.window;
        (THUMB_WIDTH * self.dpi_scale).min(width as f32 / 6.2).min(height as f32 / 5.0)
    }

    fn is_upright(self) -> bool {
        self.window.1 > self.window.0
    }

    /// The place nearest to `wanted` that is at least `gap` pixels from the `others`.
    fn nearest_free(self, wanted: Circle, others: &[Circle], gap: i32) -> Option<Circle> {
        let ((width, height), Circle { middle: (x, y), radius }) = (self.window, wanted);
        let (right, bottom) = (width - radius, height - radius);
        if right.min(bottom) < radius {
            return None;
        }
        let is_free = |it: &Circle| {
            overlap(it.bounds(), self.corner).is_none()
                && others.iter().all(|other| other.distance(it.centre()) >= radius + gap)
        };
        let inside = Circle { middle: (x.clamp(radius, right), y.clamp(radius, bottom)), radius };
        Some(inside).filter(is_free).or_else(|| {
            let step = ((width + height) / 300).max(1) as usize;
            let row = |y| (radius..=right).step_by(step).map(move |x| (x, y));
            let places = (radius..=bottom).step_by(step).flat_map(row);
            let free = places.map(|middle| Circle { middle, radius }).filter(is_free);
            free.min_by_key(|it| (it.middle.0 - x).pow(2) + (it.middle.1 - y).pow(2))
        })
    }
}

/// The size of the controls, as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct TouchSize(pub(crate) u8);

impl TouchSize {
    pub(crate) const RANGE: RangeInclusive<u8> = 70..=150;
    /// The id of the message for a size that is out of range.
    pub(crate) const ERROR_ID: &str = "settings-error-touch-size";
}

impl Default for TouchSize {
    fn default() -> TouchSize {
        TouchSize(100)
    }
}

impl TryFrom<i64> for TouchSize {
    type Error = String;

    fn try_from(percent: i64) -> Result<TouchSize, String> {
        let size = u8::try_from(percent).ok().filter(|it| TouchSize::RANGE.contains(it));
        size.map(TouchSize).ok_or_else(|| format!("{} {percent}", TouchSize::ERROR_ID))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TouchLayout {
    pub(crate) size: TouchSize,
    /// Mirrors the controls, which puts the buttons under the left thumb.
    pub(crate) left_handed: bool,
    /// The middle of each of [`Placement::controls`] before any mirroring, once one has been moved.
    upright: Option<[[u16; 2]; 4]>,
    sideways: Option<[[u16; 2]; 4]>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    /// The stick's base, the buttons for jump and action, and the button for phrases.
    pub(crate) controls: [Circle; 4],
    /// The width of a thumb in screen pixels, at the size that the controls have.
    pub(super) thumb: f32,
}

impl TouchLayout {
    pub(crate) fn is_default(&self) -> bool {
        *self == TouchLayout::default()
    }

    /// Controls that do not fit at the chosen size are made smaller.
    pub(crate) fn place(&self, screen: TouchScreen) -> Placement {
        let fit = |percent: u8| {
            let thumb = screen.thumb() * (f32::from(percent) / 100.0);
            let mut controls = self.preferred_places(screen, thumb);
            for index in 0..controls.len() {
                let gap = (MIN_GAP * thumb) as i32;
                controls[index] = screen.nearest_free(controls[index], &controls[..index], gap)?;
            }
            Some(Placement { controls, thumb })
        };
        (1..=self.size.0).rev().step_by(10).find_map(fit).unwrap_or_default()
    }

    fn preferred_places(&self, screen: TouchScreen, thumb: f32) -> [Circle; 4] {
        let ((width, height), is_upright) = (screen.window, screen.is_upright());
        let thumbs = |count: f32| (count * thumb) as i32;
        let bottom = height - thumbs(if is_upright { 0.85 } else { 0.0 });
        let circle = |x, up, radius| Circle { middle: (x, bottom - thumbs(up)), radius };
        // Larger controls keep their distance from the sides, since a phone has no width to spare.
        let margin = |count: f32| thumbs(count) - (0.3 * (thumb - screen.thumb()).max(0.0)) as i32;
        let mut controls = [
            circle(margin(1.55), 1.2, thumbs(0.75) * 3 / 2),
            circle(width - margin(0.95), 1.3, thumbs(0.62)),
            circle(width - margin(2.2), 0.8, thumbs(0.48)),
            match is_upright {
                true => circle(width / 2 + thumbs(0.3), 2.25, thumbs(0.32)),
                false => circle(width - thumbs(0.5), 2.9, thumbs(0.32)),
            },
        ];
        let moved = if is_upright { self.upright } else { self.sideways };
        for (control, place) in controls.iter_mut().zip(moved.into_iter().flatten()) {
            let [x, y] = place.map(|it| i32::from(it).min(PARTS));
            control.middle = ((x * width + PARTS / 2) / PARTS, (y * height + PARTS / 2) / PARTS);
        }
        controls.map(|it| self.mirrored(it, screen))
    }

    fn mirrored(&self, circle @ Circle { middle: (x, y), .. }: Circle, on: TouchScreen) -> Circle {
        Circle { middle: (if self.left_handed { on.window.0 - x } else { x }, y), ..circle }
    }

    /// Moves one of [`Placement::controls`] as near to a point as it can go. The others stay put.
    pub(crate) fn drag(&mut self, index: usize, ScreenPoint(x, y): ScreenPoint, on: TouchScreen) {
        let Placement { controls, thumb } = self.place(on);
        let mut controls = Vec::from(controls);
        let wanted = Circle { middle: (x, y), ..controls.remove(index) };
        let Some(moved) = on.nearest_free(wanted, &controls, (MIN_GAP * thumb) as i32 + 1) else {
            return;
        };
        controls.insert(index, moved);
        let parts = |pixels: i32, of: i32| ((pixels * PARTS + of / 2) / of.max(1)) as u16;
        let places = std::array::from_fn(|index| {
            let (x, y) = self.mirrored(controls[index], on).middle;
            [parts(x, on.window.0), parts(y, on.window.1)]
        });
        *(if on.is_upright() { &mut self.upright } else { &mut self.sideways }) = Some(places);
    }
}
