//! Loads the sprite sheets, and chooses the sprite for each tile.

mod json_depth;
mod level_files;
mod level_preview;
mod looks;
mod missing_sprites;
mod preview_sprites;
mod sheet;
mod sheet_packer;
mod sprite_names;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(feature = "window")]
mod thumbnail;
mod tile_aliases;
mod tile_sheets;
mod tileset;
mod tunes;
#[cfg(feature = "window")]
mod weather;

pub use level_files::{SHEET_SUFFIX, level_files};
pub use level_preview::LevelPreview;
pub(crate) use looks::{is_backdrop, look_of};
#[cfg(feature = "window")]
pub(crate) use looks::{looks, looks_for};
pub(crate) use sheet::{Clip, Region, Sheet};
#[cfg(feature = "window")]
pub(crate) use sheet::{Head, Ramp};
pub(crate) use sprite_names::{channel_mark, entity_sprite_name};
#[cfg(feature = "window")]
pub(crate) use thumbnail::thumbnail;
pub(crate) use tileset::Tileset;
#[cfg(feature = "window")]
pub(crate) use tunes::{ACTIVITY_TUNES, LATER_TUNES, TUNES, tunes};
#[cfg(feature = "window")]
pub(crate) use weather::{Weather, weather_of};

use std::collections::BTreeMap;
use std::io;

use image::{GenericImageView, ImageFormat, RgbaImage};
use stompede_shared::Level;
use stompede_shared::formats::Reading;
use stompede_shared::level::Tile;

use looks::{LATER_SHEETS, sheet_names, unknown_look};
use tile_sheets::{TILE_SIZE, TileSheets};

/// The sheet of the campaign's world map.
pub(crate) const MAP_SHEET: &str = "map";

/// An art or sound file is missing or invalid.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct ArtError {
    pub(crate) file: String,
    pub(crate) cause: String,
}

/// All sprite sheets, each with the bytes of its PNG.
pub struct Art {
    pub(crate) sheets: BTreeMap<&'static str, (Sheet, Vec<u8>)>,
}

impl Art {
    /// Loads the sheets. `open` is called with names such as `sprites/hero.json`. It need not have
    /// the sheets that the first release lacked.
    pub fn load(mut open: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Art, ArtError> {
        let mut sheets = BTreeMap::<_, (Sheet, Vec<u8>)>::new();
        for name in sheet_names() {
            let file = format!("sprites/{name}.json");
            let bytes = open(&file);
            if bytes.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
                && let Some((_, substitute)) = LATER_SHEETS.iter().find(|it| it.0 == name)
            {
                sheets.insert(name, sheets[substitute].clone());
                continue;
            }
            let sheet = bytes.map_err(|error| error.to_string()).and_then(|it| Sheet::parse(&it));
            let sheet = sheet.map_err(|cause| ArtError { file, cause })?;
            let file = format!("sprites/{}", sheet.image);
            let image = open(&file).map_err(|error| ArtError { file, cause: error.to_string() })?;
            sheets.insert(name, (sheet, image));
        }
        Ok(Art { sheets })
    }

    pub(crate) fn clips(&self, sheet: &str) -> &BTreeMap<String, Clip> {
        &self.sheets[sheet].0.clips
    }

    pub(crate) fn image(&self, sheet: &str) -> Result<RgbaImage, ArtError> {
        let (sheet, png) = &self.sheets[sheet];
        sheet
            .decode(png)
            .map_err(|cause| ArtError { file: format!("sprites/{}", sheet.image), cause })
    }

    /// Returns a warning for each sheet or sprite that the level names but that cannot be drawn.
    pub fn warnings(&self, level: &Level) -> Vec<String> {
        let look = level.own_sheets().is_empty().then(|| unknown_look(level, level.look(), &[]));
        look.flatten()
            .into_iter()
            .chain(TileSheets::without_images(level, self).warnings(level))
            .collect()
    }

    /// Like [`Art::warnings`], but checks every name that the level's file gives for a look.
    #[doc(hidden)]
    pub fn reading_warnings(&self, reading: &Reading) -> Vec<String> {
        let Reading { level, look_names, nearby_sheets, .. } = reading;
        let looks = look_names.iter().filter_map(|name| unknown_look(level, name, nearby_sheets));
        let names = looks.chain(tunes::unknown_tune(level));
        names.chain(TileSheets::without_images(level, self).warnings(level)).collect()
    }

    /// Returns a PNG of these tiles in one row, as the level draws them.
    pub fn strip(&self, level: &Level, tiles: &[Tile]) -> io::Result<Vec<u8>> {
        let tile_sheets = TileSheets::new(level, self);
        let mut strip = RgbaImage::new(TILE_SIZE * tiles.len() as u32, TILE_SIZE);
        for (x, tile) in (0..).step_by(TILE_SIZE as usize).zip(tiles) {
            if let Some((source, name)) = tile_sheets.sprite(tile) {
                let tile_image = source.tile_image(source.sheet.clips[name].frames[0], tile.flip);
                image::imageops::replace(&mut strip, &tile_image, x, 0);
            }
        }
        encode_png(&strip)
    }
}

fn crop(image: &RgbaImage, region: Region) -> RgbaImage {
    let [x, y, width, height] = region.map(u32::from);
    image.view(x, y, width, height).to_image()
}

/// It fails only for an image with no pixels.
fn encode_png(image: &RgbaImage) -> io::Result<Vec<u8>> {
    let mut png = io::Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}
