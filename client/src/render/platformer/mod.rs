//! Draws a platform level, from the side.

mod figures;
mod landmarks;
pub(crate) mod title_backdrop;

use super::gfx::parallax;
use super::world::{PaneContext, Particles, Tiles};

/// Draws everything behind the figures.
pub(crate) fn draw_background(pane: &PaneContext, tiles: &Tiles) {
    let PaneContext { scene, camera, .. } = pane;
    parallax::draw(
        camera.canvas,
        tiles.look,
        camera.origin.0,
        camera.height_above_floor(scene.level),
    );
    tiles.draw(pane, false);
    landmarks::draw(pane);
}

/// Draws the figures, and everything in front of them.
pub(crate) fn draw_foreground(pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
    figures::draw(pane, tiles, particles);
    tiles.draw(pane, true);
    pane.camera.fill_side_margins(pane.scene.level);
}
