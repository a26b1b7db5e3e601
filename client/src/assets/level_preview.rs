//! Renders a whole level to a PNG, with no display.

use std::io::{self, Write};

use image::imageops::{flip_horizontal_in_place, overlay};
use image::{GenericImageView, Rgba, RgbaImage};
use stompede_shared::{Cell, Facing, Level, Point, Rect, World};

use super::looks::LevelArt;
use super::{Art, ArtError, Region, Tileset, look_of};

const TILE: i32 = 16;
/// The sprites of the goal pole, from the bottom up.
const GOAL_POLE: [&str; 4] = ["goal-base", "goal-pole", "goal-pole", "goal-top"];
const TRAIL_COLOUR: Rgba<u8> = Rgba([0xff, 0x3d, 0x8b, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// An image of a level at its start, at 16 pixels a cell.
pub struct LevelPreview<'a> {
    level: &'a Level,
    tileset: Tileset,
    tiles: RgbaImage,
    look: RgbaImage,
    sky: Option<Region>,
    /// These are drawn between the background and the foreground layers.
    sprites: Vec<PlacedSprite>,
    trail: Vec<Point>,
}

struct PlacedSprite {
    image: RgbaImage,
    left: i64,
    top: i64,
}

impl<'a> LevelPreview<'a> {
    /// Returns a preview with the tiles, entities, signs, starts, checkpoints and goal.
    pub fn new(level: &'a Level, art: &Art) -> Result<LevelPreview<'a>, ArtError> {
        let clips = &art.sheets[look_of(level)].0.clips;
        let (tileset, tiles) = Tileset::new(level, art);
        let look = art.image(look_of(level))?;
        Ok(LevelPreview {
            level,
            tileset,
            tiles,
            sky: clips.get("backdrop-sky").map(|clip| clip.frames[0]),
            sprites: sprites(level, art, &look)?,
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
        for sprite in &self.sprites {
            overlay(&mut strip, &sprite.image, sprite.left, sprite.top - top);
        }
        self.draw_tiles(&mut strip, row, true);
        for (side, colour) in [(5, WHITE), (3, TRAIL_COLOUR)] {
            let dot = RgbaImage::from_pixel(side, side, colour);
            for point in &self.trail {
                let [x, y] = [point.x, point.y].map(|at| at.pixels() as i64 - i64::from(side / 2));
                overlay(&mut strip, &dot, x, y - top);
            }
        }
        strip
    }

    fn draw_tiles(&self, strip: &mut RgbaImage, y: i32, foreground: bool) {
        let level = self.level;
        for layer in
            (0..level.layer_count()).filter(|&layer| level.is_foreground(layer) == foreground)
        {
            for x in 0..level.width() {
                if let Some((_, region)) = self.tileset.at(level, layer, Cell { x, y }, 0.0) {
                    overlay(strip, &crop(&self.tiles, region), (x * TILE).into(), 0);
                }
            }
        }
    }
}

fn crop(image: &RgbaImage, region: Region) -> RgbaImage {
    let [x, y, width, height] = region.map(u32::from);
    image.view(x, y, width, height).to_image()
}

fn sprites(level: &Level, art: &Art, look: &RgbaImage) -> Result<Vec<PlacedSprite>, ArtError> {
    let LevelArt { entity_sheet, player_sheet, player_idle_clip, .. } = *LevelArt::of(level.kind());
    let (entity_image, player_image) = (art.image(entity_sheet)?, art.image(player_sheet)?);
    let (starts, checkpoints) = level.checkpoints().split_at(level.starts().len().max(1));
    let sprite = |sheet, image, name: &str| {
        Some(crop(image, art.sheets[sheet].0.clips.get(name)?.frames[0]))
    };
    let entity_sprite = |name: &str| sprite(entity_sheet, &entity_image, name);
    let mut sprites = Vec::new();
    let mut place = |sprite: Option<RgbaImage>, area: Rect, raised: i32| {
        sprites.extend(sprite.map(|sprite| {
            let left = area.middle().x.pixels() as i64 - i64::from(sprite.width() / 2);
            let top = area.bottom.pixels() as i64 - i64::from(sprite.height()) - i64::from(raised);
            PlacedSprite { image: sprite, left, top }
        }));
    };
    for sign in level.signs() {
        place(sprite(look_of(level), look, "sign"), sign.cell.bounds(), 0);
    }
    for checkpoint in checkpoints {
        place(entity_sprite("checkpoint-on"), checkpoint.area, 0);
    }
    if let Some(goal) = level.goal() {
        for (cells, piece) in (0..).zip(GOAL_POLE) {
            place(entity_sprite(piece), goal, cells * TILE);
        }
    }
    for entity in World::new(level).entities() {
        let kind = entity.kind().name();
        let mut poses = ["-idle", "-walk", ""].into_iter();
        let mut image = poses.find_map(|pose| entity_sprite(&format!("{kind}{pose}")));
        if entity.facing() == Facing::Left
            && let Some(image) = &mut image
        {
            flip_horizontal_in_place(image);
        }
        place(image, entity.bounds(), if entity.is_lurking() { TILE + TILE / 2 } else { 0 });
    }
    for start in starts {
        place(sprite(player_sheet, &player_image, player_idle_clip), start.area, 0);
    }
    Ok(sprites)
}
