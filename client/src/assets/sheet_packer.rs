//! Packs the tiles of many sheets into one texture atlas that is small enough to send to players.

use std::collections::BTreeMap;

use image::{RgbaImage, imageops};
use serde_json::json;
use stompede_shared::level::{Flip, OwnSheet};

use super::tile_sheets::{DecodedSheet, TILE_SIZE};
use super::{Art, encode_png};

const COLUMNS: u32 = 64;
const MAX_TILES: usize = 4_096;
/// The limit on the width and the height of one source image.
const MAX_SOURCE_SIDE: u32 = 4_096;
/// The limit on pixels in all source images together, which bounds the decoding time.
const MAX_PIXELS: usize = 128 << 20;

impl Art {
    /// Scales the animations of these sheets to 16 pixels and merges them into one sheet. Returns
    /// its JSON and its PNG, and calls `on_skipped` with the cause for each unusable sheet.
    #[doc(hidden)]
    pub fn pack_sheets(
        sheets: &[OwnSheet],
        on_skipped: &mut dyn FnMut(String),
    ) -> (String, Vec<u8>) {
        let (mut images, mut animations, mut pixels) = (Vec::new(), BTreeMap::new(), 0);
        for sheet in sheets {
            if pixels > MAX_PIXELS || images.len() >= MAX_TILES {
                on_skipped("the tilesets before it reach the limit of pixels or pictures".into());
                continue;
            }
            let Ok(source) = DecodedSheet::decode(sheet, MAX_SOURCE_SIDE).map_err(&mut *on_skipped)
            else {
                continue;
            };
            pixels += source.image.pixels().len();
            let mut indices = BTreeMap::new();
            // Names that start with `#` are the frames that the animations are made of.
            for (name, clip) in source.sheet.clips.iter().filter(|it| !it.0.starts_with('#')) {
                let frames = clip.frames.iter().map_while(|&region| {
                    if !indices.contains_key(&region) && images.len() < MAX_TILES {
                        indices.insert(region, format!("#{}", images.len()));
                        images.push(source.tile_image(region, Flip::default()));
                    }
                    indices.get(&region).cloned()
                });
                let frames = Vec::from_iter(frames);
                if !frames.is_empty() {
                    let animation =
                        json!({"name": name, "frameLen": clip.frame_length, "frames": frames});
                    animations.entry(name.clone()).or_insert(animation);
                }
            }
        }
        let rows = (images.len() as u32).div_ceil(COLUMNS).max(1);
        let (mut atlas, mut tiles) =
            (RgbaImage::new(COLUMNS * TILE_SIZE, rows * TILE_SIZE), Vec::new());
        for (number, tile_image) in (0..).zip(&images) {
            let (x, y) = (number % COLUMNS, number / COLUMNS);
            imageops::replace(
                &mut atlas,
                tile_image,
                (x * TILE_SIZE).into(),
                (y * TILE_SIZE).into(),
            );
            tiles.push(json!({"name": format!("#{number}"), "index": [x, y]}));
        }
        let animations = Vec::from_iter(animations.into_values());
        let description =
            json!({"imageURL": "atlas.png", "tiles": tiles, "animations": animations});
        (description.to_string(), encode_png(&atlas).expect("the atlas has pixels"))
    }
}
