//! Draws the backdrop, the tiles in view, the grid and the level's edges.

use macroquad::color::{Color, WHITE};
use stompede_shared::Cell;
use stompede_shared::editing::Area;
use stompede_shared::level::Behavior;

use super::surface::{Surface, middle_of_cell};
use crate::assets::Region;
use crate::editor::picture::Picture;
use crate::editor::tools::{Tool, shapes};
use crate::render::gfx::{Flip, INK, parallax};
use crate::render::world::BACK_WALL;

/// A cover lets its author see what it hides.
const COVER_OPACITY: f32 = 0.3;
const COVER_EDGE: Color = Color::from_rgba(0xd4, 0x6b, 0xbd, 255);
/// A wall that goes on upward is drawn for this many cells above the level, ever fainter.
const ENDLESS_CELLS: i32 = 4;
/// The grid is left out where a cell is smaller than this many strokes.
const MIN_GRID_SIDE: i32 = 8;

fn draw_tile(surface: &Surface, [x, y, w, h]: Region, cell: Cell, tint: Color) {
    let [left, top, ..] = surface.canvas.tile_region;
    surface.canvas.stretch(
        [left + x, top + y, w, h],
        surface.camera.cell_area(cell),
        Flip::NONE,
        tint,
    );
}

/// Which side of the entities a tile is drawn on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    Background,
    Foreground,
}

pub(super) fn draw(surface: &Surface, picture: &Picture, pass: Pass) {
    let is_foreground = pass == Pass::Foreground;
    let (Picture { area, level, tiles, .. }, seconds) = (picture, surface.canvas.ambient_seconds());

    for layer in 0..level.layer_count() {
        for cell in area.cells() {
            let inside = cell.offset(-area.first.x, -area.first.y);
            let Some(index) = level.tile_at(layer, inside) else { continue };
            let behavior = level.tiles()[index].behavior;
            let image = tiles.tileset.image_in_part(level, index, inside, area.first, seconds);
            match image {
                Some((_, region)) if behavior.is_cover() && is_foreground => {
                    draw_tile(surface, region, cell, WHITE.with_alpha(COVER_OPACITY));
                    draw_cover_edges(surface, picture, cell);
                }
                _ if behavior.is_cover() || level.is_foreground(layer) != is_foreground => {}
                Some((_, region)) => draw_tile(surface, region, cell, WHITE),
                // Players cannot see it, but its author must.
                None if behavior != Behavior::Scenery => surface.canvas.outline(
                    surface.camera.cell_area(cell),
                    surface.stroke,
                    WHITE.with_alpha(0.4),
                ),
                None => {}
            }
            if is_foreground {
                super::pieces::draw_prize(surface, behavior, surface.camera.cell_area(cell));
            }
        }
    }
}

pub(super) fn draw_backdrop(surface: &Surface, Picture { document, area, level, tiles }: &Picture) {
    let (canvas, view) = (surface.canvas, surface.canvas.viewport);
    let [left, top, _, height] = surface.camera.area(document.bounds());
    if surface.kind.is_grid() {
        canvas.fill([0, 0, view.width, view.height], Color::from_hex(0x33294b));
    } else {
        parallax::draw_behind_level(
            canvas,
            tiles.look,
            (-left, top + height - view.height),
            height,
        );
    }
    for cell in area.cells() {
        let inside = cell.offset(-area.first.x, -area.first.y);
        for region in tiles.tileset.floor(Cell { x: cell.x & 1, y: cell.y & 1 }, false) {
            draw_tile(surface, region, cell, WHITE);
        }
        let mut indices = (0..level.layer_count()).filter_map(|layer| level.tile_at(layer, inside));
        let cover = indices.find(|&it| level.tiles()[it].behavior.is_cover());
        if let Some((_, region)) =
            cover.and_then(|it| tiles.tileset.image_in_part(level, it, inside, area.first, 0.0))
        {
            draw_tile(surface, region, cell, BACK_WALL);
        }
    }
}

