//! Flattens a map's group layers, and paints its tile layers into the flat level.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use tiled::{ChunkData, LayerTile, LayerType, Map, TileLayer};

use super::behaviors::{BEHAVIOR_KEYS, collides, explicit_behavior};
use super::images::TilesetImages;
use super::import::{Importer, Origin};
use super::is_set;
use super::objects::entity_named;
use super::properties::has_channel;
use crate::core::{Cell, MAX_CREATURES};
use crate::formats::problem::quoted;
use crate::formats::version::Version;
use crate::level::{
    Behavior, Layer, MAX_CELLS, MAX_HEIGHT, MAX_LAYER_CELLS, MAX_LAYERS, MAX_WIDTH, Slot,
};

/// The empty rows added above an infinite map that extends above its origin. Without them its
/// highest wall would be in the top row, which continues upward for ever.
const HEADROOM: i32 = 8;
pub(super) const NO_TILES: &str = "the map has no tiles; add a tile layer and paint some ground";

/// A layer that is not a group, with the settings that it inherits from its groups.
pub(super) struct LeafLayer<'map> {
    pub(super) layer: tiled::Layer<'map>,
    /// The map's version of our format.
    pub(super) version: Version,
    pub(super) offset: (f32, f32),
    pub(super) is_visible: bool,
    is_foreground: bool,
    /// The explicit behaviour, for those of its tiles that have none of their own.
    pub(super) behavior: Option<String>,
    /// Whether a property says that everything in it collides.
    pub(super) collides: bool,
    /// The behaviour that its name suggests.
    pub(super) guess: Option<Behavior>,
}

impl Importer {
    pub(super) fn flatten<'map>(
        &mut self,
        layer: tiled::Layer<'map>,
        group: Option<&LeafLayer>,
        leaves: &mut Vec<LeafLayer<'map>>,
    ) {
        let (x, y) = group.map_or((0.0, 0.0), |group| group.offset);
        let leaf = LeafLayer {
            layer,
            version: self.flat.version,
            behavior: explicit_behavior(&layer.properties, &layer.user_type, self.flat.version)
                .or_else(|| group?.behavior.clone()),
            collides: collides(&layer.properties) || group.is_some_and(|it| it.collides),
            guess: None,
            offset: (x + layer.offset_x, y + layer.offset_y),
            is_visible: layer.visible && group.is_none_or(|group| group.is_visible),
            is_foreground: is_set(&layer.properties, "foreground")
                || group.is_some_and(|it| it.is_foreground),
        };
        let kind = layer.layer_type();
        let is_drawn = !matches!(kind, LayerType::Objects(_)) && leaf.is_visible;
        let unsupported = [
            ("image", matches!(kind, LayerType::Image(_))),
            ("offset", matches!(kind, LayerType::Tiles(_)) && leaf.offset != (0.0, 0.0)),
            ("opacity", is_drawn && layer.opacity != 1.0),
            ("tint", is_drawn && layer.tint_color.is_some()),
            ("blend mode", is_drawn && layer.blend_mode != "normal"),
            ("parallax", (layer.parallax_x, layer.parallax_y) != (1.0, 1.0)),
        ];
        for (what, _) in unsupported.into_iter().filter(|(_, is_used)| *is_used) {
            let name = quoted(&layer.name);
            let message = format!("the {what} of layer {name} is not supported, and is left out");
            self.count(what, Some(&layer.name), &leaf.origin(), message);
        }
        self.check_properties(
            &leaf.origin(),
            &layer.properties,
            &[&BEHAVIOR_KEYS[..], &["foreground"]].concat(),
        );
        self.check_class(&layer.user_type, &layer.properties, &leaf.origin());
        match kind {
            LayerType::Group(group) => {
                for child in group.layers() {
                    self.flatten(child, Some(&leaf), leaves);
                }
            }
            _ => leaves.push(leaf),
        }
    }

    /// Paints the tile layers, and returns the map cell that becomes the level's top left cell.
    pub(super) fn tile_layers(
        &mut self,
        map: &Map,
        leaves: &[LeafLayer],
        images: &mut TilesetImages,
    ) -> Result<Cell, String> {
        let grids: Vec<_> =
            leaves.iter().filter_map(|it| Some((it, it.layer.as_tile_layer()?))).collect();
        let (first, end) = extent(map, &grids)?;
        (self.flat.width, self.height) = ((end.x - first.x) as usize, (end.y - first.y) as usize);
        for (leaf, grid) in &grids {
            let mut cells = vec![Slot::EMPTY; self.flat.width * self.height];
            // A tile's behaviour depends on its layer, so each layer has its own cache.
            let mut slots = BTreeMap::new();
            for (Cell { x, y }, tile) in tiles_of(map, grid) {
                let cell = Cell { x: x - first.x, y: y - first.y };
                let entity = |tile: &tiled::Tile| {
                    entity_named(&tile.user_type, leaf.version, has_channel(&tile.properties))
                };
                match tile.get_tile().and_then(|tile| Some((entity(&tile)?, tile))) {
                    Some(_) if self.origins.len() > MAX_CREATURES => {}
                    Some((name, data)) => {
                        self.add_painted_entity(&name, &data, tile.flip_h, cell, leaf)
                    }
                    None => {
                        let flips = [tile.flip_h, tile.flip_v, tile.flip_d];
                        let parts = match slots.entry((tile.tileset_index(), tile.id(), flips)) {
                            Entry::Occupied(known) => known.into_mut(),
                            Entry::Vacant(new) => new.insert(self.tile_slots(&tile, leaf, images)?),
                        };
                        paint_parts(&mut cells, self.flat.width, cell, parts);
                    }
                }
            }
            self.flat.layers.push(Layer { foreground: leaf.is_foreground, cells });
        }
        Ok(first)
    }
}

