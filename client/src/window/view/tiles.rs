//! A level's tile layers.

use std::collections::BTreeSet;

use macroquad::texture::Image;
use stompede_shared::level::{Behavior, OwnSheet, Tile};
use stompede_shared::{Cell, Level};

use super::Shot;
use super::canvas::Canvas;
use crate::assets::{Region, Tileset, look_of};
use crate::{Art, Scene};

/// One level's tiles as play has left them.
#[derive(Default)]
pub(super) struct Tiles {
    pub(super) look: &'static str,
    tiles: Vec<Tile>,
    pub(super) tileset: Tileset,
    own_sheets: Vec<OwnSheet>,
}

impl Tiles {
    /// Its pictures take the place of the last level's in the canvas's texture.
    pub(super) fn new(level: &Level, art: &Art, canvas: &Canvas) -> Tiles {
        let (tileset, image) = Tileset::new(level, art);
        let [left, top, width, height] = canvas.tile_room;
        let image = Image { bytes: image.into_raw(), width, height };
        canvas.texture.update_part(&image, left.into(), top.into(), width.into(), height.into());
        let (tiles, own_sheets) = (level.tiles().into(), level.own_sheets().into());
        Tiles { look: look_of(level), tiles, tileset, own_sheets }
    }

    pub(super) fn is_for(&self, level: &Level) -> bool {
        self.look == look_of(level)
            && self.tiles == level.tiles()
            && self.own_sheets == level.own_sheets()
    }

    /// Draws the layers behind the entities or those in front.
    pub(super) fn draw(&self, shot: &Shot, foreground: bool) {
        let level = shot.scene.level;
        for layer in
            (0..level.layer_count()).filter(|&layer| level.is_foreground(layer) == foreground)
        {
            for (cell, corner) in shot.lens.cells() {
                self.draw_cell(shot, layer, cell, corner);
            }
        }
    }

    /// Draws the solid tiles around these places once more, over what is inside pipes.
    pub(super) fn cover(&self, shot: &Shot, middles: &BTreeSet<Cell>) {
        let level = shot.scene.level;
        let around =
            |&middle: &Cell| (-2..=2).flat_map(move |y| (-2..=2).map(move |x| middle.offset(x, y)));
        let cells = BTreeSet::from_iter(middles.iter().flat_map(around));
        for cell in cells.into_iter().filter(|&cell| level.behavior(cell).is_solid()) {
            let corner = shot.lens.at(cell.corner().x.pixels(), cell.corner().y.pixels());
            (0..level.layer_count()).for_each(|layer| self.draw_cell(shot, layer, cell, corner));
        }
    }

    /// Coins and prize blocks are drawn as the viewer has left them.
    fn draw_cell(&self, shot: &Shot, layer: usize, cell: Cell, (left, top): (i32, i32)) {
        let Shot { scene: Scene { level, world, seconds, .. }, lens, .. } = shot;
        let Some((&Tile { behavior, .. }, region)) = self.tileset.at(level, layer, cell, *seconds)
        else {
            return;
        };
        let is_taken = || shot.viewer.is_some_and(|seat| world.has_taken(seat, cell));

        let used = match behavior {
            Behavior::Coin if is_taken() => return,
            Behavior::Brick if world.is_broken(cell) || world.flame_in(cell).is_some() => return,
            _ if behavior.is_solid() && level.behavior(cell).is_prize() && is_taken() => {
                self.tileset.prop("chance-used", 0.0)
            }
            _ => None,
        };
        let hop = if behavior.is_solid() { shot.jolts.hop_of(cell) } else { 0.0 };
        self.draw_picture(
            lens.canvas,
            used.unwrap_or(region),
            (left, top - lens.canvas.viewport.scale(hop)),
        );
    }

    /// Draws one of the tileset's pictures, by its top left corner.
    pub(super) fn draw_picture(
        &self,
        canvas: &Canvas,
        [x, y, width, height]: Region,
        (left, top): (i32, i32),
    ) {
        canvas.sprite([canvas.tile_room[0] + x, canvas.tile_room[1] + y, width, height], left, top);
    }
}
