//! Confetti for a winner. Each piece's path is a function of the time, so there is no state.

use super::PaneContext;
use crate::render::gfx::Flip;

const PIECES: u32 = 70;

pub(crate) fn draw(PaneContext { scene, camera, .. }: &PaneContext) {
    let (canvas, view) = (camera.canvas, camera.canvas.viewport);
    if canvas.reduced_motion {
        return;
    }
    for piece in 0..PIECES {
        let mut rng = fastrand::Rng::with_seed(piece.into());
        let (phase, speed) = (rng.f64(), 0.12 + 0.1 * rng.f64());
        let sway = view.scale(6.0 * (scene.seconds * 3.0 + phase * 9.0).sin());
        let y = (phase + scene.seconds * speed).fract() * f64::from(view.height);
        if let Some(region) = canvas.atlas.frame("blasts", "confetti", scene.seconds + phase) {
            let position = (rng.i32(0..=view.width) + sway, y as i32);
            canvas.sprite_at_feet(
                region,
                position,
                Flip::NONE,
                canvas.player_colour(piece as usize),
            );
        }
    }
}