impl LeafLayer<'_> {
    /// Returns its class and its name.
    pub(super) fn labels(&self) -> impl Iterator<Item = &str> {
        [&*self.layer.user_type, &self.layer.name].into_iter()
    }

    pub(super) fn origin(&self) -> Origin {
        Origin::Layer(self.layer.id(), self.layer.name.clone())
    }
}

/// Paints a tile's parts. A part outside the tile's own cell does not replace another tile.
fn paint_parts(cells: &mut [Slot], width: usize, anchor: Cell, parts: &[(Cell, Slot)]) {
    for &(offset, slot) in parts {
        let Cell { x, y } = anchor.offset(offset.x, offset.y);
        if y >= 0 && (x as usize) < width {
            let cell = &mut cells[y as usize * width + x as usize];
            if offset == Cell::default() || *cell == Slot::EMPTY {
                *cell = slot;
            }
        }
    }
}

/// Returns a layer's tiles in a deterministic order.
pub(super) fn tiles_of<'map>(
    map: &Map,
    grid: &TileLayer<'map>,
) -> impl Iterator<Item = (Cell, LayerTile<'map>)> {
    let (wide, high) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let mut blocks: Vec<_> = match grid {
        TileLayer::Finite(it) => {
            vec![(0, 0, it.width().min(map.width) as i32, it.height().min(map.height) as i32)]
        }
        TileLayer::Infinite(it) => {
            it.chunks().map(|((x, y), _)| (x * wide, y * high, wide, high)).collect()
        }
    };
    blocks.sort_unstable();
    let cells = blocks.into_iter().flat_map(|(left, top, width, height)| {
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| Cell { x, y }))
    });
    cells.filter_map(|cell| Some((cell, grid.get_tile(cell.x, cell.y)?)))
}

/// Returns the level's top left cell and its exclusive bottom right corner. An infinite map ends
/// where its tiles do, and starts at its origin unless it has tiles before that.
fn extent(map: &Map, grids: &[(&LeafLayer, TileLayer)]) -> Result<(Cell, Cell), String> {
    let (mut first, mut end) = (Cell::default(), Cell::default());
    if map.infinite() && !grids.is_empty() {
        for (index, (cell, _)) in grids.iter().flat_map(|(_, grid)| tiles_of(map, grid)).enumerate()
        {
            let past = if index == 0 { cell } else { end };
            first = Cell { x: first.x.min(cell.x), y: first.y.min(cell.y) };
            end = Cell { x: past.x.max(cell.x + 1), y: past.y.max(cell.y + 1) };
        }
        first.y -= if first.y < 0 { HEADROOM } else { 0 };
    } else {
        let [x, y] = [map.width, map.height].map(|side| side.try_into().unwrap_or(i32::MAX));
        end = Cell { x, y };
    }
    let (width, height) = (end.x - first.x, end.y - first.y);
    let max = MAX_CELLS.min(MAX_LAYER_CELLS / grids.len().max(1));
    if width == 0 || height == 0 {
        Err(NO_TILES.into())
    } else if width > MAX_WIDTH
        || height > MAX_HEIGHT
        || (width * height) as usize > max
        || grids.len() > MAX_LAYERS
    {
        Err(format!(
            "the map is {width} by {height} cells in {} layers; the limit is {MAX_WIDTH} wide, {MAX_HEIGHT} \
             high, {MAX_LAYERS} layers and, with this many, {max} cells",
            grids.len()
        ))
    } else {
        Ok((first, end))
    }
}
