//! Places a platform level's start and checkpoints.

use super::objects::{Objects, Placed};
use super::placement::{fit_body, free_column, nearest_free};
use crate::core::{Cell, Kind, Point};
use crate::formats::entity_names::ORDER;
use crate::formats::warnings::Warnings;
use crate::level::{Checkpoint, TileMap};

/// Returns the start and then the other checkpoints, or `None` if every cell is solid.
pub(super) fn place(
    map: &TileMap,
    objects: &Objects,
    warnings: &mut Warnings,
) -> Option<Vec<Checkpoint>> {
    let size = Kind::PLAYER.size();
    if let Some(second) = objects.starts.get(1) {
        warnings.add(
            second.node,
            "there is more than one start; the first counts, unless \"kind\" is \"arena\" or \
             \"versus\"",
        );
    }
    let wanted = objects.starts.first().map(|start| start.position);
    let wanted = wanted.or(first_standable_cell(map).map(Cell::corner)).unwrap_or_default();
    let start = nearest_free(map, wanted, size, map.width.max(map.height))?;
    let mut others = objects.checkpoints.clone();
    others.sort_by_cached_key(|&placed| order(placed, warnings));
    let others = others.into_iter().filter_map(|placed| fit_body(map, placed, size, warnings));
    Some([start].into_iter().chain(others).map(|position| at(map, position)).collect())
}

/// Checkpoints with no number come first.
fn order(checkpoint: Placed, warnings: &mut Warnings) -> Option<i32> {
    let node = checkpoint.prop(ORDER)?;
    let number = node.integer().ok();
    if number.is_none() {
        warnings.add(node, "a checkpoint's \"order\" is a whole number; this one is not used");
    }
    number
}

/// Returns the checkpoint at which a player appears at `position`.
pub(super) fn at(map: &TileMap, position: Point) -> Checkpoint {
    Checkpoint { position, area: free_column(map, Kind::PLAYER.middle_cell(position)) }
}

/// Returns the default start: the leftmost and then lowest cell that a player can stand in. A cell
/// with walls on both sides is the last resort.
fn first_standable_cell(map: &TileMap) -> Option<Cell> {
    let cells = (0..map.width).flat_map(|x| (0..map.height).rev().map(move |y| Cell { x, y }));
    let mut rooms = cells.filter(|&cell| map.is_standable(cell));
    let has_room_to_move =
        |cell: &Cell| !map.is_solid(cell.offset(1, 0)) || !map.is_solid(cell.offset(-1, 0));
    rooms.clone().find(has_room_to_move).or_else(|| rooms.next())
}
