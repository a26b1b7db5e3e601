//! Decorates a level with what its look has: plants, hills, clouds, vines, torches and a gatehouse.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Layer, Tile};
use super::landscape::Site;
use super::random::Random;
use super::shapes::{CLOUD, CROWN, GATEHOUSE, PILLAR, ROCK, Shape, TUFT, cells};
use super::themes::{Base, Look, Roof};
use crate::core::Cell;
use crate::editing::Area;
use crate::level::Behavior;

/// Each patch of this many columns is a grove or is nearly bare.
const PATCH_WIDTH: i32 = 7;
/// At most one cloud is in each block of this size.
const CLOUD_BLOCK: (i32, i32) = (21, 11);
const MAX_CHAIN: i32 = 9;
const PILLAR_HEIGHTS: RangeInclusive<i32> = 3..=13;

pub(super) fn decorate(canvas: &mut Canvas, site: &Site, look: &Look, random: &mut Random) {
    for goal in canvas.cells_of("goal") {
        stand(canvas, GATEHOUSE, goal.offset(3, 0));
    }
    let course = canvas.tiles(Layer::Course).map(|(cell, _)| cell);
    let ground = Vec::from_iter(course.filter(|&cell| canvas.is_ground(cell)));
    let beside = |down| {
        let cells = ground.iter().map(|cell| cell.offset(0, down));
        Vec::from_iter(cells.filter(|&cell| site.area.contains(cell) && is_free(canvas, cell)))
    };
    let (floors, ceilings) = (beside(-1), beside(1));
    if look.trunks > 0 {
        grow_trees_under_platforms(canvas, site, random);
    }
    raise_pillars(canvas, &floors, site, look, random);
    light(canvas, &floors, site, look, random);
    plant(canvas, &floors, site, look, random);
    for cell in ceilings {
        if random.percent(look.hanging.1) && !canvas.has(Layer::Water, cell) {
            hang(canvas, look.hanging.0, cell, random.within(1..=3));
        }
    }
    if look.base == Base::Lava {
        chain_platforms(canvas);
    }
    if look.has_clouds {
        add_clouds(canvas, site, look, random);
    }
}

/// Puts pillars under ledges and roofs. In a forest they are trunks, and also rise out of the level.
fn raise_pillars(
    canvas: &mut Canvas,
    floors: &[Cell],
    site: &Site,
    look: &Look,
    random: &mut Random,
) {
    let mut next = 0;
    for &foot in floors {
        let row = |up: i32| [0, 1].map(|right| foot.offset(right, -up));
        let is_open = |cell: Cell| {
            let is_loose = matches!(canvas.behavior(cell), Behavior::Scenery | Behavior::Coin);
            let others = [Layer::Scenery, Layer::Cover, Layer::Water];
            is_loose && site.area.contains(cell) && !others.iter().any(|&it| canvas.has(it, cell))
        };
        if foot.x < next || !row(-1).into_iter().all(|cell| canvas.is_ground(cell)) {
            continue;
        }
        let height = (0..).find(|&up| !row(up).into_iter().all(is_open)).unwrap_or(0);
        let is_load =
            |cell: Cell| canvas.is_ground(cell) || canvas.behavior(cell) == Behavior::Platform;
        let is_trunk = foot.y - height < site.area.first.y;
        let chance = match () {
            _ if row(0).iter().any(|cell| canvas.objects.contains_key(cell)) => 0,
            _ if is_trunk => look.trunks,
            _ if !PILLAR_HEIGHTS.contains(&height) || !row(height).into_iter().all(is_load) => 0,
            _ if site.has_roof(foot.x) => {
                look.pillars / if look.roof == Roof::Solid { 8 } else { 3 }
            }
            _ => look.pillars,
        };
        if random.percent(chance) {
            for up in 0..height {
                let part = match up {
                    0 => &PILLAR[2..],
                    _ if up + 1 == height && !is_trunk => &PILLAR[..1],
                    _ => &PILLAR[1..2],
                };
                stamp(canvas, part, foot.offset(0, -up));
            }
            next = foot.x + random.within(if is_trunk { 12..=40 } else { 5..=9 });
        }
    }
}

