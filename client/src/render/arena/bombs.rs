//! Draws bombs: on the ground, and in flight with a mark on the cell where they will land.

use macroquad::color::WHITE;
use stompede_shared::Cell;

use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::world::PaneContext;

/// A bomb flashes for the last this many ticks of its fuse.
const HOT_FUSE_TICKS: u32 = 30;
/// The height of a throw at its top, in pixels.
const THROW_HEIGHT: f64 = 22.0;
/// The remote light is this many pixels above the bomb's foot.
const LIGHT_HEIGHT: f64 = 11.0;

pub(super) fn draw(pane: &PaneContext, figure: &Figure) {
    let PaneContext { scene, camera, .. } = pane;
    let (canvas, atlas, entity) = (camera.canvas, &camera.canvas.atlas, figure.entity());
    let Some(fuse) = entity.fuse() else { return };
    let colour = pane.thrower_of(entity).map_or(0, |seat| seat.colour());
    let (mut x, mut y) = figure.feet();
    if let Some((origin, progress)) = entity.flight() {
        let (right, down) = flight_offset(origin, entity.cell(), progress);
        (x, y) = (x + right, y + down);
        if let Some(aim) = atlas.frame("blasts", "aim", 0.0) {
            let area = camera.area(entity.cell().bounds());
            canvas.stretch(aim, area, Flip::NONE, canvas.player_colour(colour));
        }
    }
    let seconds = if canvas.reduced_motion { 0.0 } else { scene.seconds };
    let name = if fuse <= HOT_FUSE_TICKS { "bomb-hot" } else { "bomb" };
    if let Some(clip) = atlas.coloured("bomber", colour).get(name) {
        // A remote bomb lies still until it is set off.
        let frame = clip.frame(if entity.is_remote_bomb() { 0.0 } else { seconds });
        canvas.sprite_at_feet(frame, camera.to_screen(x, y), Flip::NONE, WHITE);
    }
    if let Some(light) = atlas.frame("blasts", "remote-light", seconds)
        && entity.is_remote_bomb()
    {
        canvas.sprite_at_feet(light, camera.to_screen(x, y - LIGHT_HEIGHT), Flip::NONE, WHITE);
    }
}

/// How far a thrown bomb is drawn from the cell where it lands, in pixels.
fn flight_offset(origin: Cell, target: Cell, progress: f64) -> (f64, f64) {
    let (from, to, left) = (origin.corner(), target.corner(), 1.0 - progress);
    let height = 4.0 * THROW_HEIGHT * progress * left;
    ((from.x.pixels() - to.x.pixels()) * left, (from.y.pixels() - to.y.pixels()) * left - height)
}
