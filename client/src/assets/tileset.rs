//! Autotiling: chooses each cell's image from its tile's sprite, its neighbours and its position.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use image::RgbaImage;
use image::imageops::replace;
use stompede_shared::level::{Behavior, Flip, Tile};
use stompede_shared::{Cell, Level};

use super::looks::LevelArt;
use super::tile_sheets::{DecodedSheet, TILE_SIZE, TileSheets};
use super::{Art, Clip, Region};

/// The sides of a cell in the order that sprite names give them, as in `ground:ne`.
const SIDES: [(char, i32, i32); 4] = [('n', 0, -1), ('e', 1, 0), ('s', 0, 1), ('w', -1, 0)];
/// About one cell in this many shows each variation of a fill.
const VARIATION_RARITY: u32 = 11;
const MAX_FRAMES_PER_TILE: usize = 256;

/// The sprites for one level's tiles, looked up once.
#[derive(Default)]
pub(crate) struct Tileset {
    /// One for each of the level's tiles.
    sprites: Vec<Option<Sprite>>,
    props: BTreeMap<&'static str, Clip>,
}

/// Edge variants, indexed by a bit mask of the [`SIDES`] that are exposed.
type Edges = [Option<Region>; 16];

struct Sprite {
    clip: Clip,
    /// Only ground, ice and slopes have them.
    edges: Option<Edges>,
    variations: Vec<Region>,
    /// The sheet that it is from.
    source: usize,
    /// For a slope, the ground below it. For a ladder, its top.
    joint: Option<Region>,
    joint_edges: Option<Edges>,
}

/// Copies each tile image that a level needs into one atlas, without duplicates.
struct AtlasBuilder {
    image: RgbaImage,
    regions: BTreeMap<(*const DecodedSheet, Region, Flip), Region>,
}

impl AtlasBuilder {
    /// Returns the region in the atlas, or `None` if that is full.
    fn add(&mut self, source: &DecodedSheet, region: Region, flip: Flip) -> Option<Region> {
        let (count, columns) = (self.regions.len() as u32, self.image.width() / TILE_SIZE);
        let (x, y) = (count % columns * TILE_SIZE, count / columns * TILE_SIZE);
        match self.regions.entry((source, region, flip)) {
            Entry::Occupied(entry) => Some(*entry.get()),
            Entry::Vacant(_) if y == self.image.height() => None,
            Entry::Vacant(entry) => {
                replace(&mut self.image, &source.tile_image(region, flip), x.into(), y.into());
                Some(*entry.insert([x, y, TILE_SIZE, TILE_SIZE].map(|at| at as u16)))
            }
        }
    }

    fn sprite(&mut self, source: &DecodedSheet, name: &str, flip: Flip) -> Option<Sprite> {
        let clips = &source.sheet.clips;
        let frames = clips[name].frames.iter().take(MAX_FRAMES_PER_TILE);
        let frames = frames.map(|&frame| self.add(source, frame, flip)).collect::<Option<_>>()?;
        // Variants ignore the tile's flip, since an edge must stay on the exposed side.
        let mut variant = |name: &str, suffix: String| {
            self.add(source, clips.get(&format!("{name}:{suffix}"))?.frames[0], Flip::default())
        };
        let variations =
            (1..VARIATION_RARITY).map_while(|it| variant(name, it.to_string())).collect();
        let under = format!("{name}-under");
        // An unflipped variant of a flipped slope would lean the wrong way.
        let is_flipped_slope = flip != Flip::default() && clips.contains_key(&under);
        let [edges, joint_edges] = [name, &under].map(|name| {
            let edges: Edges = std::array::from_fn(|open| {
                let sides = (0..4).filter(|side| open >> side & 1 == 1);
                variant(name, sides.map(|side| SIDES[side].0).collect())
            });
            (!is_flipped_slope && edges.iter().any(Option::is_some)).then_some(edges)
        });
        let joint = ["under", "top"].into_iter().find_map(|it| clips.get(&format!("{name}-{it}")));
        Some(Sprite {
            clip: Clip { frames, ..clips[name] },
            edges,
            joint_edges,
            variations,
            source: std::ptr::from_ref(source).addr(),
            joint: joint.and_then(|clip| self.add(source, clip.frames[0], flip)),
        })
    }
}

impl Tileset {
    /// The width and the height of the atlas.
    pub(crate) const IMAGE_SIZE: [u16; 2] = [2_048, 512];

    /// Returns the tileset and its atlas.
    pub(crate) fn new(level: &Level, art: &Art) -> (Tileset, RgbaImage) {
        let (tile_sheets, [width, height]) = (TileSheets::new(level, art), Tileset::IMAGE_SIZE);
        let image = RgbaImage::new(width.into(), height.into());
        let mut atlas = AtlasBuilder { image, regions: BTreeMap::new() };
        let prop = |name| {
            Some((name, atlas.sprite(tile_sheets.sheet_with(name)?, name, Flip::default())?.clip))
        };
        let props = LevelArt::of(level.kind()).props.iter().copied().filter_map(prop).collect();
        let sprite = |tile: &Tile| {
            let (source, name) = tile_sheets.sprite(tile)?;
            atlas.sprite(source, name, tile.flip)
        };
        let sprites = level.tiles().iter().map(sprite).collect();
        (Tileset { sprites, props }, atlas.image)
    }

