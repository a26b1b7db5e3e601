//! Which picture each cell of a level shows: its tile's sprite, edged and varied to fit its place.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use image::RgbaImage;
use image::imageops::replace;
use stompede_shared::level::{Flip, LevelKind, Tile};
use stompede_shared::{Cell, Level};

use super::wardrobe::{SIDE, Source, Wardrobe};
use super::{Art, Clip, Region};

/// The sides of a cell in the order that sprite names give them, as in `ground:ne`.
const SIDES: [(char, i32, i32); 4] = [('n', 0, -1), ('e', 1, 0), ('s', 0, 1), ('w', -1, 0)];
/// About one cell in this many shows each variation of a fill.
const VARIATION_RARITY: u32 = 11;
/// Of one tile's animation.
const MAX_FRAMES: usize = 256;
// Props: the sprites that no level places, but that its kind calls for.
const PLATFORM_PROPS: [&str; 1] = ["chance-used"];
const ARENA_PROPS: [&str; 6] = ["floor", "floor-odd", "shadow", "bricks-burn", "closing", "void"];

/// The sprites for one level's tiles, looked up once.
#[derive(Default)]
pub(crate) struct Tileset {
    /// One for each of the level's tiles.
    sprites: Vec<Option<Sprite>>,
    props: BTreeMap<&'static str, Clip>,
}

struct Sprite {
    clip: Clip,
    /// By which of [`SIDES`] are open, a bit each. Only ground has these.
    edges: Option<[Option<Region>; 16]>,
    variations: Vec<Region>,
}

/// Copies each picture that a level needs into one image, once.
struct Gatherer {
    image: RgbaImage,
    places: BTreeMap<(*const Source, Region, Flip), Region>,
}

impl Gatherer {
    /// Past the most that there is room for, pictures are left out.
    fn add(&mut self, source: &Source, region: Region, flip: Flip) -> Option<Region> {
        let (count, columns) = (self.places.len() as u32, self.image.width() / SIDE);
        let (x, y) = (count % columns * SIDE, count / columns * SIDE);
        match self.places.entry((source, region, flip)) {
            Entry::Occupied(place) => Some(*place.get()),
            Entry::Vacant(_) if y == self.image.height() => None,
            Entry::Vacant(place) => {
                replace(&mut self.image, &source.picture(region, flip), x.into(), y.into());
                Some(*place.insert([x, y, SIDE, SIDE].map(|at| at as u16)))
            }
        }
    }

    fn sprite(&mut self, source: &Source, name: &str, flip: Flip) -> Option<Sprite> {
        let clips = &source.sheet.clips;
        let frames = clips[name].frames.iter().take(MAX_FRAMES);
        let frames = frames.map(|&frame| self.add(source, frame, flip)).collect::<Option<_>>()?;
        // An edge belongs to the side that is open, whichever way the tile was painted.
        let mut variant = |ending: String| {
            self.add(source, clips.get(&format!("{name}:{ending}"))?.frames[0], Flip::default())
        };
        let edges: [_; 16] = std::array::from_fn(|open| {
            variant((0..4).filter(|side| open >> side & 1 == 1).map(|side| SIDES[side].0).collect())
        });
        Some(Sprite {
            clip: Clip { frames, ..clips[name] },
            edges: edges.iter().any(Option::is_some).then_some(edges),
            variations: (1..VARIATION_RARITY)
                .map_while(|number| variant(number.to_string()))
                .collect(),
        })
    }
}

impl Tileset {
    /// The width and the height of the image that a tileset's pictures are in.
    pub(crate) const IMAGE_SIZE: [u16; 2] = [2_048, 512];

    /// The tileset, and the image that its regions are in.
    pub(crate) fn new(level: &Level, art: &Art) -> (Tileset, RgbaImage) {
        let (wardrobe, [width, height]) = (Wardrobe::new(level, art), Tileset::IMAGE_SIZE);
        let image = RgbaImage::new(width.into(), height.into());
        let mut gatherer = Gatherer { image, places: BTreeMap::new() };
        let prop = |name| {
            Some((name, gatherer.sprite(wardrobe.source_of(name)?, name, Flip::default())?.clip))
        };
        let props =
            if level.kind() == LevelKind::Arena { &ARENA_PROPS[..] } else { &PLATFORM_PROPS };
        let props = props.iter().copied().filter_map(prop).collect();
        let sprite = |tile: &Tile| {
            let (source, name) = wardrobe.sprite(tile)?;
            gatherer.sprite(source, name, tile.flip)
        };
        let sprites = level.tiles().iter().map(sprite).collect();
        (Tileset { sprites, props }, gatherer.image)
    }

    /// A prop, at a share of its animation.
    pub(crate) fn prop(&self, name: &str, share: f64) -> Option<Region> {
        self.props.get(name).map(|clip| clip.played(share))
    }

    /// What lies under a cell of an arena, from the bottom: its floor, and a shadow if it has one.
    /// A platform level has neither.
    pub(crate) fn floor(&self, cell: Cell, is_shaded: bool) -> impl Iterator<Item = Region> {
        let floor = if (cell.x + cell.y) % 2 == 0 { "floor" } else { "floor-odd" };
        [floor].into_iter().chain(is_shaded.then_some("shadow")).filter_map(|it| self.prop(it, 0.0))
    }

    /// The tile that a layer has in a cell, and its picture at a time, unless it is see-through.
    pub(crate) fn at<'a>(
        &self,
        level: &'a Level,
        layer: usize,
        cell: Cell,
        seconds: f64,
    ) -> Option<(&'a Tile, Region)> {
        let index = tile_at(level, layer, cell)?;
        let sprite = self.sprites[index].as_ref()?;
        let still = self.edged(sprite, level, cell).or_else(|| sprite.variation(cell));
        Some((&level.tiles()[index], still.unwrap_or_else(|| sprite.clip.frame(seconds))))
    }

    fn edged(&self, sprite: &Sprite, level: &Level, cell: Cell) -> Option<Region> {
        let edges = sprite.edges.as_ref()?;
        let is_ground = |cell: Cell| {
            let cell =
                Cell { x: cell.x.clamp(0, level.width() - 1), y: cell.y.min(level.height() - 1) };
            let mut tiles =
                (0..level.layer_count()).filter_map(|layer| tile_at(level, layer, cell));
            tiles.any(|index| {
                self.sprites[index].as_ref().is_some_and(|sprite| sprite.edges.is_some())
            })
        };
        let open =
            SIDES.iter().enumerate().filter(|&(_, &(_, x, y))| !is_ground(cell.offset(x, y)));
        edges[open.map(|(side, _)| 1 << side).sum::<usize>()]
    }
}

/// In a platform level, a solid tile in the top row continues upward.
fn tile_at(level: &Level, layer: usize, cell: Cell) -> Option<usize> {
    let index = level.tile_at(layer, Cell { y: cell.y.max(0), ..cell })?;
    (cell.y >= 0
        || (level.kind() == LevelKind::Platform && level.tiles()[index].behavior.is_solid()))
    .then_some(index)
}

impl Sprite {
    fn variation(&self, cell: Cell) -> Option<Region> {
        let scrambled =
            (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
        self.variations
            .get(((scrambled.wrapping_mul(0xc2b2_ae35) >> 16) % VARIATION_RARITY) as usize)
            .copied()
    }
}