/// Makes each platform in the open a branch of a tree.
fn grow_trees_under_platforms(canvas: &mut Canvas, site: &Site, random: &mut Random) {
    let is_platform = |cell: &Cell| canvas.behavior(*cell) == Behavior::Platform;
    let course = canvas.tiles(Layer::Course).map(|(cell, _)| cell);
    let tips = course.filter(|cell| is_platform(cell) && !is_platform(&cell.offset(-1, 0)));
    let length =
        |tip: Cell| (0..).map(|it| tip.offset(it, 0)).take_while(is_platform).count() as i32;
    for (tip, fork) in Vec::from_iter(tips.map(|tip| (tip, tip.offset(length(tip) / 2, 0)))) {
        let is_open = |cell: &Cell| {
            let is_taken = [Layer::BackWall, Layer::Cover, Layer::Scenery];
            let is_taken = is_taken.iter().any(|&layer| canvas.has(layer, *cell));
            site.area.contains(*cell) && !is_taken && !canvas.is_ground(*cell)
        };
        let top = fork.offset(0, -random.within(2..=4));
        let trunk = Vec::from_iter((0..).map(|down| top.offset(0, down)).take_while(is_open));
        let foot = top.offset(0, trunk.len() as i32);
        let is_rooted = foot.y > fork.y && (canvas.is_ground(foot) || foot.y == site.area.end.y);
        if is_rooted && cells(CROWN, top.offset(-1, -1)).all(|(cell, _)| is_open(&cell)) {
            trunk.into_iter().for_each(|cell| canvas.put(cell, &Tile::scenery("tree-trunk")));
            stamp(canvas, CROWN, top.offset(-1, -1));
            if tip != fork {
                canvas.put(tip, &Tile::scenery("vine"));
                hang(canvas, "vine", tip.offset(0, 1), random.within(0..=3));
            }
        }
    }
}

/// Puts torches on back walls, with windows between them in a hall, and beside a cave's checkpoints.
fn light(canvas: &mut Canvas, floors: &[Cell], site: &Site, look: &Look, random: &mut Random) {
    let (mut places, mut next) = (Vec::new(), 0);
    if look.roof == Roof::Solid {
        let checkpoints = canvas.cells_of("checkpoint").into_iter();
        let sides = checkpoints.flat_map(|it| [it.offset(-2, -2), it.offset(2, -2)]);
        places.extend(sides.map(|cell| (cell, "torch")));
    }
    let is_wall = |cell| canvas.has(Layer::BackWall, cell) && is_free(canvas, cell);
    for column in floors.chunk_by(|a, b| a.x == b.x) {
        let spots = column.iter().map(|floor| floor.offset(0, -2));
        let spots = Vec::from_iter(spots.filter(|&it| is_wall(it) && is_wall(it.offset(-1, 0))));
        let Some(&lowest) = spots.last().filter(|it| it.x >= next) else { continue };
        places.extend(spots.iter().map(|&cell| (cell, "torch")));
        next = lowest.x + random.within(8..=13);
        let window = lowest.offset((next - lowest.x) / 2, -3);
        let mut frame = Area::spanning(window.offset(-1, -1), window.offset(1, 3)).cells();
        if look.roof == Roof::Halls && site.has_roof(window.x) && frame.all(is_wall) {
            places.push((window, "castle-window"));
        }
    }
    for (cell, style) in places {
        if is_free(canvas, cell) && !canvas.has(Layer::Water, cell) {
            canvas.put(cell, &Tile::scenery(style));
        }
    }
}

fn plant(canvas: &mut Canvas, floors: &[Cell], site: &Site, look: &Look, random: &mut Random) {
    let (mut patch, mut grove) = (-1, None);
    for &cell in floors {
        if cell.x / PATCH_WIDTH != patch {
            let has_grove = random.percent(if grove.is_some() { 45 } else { look.lushness + 20 });
            (patch, grove) = (cell.x / PATCH_WIDTH, has_grove.then(|| random.pick(look.groves)));
        }
        if canvas.has(Layer::Water, cell) {
            if random.percent(40) {
                canvas.put(cell, &Tile::scenery("weed"));
            }
        } else if canvas.has(Layer::BackWall, cell) && look.roof != Roof::Solid {
            if random.percent(look.lushness / 3) {
                stand(canvas, random.pick(&[TUFT, ROCK]), cell);
            }
        } else if cell.x + 1 < site.area.end.x {
            let shape = grove.filter(|_| random.percent(55)).map(|shapes| random.pick(shapes));
            let has_stood = shape.is_some_and(|shape| stand(canvas, shape, cell));
            if !has_stood && random.percent(look.lushness / if grove.is_some() { 1 } else { 2 }) {
                stand(canvas, random.pick(look.plants), cell);
            }
        }
    }
}

