//! Draws the backdrop of the menus outside a game, and the logo.

use macroquad::color::WHITE;

use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, parallax};

const LOOK: &str = "meadow";
const HERD_SPEED: f64 = 110.0;

/// The y of the logo's bottom edge, in screen pixels.
pub(crate) fn logo_bottom(canvas: &Canvas) -> i32 {
    let Viewport { height, zoom, .. } = canvas.window;
    canvas
        .atlas
        .frame("things", "logo", 0.0)
        .map_or(0, |logo| height / 12 + i32::from(logo[3]) * zoom)
}

pub(crate) fn draw_logo(canvas: &Canvas) {
    if let Some(logo) = canvas.atlas.frame("things", "logo", 0.0) {
        canvas.sprite_at_feet(
            logo,
            (canvas.window.width / 2, logo_bottom(canvas)),
            Flip::NONE,
            WHITE,
        );
    }
}

/// Draws a herd of players running over the meadow.
pub(crate) fn draw(canvas: &Canvas) {
    let (view, travelled) = (canvas.viewport, canvas.ambient_seconds() * HERD_SPEED);
    let (side, scrolled) = (16 * view.zoom, view.scale(travelled % 1e6));
    parallax::draw(canvas, LOOK, scrolled, 0);
    let ground = view.height - 2 * side;
    for left in (-(scrolled % side)..view.width).step_by(side as usize) {
        for (name, top) in [("ground:n", ground), ("ground", ground + side)] {
            if let Some(tile) = canvas.atlas.frame(LOOK, name, 0.0) {
                canvas.sprite(tile, left, top);
            }
        }
    }
    for runner in (0..7).rev() {
        let phase = f64::from(runner) * 2.4;
        let x = view.width / 2
            + view.scale(
                f64::from(3 - runner) * 30.0 + (canvas.ambient_seconds() * 0.9 + phase).sin() * 9.0,
            );
        // Each runner jumps once every few seconds.
        let hop = (canvas.ambient_seconds() * 0.31 + phase).fract() * 6.0;
        let (pose, height) = if hop < 1.0 {
            (if hop < 0.5 { "jump" } else { "fall" }, 130.0 * hop * (1.0 - hop))
        } else {
            ("run", 0.0)
        };
        if let Some(clip) = canvas.atlas.coloured("hero", runner as usize).get(pose) {
            canvas.sprite_at_feet(
                clip.frame(travelled + phase * 5.0),
                (x, ground - view.scale(height)),
                Flip::NONE,
                WHITE,
            );
        }
    }
}
