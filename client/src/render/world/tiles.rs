//! Draws a level's tile layers.

use std::collections::BTreeSet;
use std::rc::Rc;

use macroquad::color::{Color, WHITE};
use macroquad::texture::Image;
use stompede_shared::level::{Behavior, OwnSheet, Tile};
use stompede_shared::{Cell, Level};

use super::{PaneContext, contrast};
use crate::assets::{Art, Region, Tileset, look_of};
use crate::render::gfx::{Canvas, Flip};
use crate::session::Scene;

/// A cover is also drawn behind its room, this dark, as the room's back wall.
pub(crate) const BACK_WALL: Color = Color::new(0.42, 0.38, 0.5, 1.0);
const SHAKES_PER_SECOND: f64 = 14.0;

/// A level's layers that are behind its entities, or those in front of them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layers {
    Background,
    Foreground,
}

/// The tile graphics of one level.
pub(crate) struct Tiles {
    pub(crate) look: &'static str,
    pub(crate) tileset: Tileset,
    /// The tileset's sprites, for [`Canvas::load_tiles`].
    pub(crate) image: Rc<Image>,
    tiles: Vec<Tile>,
    own_sheets: Vec<OwnSheet>,
}

impl Tiles {
    pub(crate) fn new(level: &Level, art: &Art) -> Tiles {
        let (tileset, image) = Tileset::new(level, art);
        let [width, height] = Tileset::IMAGE_SIZE;
        let image = Rc::new(Image { bytes: image.into_raw(), width, height });
        let (tiles, own_sheets) = (level.tiles().into(), level.own_sheets().into());
        Tiles { look: look_of(level), tileset, image, tiles, own_sheets }
    }

    pub(crate) fn is_for(&self, level: &Level) -> bool {
        self.look == look_of(level)
            && self.tiles == level.tiles()
            && self.own_sheets == level.own_sheets()
    }

    pub(crate) fn draw(&self, pane: &PaneContext, layers: Layers) {
        let canvas = pane.canvas();
        if !canvas.high_contrast {
            return self.for_each(pane, layers, |_, _, draw| draw());
        }
        // Scenery goes first, whatever its layer, so that it hides no outline.
        let Scene { level, world, .. } = *pane.scene;
        for is_scenery in [true, false] {
            let draw_styled = |tile: &Tile, cell, draw: &dyn Fn()| {
                if (tile.behavior == Behavior::Scenery) == is_scenery {
                    canvas.outlined(contrast::of_tile(level, world, tile.behavior, cell), || {
                        canvas.dimmed(contrast::brightness(level, tile), draw)
                    });
                }
            };
            canvas.outlined(None, || self.for_each(pane, layers, draw_styled));
        }
    }

    /// Calls `visit` with each visible tile, its cell, and a function that draws it.
    fn for_each(&self, pane: &PaneContext, layers: Layers, visit: impl Fn(&Tile, Cell, &dyn Fn())) {
        let Scene { level, seconds, .. } = *pane.scene;
        let is_drawn =
            |&layer: &usize| level.is_foreground(layer) == (layers == Layers::Foreground);
        for layer in (0..level.layer_count()).filter(is_drawn) {
            for (cell, corner) in pane.camera.cells() {
                let Some(source) = continued(level, layer, cell) else { continue };
                let Some(index) = level.tile_at(layer, Cell { y: source.y.max(0), ..source })
                else {
                    continue;
                };
                visit(&level.tiles()[index], cell, &|| {
                    if source == cell {
                        return self.draw_cell(pane, layer, cell, corner);
                    }
                    // Its edges are those of the cell that it is drawn in, so a surface does not repeat.
                    if let Some((_, region)) = self.tileset.image_in(level, index, cell, seconds) {
                        draw_tile(pane.canvas(), region, corner)
                    }
                });
            }
        }
    }

    /// Draws the walls behind the rooms that covers hide. Call it before drawing any layer.
    pub(crate) fn draw_behind_covers(&self, pane: &PaneContext) {
        let draw = || self.draw_covers_with(pane, |_| BACK_WALL);
        pane.canvas().dimmed(contrast::GROUND_BRIGHTNESS, draw);
    }

    /// Draws the covers, which [`Tiles::draw`] leaves out.
    pub(crate) fn draw_covers(&self, pane: &PaneContext) {
        let draw = || self.draw_covers_with(pane, |it| WHITE.with_alpha(pane.covers.opacity(it)));
        pane.canvas().dimmed(contrast::GROUND_BRIGHTNESS, draw);
    }

    fn draw_covers_with(&self, pane: &PaneContext, tint: impl Fn(Cell) -> Color) {
        let Scene { level, seconds, .. } = *pane.scene;
        if !self.tiles.iter().any(|tile| tile.behavior.is_cover()) {
            return;
        }
        for (cell, corner) in pane.camera.cells() {
            let is_cover = |&layer: &usize| {
                level.tile_at(layer, cell).is_some_and(|it| level.tiles()[it].behavior.is_cover())
            };
            let layer = (0..level.layer_count()).find(is_cover);
            if let Some((_, region)) =
                layer.and_then(|it| self.tileset.at(level, it, cell, seconds))
            {
                draw_tinted(pane.canvas(), region, corner, tint(cell));
            }
        }
    }

