//! Puts a course in its surroundings: the ground or the islands under it, and any roof over it.

use std::ops::Range;

use super::canvas::{Canvas, Layer, Tile};
use super::course::Course;
use super::plan::Plan;
use super::random::Random;
use super::themes::{Base, Look, Roof};
use crate::core::Cell;
use crate::editing::{Area, Object, Prop};
use crate::level::Behavior;

// The free rows that a roof leaves above each of these.
const FLOOR_HEADROOM: i32 = 7;
const SPRING_HEADROOM: i32 = 9;
const ITEM_HEADROOM: i32 = 2;
/// Headroom also reaches this many columns to each side.
const JUMP_REACH: i32 = 4;
const ROOF_THICKNESS: i32 = 2;
/// The columns at each end of a roof that go up to the top of the level.
const TOWER_WIDTH: i32 = 5;
const SKY_ABOVE: i32 = 5;
/// The rows of sky under the lowest island.
const SKY_BELOW: i32 = 5;

pub(super) struct Site {
    /// The whole level.
    pub(super) area: Area,
    /// The columns that have a roof.
    pub(super) indoors: Range<i32>,
}

pub(super) fn surround(course: &mut Course, plan: &Plan, random: &mut Random) -> Site {
    let (Course { canvas, areas }, look) = (course, plan.look);
    let mut area = areas.iter().copied().fold(areas[0], Area::union);
    let roofed = areas[plan.indoors.clone()].iter().copied().reduce(Area::union);
    let indoors = roofed.map_or(0..0, |it| it.first.x..it.end.x);
    let ceiling = ceiling(canvas, areas, look, random);
    let highest = ceiling.iter().copied().fold(area.first.y, i32::min);
    area.first.y = match look.roof {
        Roof::Whole => highest - ROOF_THICKNESS,
        _ if roofed.is_some() => highest - ROOF_THICKNESS - SKY_ABOVE,
        _ => highest,
    };
    area.end.y += i32::from(look.base == Base::Lava);
    for &piece in areas.iter() {
        extend_down(canvas, piece, area.end.y, look);
    }
    if look.has_wide_pits {
        widen_pits(canvas, area);
    }
    let (ground, wall) = (Tile::plain(Behavior::Ground), Tile::scenery("wall"));
    for x in indoors.clone() {
        let top = roof_top(x, &indoors, &ceiling, area, look);
        let (roof, below) = (top..ceiling[x as usize], ceiling[x as usize]..area.end.y);
        roof.for_each(|y| canvas.put(Cell { x, y }, &ground));
        for cell in below.map(|y| Cell { x, y }).filter(|_| look.roof != Roof::Whole) {
            if !canvas.is_ground(cell) {
                canvas.put(cell, &wall);
            }
        }
        if look.roof == Roof::Part && top > area.first.y {
            canvas.put(Cell { x, y: top - 1 }, &Tile::scenery("castle-top"));
        }
    }
    if look.has_ice {
        add_ice(canvas, area, random);
    }
    if look.roof == Roof::Whole {
        (area.first.x, area.end.x) = (area.first.x - 1, area.end.x + 1);
        let ends = area.cells().filter(|cell| !indoors.contains(&cell.x));
        ends.for_each(|cell| canvas.put(cell, &ground));
    }
    if look.base == Base::Islands {
        shape_islands(canvas, area, random);
        area.end.y += SKY_BELOW;
    }
    Site { area, indoors }
}

/// The row in which a roof begins. At both ends it rises out of the level, so that nobody can get
/// on top of it.
fn roof_top(x: i32, indoors: &Range<i32>, ceiling: &[i32], area: Area, look: &Look) -> i32 {
    let step = if look.roof == Roof::Part { 24 } else { 6 };
    let first = x - x % step;
    let near = (first - 3).max(0) as usize..ceiling.len().min((first + step + 3) as usize);
    let top = ceiling[near].iter().copied().fold(i32::MAX, i32::min) - ROOF_THICKNESS - 1;
    let inside = (x - indoors.start).min(indoors.end - 1 - x) - TOWER_WIDTH;
    match look.roof {
        Roof::Part if inside >= 0 => top,
        Roof::None => top.min(area.first.y + inside.max(0)),
        _ => area.first.y,
    }
}

/// The top of the ground that reaches the level's bottom, in each column.
fn land_surfaces(canvas: &Canvas, area: Area) -> Vec<(i32, Option<i32>)> {
    let surface = |x| {
        let rows = (area.first.y..area.end.y).rev();
        rows.take_while(|&y| canvas.is_ground(Cell { x, y })).last()
    };
    (area.first.x..area.end.x).map(|x| (x, surface(x))).collect()
}

/// Undercuts the land beside each pit, below where a player can still be saved.
fn widen_pits(canvas: &mut Canvas, area: Area) {
    for land in land_surfaces(canvas, area).split(|(_, surface)| surface.is_none()) {
        for (index, &(x, _)) in land.iter().enumerate() {
            let near = &land[index.saturating_sub(3)..land.len().min(index + 4)];
            let lowest = near.iter().filter_map(|(_, surface)| *surface).max().unwrap_or(0);
            let (inland, width) = (index.min(land.len() - 1 - index) as i32, land.len() as i32);
            let is_at_an_end = x - inland == area.first.x || x + inland + 1 == area.end.x;
            if inland < ((width - 2) / 2).min(3) && !is_at_an_end {
                let rows = lowest + 3 * (inland + 1)..area.end.y;
                rows.for_each(|y| canvas.erase(Layer::Course, Cell { x, y }));
            }
        }
    }
}

