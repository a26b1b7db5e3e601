//! Puts a course in its surroundings: the ground or the islands under it, and any roof over it.

use std::ops::Range;

use super::canvas::{Canvas, Layer, Tile};
use super::course::Course;
use super::plan::Plan;
use super::random::Random;
use super::roofs::{self, limit_steps};
use super::themes::{Base, Look, Roof};
use crate::core::Cell;
use crate::editing::Area;
use crate::level::Behavior;

/// The rows under the lowest piece, for the islands and some sky.
const SKY_BELOW: i32 = 14;
/// The most rows by which an island is thicker in its middle than at its edges.
const MAX_BULGE: i32 = 10;
/// The rows of sky over the highest piece.
const SKY_ABOVE: i32 = 1;
/// A little more than a screen.
const MIN_HEIGHT: i32 = 18;

pub(super) struct Site {
    /// The whole level.
    pub(super) area: Area,
    /// The columns that have a roof.
    roofs: Vec<Range<i32>>,
}

impl Site {
    pub(super) fn has_roof(&self, x: i32) -> bool {
        self.roofs.iter().any(|columns| columns.contains(&x))
    }
}

pub(super) fn surround(course: &mut Course, plan: &Plan, random: &mut Random) -> Site {
    let (Course { canvas, areas }, look) = (course, plan.look);
    let mut area = areas.iter().copied().fold(areas[0], Area::union);
    area.end.y += random.within(look.depths.clone());
    area.first.y -= if look.roof == Roof::Solid { 0 } else { SKY_ABOVE };
    area.first.y = area.first.y.min(area.end.y - MIN_HEIGHT);
    for &piece in areas.iter() {
        extend_down(canvas, piece, area.end.y, look);
    }
    if look.is_rocky {
        widen_pits(canvas, area);
    }
    if look.base == Base::Spikes {
        // A cave's backdrop is its wall, except in a secret.
        for cell in Vec::from_iter(canvas.tiles(Layer::BackWall).map(|(cell, _)| cell)) {
            if !canvas.has(Layer::Cover, cell) {
                canvas.erase(Layer::BackWall, cell);
            }
        }
    }
    let roofs = roofs::build(canvas, areas, plan, &mut area, random);
    if look.has_ice {
        add_ice(canvas, area, random);
    }
    if look.roof == Roof::Solid {
        (area.first.x, area.end.x) = (area.first.x - 1, area.end.x + 1);
        let ground = Tile::from(Behavior::Ground);
        for x in [area.first.x, area.end.x - 1] {
            (area.first.y..area.end.y).for_each(|y| canvas.put(Cell { x, y }, &ground));
        }
    }
    if look.base == Base::Islands {
        let starts_on_land =
            areas.len() > 1 && area.end.y - areas[0].end.y < 6 && random.percent(50);
        shape_islands(canvas, area, starts_on_land, random);
        area.end.y += SKY_BELOW;
    }
    Site { area, roofs }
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

/// Puts slanting veins of ice deep in the ground, where nobody touches them.
fn add_ice(canvas: &mut Canvas, area: Area, random: &mut Random) {
    let ice = Tile::from(Behavior::Ice);
    for _ in 0..area.width() * area.height() / 260 {
        let top =
            area.first.offset(random.within(0..=area.width()), random.within(0..=area.height()));
        let (slant, mut vein) = (random.pick(&[-1, 1]), Vec::new());
        for (down, reach) in (0..).zip([0, 1, 2, 1, 0]).skip(random.pick(&[0, 0, 1])) {
            let columns = -reach - random.within(0..=1)..=reach + random.within(0..=1);
            vein.extend(columns.map(|right| top.offset(right + slant * down, down)));
        }
        let around = |cell: &Cell| Area::spanning(cell.offset(-1, -2), cell.offset(1, 1)).cells();
        if vein.iter().flat_map(around).all(|cell| canvas.is_ground(cell)) {
            vein.into_iter().for_each(|cell| canvas.put(cell, &ice));
        }
    }
}

/// What stands in a piece's bottom row goes on to the level's, and so does a pit, unless it has a floor.
fn extend_down(canvas: &mut Canvas, piece: Area, end: i32, look: &Look) {
    for foot in (piece.first.x..piece.end.x).map(|x| Cell { x, y: piece.end.y - 1 }) {
        let (tile, ground) =
            (canvas.get(Layer::Course, foot).cloned(), Tile::from(Behavior::Ground));
        let has_floor = matches!(look.base, Base::Lava | Base::Spikes);
        if let Some(fill) = if has_floor { Some(&ground) } else { tile.as_ref() } {
            (piece.end.y..end).for_each(|y| canvas.put(Cell { y, ..foot }, fill));
        }
        match (tile, look.base) {
            (None, Base::Lava) => {
                (0..=1).for_each(|down| canvas.put(foot.offset(0, down), &Tile::lava(down > 0)));
            }
            (None, Base::Spikes) => canvas.put(foot, &Behavior::Spikes.into()),
            _ => {}
        }
    }
}

/// Rounds the underside of the land, so that it is thinnest at its edges.
fn shape_islands(canvas: &mut Canvas, area: Area, starts_on_land: bool, random: &mut Random) {
    let (ground, end) = (Tile::from(Behavior::Ground), area.end.y + SKY_BELOW);
    for island in land_surfaces(canvas, area).split(|(_, surface)| surface.is_none()) {
        let width = island.len() as i32;
        let bulge = (width / random.within(3..=5) + 1).min(random.within(6..=MAX_BULGE));
        // The rows are negated, so that limiting their steps only adds ground.
        let mut bottoms = Vec::from_iter((0..island.len()).map(|index| {
            let inland = index.min(island.len() - 1 - index);
            // It must hold together at a cliff, and keep the walls of a pool or a cellar.
            let reach = inland.clamp(3, 8);
            let near = &island[index.saturating_sub(reach)..island.len().min(index + reach + 1)];
            let lowest = near.iter().filter_map(|(_, surface)| *surface).max().unwrap_or(0);
            // A parabola from each edge, which is level from `radius` columns in.
            let radius = (width / 2).clamp(1, 3 * bulge);
            let rest = (radius - inland as i32).max(0);
            -(lowest + 2 + bulge - bulge * rest * rest / (radius * radius)).min(end - 4)
        }));
        limit_steps(&mut bottoms, 2);
        let is_land = starts_on_land && island.first().is_some_and(|it| it.0 == area.first.x);
        for (&(x, _), bottom) in island.iter().zip(bottoms) {
            let bottom = if is_land { end } else { -bottom };
            (area.end.y..bottom).for_each(|y| canvas.put(Cell { x, y }, &ground));
            (bottom..area.end.y).for_each(|y| canvas.erase(Layer::Course, Cell { x, y }));
        }
    }
}
