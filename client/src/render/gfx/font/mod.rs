//! The font: our own letters and emoji, and GNU Unifont for every other script.

mod accents;
mod cache;
mod direction;
mod emoji;
mod fallback;
mod glyphs;
mod joining;
mod line_breaks;
mod outline;
mod shaping;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use image::RgbaImage;
use macroquad::texture::{Image, Texture2D};

use super::atlas::{ATLAS_SIZE, Atlas, GLYPH_CACHE_HEIGHT, Packer};
use crate::assets::Region;
use cache::Cache;
use fallback::Size;
use glyphs::{Glyphs, PLAIN, Symbol};
use shaping::Shaped;

/// The height of a line, in font pixels.
pub(crate) const LINE_HEIGHT: i32 = 11;

/// Measures text without a window, in screen pixels. The default has only Unifont's glyphs.
#[derive(Clone, Default)]
pub(crate) struct FontMetrics {
    glyphs: Rc<Glyphs>,
    /// The same texts are measured several times in every frame.
    shaped: Rc<RefCell<HashMap<String, Rc<[Shaped]>>>>,
}

impl FontMetrics {
    pub(crate) fn width(&self, text: &str, zoom: i32) -> i32 {
        let advances = match self.glyphs.plain_advance(text) {
            Some(advance) => advance * zoom,
            None => self.shape(text).iter().map(|it| self.glyphs.advance(it.symbol, zoom)).sum(),
        };
        advances + zoom
    }
}

/// A glyph in the atlas, and where it goes from the top left corner of its text, in screen pixels.
pub(super) struct Sprite {
    pub(super) region: Region,
    pub(super) zoom: i32,
    pub(super) left: i32,
    pub(super) top: i32,
    /// An emoji does not take the colour of its text.
    pub(super) has_own_colours: bool,
}

pub(crate) struct Font {
    pub(crate) metrics: FontMetrics,
    /// The glyphs of [`PLAIN`], which are always in the atlas. Empty if any is missing.
    plain: Vec<Region>,
    cache: RefCell<Cache<(Symbol, Option<Size>)>>,
}

impl Font {
    pub(super) fn new(atlas: &Atlas, packer: &mut Packer) -> Font {
        let glyphs = Glyphs::new(atlas, packer);
        let cache = Cache::new(packer.reserve(ATLAS_SIZE, GLYPH_CACHE_HEIGHT).unwrap_or_default());
        let add = |byte: u8| packer.add(&for_texture(glyphs.picture(Symbol::letter(byte), 1)?));
        let plain = PLAIN.map(add).collect::<Option<_>>().unwrap_or_default();
        let metrics = FontMetrics { glyphs: Rc::new(glyphs), shaped: Rc::default() };
        Font { metrics, plain, cache: cache.into() }
    }

    /// Calls `draw` for each glyph of a line, from left to right. Glyphs are uploaded to `texture` as
    /// they are needed. Before any is overwritten, `flush` must finish what has been drawn so far.
    pub(super) fn draw(
        &self,
        text: &str,
        zoom: i32,
        texture: &Texture2D,
        flush: impl Fn(),
        draw: impl Fn(Sprite),
    ) {
        let (glyphs, mut left) = (&self.metrics.glyphs, 0);
        if !self.plain.is_empty() && text.bytes().all(|byte| PLAIN.contains(&byte)) {
            for byte in text.bytes() {
                let region = self.plain[usize::from(byte - PLAIN.start())];
                draw(Sprite { region, zoom, left, top: -zoom, has_own_colours: false });
                left += (i32::from(region[2]) - 1) * zoom;
            }
            return;
        }
        for symbol in self.metrics.in_visual_order(text).into_iter().map(|it| it.symbol) {
            let (size, sprite_zoom, top) = match symbol {
                Symbol::Unifont(..) => {
                    let (size, scale) = Size::for_zoom(zoom);
                    (Some(size), scale, size.top(glyphs.is_wide(symbol)) * scale)
                }
                _ => (None, zoom, -zoom),
            };
            let mut cache = self.cache.borrow_mut();
            let region = cache.get(&(symbol, size)).or_else(|| {
                let image = for_texture(glyphs.picture(symbol, zoom)?);
                let region = cache.insert((symbol, size), [image.width, image.height], &flush)?;
                let [x, y, width, height] = region.map(i32::from);
                texture.update_part(&image, x, y, width, height);
                Some(region)
            });
            if let Some(region) = region {
                let has_own_colours = matches!(symbol, Symbol::Emoji(_) | Symbol::Plate(..));
                draw(Sprite { region, zoom: sprite_zoom, left, top, has_own_colours });
            }
            left += glyphs.advance(symbol, zoom);
        }
    }
}

fn for_texture(image: RgbaImage) -> Image {
    Image { width: image.width() as u16, height: image.height() as u16, bytes: image.into_raw() }
}