/// Puts patches of ice deep in the ground, where nobody touches them.
fn add_ice(canvas: &mut Canvas, area: Area, random: &mut Random) {
    let ice = Tile::plain(Behavior::Ice);
    for _ in 0..area.width() * area.height() / 90 {
        let corner =
            area.first.offset(random.within(0..=area.width()), random.within(0..=area.height()));
        if Area::spanning(corner.offset(-1, -2), corner.offset(8, 3))
            .cells()
            .all(|it| canvas.is_ground(it))
        {
            for down in 0..random.within(2..=3) {
                let columns = random.within(0..=2)..=random.within(4..=7);
                columns.for_each(|right| canvas.put(corner.offset(right, down), &ice));
            }
        }
    }
}

/// What stands in a piece's bottom row goes on to the level's, and so does a pit, unless it has lava.
fn extend_down(canvas: &mut Canvas, piece: Area, end: i32, look: &Look) {
    for foot in (piece.first.x..piece.end.x).map(|x| Cell { x, y: piece.end.y - 1 }) {
        let fill = match canvas.get(Layer::Course, foot).cloned() {
            None if look.base == Base::Lava => {
                canvas.put(foot, &Tile::plain(Behavior::Lava));
                Tile::plain(Behavior::Ground)
            }
            None => continue,
            Some(_) if look.base == Base::Lava => Tile::plain(Behavior::Ground),
            Some(tile) => tile,
        };
        (piece.end.y..end).for_each(|y| canvas.put(Cell { y, ..foot }, &fill));
    }
}

/// The first free row of each column, if it were under a roof.
fn ceiling(canvas: &Canvas, pieces: &[Area], look: &Look, random: &mut Random) -> Vec<i32> {
    let width = pieces[pieces.len() - 1].end.x;
    // As in any level, what is solid in a piece's top row goes on upward. There it has its own roof.
    let mut own = vec![None; width as usize];
    for piece in pieces {
        for x in piece.first.x..piece.end.x {
            let free = (piece.first.y..).find(|&y| !canvas.behavior(Cell { x, y }).is_solid());
            own[x as usize] = free.filter(|&y| y > piece.first.y).map(|y| piece.first.y..y);
        }
    }
    let mut needed = vec![i32::MAX; width as usize];
    let mut keep_free = |area: Area| {
        for x in (area.first.x - JUMP_REACH).max(0)..(area.end.x + JUMP_REACH).min(width) {
            needed[x as usize] = needed[x as usize].min(area.first.y);
        }
    };
    for (cell, tile) in canvas.tiles(Layer::Course) {
        let rows = if tile.behavior == Behavior::Coin { ITEM_HEADROOM } else { FLOOR_HEADROOM };
        if !own[cell.x as usize].as_ref().is_some_and(|roof| roof.contains(&cell.y)) {
            keep_free(Area::spanning(cell, cell.offset(0, -rows)));
        }
    }
    canvas.objects.iter().for_each(|(&cell, object)| keep_free(room_for(object, cell)));
    let mut ceiling = Vec::new();
    while ceiling.len() < needed.len() {
        let rest = &needed[ceiling.len()..];
        let step = &rest[..rest.len().min(random.within(look.roof_steps.clone()) as usize)];
        let highest = step.iter().copied().filter(|&it| it < i32::MAX).min();
        let row = highest.or(ceiling.last().copied()).unwrap_or(0) - random.pick(&[0, 0, 1]);
        ceiling.extend(step.iter().map(|_| row));
    }
    ceiling.into_iter().zip(own).map(|(row, own)| own.map_or(row, |roof| roof.start)).collect()
}

/// The area that an object, and a player who uses it, can be in.
fn room_for(object: &Object, cell: Cell) -> Area {
    let prop = |key| match object.props.get(key) {
        Some(&Prop::Number(cells)) => cells as i32,
        _ => 0,
    };
    let far = cell.offset(prop("right") - prop("left"), prop("down") - prop("up"));
    let mut area = Area::spanning(cell, far);
    area.first.y -= match &*object.name {
        "spring" | "puffer" => SPRING_HEADROOM,
        "lift" | "raft" | "flyer" | "cannon" | "geyser" => FLOOR_HEADROOM,
        "bat" | "spider" | "icicle" | "press" => 0,
        _ => ITEM_HEADROOM,
    };
    area
}

/// Cuts away the underside of the land, so that it is thinnest at its edges.
fn shape_islands(canvas: &mut Canvas, area: Area, random: &mut Random) {
    let ground = Tile::plain(Behavior::Ground);
    for island in land_surfaces(canvas, area).split(|(_, surface)| surface.is_none()) {
        let mut bulge = 0;
        for (index, &(x, _)) in island.iter().enumerate() {
            // It must hold together at a cliff, and keep the walls of a pool or a cellar.
            let near = &island[index.saturating_sub(3)..island.len().min(index + 4)];
            let lowest = near.iter().filter_map(|(_, surface)| *surface).max().unwrap_or(0);
            let inland = index.min(island.len() - 1 - index) as i32;
            if index % 3 == 0 {
                bulge = (bulge + random.within(-1..=1)).clamp(2, 5);
            }
            let bottom = lowest + 2 + bulge.min((inland + 1) / 2);
            (area.end.y..bottom).for_each(|y| canvas.put(Cell { x, y }, &ground));
            (bottom..area.end.y).for_each(|y| canvas.erase(Layer::Course, Cell { x, y }));
        }
    }
}
