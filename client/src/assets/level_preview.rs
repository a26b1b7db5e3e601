//! Renders a whole level to a PNG, with no display.

use std::io::{self, Write};

use image::imageops::overlay;
use image::{Rgba, RgbaImage};
use stompede_shared::{Cell, Level, Point};

use super::preview_sprites::{Link, PreviewSprites, TILE};
use super::{Art, ArtError, Region, Tileset, crop, look_of};

/// A cover is drawn this opaque, out of 255, so that what it hides shows through.
const COVER_OPACITY: u8 = 90;
/// The distance between the dots of a line that joins two devices, in pixels.
const DOT_SPACING: f64 = 6.0;
/// A longer line would cross the whole picture, so its ends get only their marks.
const MAX_DOTS: usize = 400;
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const TRAIL_COLOUR: Rgba<u8> = Rgba([0xff, 0x3d, 0x8b, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// An image of a level at its start, at 16 pixels a cell.
pub struct LevelPreview<'a> {
    level: &'a Level,
    tileset: Tileset,
    tiles: RgbaImage,
    look: RgbaImage,
    sky: Option<Region>,
    sprites: PreviewSprites,
    trail: Vec<Point>,
}

impl<'a> LevelPreview<'a> {
    /// Returns a preview with the tiles, entities, signs, starts, checkpoints and goal. Covers
    /// are translucent, and dotted lines join the devices of a channel.
    pub fn new(level: &'a Level, art: &Art) -> Result<LevelPreview<'a>, ArtError> {
        let clips = art.clips(look_of(level));
        let (tileset, tiles) = Tileset::new(level, art);
        let look = art.image(look_of(level))?;
        Ok(LevelPreview {
            level,
            tileset,
            tiles,
            sky: clips.get("backdrop-sky").map(|clip| clip.frames[0]),
            sprites: PreviewSprites::new(level, art, &look)?,
            look,
            trail: Vec::new(),
        })
    }

    /// Adds a dot at each of these points, such as those of a route.
    #[must_use]
    pub fn with_trail(self, points: &[Point]) -> LevelPreview<'a> {
        LevelPreview { trail: points.into(), ..self }
    }

    /// Writes the PNG one row of cells at a time, so that even the largest level needs little
    /// memory.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let [width, height] =
            [self.level.width(), self.level.height()].map(|cells| (cells * TILE) as u32);
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for row in 0..self.level.height() {
            stream.write_all(&self.strip(row, width, height))?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }

    fn strip(&self, row: i32, width: u32, height: u32) -> RgbaImage {
        let top = i64::from(row * TILE);
        let mut strip = RgbaImage::from_fn(width, TILE as u32, |_, y| {
            let Some([left, first, _, rows]) = self.sky.map(|sky| sky.map(u32::from)) else {
                return WHITE;
            };
            let shade = self.look.get_pixel_checked(left, first + (top as u32 + y) * rows / height);
            shade.copied().unwrap_or(WHITE)
        });
        for cell in (0..self.level.width()).map(|x| Cell { x, y: row }) {
            for region in self.tileset.floor(cell, self.level.is_solid(cell.offset(0, -1))) {
                overlay(&mut strip, &crop(&self.tiles, region), (cell.x * TILE).into(), 0);
            }
        }
        self.draw_tiles(&mut strip, row, false);
        for sprite in &self.sprites.figures {
            overlay(&mut strip, &sprite.image, sprite.left, sprite.top - top);
        }
        self.draw_tiles(&mut strip, row, true);
        self.draw_covers(&mut strip, row);
        for link in &self.sprites.links {
            draw_dots(&mut strip, top, &dots(link, top), [(4, BLACK), (2, link.colour)]);
        }
        for mark in &self.sprites.marks {
            overlay(&mut strip, &mark.image, mark.left, mark.top - top);
        }
        draw_dots(&mut strip, top, &self.trail, [(5, WHITE), (3, TRAIL_COLOUR)]);
        strip
    }

    fn draw_tiles(&self, strip: &mut RgbaImage, y: i32, foreground: bool) {
        let level = self.level;
        for layer in
            (0..level.layer_count()).filter(|&layer| level.is_foreground(layer) == foreground)
        {
            for x in 0..level.width() {
                let found = self.tileset.at(level, layer, Cell { x, y }, 0.0);
                if let Some((_, region)) = found.filter(|(tile, _)| !tile.behavior.is_cover()) {
                    overlay(strip, &crop(&self.tiles, region), (x * TILE).into(), 0);
                }
            }
        }
    }

    /// Draws the covers over everything else, with a dashed line round each group of them.
    fn draw_covers(&self, strip: &mut RgbaImage, y: i32) {
        let level = self.level;
        if !level.tiles().iter().any(|tile| tile.behavior.is_cover()) {
            return;
        }
        let cover_in = |cell: Cell| {
            let mut tiles =
                (0..level.layer_count()).filter_map(|it| self.tileset.at(level, it, cell, 0.0));
            tiles.find(|(tile, _)| tile.behavior.is_cover()).map(|(_, region)| region)
        };
        for cell in (0..level.width()).map(|x| Cell { x, y }) {
            let Some(region) = cover_in(cell) else { continue };
            let [left, right, above, below] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
                .map(|(x, y)| cover_in(cell.offset(x, y)).is_none());
            let (mut image, last) = (crop(&self.tiles, region), TILE as u32 - 1);
            for (x, y, pixel) in image.enumerate_pixels_mut() {
                let is_edge = (left && x == 0)
                    || (right && x == last)
                    || (above && y == 0)
                    || (below && y == last);
                pixel[3] = pixel[3].min(COVER_OPACITY);
                if is_edge {
                    *pixel = if (x + y) % 4 < 2 { WHITE } else { BLACK };
                }
            }
            overlay(strip, &image, (cell.x * TILE).into(), 0);
        }
    }
}

/// Returns the dots of a link, or none if it does not come near the strip that begins at `top`.
fn dots(link: &Link, top: i64) -> Vec<Point> {
    let [(x1, y1), (x2, y2)] = link.ends.map(|end| (end.x.pixels(), end.y.pixels()));
    let count = ((x2 - x1).hypot(y2 - y1) / DOT_SPACING) as usize;
    let near = (top - i64::from(TILE)) as f64..(top + 2 * i64::from(TILE)) as f64;
    if count > MAX_DOTS || y1.max(y2) < near.start || y1.min(y2) > near.end {
        return Vec::new();
    }
    let dot = |share: f64| {
        Point::from_pixels((x1 + (x2 - x1) * share) as i32, (y1 + (y2 - y1) * share) as i32)
    };
    // The ends are left out, since they would hide the devices.
    (2..count.saturating_sub(1)).map(|index| dot(index as f64 / count as f64)).collect()
}

/// Draws a square of each side and colour at every point.
fn draw_dots(strip: &mut RgbaImage, top: i64, points: &[Point], squares: [(u32, Rgba<u8>); 2]) {
    for (side, colour) in squares.into_iter().filter(|_| !points.is_empty()) {
        let dot = RgbaImage::from_pixel(side, side, colour);
        for point in points {
            let [x, y] = [point.x, point.y].map(|at| at.pixels() as i64 - i64::from(side / 2));
            overlay(strip, &dot, x, y - top);
        }
    }
}