    /// Redraws the solid tiles around these cells, to cover entities that are inside pipes.
    pub(crate) fn redraw_solids_around(&self, pane: &PaneContext, middles: &BTreeSet<Cell>) {
        let level = pane.scene.level;
        let around =
            |&middle: &Cell| (-2..=2).flat_map(move |y| (-2..=2).map(move |x| middle.offset(x, y)));
        let cells = BTreeSet::from_iter(middles.iter().flat_map(around));
        for cell in cells.into_iter().filter(|&cell| level.behavior(cell).is_solid()) {
            let corner = pane.camera.to_screen(cell.corner().x.pixels(), cell.corner().y.pixels());
            for layer in 0..level.layer_count() {
                let Some(index) = level.tile_at(layer, cell) else { continue };
                let brightness = contrast::brightness(level, &level.tiles()[index]);
                pane.canvas().dimmed(brightness, || self.draw_cell(pane, layer, cell, corner));
            }
        }
    }

    /// Draws one cell of a layer. Whether a coin or a prize is taken depends on the pane's
    /// players.
    fn draw_cell(&self, pane: &PaneContext, layer: usize, cell: Cell, (left, top): (i32, i32)) {
        let PaneContext { scene: Scene { level, world, seconds, .. }, camera, .. } = pane;
        let Some((&Tile { behavior, .. }, region)) = self.tileset.at(level, layer, cell, *seconds)
        else {
            return;
        };
        if behavior.is_cover() {
            // A closed cover needs the outline of ground, or the gap would give its room away.
            if camera.canvas.high_contrast && pane.covers.opacity(cell) == 1.0 {
                draw_tile(camera.canvas, region, (left, top));
            }
            return;
        } else if behavior.crumbles() {
            return self.draw_crumbling(pane, cell, region, (left, top));
        }
        let is_taken =
            || pane.followed.is_some() && pane.viewers().all(|seat| world.has_taken(seat, cell));
        let is_destroyed = || world.is_broken(cell) || world.flame_in(cell).is_some();
        if (behavior.is_coin() && is_taken()) || (behavior.is_breakable() && is_destroyed()) {
            return;
        }
        let is_used = behavior.is_solid() && level.behavior(cell).is_prize() && is_taken();
        let used = if is_used { self.tileset.prop("chance-used", 0.0) } else { None };
        let bump = if behavior.is_solid() { pane.deformations.bump_height(cell) } else { 0.0 };
        draw_tile(
            camera.canvas,
            used.unwrap_or(region),
            (left, top - camera.canvas.viewport.scale(bump)),
        );
    }

    fn draw_crumbling(
        &self,
        pane: &PaneContext,
        cell: Cell,
        whole: Region,
        (left, top): (i32, i32),
    ) {
        let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
        let cracked = self.tileset.prop("crumble-cracked", 0.0).unwrap_or(whole);
        if let Some(wear) = pane.scene.world.crumbling(cell) {
            let phase = canvas.ambient_seconds() * SHAKES_PER_SECOND * std::f64::consts::TAU;
            let shake = view.scale(phase.sin() * (0.5 + f64::from(wear)));
            return draw_tile(canvas, cracked, (left + shake, top));
        }
        let opacity = pane.deformations.block_opacity(cell);
        draw_tinted(canvas, whole, (left, top), WHITE.with_alpha(opacity));
        if let Some((drop, opacity)) = pane.deformations.fall(cell) {
            let drop = if canvas.reduced_motion { 0 } else { view.scale(drop) };
            draw_tinted(canvas, cracked, (left, top + drop), WHITE.with_alpha(opacity));
        }
    }
}

/// The cell whose tile is drawn in `cell`. Seen from the side, the ground goes on beyond a level's sides,
/// and its lowest row goes on below it, so that the level fills a window of any shape.
fn continued(level: &Level, layer: usize, cell: Cell) -> Option<Cell> {
    let nearest = Cell { x: cell.x.clamp(0, level.width() - 1), y: cell.y.min(level.height() - 1) };
    if nearest == cell {
        return Some(cell);
    }
    let behavior =
        level.tiles()[level.tile_at(layer, Cell { y: nearest.y.max(0), ..nearest })?].behavior;
    let is_ground = behavior.is_solid() && !behavior.is_breakable() && !behavior.is_prize();
    (is_ground && !level.kind().is_grid()).then_some(nearest)
}

/// Draws one of the tileset's sprites by its top left corner.
pub(crate) fn draw_tile(canvas: &Canvas, region: Region, corner: (i32, i32)) {
    draw_tinted(canvas, region, corner, WHITE);
}

fn draw_tinted(canvas: &Canvas, [x, y, w, h]: Region, (left, top): (i32, i32), tint: Color) {
    let region = [canvas.tile_region[0] + x, canvas.tile_region[1] + y, w, h];
    let (width, height) = canvas.size_of(region);
    canvas.stretch(region, [left, top, width, height], Flip::NONE, tint);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_goes_on_beside_and_below_a_level_but_its_pits_and_coins_do_not() {
        let level = Level::from_rows(&["oS..G", "##.##"]).unwrap();
        let drawn = |x, y| continued(&level, 0, Cell { x, y }).map(|cell| (cell.x, cell.y));
        assert_eq!([drawn(-3, 1), drawn(9, 4), drawn(1, 2)], [(0, 1), (4, 1), (1, 1)].map(Some));
        assert_eq!([drawn(-1, 0), drawn(2, 2)], [None; 2]);
    }
}
