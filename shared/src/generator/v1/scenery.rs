//! Decorates a level with what its look has: plants, hills, clouds, vines, torches and a gatehouse.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Layer, Tile};
use super::landscape::Site;
use super::random::Random;
use super::themes::{Base, Look, Roof};
use crate::core::Cell;
use crate::editing::Area;
use crate::level::Behavior;

/// Rows of characters from [`STYLES`]. The last row stands on the ground.
pub(super) type Shape = &'static [&'static str];

pub(super) const TUFT: Shape = &[","];
pub(super) const FLOWER: Shape = &[";"];
pub(super) const FLOWERS: Shape = &[";,;"];
pub(super) const ROCK: Shape = &["r"];
pub(super) const SAPLING: Shape = &["t"];
pub(super) const BUSH: Shape = &["(-)"];
pub(super) const HEDGE: Shape = &["(--)"];
pub(super) const FENCE: Shape = &["+++"];
pub(super) const TREE: Shape = &["123", "456", " | ", " | "];
pub(super) const TALL_TREE: Shape = &["123", "456", " | ", " | ", " | "];
pub(super) const HILLOCK: Shape = &["  ^  ", " /m\\ ", "/mmm\\"];
pub(super) const HILL: Shape = &["   ^   ", "  /m\\  ", " /mmm\\ ", "/mmmmm\\"];
pub(super) const LOW_TREE: Shape = &["123", "456", " | "];
pub(super) const FIR: Shape = &["123", "456", "456", "456", " | "];
pub(super) const PILLAR: Shape = &["gh", "ij", "kl"];
pub(super) const TALL_PILLAR: Shape = &["gh", "ij", "ij", "ij", "kl"];
pub(super) const RUIN: Shape = &["TT  ", "MAT ", "MDMT"];
const CLOUD: Shape = &["abc", "def"];
const GATEHOUSE: Shape = &["TT TT", "NM MN", "MMTMM", "MMAMM", "MMDMM"];

#[rustfmt::skip]
const STYLES: [(char, &str); 36] = [
    (',', "tuft"), (';', "flower"), ('r', "rock"), ('t', "tree-small"), ('+', "fence"),
    ('(', "bush-1"), ('-', "bush-2"), (')', "bush-3"), ('|', "tree-trunk"),
    ('1', "tree-1-1"), ('2', "tree-1-2"), ('3', "tree-1-3"),
    ('4', "tree-2-1"), ('5', "tree-2-2"), ('6', "tree-2-3"),
    ('a', "cloud-1-1"), ('b', "cloud-1-2"), ('c', "cloud-1-3"),
    ('d', "cloud-2-1"), ('e', "cloud-2-2"), ('f', "cloud-2-3"),
    ('g', "pillar-1-1"), ('h', "pillar-1-2"), ('i', "pillar-2-1"),
    ('j', "pillar-2-2"), ('k', "pillar-3-1"), ('l', "pillar-3-2"),
    ('^', "hill-top"), ('/', "hill-left"), ('m', "hill-fill"), ('\\', "hill-right"),
    ('T', "castle-top"), ('M', "castle-wall"), ('N', "castle-window"),
    ('A', "castle-arch"), ('D', "castle-door"),
];

/// Each patch of this many columns is sparse or lush.
const PATCH_WIDTH: i32 = 8;
/// At most one cloud is in each block of this size.
const CLOUD_BLOCK: (i32, i32) = (21, 9);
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
            _ if site.indoors.contains(&foot.x) => look.pillars / 4,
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
            next = foot.x + random.within(5..=9);
        }
    }
}

/// Puts torches along a hall, and beside each checkpoint in a cave.
fn light(canvas: &mut Canvas, floors: &[Cell], site: &Site, look: &Look, random: &mut Random) {
    let (mut places, mut next) = (Vec::new(), site.indoors.start + 2);
    if look.roof == Roof::Whole {
        let checkpoints = canvas.cells_of("checkpoint").into_iter();
        places.extend(checkpoints.flat_map(|it| [it.offset(-2, -2), it.offset(2, -2)]));
    } else {
        let is_in_hall =
            |it: &&Cell| site.indoors.contains(&it.x) && canvas.has(Layer::BackWall, **it);
        for floor in floors.iter().filter(is_in_hall) {
            if floor.x >= next {
                places.push(floor.offset(0, -3));
                next = floor.x + random.within(9..=16);
            }
        }
    }
    for cell in places {
        if is_free(canvas, cell) && !canvas.has(Layer::Water, cell) {
            canvas.put(cell, &Tile::scenery("torch"));
        }
    }
}

fn plant(canvas: &mut Canvas, floors: &[Cell], site: &Site, look: &Look, random: &mut Random) {
    let (mut patch, mut density) = (-1, 0);
    for &cell in floors {
        if cell.x / PATCH_WIDTH != patch {
            (patch, density) = (cell.x / PATCH_WIDTH, look.lushness * random.within(1..=4) / 2);
        }
        if canvas.has(Layer::Water, cell) {
            if random.percent(40) {
                canvas.put(cell, &Tile::scenery("weed"));
            }
        } else if canvas.has(Layer::BackWall, cell) && look.roof != Roof::Whole {
            if random.percent(density / 3) {
                stand(canvas, random.pick(&[TUFT, ROCK]), cell);
            }
        } else if random.percent(density) && cell.x + 1 < site.area.end.x {
            // A large shape often has no room, and a second try then finds a smaller one.
            let tries = [random.pick(look.plants), random.pick(look.plants)];
            tries.into_iter().any(|shape| stand(canvas, shape, cell));
        }
    }
}

/// Whether a cell has nothing in it but a back wall or water.
fn is_free(canvas: &Canvas, cell: Cell) -> bool {
    let is_taken = [Layer::Course, Layer::Scenery, Layer::Cover].map(|it| canvas.has(it, cell));
    !is_taken.contains(&true) && !canvas.objects.contains_key(&cell)
}

/// The cells of a shape whose bottom left cell is `corner`, each with its style.
fn cells(shape: Shape, corner: Cell) -> impl Iterator<Item = (Cell, &'static str)> + Clone {
    (0..).zip(shape.iter().rev()).flat_map(move |(up, row)| {
        (0..).zip(row.chars()).filter_map(move |(right, symbol)| {
            Some((corner.offset(right, -up), STYLES.iter().find(|it| it.0 == symbol)?.1))
        })
    })
}

/// Stands a shape on level ground, if there is room. Returns whether there was.
fn stand(canvas: &mut Canvas, shape: Shape, corner: Cell) -> bool {
    let fits = cells(shape, corner).all(|(cell, style)| {
        // Coins and creatures can be in front of a hill.
        let is_clear = match style.starts_with("hill") {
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
