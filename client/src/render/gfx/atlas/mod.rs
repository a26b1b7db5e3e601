//! Packs all sheets into one texture, since changing textures between sprites is slow. Only the
//! backdrops are left out.

mod hats;
#[cfg(test)]
mod tests;
mod thumbnails;

use std::cmp::Reverse;
use std::collections::HashMap;

use image::{RgbaImage, imageops};
use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;

use crate::assets::{Art, ArtError, Clip, MAP_SHEET, Ramp, Region, Sheet, is_backdrop};
use hats::Hats;
use thumbnails::Thumbnails;

pub(crate) const ATLAS_SIZE: u16 = 2_048;
/// The rows that are kept for the glyphs beyond ASCII that were drawn last.
pub(super) const GLYPH_CACHE_HEIGHT: u16 = 288;

/// A sheet's clips by name, with their frames placed in the atlas.
pub(crate) type Clips = HashMap<String, Clip>;

/// The position of every sprite in the texture.
pub(crate) struct Atlas {
    /// A sheet that can be recoloured has one copy for each player colour.
    sheets: HashMap<&'static str, Vec<Clips>>,
    /// The middle shade of each player colour.
    colours: Vec<[u8; 3]>,
    /// One white pixel, for plain rectangles.
    pub(crate) white: Region,
    pub(crate) hats: Hats,
    pub(crate) thumbnails: Thumbnails,
}

impl Atlas {
    pub(crate) fn new(art: &Art, packer: &mut Packer) -> Result<Atlas, ArtError> {
        let (mut sheets, mut colours) = (HashMap::new(), Vec::new());
        let (mut images, mut hats) = (Vec::new(), Hats::default());
        for (&name, (sheet, _)) in art.sheets.iter().filter(|it| *it.0 != MAP_SHEET) {
            let image = without_backdrop(sheet, art.image(name)?);
            let [width, height] =
                [image.width(), image.height()].map(|side| side.try_into().unwrap_or(u16::MAX));
            let image = Image { width, height, bytes: image.into_raw() };
            let copies = match &sheet.recolor {
                Some((from, ramps)) if !ramps.is_empty() => {
                    colours = ramps.iter().map(|ramp| ramp[1]).collect();
                    ramps.iter().map(|to| recolour(&image, from, to)).collect()
                }
                _ => vec![image],
            };
            images.extend(copies.into_iter().map(|image| (name, sheet, image)));
        }
        // Packing wastes least space when the tallest images go first.
        images.sort_by_key(|(_, _, image)| Reverse(image.height));
        for (name, sheet, image) in images {
            let [left, top, ..] = packer.add(&image).ok_or_else(|| ArtError {
                file: format!("sprites/{}", sheet.image),
                cause: "there is no room for an image this large".into(),
            })?;
            if ["hero", "bomber"].contains(&name) {
                hats.add_heads(sheet, &image, (left, top));
            }
            let moved = |clip: &Clip| Clip {
                frames: clip.frames.iter().map(|&[x, y, w, h]| [left + x, top + y, w, h]).collect(),
                ..*clip
            };
            let clips = sheet.clips.iter().filter(|(name, _)| !is_backdrop(name));
            let clips = clips.map(|(name, clip)| (name.clone(), moved(clip)));
            sheets.entry(name).or_insert_with(Vec::new).push(clips.collect());
        }
        let white =
            packer.add(&Image { bytes: vec![255; 4], width: 1, height: 1 }).unwrap_or_default();
        hats.add_sprites(&sheets["things"][0], packer);
        Ok(Atlas { sheets, colours, white, hats, thumbnails: Thumbnails::new(art) })
    }

    pub(crate) fn clip(&self, sheet: &str, name: &str) -> Option<&Clip> {
        self.coloured(sheet, 0).get(name)
    }

    pub(crate) fn frame(&self, sheet: &str, name: &str, progress: f64) -> Option<Region> {
        self.clip(sheet, name).map(|clip| clip.frame(progress))
    }

