//! Where each creature begins, which way it looks, and the path of one that travels.

use super::Problem;
use super::document::At;
use super::landmarks::{open_cell, settle};
use super::objects::{Objects, Placed};
use super::warnings::Warnings;
use crate::core::{Facing, Kind, Point, Subpixels};
use crate::games::Placement;
use crate::level::{MAX_PATH_CELLS, Spawn, TileMap};

/// The path of a lift or a flyer that names none.
const USUAL_PATH: (i32, i32) = (4, 0);
pub(super) const PATH_PROPS: [&str; 4] = ["right", "left", "down", "up"];

pub(super) fn read(
    map: &TileMap,
    objects: &Objects,
    warnings: &mut Warnings,
) -> Result<Vec<Spawn>, Problem> {
    let mut spawns = Vec::new();
    for &(kind, placed) in &objects.creatures {
        placed.check_props(if kind.follows_path() { &PATH_PROPS } else { &["dir"] }, warnings)?;
        let (facing, path) = (facing(placed, warnings)?, path(kind, placed, warnings)?);
        spawns.extend(position(map, kind, placed, warnings).map(|position| Spawn {
            kind,
            position,
            facing,
            path,
        }));
    }
    Ok(spawns)
}

/// Files place a box of one tile, whatever the size of the body.
fn position(map: &TileMap, kind: Kind, placed: Placed, warnings: &mut Warnings) -> Option<Point> {
    let (Point { x, y }, size) = (placed.position, kind.size());
    Some(match kind.placement() {
        Placement::Free => return settle(map, placed, size, warnings),
        Placement::Fixed => Point { x, y: y + Subpixels::TILE - size.height },
        Placement::OnGrid => open_cell(map, placed, warnings)?.corner(),
        Placement::Hanging => placed.position,
        Placement::InPipe => {
            // Rows mark the cell above the pipe, and the tutorial the top of the pipe itself.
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
    let Some(at) = placed.prop("dir") else { return Ok(Facing::Left) };
    let (word, ways) = (at.word()?, [Facing::Left, Facing::Right]);
    Ok(ways.into_iter().find(|way| word.eq_ignore_ascii_case(way.name())).unwrap_or_else(|| {
        warnings.unknown(at, "direction", word, "is taken as \"left\"", ways.map(Facing::name));
        Facing::Left
    }))
}

fn path(kind: Kind, placed: Placed, warnings: &mut Warnings) -> Result<(i32, i32), Problem> {
    let mut axis = |key, opposite| {
        let forward = placed.prop(key).map(path_length).transpose()?;
        let Some(at) = placed.prop(opposite).filter(|_| kind.follows_path()) else {
            return Ok(forward);
        };
        let backward = at.plain().and_then(|it| it.as_i64()).and_then(|it| i32::try_from(it).ok());
        let cause =
            match (forward, backward.filter(|it| it.unsigned_abs() <= MAX_PATH_CELLS as u32)) {
                (None | Some(0), Some(backward)) => return Ok(Some(-backward)),
                (_, Some(0)) => return Ok(forward),
                (_, Some(_)) => format!("{key:?} is given too; keep one of the two"),
                (_, None) => format!("it must be a whole number of cells, up to {MAX_PATH_CELLS}"),
            };
        warnings.add(at, format!("{opposite:?} is ignored: {cause}"));
        Ok::<_, Problem>(forward)
    };
    Ok(match (axis("right", "left")?, axis("down", "up")?) {
        (None, None) => USUAL_PATH,
        (right, down) => (right.unwrap_or(0), down.unwrap_or(0)),
    })
}

fn path_length(at: At) -> Result<i32, Problem> {
    match at.whole_number()? {
        cells if cells.abs() <= MAX_PATH_CELLS => Ok(cells),
        _ => Err(at.error(format!("this path is longer than the limit of {MAX_PATH_CELLS} cells"))),
    }
}
