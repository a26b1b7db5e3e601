//! Gives each different tile that a map paints its slot in the draft.

use tiled::LayerTile;

use super::import::Import;
use super::layers::Leaf;
use super::pictures::Pictures;
use super::{flag, text};
use crate::level::limits::MOST_TILES;
use crate::level::problem::quoted;
use crate::level::{Flip, Slot, Tile, aliases};

const TILE_KEYS: [&str; 6] = ["style", "behavior", "solid", "collides", "collision", "collidable"];
const MAX_FLAGS: usize = 16;

impl Import {
    pub(super) fn tile_slot(
        &mut self,
        tile: &LayerTile,
        leaf: &Leaf,
        pictures: &mut Pictures,
    ) -> Result<Slot, String> {
        let (tileset, data) = (tile.get_tileset(), tile.get_tile());
        // A tileset that does not give its number of tiles has as many as its image holds.
        if data.is_none() && (tileset.tilecount > 0 || tileset.image.is_none()) {
            let (layer, tileset) = (quoted(&leaf.layer.name), quoted(&tileset.name));
            return Err(format!(
                "layer {layer} has tile {}, and the tileset {tileset} has no such tile",
                tile.id()
            ));
        }
        if let Some(data) = data.as_ref().filter(|data| self.is_unchecked(&data.properties)) {
            // Flags such as `isSpike` are understood too.
            let flags = data.properties.keys().map(String::as_str).filter(|key| {
                flag(&data.properties, key).is_some() && aliases::behavior(key).is_some()
            });
            let known = Vec::from_iter(TILE_KEYS.into_iter().chain(flags.take(MAX_FLAGS)));
            self.check_properties(&leaf.origin(), &data.properties, &known);
            self.check_class(&data.user_type, &leaf.origin());
        }
        let behavior = self.tile_behavior(tile, leaf);
        let named = data.as_ref().and_then(|data| text(&data.properties, "style"));
        let style = match leaf.is_visible {
            true => (pictures.style(tile, named, self).or(named.map(String::from)))
                .unwrap_or(Tile::standard(behavior).style),
            false => String::new(),
        };
        let flip = Flip { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d };
        self.slot_of(Tile { style, behavior, flip })
    }

    /// Returns the slot of a tile, which is added to the draft if it is new.
    pub(super) fn slot_of(&mut self, tile: Tile) -> Result<Slot, String> {
        let tiles = &mut self.draft.tiles;
        let slot = *self.slots.entry(tile).or_insert_with_key(|tile| {
            tiles.push(tile.clone());
            Slot::of(tiles.len() - 1)
        });
        if tiles.len() > MOST_TILES {
            return Err(format!("the map has more than the limit of {MOST_TILES} different tiles"));
        }
        Ok(slot)
    }
}
