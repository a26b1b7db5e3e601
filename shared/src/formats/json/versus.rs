//! The steps that apply only to a versus map: checking it, and placing its crown and its flags.

use std::collections::BTreeSet;

use super::document::JsonNode;
use super::objects::{Objects, Placed};
use super::placement::{fit_body, standing_room};
use crate::core::{Cell, Kind, Point, Rect, Subpixels};
use crate::formats::Problem;
use crate::formats::warnings::Warnings;
use crate::level::{Behavior, Checkpoint, MAX_VERSUS_SIZE, Spawn, TileMap};

pub(super) fn check_size(map: &TileMap, level: JsonNode) -> Result<(), Problem> {
    let (width, height) = MAX_VERSUS_SIZE;
    if map.width > width || map.height > height {
        return Err(level.error(format!(
            "this versus map is {} by {} cells, and the limit is {width} wide and {height} high",
            map.width, map.height
        )));
    }
    Ok(())
}

/// Returns the starts, each in a different place.
pub(super) fn starts(
    map: &TileMap,
    objects: &Objects,
    level: JsonNode,
    warnings: &mut Warnings,
) -> Result<Vec<Checkpoint>, Problem> {
    let (mut starts, mut taken) = (Vec::new(), BTreeSet::new());
    for &placed in &objects.starts {
        let Some(position) = fit_body(map, placed, Kind::PLAYER.size(), warnings) else { continue };
        let cell = check_floor(map, Kind::PLAYER, position, placed)?;
        if taken.insert(cell) {
            starts.push(super::checkpoints::at(map, position));
        } else {
            let message = format!("cell ({}, {}) has two starts; one is left out", cell.x, cell.y);
            warnings.add(placed.node, message);
        }
    }
    if starts.len() < 2 {
        return Err(level.error(format!(
            "a versus map needs at least two starts, and this one has {}; add an entity named \
             \"start\", or an `S` in the rows, for each",
            starts.len()
        )));
    }
    Ok(starts)
}

/// Returns the crown, and then the flags of teams 1 and 2. The map may leave out either.
pub(super) fn objectives(
    map: &TileMap,
    objects: &Objects,
    starts: &[Checkpoint],
    warnings: &mut Warnings,
) -> Result<Vec<Spawn>, Problem> {
    let mut placed = |kind: Kind, count: usize, rule: &str| {
        let all =
            Vec::from_iter(objects.objectives.iter().filter(|it| it.0 == kind).map(|it| it.1));
        if let Some(last) = all.last().filter(|_| all.len() != count) {
            return Err(last
                .node
                .error(format!("a versus map has {rule}, and this one has {}", all.len())));
        }
        let place = |placed: Placed| {
            placed.check_props(&[], warnings)?;
            let position = fit_body(map, placed, kind.size(), warnings).ok_or_else(|| {
                let name = kind.name();
                placed.node.error(format!("this {name} is outside the map or deep in a wall"))
            })?;
            check_floor(map, kind, position, placed).map(|_| position)
        };
        all.into_iter().map(place).collect::<Result<Vec<Point>, _>>()
    };
    let crown = placed(Kind::CROWN, 1, "one crown, or none to have it in the middle")?.pop();
    let mut flags =
        placed(Kind::FLAG, 2, "two flags, or none to have them at the outermost starts")?;
    if flags.is_empty() {
        flags.extend(starts.iter().map(|start| in_place_of_player(start.position, Kind::FLAG)));
    }
    flags.sort_by_key(|flag| (flag.x, flag.y));
    let crown = crown.unwrap_or_else(|| default_crown(map, starts));
    Ok(vec![
        Spawn::at(Kind::CROWN, crown),
        Spawn::at(Kind::FLAG, flags[0]),
        Spawn { group: 1, ..Spawn::at(Kind::FLAG, flags[flags.len() - 1]) },
    ])
}

/// Returns the place on a safe floor that is nearest to the middle, of those that open cells
/// connect to the first start. A start's own cell is the last resort.
fn default_crown(map: &TileMap, starts: &[Checkpoint]) -> Point {
    let is_safe = |cell: &Cell| {
        map.behavior(*cell).damage().is_none()
            && map.behavior(cell.offset(0, 1)) != Behavior::ClosedDoor
    };
    let room = BTreeSet::from_iter(standing_room(map, starts[0].position).filter(is_safe));
    let taken = BTreeSet::from_iter(starts.iter().map(|it| Kind::PLAYER.middle_cell(it.position)));
    let distance =
        |it: &Cell| (2 * it.x + 1 - map.width).pow(2) + (2 * it.y + 1 - map.height).pow(2);
    let Some(&cell) = room.iter().min_by_key(|cell| (taken.contains(cell), distance(cell))) else {
        return in_place_of_player(starts[0].position, Kind::CROWN);
    };
    // A map of even width has two middle columns, and neither side should be nearer.
    let (mirrored, size) = (Cell { x: map.width - 1 - cell.x, ..cell }, Kind::CROWN.size());
    let is_between = mirrored.x == cell.x + 1 && room.contains(&mirrored);
    let middle = if is_between { cell.bounds().right } else { cell.bounds().middle().x };
    Point { x: middle - size.width.half(), y: cell.bounds().bottom - size.height }
}

/// Returns where a body of this kind has the same footing as a player at `player`.
fn in_place_of_player(player: Point, kind: Kind) -> Point {
    let (body, size) = (Rect::new(player, Kind::PLAYER.size()), kind.size());
    Point { x: body.middle().x - size.width.half(), y: body.bottom - size.height }
}

/// Returns the body's cell, or an error if it would fall into a pit or onto something harmful.
fn check_floor(
    map: &TileMap,
    kind: Kind,
    position: Point,
    placed: Placed,
) -> Result<Cell, Problem> {
    let (body, cell) = (Rect::new(position, kind.size()), kind.middle_cell(position));
    let (columns, feet) = ([body.left, body.right - Subpixels::ONE], body.bottom - Subpixels::ONE);
    let mut hazard = "a pit";
    for y in feet.tile().max(0)..map.height {
        let cells = columns.map(|x| Cell { x: x.tile(), y });
        let is_floor = |&it: &Cell| map.is_solid(it) || map.is_one_way(it);
        if cells.iter().any(|it| map.is_slope(*it) || (y > feet.tile() && is_floor(it))) {
            return Ok(cell);
        }
        if let Some(tile) = cells.map(|it| map.behavior(it)).iter().find(|it| it.damage().is_some())
        {
            hazard = tile.name();
            break;
        }
    }
    let name = if kind.is_player() { "start" } else { kind.name() };
    let Cell { x, y } = cell;
    Err(placed
        .node
        .error(format!("the {name} at cell ({x}, {y}) is over {hazard}; put ground under it")))
}
