//! Draws a piece that is not part of the level: on a card, at a cursor, or waiting for the check.

use macroquad::color::Color;
use stompede_shared::build::{Form, Part, Piece, Role};
use stompede_shared::{Cell, Facing};

use crate::assets::look_of;
use crate::messages::tr;
use crate::render::gfx::Flip;
use crate::render::world::PaneContext;

pub(super) fn name(pane: &PaneContext, piece: Piece) -> String {
    tr!(pane.messages, "build-piece", piece = piece.name())
}

/// Draws a form by its top left corner, with `side` screen pixels to a cell.
pub(super) fn draw(
    pane: &PaneContext,
    (piece, form): (Piece, &Form),
    (left, top): (i32, i32),
    side: i32,
    tint: Color,
) {
    let (canvas, seconds) = (pane.canvas(), pane.scene.seconds);
    let thing = |name: &str| canvas.atlas.frame("things", name, seconds);
    if let Some(sprite) = thing("remover").filter(|_| piece.role() == Role::Remover) {
        canvas.stretch(sprite, [left, top, side, side], Flip::NONE, tint);
    }
    for (cell, part) in form.parts(Cell::default()) {
        let (x, y) = (left + cell.x * side, top + cell.y * side);
        match part {
            Part::Tile(_, style) => {
                let look = look_of(pane.scene.level);
                if let Some(sprite) = canvas.atlas.frame(look, style, seconds) {
                    canvas.stretch(sprite, [x, y, side, side], Flip::NONE, tint);
                }
            }
            Part::Entity(kind) => {
                let walking =
                    || canvas.atlas.frame("things", &format!("{}-walk", kind.name()), 0.0);
                let Some(sprite) = thing(kind.name()).or_else(walking) else { continue };
                let [width, height] = [sprite[2], sprite[3]].map(|it| i32::from(it) * side / 16);
                // A lift hangs from the top of its cells, and everything else stands on their floor.
                let (columns, _) = form.size();
                let y = if columns > 1 { y } else { y + side - height };
                let flip = Flip::horizontal_if(form.facing == Facing::Left);
                let area = [x + (columns * side - width) / 2, y, width, height];
                canvas.stretch(sprite, area, flip, tint);
            }
        }
    }
}
