//! The world map's sheet. It is too large for the atlas, and gets a texture when it is first drawn.

use std::cell::OnceCell;

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use macroquad::texture::{DrawTextureParams, FilterMode, Texture2D, draw_texture_ex};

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

    pub(crate) fn stretch(&self, region: Region, [left, top, width, height]: Area, tint: Color) {
        let upload = || {
            let image = self.sheet.decode(&self.png).ok()?;
            let texture =
                Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image);
            texture.set_filter(FilterMode::Nearest);
            Some(texture)
        };
        let Some(texture) = self.texture.get_or_init(upload) else { return };
        let [x, y, w, h] = region.map(f32::from);
        let (source, dest_size) =
            (Some(Rect { x, y, w, h }), Some(vec2(width as f32, height as f32)));
        let params = DrawTextureParams { source, dest_size, ..Default::default() };
        draw_texture_ex(texture, left as f32, top as f32, tint, params);
    }
}