    /// A sheet in a seat's colour.
    pub(crate) fn coloured(&self, sheet: &str, colour: usize) -> &Clips {
        let copies = &self.sheets[sheet];
        &copies[colour % copies.len()]
    }

    pub(crate) fn colour_count(&self) -> usize {
        self.colours.len()
    }

    pub(crate) fn colour(&self, colour: usize) -> [u8; 3] {
        colour.checked_rem(self.colours.len()).map_or([255; 3], |index| self.colours[index])
    }
}

/// Cuts off the rows below the last sprite that is not part of a backdrop.
fn without_backdrop(sheet: &Sheet, image: RgbaImage) -> RgbaImage {
    let clips = sheet.clips.iter().filter(|(name, _)| !is_backdrop(name));
    let bottoms = clips.flat_map(|(_, clip)| &clip.frames).map(|frame| frame[1] + frame[3]);
    imageops::crop_imm(&image, 0, 0, image.width(), bottoms.max().unwrap_or(0).into()).to_image()
}

fn recolour(image: &Image, from: &Ramp, to: &Ramp) -> Image {
    let mut image = image.clone();
    for pixel in image.get_image_data_mut() {
        if let Some(shade) = from.iter().position(|key| pixel[..3] == *key) {
            pixel[..3].copy_from_slice(&to[shade]);
        }
    }
    image
}

/// A guillotine packer: an image takes the corner of the smallest free rectangle that holds it,
/// which leaves one rectangle to its right and one below.
pub(crate) struct Packer {
    pub(crate) image: Image,
    free: Vec<Region>,
}

impl Packer {
    pub(crate) fn new() -> Packer {
        let bytes = vec![0; usize::from(ATLAS_SIZE).pow(2) * 4];
        Packer {
            image: Image { bytes, width: ATLAS_SIZE, height: ATLAS_SIZE },
            free: vec![[0, 0, ATLAS_SIZE, ATLAS_SIZE]],
        }
    }

    pub(crate) fn add(&mut self, image: &Image) -> Option<Region> {
        let region @ [left, top, width, _] = self.reserve(image.width, image.height)?;
        let row_bytes = usize::from(width) * 4;
        for (y, row) in (usize::from(top)..).zip(image.bytes.chunks(row_bytes.max(1))) {
            self.image.bytes[(y * usize::from(ATLAS_SIZE) + usize::from(left)) * 4..][..row_bytes]
                .copy_from_slice(row);
        }
        Some(region)
    }

    pub(crate) fn reserve(&mut self, width: u16, height: u16) -> Option<Region> {
        let fitting = self.free.iter_mut().filter(|free| width <= free[2] && height <= free[3]);
        let free = fitting.min_by_key(|free| u32::from(free[2]) * u32::from(free[3]))?;
        let [left, top, free_width, free_height] = *free;
        *free = [left, top + height, free_width, free_height - height];
        self.free.push([left + width, top, free_width - width, height]);
        Some([left, top, width, height])
    }
}

/// Builds the window's icon from the hero's sprite.
pub(crate) fn window_icon(art: &Art) -> Option<Icon> {
    fn scaled<const BYTES: usize>(
        image: &Image,
        [left, top, width, height]: Region,
    ) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt();
        std::array::from_fn(|byte| {
            let x = usize::from(left) + byte / 4 % side * usize::from(width) / side;
            let y = usize::from(top) + byte / 4 / side * usize::from(height) / side;
            image.bytes.get((y * image.width() + x) * 4 + byte % 4).copied().unwrap_or(0)
        })
    }
    let (sheet, png) = &art.sheets["hero"];
    let (image, frame) =
        (Image::from_file_with_format(png, None).ok()?, sheet.clips.get("idle")?.frames[0]);
    Some(Icon {
        small: scaled(&image, frame),
        medium: scaled(&image, frame),
        big: scaled(&image, frame),
    })
}
