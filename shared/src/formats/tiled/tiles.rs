//! Assigns a slot in the flat level to each distinct tile that a map uses.

use tiled::LayerTile;

use super::behaviors::BEHAVIOR_KEYS;
use super::images::{Part, TilesetImages, tile_size};
use super::import::Importer;
use super::layers::LeafLayer;
use super::{flag, text};
use crate::core::Cell;
use crate::formats::aliases;
use crate::formats::problem::quoted;
use crate::level::{Behavior, Flip, MAX_TILES, Slot, Tile};

/// How many boolean properties of one tile are accepted without a warning.
const MAX_FLAGS: usize = 16;
/// The maximum number of cells that a tile is split into along each axis.
const MAX_PARTS: u32 = 8;

impl Importer {
    /// Returns the slots that a tile paints, each with its offset from the tile's own cell. A tile
    /// that is larger than the grid extends up and to the right.
    pub(super) fn tile_slots(
        &mut self,
        tile: &LayerTile,
        leaf: &LeafLayer,
        images: &mut TilesetImages,
    ) -> Result<Vec<(Cell, Slot)>, String> {
        let (tileset, data) = (tile.get_tileset(), tile.get_tile());
        // A tileset that does not give its number of tiles has as many as its image holds.
        if data.is_none() && (tileset.tilecount > 0 || tileset.image.is_none()) {
            let (layer, tileset) = (quoted(&leaf.layer.name), quoted(&tileset.name));
            return Err(format!(
                "layer {layer} has tile {}, and the tileset {tileset} has no such tile",
                tile.id()
            ));
        }
        if let Some(data) = data.as_ref().filter(|data| self.first_visit(&data.properties)) {
            // Flags such as `isSpike` are understood too.
            let flags = data.properties.keys().map(String::as_str).filter(|key| {
                flag(&data.properties, key).is_some() && aliases::behavior(key).is_some()
            });
            let known = Vec::from_iter(
                BEHAVIOR_KEYS.into_iter().chain(["style"]).chain(flags.take(MAX_FLAGS)),
            );
            self.check_properties(&leaf.origin(), &data.properties, &known);
            self.check_class(&data.user_type, &data.properties, &leaf.origin());
        }
        let named = data.as_ref().and_then(|data| text(&data.properties, "style"));
        let flip = Flip { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d };
        let behavior = self.tile_behavior(tile, flip, leaf);
        // A tile that is larger than a cell is split into cells only if it is scenery, or ground
        // with no collision shape. Any other, such as a coin or a hazard, stays in one cell.
        let can_split = behavior == Behavior::Scenery
            || (behavior == Behavior::Ground && !self.has_collision_shape(tile));
        let can_split = can_split && self.use_inference && named.is_none() && !flip.diagonal;
        let counts = cells_spanned(tile).filter(|_| can_split).unwrap_or([1, 1]);
        let [columns, rows] = counts;
        let mut slots = Vec::new();
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let column = if flip.horizontal { columns - 1 - x } else { x };
            let row = if flip.vertical { y } else { rows - 1 - y };
            let part = Part { id: tile.id(), index: [column, row], counts };
            let style = match leaf.is_visible {
                true => images.style(tile, part, named, self).or(named.map(String::from)),
                false => Some(String::new()),
            };
            let slot = self.slot_of(match style {
                Some(style) => Tile { style, behavior, flip },
                // The behaviour has been flipped, and its built-in sprite already shows that.
                None if behavior.slope().is_some() || behavior.push().is_some() => {
                    Tile::standard(behavior)
                }
                None => Tile { flip, ..Tile::standard(behavior) },
            })?;
            slots.push((Cell { x: x as i32, y: -(y as i32) }, slot));
        }
        Ok(slots)
    }

    /// Returns a tile's slot, and adds the tile to the flat level if it is new.
    pub(super) fn slot_of(&mut self, tile: Tile) -> Result<Slot, String> {
        let tiles = &mut self.flat.tiles;
        let slot = *self.slots.entry(tile).or_insert_with_key(|tile| {
            tiles.push(tile.clone());
            Slot::of(tiles.len() - 1)
        });
        if tiles.len() > MAX_TILES {
            return Err(format!("the map has more than the limit of {MAX_TILES} different tiles"));
        }
        Ok(slot)
    }
}

/// Returns how many cells wide and high a tile is, if those are whole numbers.
fn cells_spanned(tile: &LayerTile) -> Option<[u32; 2]> {
    let ([width, height], map) = (tile_size(tile)?, tile.map());
    let count = |side: u32, cell: u32| {
        Some(side / cell)
            .filter(|count| (1..=MAX_PARTS).contains(count) && side.is_multiple_of(cell))
    };
    Some([count(width, map.tile_width)?, count(height, map.tile_height)?])
}
