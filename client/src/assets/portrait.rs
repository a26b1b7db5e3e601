//! A whole level as one PNG, drawn with no display.

use std::io::{self, Write};

use image::imageops::overlay;
use image::{GenericImageView, Rgba, RgbaImage};
use stompede_shared::level::LevelKind;
use stompede_shared::{Cell, Facing, Level, Point, Rect, World};

use super::{Art, ArtError, Region, Tileset, look_of};

const TILE: i32 = 16;
/// The cells of pole that mark the goal.
const POLE: [&str; 4] = ["goal-base", "goal-pole", "goal-pole", "goal-top"];
const TRAIL: Rgba<u8> = Rgba([0xff, 0x3d, 0x8b, 255]);
const TRAIL_EDGE: Rgba<u8> = Rgba([255; 4]);

/// A picture of a level as it begins, at 16 pixels a cell.
pub struct LevelPreview<'a> {
    level: &'a Level,
    tileset: Tileset,
    tiles: RgbaImage,
    look: RgbaImage,
    sky: Option<Region>,
    /// What stands between the layers, each with its top left corner.
    figures: Vec<(RgbaImage, i64, i64)>,
    trail: Vec<Point>,
}

impl<'a> LevelPreview<'a> {
    /// The tiles, the creatures, the signs, the start, the checkpoints and the goal.
    pub fn new(level: &'a Level, art: &Art) -> Result<LevelPreview<'a>, ArtError> {
        let clips = &art.sheets[look_of(level)].0.clips;
        let (tileset, tiles) = Tileset::new(level, art);
        let look = art.image(look_of(level))?;
        Ok(LevelPreview {
            level,
            tileset,
            tiles,
            sky: clips.get("backdrop-sky").map(|clip| clip.frames[0]),
            figures: figures(level, art, &look)?,
            look,
            trail: Vec::new(),
        })
    }

    /// Adds a dot at each of these points, such as those of a route.
    #[must_use]
    pub fn with_trail(self, points: &[Point]) -> LevelPreview<'a> {
        LevelPreview { trail: points.into(), ..self }
    }

    /// Writes it a row of cells at a time, so that the largest level takes little memory.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let [width, height] =
            [self.level.width(), self.level.height()].map(|cells| (cells * TILE) as u32);
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for row in 0..self.level.height() {
            stream.write_all(&self.band(row, width, height))?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }

    fn band(&self, row: i32, width: u32, height: u32) -> RgbaImage {
        let top = i64::from(row * TILE);
        let mut band = RgbaImage::from_fn(width, TILE as u32, |_, y| {
            let Some([left, first, _, rows]) = self.sky.map(|sky| sky.map(u32::from)) else {
                return TRAIL_EDGE;
            };
            let shade = self.look.get_pixel_checked(left, first + (top as u32 + y) * rows / height);
            shade.copied().unwrap_or(TRAIL_EDGE)
        });
        for cell in (0..self.level.width()).map(|x| Cell { x, y: row }) {
            for region in self.tileset.floor(cell, self.level.is_solid(cell.offset(0, -1))) {
                overlay(&mut band, &cut(&self.tiles, region), (cell.x * TILE).into(), 0);
            }
        }
        self.draw_tiles(&mut band, row, false);
        self.figures.iter().for_each(|(sprite, x, y)| overlay(&mut band, sprite, *x, y - top));
        self.draw_tiles(&mut band, row, true);
        for (side, colour) in [(5, TRAIL_EDGE), (3, TRAIL)] {
            let dot = RgbaImage::from_pixel(side, side, colour);
            for point in &self.trail {
                let [x, y] = [point.x, point.y].map(|at| at.pixels() as i64 - i64::from(side / 2));
                overlay(&mut band, &dot, x, y - top);
            }
        }
        band
    }

    fn draw_tiles(&self, band: &mut RgbaImage, y: i32, foreground: bool) {
        let level = self.level;
        for layer in
            (0..level.layer_count()).filter(|&layer| level.is_foreground(layer) == foreground)
        {
            for x in 0..level.width() {
                if let Some((_, region)) = self.tileset.at(level, layer, Cell { x, y }, 0.0) {
                    overlay(band, &cut(&self.tiles, region), (x * TILE).into(), 0);
                }
            }
        }
    }
}

fn cut(image: &RgbaImage, region: Region) -> RgbaImage {
    let [x, y, width, height] = region.map(u32::from);
    image.view(x, y, width, height).to_image()
}

fn figures(
    level: &Level,
    art: &Art,
    look: &RgbaImage,
) -> Result<Vec<(RgbaImage, i64, i64)>, ArtError> {
    let is_arena = level.kind() == LevelKind::Arena;
    let (sheets, idle) =
        if is_arena { (["blasts", "bomber"], "idle-down") } else { (["things", "hero"], "idle") };
    let (things, hero) = (art.image(sheets[0])?, art.image(sheets[1])?);
    let (starts, checkpoints) = level.checkpoints().split_at(level.starts().len().max(1));
    let sprite =
        |sheet, image, name: &str| Some(cut(image, art.sheets[sheet].0.clips.get(name)?.frames[0]));
    let thing = |name: &str| sprite(sheets[0], &things, name);
    let mut figures = Vec::new();
    let mut stand = |sprite: Option<RgbaImage>, area: Rect, raised: i32| {
        figures.extend(sprite.map(|sprite| {
            let left = area.middle().x.pixels() as i64 - i64::from(sprite.width() / 2);
            let top = area.bottom.pixels() as i64 - i64::from(sprite.height()) - i64::from(raised);
            (sprite, left, top)
        }));
    };
    for sign in level.signs() {
        stand(sprite(look_of(level), look, "sign"), sign.cell.bounds(), 0);
    }
    for checkpoint in checkpoints {
        stand(thing("checkpoint-on"), checkpoint.area, 0);
    }
    for (goal, (cells, piece)) in level.goal().into_iter().cycle().zip((0..).zip(POLE)) {
        stand(thing(piece), goal, cells * TILE);
    }
    for creature in World::new(level).entities() {
        let kind = creature.kind().name();
        let mut poses = ["-idle", "-walk", ""].into_iter();
        let mut picture = poses.find_map(|pose| thing(&format!("{kind}{pose}")));
        if creature.facing() == Facing::Left {
            picture.iter_mut().for_each(image::imageops::flip_horizontal_in_place);
        }
        stand(picture, creature.bounds(), if creature.is_lurking() { TILE + TILE / 2 } else { 0 });
    }
    starts.iter().for_each(|start| stand(sprite(sheets[1], &hero, idle), start.area, 0));
    Ok(figures)
}
