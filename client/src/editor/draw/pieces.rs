//! Draws a piece that is not in the level yet: on its button, and faintly under the cursor.

use macroquad::color::{Color, WHITE};
use stompede_shared::editing::{Area as CellArea, Change, Document};
use stompede_shared::level::{Behavior, Tile};

use super::entities;
use super::surface::Surface;
use crate::editor::tools::Piece;
use crate::geometry::Area;
use crate::input::Prompts;
use crate::render::gfx::Flip;

const HOVER_OPACITY: f32 = 0.6;

fn draw_tile(surface: &Surface, tile: &Tile, area: Area, tint: Color) {
    let atlas = &surface.canvas.atlas;
    // Ground is known by its surface.
    let names = [format!("{}:n", tile.style), tile.style.clone(), tile.behavior.style().into()];
    let flip = Flip { horizontal: tile.flip.horizontal, vertical: tile.flip.vertical };
    if let Some(region) = names.iter().find_map(|it| atlas.frame(surface.look, it, 0.0)) {
        let tint = if tile.behavior.is_cover() {
            crate::render::world::BACK_WALL.with_alpha(tint.a)
        } else {
            tint
        };
        surface.canvas.stretch(region, area, flip, tint);
    }
    draw_prize(surface, tile.behavior, area);
}

/// Shows what a prize block holds, in its corner.
pub(super) fn draw_prize(surface: &Surface, behavior: Behavior, [left, top, side, _]: Area) {
    let name = match behavior {
        Behavior::PowerPrize => "item-grow",
        Behavior::StarPrize => "item-star",
        _ => return,
    };
    if let Some(region) = surface.thing(name) {
        let small = side * 3 / 4;
        surface.canvas.stretch(
            region,
            [left + side - small, top + side - small, small, small],
            Flip::NONE,
            WHITE,
        );
    }
}

pub(super) fn draw_on_button(surface: &Surface, piece: &Piece, [left, top, side, _]: Area) {
    let (canvas, zoom) = (surface.canvas, (side / 18).max(1));
    let centred = |width: i32, height: i32| {
        [left + (side - width) / 2, top + (side - height) / 2, width, height]
    };
    if let Piece::Object(name) = piece
        && let Some(region) = entities::sprite(surface, name)
    {
        let [width, height] = [region[2], region[3]].map(|it| i32::from(it) * zoom);
        let longest = width.max(height).max(side);
        canvas.stretch(
            region,
            centred(width * side / longest, height * side / longest),
            Flip::NONE,
            WHITE,
        );
    }
    let tiles = piece.tiles();
    let Some(extent) =
        tiles.iter().map(|it| CellArea::spanning(it.0, it.0)).reduce(CellArea::union)
    else {
        return;
    };
    let cell = (16 * zoom).min((side - 4 * zoom) / extent.width().max(extent.height()));
    let [x, y, ..] = centred(cell * extent.width(), cell * extent.height());
    for (at, tile) in &tiles {
        let area =
            [x + (at.x - extent.first.x) * cell, y + (at.y - extent.first.y) * cell, cell, cell];
        draw_tile(surface, tile, area, WHITE);
    }
    match piece {
        Piece::Tile(tile) if tile.behavior.is_cover() => {
            super::surface::icon(canvas, "gem-icon", [left, top, side, side], zoom, WHITE)
        }
        &Piece::Pipe(way_in) => draw_arrow(surface, way_in.step(), centred(9 * zoom, 9 * zoom)),
        _ => {}
    }
}

pub(super) fn draw_arrow(surface: &Surface, (right, down): (i32, i32), area: Area) {
    if let Some(region) = surface.thing(if down == 0 { "arrow" } else { "arrow-up" }) {
        surface.canvas.stretch(
            region,
            area,
            Flip { horizontal: right < 0, vertical: down > 0 },
            WHITE,
        );
    }
}

/// Draws what these changes would add.
pub(super) fn draw_changes(
    surface: &Surface,
    changes: &[Change],
    document: &Document,
    prompts: &Prompts,
) {
    for change in changes {
        match change {
            Change::Cells(stack, runs) => {
                for cell in runs.iter().flat_map(|run| run.cells()) {
                    let old = document.stack(cell);
                    for tile in stack.tiles().filter(|&new| old.tiles().all(|it| it != new)) {
                        draw_tile(
                            surface,
                            tile,
                            surface.camera.cell_area(cell),
                            WHITE.with_alpha(HOVER_OPACITY),
                        );
                    }
                }
            }
            Change::Object(_, Some(object)) => {
                entities::draw_one(surface, document, object, prompts, HOVER_OPACITY)
            }
            _ => {}
        }
    }
}
