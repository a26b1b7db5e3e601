//! Draws an arena from above: its floor, closing walls, power-ups, bombs and flames.

mod bombs;
mod figures;

pub(crate) use figures::height_on_bomb;

use macroquad::color::WHITE;
use stompede_shared::{Entity, Facing, Flame, Square};

use super::gfx::{Flip, Outline};
use super::world::{Layers, PaneContext, Particles, Tiles, contrast, draw_tile};
use crate::assets::{Region, channel_mark};

/// A cell is marked for this many ticks before a wall falls on it.
const WALL_WARNING_TICKS: u32 = 100;

pub(crate) fn draw(pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
    let canvas = pane.canvas();
    canvas.dimmed(contrast::FLOOR_BRIGHTNESS, || draw_floor(pane, tiles));
    tiles.draw(pane, Layers::Background);
    draw_teleporter_marks(pane);
    canvas.outlined(Outline::Ground, || draw_objects(pane, tiles));
    canvas.outlined(None, || figures::draw(pane));
    canvas.outlined(Outline::Danger, || {
        for figure in pane.scene.figures.iter().filter(|it| it.entity().flight().is_some()) {
            bombs::draw(pane, figure);
        }
    });
    particles.draw(&pane.camera, tiles.look);
    tiles.draw(pane, Layers::Foreground);
}

fn draw_floor(pane: &PaneContext, tiles: &Tiles) {
    let PaneContext { scene, camera, .. } = pane;
    let (level, world) = (scene.level, scene.world);
    for (cell, corner) in camera.cells() {
        let is_inside =
            (0..level.width()).contains(&cell.x) && (0..level.height()).contains(&cell.y);
        let is_shaded = cell.y > 0 && world.square(level, cell.offset(0, -1)) != Square::Open;
        let draw = |region| draw_tile(camera.canvas, region, corner);
        if is_inside {
            tiles.tileset.floor(cell, is_shaded).for_each(draw);
        } else if let Some(void) = tiles.tileset.prop("void", 0.0) {
            draw(void);
        }
    }
}

/// Gives the two ends of each pair of teleporters the same mark.
fn draw_teleporter_marks(PaneContext { scene, camera, .. }: &PaneContext) {
    for (index, pair) in scene.level.teleporter_pairs().enumerate() {
        let name = channel_mark(index);
        let Some(mark) = camera.canvas.atlas.frame("things", &name, 0.0) else { continue };
        for middle in pair.map(|cell| cell.bounds().middle()) {
            let feet =
                camera.to_screen(middle.x.pixels(), middle.y.pixels() + f64::from(mark[3] / 2));
            camera.canvas.sprite_at_feet(mark, feet, Flip::NONE, WHITE);
        }
    }
}

fn draw_objects(pane: &PaneContext, tiles: &Tiles) {
    let PaneContext { scene, camera, .. } = pane;
    let (canvas, level, world) = (camera.canvas, scene.level, scene.world);
    for (cell, corner) in camera.cells() {
        let sprite = match world.square(level, cell) {
            Square::Closed => tiles.tileset.prop("closing", 0.0),
            Square::Crate => {
                world.flame_in(cell).and_then(|it| tiles.tileset.prop("bricks-burn", it.spent))
            }
            _ => None,
        };
        if let Some(region) = sprite {
            draw_tile(canvas, region, corner);
        }
    }
    // Figures are in order of id, which puts flames last and so on top.
    for figure in camera.visible(scene.figures) {
        let (x, y) = figure.feet();
        canvas.outlined(contrast::of_figure(pane, figure), || {
            if let Some(region) = sprite(pane, figure.entity()) {
                canvas.sprite_at_feet(region, camera.to_screen(x, y), Flip::NONE, WHITE);
            } else if figure.entity().flight().is_none() {
                bombs::draw(pane, figure);
            }
        });
    }
    if let Some(warning) = canvas.atlas.frame("blasts", "wall-warning", canvas.ambient_seconds()) {
        for cell in world.doomed_cells(level, WALL_WARNING_TICKS) {
            canvas.stretch(warning, camera.area(cell.bounds()), Flip::NONE, WHITE);
        }
    }
}

fn sprite(PaneContext { camera, .. }: &PaneContext, entity: &Entity) -> Option<Region> {
    let (canvas, atlas) = (camera.canvas, &camera.canvas.atlas);
    if let Some(flame) = entity.flame() {
        return atlas
            .clip("blasts", flame_clip(flame))
            .filter(|_| !flame.is_crate)
            .map(|it| it.frame_once(flame.spent));
    }
    atlas.frame("blasts", &format!("pickup-{}", entity.pickup()?.name()), canvas.ambient_seconds())
}

fn flame_clip(flame: Flame) -> &'static str {
    match [Facing::Left, Facing::Right, Facing::Up, Facing::Down]
        .map(|direction| flame.joins(direction))
    {
        [true, true, false, false] => "flame-across",
        [false, false, true, true] => "flame-upright",
        [true, false, false, false] => "flame-right",
        [false, true, false, false] => "flame-left",
        [false, false, true, false] => "flame-down",
        [false, false, false, true] => "flame-up",
        _ => "flame",
    }
}
