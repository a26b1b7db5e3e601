//! Completes a replaced sheet with the built-in sprites that it lacks, so that art which was made for
//! an earlier release still shows everything.

use std::collections::BTreeMap;

use image::{RgbaImage, imageops};

use super::{Art, ArtError, Clip, Region, Sheet, crop, encode_png, is_backdrop};

/// The added sprites are packed in rows of at least this width.
const MIN_WIDTH: u32 = 256;

impl Art {
    /// A player's sheet is left as it is. A missing pose is drawn as the nearest one that it has,
    /// which looks better than a different character.
    #[doc(hidden)]
    pub fn add_missing_sprites(&mut self, built_in: &Art) -> Result<(), ArtError> {
        for (&name, (original, _)) in built_in.sheets.iter().filter(|it| it.1.0.recolor.is_none()) {
            let mut sheet = self.sheets[name].0.clone();
            let missing = original.clips.iter().filter(|(clip, _)| is_missing(clip, &sheet));
            let missing = Vec::from_iter(missing);
            if missing.is_empty() {
                continue;
            }
            let image = append(&mut sheet, &self.image(name)?, &missing, &built_in.image(name)?);
            self.sheets.insert(name, (sheet, encode_png(&image).expect("the image has pixels")));
        }
        Ok(())
    }
}

/// A sheet may leave out a backdrop, the variants of a tile that it has, and the poses of a creature
/// that it draws with one clip.
fn is_missing(name: &str, sheet: &Sheet) -> bool {
    let has = |name: &str| sheet.clips.contains_key(name);
    let is_variant = name.split_once(['-', ':']).is_some_and(|(base, _)| has(base));
    !has(name) && !is_variant && !is_backdrop(name)
}

/// Adds clips to a sheet, and returns its image with their frames below it.
fn append(
    sheet: &mut Sheet,
    image: &RgbaImage,
    clips: &[(&String, &Clip)],
    source: &RgbaImage,
) -> RgbaImage {
    let width = image.width().max(source.width()).max(MIN_WIDTH);
    let mut frames = Vec::from_iter(clips.iter().flat_map(|(_, clip)| clip.frames.iter().copied()));
    frames.sort_by_key(|&frame| (frame[3], frame));
    frames.dedup();
    let (mut left, mut top, mut bottom) = (0, image.height(), image.height());
    let mut moved = BTreeMap::<Region, Region>::new();
    for frame @ [.., frame_width, height] in frames {
        if left + u32::from(frame_width) > width {
            (left, top) = (0, bottom);
        }
        moved.insert(frame, [left as u16, top as u16, frame_width, height]);
        (left, bottom) = (left + u32::from(frame_width), top + u32::from(height));
    }
    let mut whole = RgbaImage::new(width, bottom);
    imageops::replace(&mut whole, image, 0, 0);
    for (from, to) in &moved {
        imageops::replace(&mut whole, &crop(source, *from), to[0].into(), to[1].into());
    }
    for &(name, clip) in clips {
        let frames = clip.frames.iter().map(|frame| moved[frame]).collect();
        sheet.clips.insert(name.clone(), Clip { frames, ..*clip });
    }
    whole
}
