//! The size of a window or a pane, and the zooms at which art and text suit it.

/// The preferred height of the view, in level pixels. The zoom is the integer that comes closest.
const IDEAL_HEIGHT: f64 = 260.0;
const MIN_WIDTH: u32 = 300;
/// The view is never wider than this, because creatures further from a player may be asleep.
const MAX_WIDTH: u32 = 640;
/// An upright view is this narrow, in level pixels, so that its text can be read on a phone.
const UPRIGHT_WIDTH: std::ops::RangeInclusive<u32> = 160..=240;
const MIN_UPRIGHT_HEIGHT: u32 = 300;
/// Text can be read when a font pixel is this many points, which makes a capital 9 points high.
const READABLE_POINTS: f32 = 1.3;
/// The side of a cell, in level pixels.
const CELL: i32 = 16;

/// A window's size, and the zoom that suits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Viewport {
    /// In screen pixels.
    pub width: i32,
    /// In screen pixels.
    pub height: i32,
    /// Screen pixels to a level pixel.
    pub zoom: i32,
    /// The screen pixels that a cell has beyond those of `zoom`, in a level that is fitted to the view.
    pub(crate) cell_excess: i32,
    /// The smallest zoom at which text can be read.
    pub(crate) readable_zoom: i32,
    /// `None` if text has its normal size.
    #[cfg(feature = "window")]
    pub(crate) enlarged: Option<super::text_size::EnlargedText>,
}

impl Viewport {
    /// The viewport of a window with this many physical pixels. It has at least one each way,
    /// since a minimised window reports none and drawing divides by its size.
    pub fn new(width: u32, height: u32) -> Viewport {
        Viewport::with_density(width, height, 1.0)
    }

    /// The same, on a screen with `density` physical pixels to a point.
    pub(crate) fn with_density(width: u32, height: u32, density: f32) -> Viewport {
        let (width, height) = (width.max(1), height.max(1));
        let by_height = (f64::from(height) / IDEAL_HEIGHT).round() as u32;
        let mut zoom = by_height.min(width / MIN_WIDTH).max(width.div_ceil(MAX_WIDTH)).max(1);
        if height > width {
            let by_width = width.div_ceil(*UPRIGHT_WIDTH.end()).min(width / UPRIGHT_WIDTH.start());
            zoom = zoom.max(by_width.min(height / MIN_UPRIGHT_HEIGHT));
        }
        let [width, height, zoom] = [width, height, zoom].map(|it| it as i32);
        let readable_zoom = ((READABLE_POINTS * density).ceil() as i32).clamp(1, zoom);
        Viewport {
            width,
            height,
            zoom,
            cell_excess: 0,
            readable_zoom,
            #[cfg(feature = "window")]
            enlarged: None,
        }
    }

    /// A length or coordinate in level pixels, in screen pixels.
    pub fn scale(self, pixels: f64) -> i32 {
        // The limit is beyond any level, and leaves room for arithmetic without overflow.
        (pixels * self.exact_zoom()).round().clamp(-1e8, 1e8) as i32
    }

    /// Screen pixels to a level pixel, with the fraction that `zoom` leaves out.
    pub(crate) fn exact_zoom(self) -> f64 {
        f64::from(self.zoom) + f64::from(self.cell_excess) / f64::from(CELL)
    }
}

#[cfg(feature = "window")]
impl Viewport {
    pub(crate) fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// Whether it has too few font pixels across for a whole row of the HUD.
    pub(crate) fn is_narrow(self) -> bool {
        self.width < MIN_WIDTH as i32 * self.zoom
    }

    /// The zoom of small text.
    pub(crate) fn small_zoom(self) -> i32 {
        ((2 * self.zoom + 2) / 3).max(self.readable_zoom)
    }

    /// The same viewport at the zoom that gives a cell this many screen pixels. Since they are whole
    /// pixels, tiles meet without seams, and nothing is blurred.
    pub(crate) fn with_cell(self, side: i32) -> Viewport {
        let side = side.max(CELL);
        Viewport { zoom: side / CELL, cell_excess: side % CELL, ..self }
    }

    /// The same viewport without this many screen pixels at its bottom.
    pub(crate) fn without_bottom(self, pixels: i32) -> Viewport {
        Viewport { height: (self.height - pixels).max(1), ..self }
    }
}

#[cfg(all(test, feature = "window"))]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_text_on_a_phone_is_readable_at_any_density_either_way_up() {
        for (short, long) in [(320, 640), (360, 640), (360, 740), (390, 844), (412, 915)] {
            for density in [1.0, 1.5, 2.0, 2.625, 3.0] {
                let [short, long] = [short, long].map(|points| (points as f32 * density) as u32);
                let upright = Viewport::with_density(short, long, density);
                assert!(upright.small_zoom() as f32 / density >= 1.3, "{upright:?}");
                assert!((160..=240).contains(&(upright.width / upright.zoom)), "{upright:?}");
            }
        }
        for density in [1, 2, 3] {
            let sideways = Viewport::with_density(844 * density, 390 * density, density as f32);
            assert!(sideways.small_zoom() as f32 / density as f32 >= 1.3, "{sideways:?}");
        }
    }
}