    /// Returns the frame of a [prop](LevelArt::props), at a fraction of its animation.
    pub(crate) fn prop(&self, name: &str, fraction: f64) -> Option<Region> {
        self.props.get(name).map(|clip| clip.frame_once(fraction))
    }

    /// Returns the floor under a cell, and then its shadow if it has one. Only arenas have a floor.
    pub(crate) fn floor(&self, cell: Cell, is_shaded: bool) -> impl Iterator<Item = Region> {
        let floor = if (cell.x + cell.y) % 2 == 0 { "floor" } else { "floor-odd" };
        [floor].into_iter().chain(is_shaded.then_some("shadow")).filter_map(|it| self.prop(it, 0.0))
    }

    /// Returns a layer's tile in a cell and its image at this time, or `None` if it is invisible.
    pub(crate) fn at<'a>(
        &self,
        level: &'a Level,
        layer: usize,
        cell: Cell,
        seconds: f64,
    ) -> Option<(&'a Tile, Region)> {
        self.image_in(level, tile_at(level, layer, cell)?, cell, seconds)
    }

    /// Like [`Tileset::at`] for the tile with this index, in a cell that may be outside the level.
    pub(crate) fn image_in<'a>(
        &self,
        level: &'a Level,
        index: usize,
        cell: Cell,
        seconds: f64,
    ) -> Option<(&'a Tile, Region)> {
        self.image_in_part(level, index, cell, Cell::default(), seconds)
    }

    /// The same for a level that is a part of a larger one, and begins at that one's cell `first`.
    pub(crate) fn image_in_part<'a>(
        &self,
        level: &'a Level,
        index: usize,
        cell: Cell,
        first: Cell,
        seconds: f64,
    ) -> Option<(&'a Tile, Region)> {
        let sprite = self.sprites[index].as_ref()?;
        let tile = &level.tiles()[index];
        let still = self
            .joint(tile, sprite, level, cell)
            .or_else(|| self.edge_variant(sprite.edges.as_ref(), level, cell))
            .or_else(|| sprite.variation(cell.offset(first.x, first.y)));
        Some((tile, still.unwrap_or_else(|| sprite.clip.frame(seconds))))
    }

    /// Returns the image of a ladder's top, or of ground that is under a slope from the same sheet.
    fn joint(&self, tile: &Tile, sprite: &Sprite, level: &Level, cell: Cell) -> Option<Region> {
        let above = cell.offset(0, -1);
        if tile.behavior.is_ladder() {
            return sprite.joint.filter(|_| !level.behavior(above).is_ladder());
        }
        if tile.style != "ground" && !tile.behavior.is_cover() {
            return None;
        }
        let slope = tiles_in(level, above).find(|&it| level.tiles()[it].behavior.is_sloped())?;
        let slope = self.sprites[slope].as_ref().filter(|it| it.source == sprite.source)?;
        self.edge_variant(slope.joint_edges.as_ref(), level, cell).or(slope.joint)
    }

    fn edge_variant(&self, edges: Option<&Edges>, level: &Level, cell: Cell) -> Option<Region> {
        let edges = edges?;
        let is_joined = |&(side, x, y): &(char, i32, i32)| {
            let Cell { x, y } = cell.offset(x, y);
            let cell = Cell { x: x.clamp(0, level.width() - 1), y: y.min(level.height() - 1) };
            tiles_in(level, cell).any(|index| match level.tiles()[index].behavior {
                behavior if behavior.is_sloped() => slope_joins(behavior, side),
                behavior if behavior.is_cover() => true,
                _ => self.sprites[index].as_ref().is_some_and(|sprite| sprite.edges.is_some()),
            })
        };
        // A slope's own surface is its top edge.
        let skipped = usize::from(level.behavior(cell).is_sloped());
        let open = SIDES.iter().enumerate().skip(skipped).filter(|(_, side)| !is_joined(side));
        edges[open.map(|(side, _)| 1 << side).sum::<usize>()]
    }
}

/// Whether a slope on this side of a cell touches it with more than its foot or its peak.
fn slope_joins(slope: Behavior, side: char) -> bool {
    use Behavior::{SlopeDown, SlopeDown2, SlopeUp, SlopeUp1};
    !matches!((side, slope), ('s', _) | ('e', SlopeUp | SlopeUp1) | ('w', SlopeDown | SlopeDown2))
}

fn tiles_in(level: &Level, cell: Cell) -> impl Iterator<Item = usize> {
    (0..level.layer_count()).filter_map(move |layer| tile_at(level, layer, cell))
}

/// In a side-view level, a solid tile in the top row continues upward.
fn tile_at(level: &Level, layer: usize, cell: Cell) -> Option<usize> {
    let index = level.tile_at(layer, Cell { y: cell.y.max(0), ..cell })?;
    let extends_upward = || !level.kind().is_grid() && level.tiles()[index].behavior.is_solid();
    (cell.y >= 0 || extends_upward()).then_some(index)
}

impl Sprite {
    fn variation(&self, cell: Cell) -> Option<Region> {
        let hash =
            (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
        self.variations
            .get(((hash.wrapping_mul(0xc2b2_ae35) >> 16) % VARIATION_RARITY) as usize)
            .copied()
    }
}
