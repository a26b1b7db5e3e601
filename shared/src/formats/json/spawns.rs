//! Reads each creature's starting position, its facing, its path and its channel.

use super::channels::Channels;
use super::document::JsonNode;
use super::objects::{Objects, Placed};
use super::placement::{fit_body, onto_slope, open_cell};
use crate::core::{Facing, Kind, Point, Subpixels};
use crate::formats::Problem;
use crate::formats::entity_names::{PHASE, props_of};
use crate::formats::warnings::Warnings;
use crate::games::Placement;
use crate::level::{MAX_PATH_CELLS, Spawn, TileMap};

/// The path of a creature that follows none. It is part of a level's bytes, so it must stay.
const UNUSED_PATH: (i32, i32) = (4, 0);

pub(super) fn read(
    map: &TileMap,
    objects: &Objects,
    warnings: &mut Warnings,
) -> Result<Vec<Spawn>, Problem> {
    let (mut spawns, mut channels) = (Vec::new(), Channels::default());
    for &(kind, placed) in &objects.creatures {
        let mut props = props_of(kind);
        props.extend(
            (props.is_empty() || kind.has_facing() && !kind.follows_path()).then_some("dir"),
        );
        placed.check_props(&props, warnings)?;
        let (facing, path) = (facing(placed, warnings)?, path(kind, placed, warnings)?);
        if let Some(position) = position(map, kind, placed, warnings) {
            let group =
                if kind.is_device() { channels.join(kind, placed)? } else { phase(kind, placed)? };
            spawns.push(Spawn { facing, path, group, ..Spawn::at(kind, position) });
        }
    }
    channels.check_ends(warnings);
    Ok(spawns)
}

/// A file positions a one-tile box, whatever the size of the body.
fn position(map: &TileMap, kind: Kind, placed: Placed, warnings: &mut Warnings) -> Option<Point> {
    let (Point { x, y }, size) = (placed.position, kind.size());
    Some(match kind.placement() {
        _ if kind.is_door() => super::devices::door_cells(placed)[0].corner(),
        Placement::Free => return fit_body(map, placed, size, warnings),
        Placement::Fixed => {
            onto_slope(map, Point { x, y: y + Subpixels::TILE - size.height }, size)
        }
        Placement::OnGrid => open_cell(map, placed, warnings)?.corner(),
        Placement::Hanging => placed.position,
        Placement::InPipe => {
            // A symbol in `rows` is in the cell above the pipe. The tutorial gives the pipe's top.
            let middle = (x + Subpixels::TILE.half()).snapped();
            let is_inside = map.is_solid(Point { x: middle, y }.cell());
            Point {
                x: middle - size.width.half(),
                y: if is_inside { y } else { y + Subpixels::TILE },
            }
        }
    })
}

fn facing(placed: Placed, warnings: &mut Warnings) -> Result<Facing, Problem> {
    let Some(node) = placed.prop("dir") else { return Ok(Facing::Left) };
    let (word, choices) = (node.word()?, [Facing::Left, Facing::Right]);
    let facing = choices.into_iter().find(|facing| word.eq_ignore_ascii_case(facing.name()));
    if facing.is_none() {
        let known = choices.map(Facing::name);
        warnings.unknown(node, "direction", word, "is taken as \"left\"", known);
    }
    Ok(facing.unwrap_or(Facing::Left))
}

fn phase(kind: Kind, placed: Placed) -> Result<u16, Problem> {
    let Some((count, node)) = kind.phases().zip(placed.prop(PHASE)) else { return Ok(0) };
    let phase = u16::try_from(node.integer()?).ok().filter(|&it| it < count);
    let last = count - 1;
    phase
        .ok_or_else(|| node.error(format!("a phase is from 0 to {last}, in quarters of the cycle")))
}

fn path(kind: Kind, placed: Placed, warnings: &mut Warnings) -> Result<(i32, i32), Problem> {
    let mut axis = |key, opposite| {
        let forward = placed.prop(key).map(path_length).transpose()?;
        let Some(node) = placed.prop(opposite).filter(|_| kind.follows_path()) else {
            return Ok(forward);
        };
        let backward =
            node.scalar().and_then(|it| it.as_i64()).and_then(|it| i32::try_from(it).ok());
        let cause =
            match (forward, backward.filter(|it| it.unsigned_abs() <= MAX_PATH_CELLS as u32)) {
                (None | Some(0), Some(backward)) => return Ok(Some(-backward)),
                (_, Some(0)) => return Ok(forward),
                (_, Some(_)) => format!("{key:?} is given too; keep one of the two"),
                (_, None) => format!("it must be a whole number of cells, up to {MAX_PATH_CELLS}"),
            };
        warnings.add(node, format!("{opposite:?} is ignored: {cause}"));
        Ok::<_, Problem>(forward)
    };
    Ok(match (axis("right", "left")?, axis("down", "up")?) {
        (None, None) => kind.default_path().unwrap_or(UNUSED_PATH),
        (right, down) => (right.unwrap_or(0), down.unwrap_or(0)),
    })
}

fn path_length(node: JsonNode) -> Result<i32, Problem> {
    match node.integer()? {
        cells if cells.abs() <= MAX_PATH_CELLS => Ok(cells),
        _ => {
            Err(node.error(format!("this path is longer than the limit of {MAX_PATH_CELLS} cells")))
        }
    }
}
