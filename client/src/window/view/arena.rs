//! An arena from above: its floor, its closing walls, and its power-ups, bombs and flames.

use macroquad::color::WHITE;
use stompede_shared::{Entity, Facing, Flame, Square};

use super::Shot;
use super::canvas::Flip;
use super::tiles::Tiles;
use crate::assets::Region;

/// A cell is marked for this many ticks before a wall falls on it.
const WALL_WARNING: u32 = 100;
/// A bomb flashes for the last of its fuse.
const HOT_FUSE: u32 = 30;

pub(super) fn draw_floor(shot: &Shot, tiles: &Tiles) {
    let Shot { scene, lens, .. } = shot;
    let (level, world) = (scene.level, scene.world);
    for (cell, corner) in lens.cells() {
        let is_inside =
            (0..level.width()).contains(&cell.x) && (0..level.height()).contains(&cell.y);
        let is_shaded = cell.y > 0 && world.square(level, cell.offset(0, -1)) != Square::Open;
        let draw = |region| tiles.draw_picture(lens.canvas, region, corner);
        match is_inside {
            true => tiles.tileset.floor(cell, is_shaded).for_each(draw),
            false => tiles.tileset.prop("void", 0.0).into_iter().for_each(draw),
        }
    }
}

pub(super) fn draw_things(shot: &Shot, tiles: &Tiles) {
    let Shot { scene, lens, .. } = shot;
    let (canvas, level, world) = (lens.canvas, scene.level, scene.world);
    for (cell, corner) in lens.cells() {
        let picture = match world.square(level, cell) {
            Square::Closed => tiles.tileset.prop("closing", 0.0),
            Square::Crate => {
                world.flame_in(cell).and_then(|it| tiles.tileset.prop("bricks-burn", it.spent))
            }
            _ => None,
        };
        picture.into_iter().for_each(|region| tiles.draw_picture(canvas, region, corner));
    }
    // By their numbers, flames come last and so lie on top.
    for figure in lens.showing(scene.figures) {
        let (x, y) = figure.feet();
        if let Some(region) = picture(shot, figure.entity()) {
            canvas.stand(region, lens.at(x, y), Flip::NONE, WHITE);
        }
    }
    if let Some(warning) = canvas.atlas.frame("blasts", "wall-warning", canvas.idle_seconds()) {
        for cell in world.doomed_cells(level, WALL_WARNING) {
            canvas.stretch(warning, lens.area(cell.bounds()), Flip::NONE, WHITE);
        }
    }
}

fn picture(Shot { scene, lens, .. }: &Shot, thing: &Entity) -> Option<Region> {
    let (canvas, atlas) = (lens.canvas, &lens.canvas.atlas);
    if let Some(fuse) = thing.fuse() {
        let owner = thing.id().thrower().and_then(|id| scene.world.seat(id.seat()?));
        let clips = atlas.coloured("bomber", owner.map_or(0, |seat| seat.colour()));
        let clip = clips.get(if fuse <= HOT_FUSE { "bomb-hot" } else { "bomb" })?;
        return Some(clip.frame(if canvas.is_calm { 0.0 } else { scene.seconds }));
    }
    if let Some(flame) = thing.flame() {
        return atlas
            .clip("blasts", piece(flame))
            .filter(|_| !flame.is_crate)
            .map(|it| it.played(flame.spent));
    }
    atlas.frame("blasts", &format!("pickup-{}", thing.pickup()?.name()), canvas.idle_seconds())
}

fn piece(flame: Flame) -> &'static str {
    match [Facing::Left, Facing::Right, Facing::Up, Facing::Down].map(|way| flame.joins(way)) {
        [true, true, false, false] => "flame-across",
        [false, false, true, true] => "flame-upright",
        [true, false, false, false] => "flame-right",
        [false, true, false, false] => "flame-left",
        [false, false, true, false] => "flame-down",
        [false, false, false, true] => "flame-up",
        _ => "flame",
    }
}
