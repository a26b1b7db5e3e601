//! Draws a level's tile layers.

use std::collections::BTreeSet;
use std::rc::Rc;

use macroquad::texture::Image;
use stompede_shared::level::{OwnSheet, Tile};
use stompede_shared::{Cell, Level};

use super::PaneContext;
use crate::assets::{Art, Region, Tileset, look_of};
use crate::render::gfx::Canvas;
use crate::session::Scene;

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

    /// Draws the layers behind the entities or those in front.
    pub(crate) fn draw(&self, pane: &PaneContext, foreground: bool) {
        let level = pane.scene.level;
        for layer in
            (0..level.layer_count()).filter(|&layer| level.is_foreground(layer) == foreground)
        {
            for (cell, corner) in pane.camera.cells() {
                self.draw_cell(pane, layer, cell, corner);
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
                self.draw_cell(pane, layer, cell, corner);
            }
        }
    }

    /// Draws one cell of a layer. Whether a coin or a prize is taken depends on the followed
    /// player.
    fn draw_cell(&self, pane: &PaneContext, layer: usize, cell: Cell, (left, top): (i32, i32)) {
        let PaneContext { scene: Scene { level, world, seconds, .. }, camera, .. } = pane;
        let Some((&Tile { behavior, .. }, region)) = self.tileset.at(level, layer, cell, *seconds)
        else {
            return;
        };
        let is_taken = || pane.followed.is_some_and(|seat| world.has_taken(seat, cell));

        let is_destroyed = || world.is_broken(cell) || world.flame_in(cell).is_some();
        if (behavior.is_coin() && is_taken()) || (behavior.is_breakable() && is_destroyed()) {
            return;
        }
        let is_used = behavior.is_solid() && level.behavior(cell).is_prize() && is_taken();
        let used = if is_used { self.tileset.prop("chance-used", 0.0) } else { None };
        let bump = if behavior.is_solid() { pane.deformations.bump_height(cell) } else { 0.0 };
        self.draw_tile(
            camera.canvas,
            used.unwrap_or(region),
            (left, top - camera.canvas.viewport.scale(bump)),
        );
    }

    /// Draws one of the tileset's sprites by its top left corner.
    pub(crate) fn draw_tile(
        &self,
        canvas: &Canvas,
        [x, y, width, height]: Region,
        (left, top): (i32, i32),
    ) {
        canvas.sprite(
            [canvas.tile_region[0] + x, canvas.tile_region[1] + y, width, height],
            left,
            top,
        );
    }
}
