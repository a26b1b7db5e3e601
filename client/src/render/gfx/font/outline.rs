//! The dark outline that keeps text readable on any backdrop.

use image::{Rgba, RgbaImage, imageops};

use crate::render::gfx::INK;

/// The result is larger by `thickness` on every side.
pub(super) fn outlined(image: &RgbaImage, thickness: u32) -> RgbaImage {
    let mut whole = RgbaImage::new(image.width() + 2 * thickness, image.height() + 2 * thickness);
    let (side, ink) = (2 * thickness + 1, Rgba(INK.into()));
    for (x, y, _) in image.enumerate_pixels().filter(|it| it.2[3] > 0) {
        for n in 0..side * side {
            whole.put_pixel(x + n % side, y + n / side, ink);
        }
    }
    imageops::overlay(&mut whole, image, thickness.into(), thickness.into());
    whole
}
