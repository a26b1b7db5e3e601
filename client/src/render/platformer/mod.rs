//! Draws a platform level, from the side.

mod attachments;
mod attacks;
mod bosses;
mod devices;
mod figures;
mod ghosts;
pub(crate) mod herd;
mod landmarks;
mod objectives;
mod players;
pub(crate) mod title_backdrop;

pub(crate) use ghosts::{ShownGhost, ghosts};
pub(crate) use objectives::carried_height;
pub(crate) use players::is_airborne;

use super::gfx::{Outline, parallax};
use super::world::{Layers, PaneContext, Particles, Tiles};

/// Draws everything behind the figures.
pub(crate) fn draw_background(pane: &PaneContext, tiles: &Tiles) {
    let PaneContext { scene, camera, .. } = pane;
    let offset = (camera.origin.0, camera.height_above_floor(scene.level));
    let height = camera.canvas.viewport.scale(f64::from(scene.level.height()) * 16.0);
    parallax::draw_behind_level(camera.canvas, tiles.look, offset, height);
    tiles.draw_behind_covers(pane);
    tiles.draw(pane, Layers::Background);
    landmarks::draw(pane);
}

/// Draws the figures, and everything in front of them.
pub(crate) fn draw_foreground(pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
    let canvas = pane.canvas();
    attachments::draw(pane);
    canvas.outlined(Outline::Ground, || devices::draw(pane));
    objectives::draw_bases(pane);
    attacks::draw_pound_warnings(pane);
    bosses::draw_marks(pane);
    figures::draw(pane, tiles, particles);
    canvas.outlined(Outline::Item, || objectives::draw(pane));
    tiles.draw(pane, Layers::Foreground);
    tiles.draw_covers(pane);
    herd::draw(pane);
    players::draw_airborne(pane);
    canvas.outlined(Outline::Danger, || attacks::draw_threats(pane));
}