fn draw_cover_edges(surface: &Surface, picture: &Picture, cell: Cell) {
    let ([left, top, side, _], line) =
        (surface.camera.cell_area(cell), (surface.stroke / 2).max(1));
    let edges = [
        (-1, 0, [left, top, line, side]),
        (1, 0, [left + side - line, top, line, side]),
        (0, -1, [left, top, side, line]),
        (0, 1, [left, top + side - line, side, line]),
    ];
    for (right, down, edge) in edges {
        if !picture
            .document
            .stack(cell.offset(right, down))
            .tiles()
            .any(|it| it.behavior.is_cover())
        {
            surface.canvas.fill(edge, COVER_EDGE);
        }
    }
}

/// Draws the grid, darkens what is outside the level, and shows the walls that go on upward.
pub(super) fn draw_bounds(surface: &Surface, picture: &Picture, tool: Tool) {
    let (Surface { canvas, camera, visible, stroke, .. }, view) =
        (surface, surface.canvas.viewport);
    let bounds = picture.document.bounds();
    let [left, top, width, height] = camera.area(bounds);
    let (right, bottom, shade) = (left + width, top + height, INK.with_alpha(0.5));
    canvas.fill([0, 0, view.width, top], shade);
    canvas.fill([0, bottom, view.width, view.height - bottom], shade);
    canvas.fill([0, top, left, height], shade);
    canvas.fill([right, top, view.width - right, height], shade);
    if camera.side >= MIN_GRID_SIDE * stroke {
        let (line, colour) = ((stroke / 2).max(1), INK.with_alpha(0.13));
        for x in visible.first.x..visible.end.x {
            canvas.fill([camera.cell_area(Cell { x, y: 0 })[0], 0, line, view.height], colour);
        }
        for y in visible.first.y..visible.end.y {
            canvas.fill([0, camera.cell_area(Cell { x: 0, y })[1], view.width, line], colour);
        }
    }
    let outer = [left - stroke, top - stroke, width + 2 * stroke, height + 2 * stroke];
    canvas.outline(outer, *stroke, WHITE.with_alpha(0.55));
    if picture.area.first.y == bounds.first.y && !surface.kind.is_grid() {
        draw_endless_walls(surface, picture);
    }
    let around =
        Area { first: picture.area.first.offset(-1, -1), end: picture.area.end.offset(1, 1) };
    for cell in around.cells().filter(|_| tool == Tool::Select) {
        let Some(edge) = shapes::handle_at(bounds, cell) else { continue };
        canvas.fill(camera.cell_area(cell), INK.with_alpha(0.8));
        super::pieces::draw_arrow(surface, edge.step(), camera.cell_area(cell));
    }
}

fn draw_endless_walls(surface: &Surface, Picture { area, level, tiles, .. }: &Picture) {
    for x in (0..area.width()).filter(|&x| level.behavior(Cell { x, y: 0 }).is_solid()) {
        let mut indices =
            (0..level.layer_count()).filter_map(|layer| level.tile_at(layer, Cell { x, y: 0 }));
        let Some(index) = indices.find(|&it| level.tiles()[it].behavior.is_solid()) else {
            continue;
        };
        for up in 1..=ENDLESS_CELLS {
            let image =
                tiles.tileset.image_in_part(level, index, Cell { x, y: -up }, area.first, 0.0);
            let opacity = 0.8 * (1.0 - up as f32 / (ENDLESS_CELLS + 1) as f32);
            if let Some((_, region)) = image {
                draw_tile(surface, region, area.first.offset(x, -up), WHITE.with_alpha(opacity));
            }
        }
        let cell = area.first.offset(x, -1);
        if surface.camera.side >= MIN_GRID_SIDE * surface.stroke {
            surface.icon("icon-rise", middle_of_cell(cell), WHITE);
        }
    }
}
