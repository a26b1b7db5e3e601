//! Turns coins that are listed as entities into tiles.

use super::objects::Placed;
use crate::core::{Rect, Size};
use crate::formats::warnings::Warnings;
use crate::level::{Behavior, Layer, MAX_LAYER_CELLS, MAX_LAYERS, MAX_TILES, Slot, Tile, TileMap};

/// Paints the coins in a new layer, so that they replace no scenery.
pub(super) fn paint(
    coins: &[Placed],
    map: &mut TileMap,
    layers: &mut Vec<Layer>,
    tiles: &mut Vec<Tile>,
    warnings: &mut Warnings,
) {
    let Some(first) = coins.first() else { return };
    let max_layers = MAX_LAYERS.min(MAX_LAYER_CELLS / map.cells.len());
    if layers.len() >= max_layers || tiles.len() >= MAX_TILES {
        let message = "the level has no room for a layer of coins; paint them as tiles instead";
        return warnings.add(first.node, message);
    }
    let coin = Tile::standard(Behavior::Coin);
    let slot = Slot::of(tiles.iter().position(|tile| *tile == coin).unwrap_or_else(|| {
        tiles.push(coin);
        tiles.len() - 1
    }));
    let mut cells = vec![Slot::EMPTY; map.cells.len()];
    for placed in coins {
        let cell = Rect::new(placed.position, Size::CELL).middle().cell();
        let is_free = |behavior: Behavior| behavior.is_passive() || behavior.is_coin();
        match map.index(cell).filter(|&index| is_free(map.cells[index])) {
            Some(index) => (map.cells[index], cells[index]) = (Behavior::Coin, slot),
            None => {
                let message = "this coin is outside the level or in another tile; it is left out";
                warnings.count(message, None, || placed.node.warning(message));
            }
        }
    }
    layers.push(Layer { foreground: false, cells });
}