/// Whether a cell has nothing in it but a back wall or water.
fn is_free(canvas: &Canvas, cell: Cell) -> bool {
    let is_taken = [Layer::Course, Layer::Scenery, Layer::Cover].map(|it| canvas.has(it, cell));
    !is_taken.contains(&true) && !canvas.objects.contains_key(&cell)
}

/// Stands a shape on level ground, if there is room. Returns whether there was.
fn stand(canvas: &mut Canvas, shape: Shape, corner: Cell) -> bool {
    let fits = cells(shape, corner).all(|(cell, style)| {
        // A coin can be in front of anything, and a creature in front of a hill.
        let is_clear = match style.starts_with("hill") || canvas.behavior(cell) == Behavior::Coin {
            true => !canvas.has(Layer::Scenery, cell) && !canvas.behavior(cell).is_solid(),
            false => is_free(canvas, cell),
        };
        let is_in_the_open = !canvas.has(Layer::Cover, cell) && !canvas.has(Layer::Water, cell);
        is_clear && is_in_the_open && (cell.y < corner.y || canvas.is_ground(cell.offset(0, 1)))
    });
    if fits {
        stamp(canvas, shape, corner);
    }
    fits
}

fn stamp(canvas: &mut Canvas, shape: Shape, corner: Cell) {
    cells(shape, corner).for_each(|(cell, style)| canvas.put(cell, &Tile::scenery(style)));
}

/// It ends well above any floor.
fn hang(canvas: &mut Canvas, style: &str, top: Cell, length: i32) {
    for cell in (0..length).map(|down| top.offset(0, down)) {
        if !(0..3).all(|down| is_free(canvas, cell.offset(0, down))) {
            break;
        }
        canvas.put(cell, &Tile::scenery(style));
    }
}

/// Hangs each platform by its ends from a roof that is near.
fn chain_platforms(canvas: &mut Canvas) {
    let is_platform = |cell: Cell| canvas.behavior(cell) == Behavior::Platform;
    let is_end =
        |cell: Cell| [-1, 1].iter().any(|&it| !canvas.has(Layer::Course, cell.offset(it, 0)));
    let course = canvas.tiles(Layer::Course).map(|(cell, _)| cell);
    for end in Vec::from_iter(course.filter(|&cell| is_platform(cell) && is_end(cell))) {
        let is_open =
            |cell: &Cell| matches!(canvas.behavior(*cell), Behavior::Scenery | Behavior::Coin);
        let links =
            Vec::from_iter((1..=MAX_CHAIN).map(|up| end.offset(0, -up)).take_while(is_open));
        if links.last().is_some_and(|top| canvas.is_ground(top.offset(0, -1))) {
            links.into_iter().for_each(|cell| canvas.put(cell, &Tile::scenery("chain")));
        }
    }
}

fn add_clouds(canvas: &mut Canvas, site: &Site, look: &Look, random: &mut Random) {
    let (Area { first, end }, (width, height)) = (site.area, CLOUD_BLOCK);
    let blocks = (0..(end.x - first.x) / width).flat_map(|x| {
        (0..(end.y - first.y) / height).map(move |y| first.offset(x * width, y * height))
    });
    for block in blocks {
        let corner = block.offset(random.within(0..=width - 4), random.within(1..=height - 2));
        // Over the land, a cloud keeps well clear of what is below it.
        let below = if look.base == Base::Islands { 2 } else { 5 };
        let margin = Area::spanning(corner.offset(-2, -2), corner.offset(4, below));
        let is_open = |cell: Cell| is_free(canvas, cell) && !canvas.has(Layer::BackWall, cell);
        if random.percent(65) && margin.cells().all(is_open) {
            stamp(canvas, CLOUD, corner);
        }
    }
}
