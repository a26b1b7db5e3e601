//! The steps that apply only to an arena, where a cell is a floor, a crate or a wall.

use std::collections::BTreeSet;

use super::document::JsonNode;
use super::objects::Objects;
use super::placement::open_cell;
use crate::core::{Cell, Item, MAX_ARENA_SIDE};
use crate::formats::Problem;
use crate::formats::warnings::Warnings;
use crate::level::{Behavior, Checkpoint, LevelKind, TileMap};

/// Checks the arena's size, and replaces platformer-only tiles with wall or floor.
pub(super) fn simplify_tiles(
    map: &mut TileMap,
    level: JsonNode,
    warnings: &mut Warnings,
) -> Result<(), Problem> {
    if map.width.max(map.height) > MAX_ARENA_SIDE {
        return Err(level.error(format!(
            "this arena is {} by {} cells, and the limit is {MAX_ARENA_SIDE} each way",
            map.width, map.height
        )));
    }
    for behavior in &mut map.cells {
        let (plain, outcome) = if behavior.is_solid() {
            (Behavior::Ground, "a wall")
        } else {
            (Behavior::Scenery, "only scenery")
        };
        if *behavior != plain && !behavior.is_breakable() && !behavior.is_arena_floor() {
            warnings.add(level, format!("in an arena, {:?} is {outcome}", behavior.name()));
            *behavior = plain;
        }
    }
    map.update_flags();
    if map.teleporters.len() % 2 == 1 {
        let Cell { x, y } = map.teleporters[map.teleporters.len() / 2];
        let message = format!("the teleporter at ({x}, {y}) has no partner and does nothing");
        warnings.add(level, message + "; add one, or remove one");
    }
    Ok(())
}

/// Replaces with scenery the floors that only mean something from above.
pub(super) fn remove_floors(map: &mut TileMap, level: JsonNode, warnings: &mut Warnings) {
    let mut removed = BTreeSet::new();
    for behavior in map.cells.iter_mut().filter(|it| it.is_arena_floor() && !it.is_solid()) {
        removed.insert(std::mem::replace(behavior, Behavior::Scenery));
    }
    for name in removed.into_iter().map(Behavior::name) {
        warnings.add(level, format!("outside an arena, {name:?} is only scenery"));
    }
}

/// Reads `startWith`: the names of power-ups, with commas or spaces between.
pub(super) fn start_items(
    level: JsonNode,
    kind: LevelKind,
    warnings: &mut Warnings,
) -> Result<Vec<Item>, Problem> {
    let mut items = Vec::new();
    match level.get("startWith") {
        Some(node) if kind.is_grid() => {
            for name in node.word()?.split([',', ' ']).filter(|name| !name.is_empty()) {
                match Item::for_start_named(name) {
                    Some(item) => items.push(item),
                    None => {
                        let known = Item::for_starts().map(Item::name);
                        warnings.unknown(node, "power-up", name, "is left out", known)
                    }
                }
            }
        }
        Some(node) => warnings.add(node, "\"startWith\" is only for an arena; it is ignored"),
        None => {}
    }
    Ok(items)
}

/// Returns the starts, each on a different open cell. The default is the first open cell.
pub(super) fn starts(
    map: &TileMap,
    objects: &Objects,
    warnings: &mut Warnings,
) -> Option<Vec<Checkpoint>> {
    let mut cells = Vec::new();
    for &placed in &objects.starts {
        match open_cell(map, placed, warnings) {
            Some(cell) if cells.contains(&cell) => warnings.add(
                placed.node,
                format!("cell ({}, {}) has two starts; one is left out", cell.x, cell.y),
            ),
            cell => cells.extend(cell),
        }
    }
    if cells.is_empty() {
        let mut all = (0..map.height).flat_map(|y| (0..map.width).map(move |x| Cell { x, y }));
        cells.push(all.find(|&cell| !map.is_solid(cell))?);
    }
    let start = |cell: Cell| Checkpoint { position: cell.corner(), area: cell.bounds() };
    Some(cells.into_iter().map(start).collect())
}
