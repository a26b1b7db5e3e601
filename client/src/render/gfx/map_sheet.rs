//! The world map's sheet. It is too large for the atlas, and gets a texture when it is first drawn.

use std::cell::OnceCell;

use macroquad::color::WHITE;
use macroquad::texture::Texture2D;

use super::canvas::{Canvas, Flip, texture_of};
use crate::assets::{Art, ArtError, Clip, MAP_SHEET, Region, Sheet};
use crate::geometry::Area;

pub(crate) struct MapSheet {
    sheet: Sheet,
    png: Vec<u8>,
    texture: OnceCell<Option<Texture2D>>,
}

impl MapSheet {
    /// It decodes the image only to report a damaged one at the start.
    pub(super) fn new(art: &Art) -> Result<MapSheet, ArtError> {
        art.image(MAP_SHEET)?;
        let (sheet, png) = art.sheets[MAP_SHEET].clone();
        Ok(MapSheet { sheet, png, texture: OnceCell::new() })
    }

    pub(crate) fn clips(&self) -> impl Iterator<Item = (&String, &Clip)> {
        self.sheet.clips.iter()
    }

    pub(crate) fn frame(&self, name: &str, progress: f64) -> Option<Region> {
        Some(self.sheet.clips.get(name)?.frame(progress))
    }

    pub(crate) fn stretch(&self, canvas: &Canvas, region: Region, area: Area) {
        let upload = || Some(texture_of(&self.sheet.decode(&self.png).ok()?));
        if let Some(texture) = self.texture.get_or_init(upload) {
            canvas.stretch_from(texture, region, area, Flip::NONE, WHITE);
        }
    }
}
