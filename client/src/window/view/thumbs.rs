//! Draws the controls of a touch screen, faintly, since the game goes on under them.

use macroquad::color::{Color, WHITE};

use super::canvas::{Canvas, Flip, GOLD, INK};
use super::text::{LINE, Pen};
use crate::window::gestures::Spot;
use crate::window::pads::{Button, Disc, TouchPad};

/// How much is left of a control that a player's figure is behind.
const FADED: f32 = 0.25;

/// `figures` are the places on screen of this window's players.
pub(in crate::window) fn draw(canvas: &Canvas, touch: &TouchPad, figures: &[Spot]) {
    let (window, (stick @ Disc { middle: (x, y), radius }, grip)) = (canvas.window, touch.stick());
    canvas.fill([0, window.height - canvas.floor, window.width, canvas.floor], INK);
    let opacity = |disc: Disc| {
        let covers = figures.iter().any(|&figure| disc.gap(figure) < 12 * window.zoom);
        if covers && canvas.floor == 0 { FADED } else { 1.0 }
    };
    let tint =
        |button| if touch.pad.holds(button) { GOLD.with_alpha(0.8) } else { WHITE.with_alpha(0.3) };
    let base = Disc { radius: radius * 3 / 2, ..stick };
    let solidity = opacity(base);
    fill(canvas, base, INK.with_alpha(0.25 * solidity));
    fill(canvas, stick, tint(Button::Other).with_alpha(0.3 * solidity));
    let (half, reach) = (5 * window.zoom, radius * 5 / 4);
    for (name, way, at) in [
        ("arrow", Button::Left, (x - reach, y)),
        ("arrow", Button::Right, (x + reach, y)),
        ("arrow-up", Button::Up, (x, y - reach)),
        ("arrow-up", Button::Down, (x, y + reach)),
    ] {
        let flip = Flip { sideways: way == Button::Left, upside_down: way == Button::Down };
        canvas.icon(name, (at.0 - half, at.1 - half), flip, tint(way).with_alpha(0.9));
    }
    let Spot(knob_x, knob_y) = grip.unwrap_or(Spot(x, y));
    let middle = (knob_x.clamp(x - radius, x + radius), knob_y.clamp(y - radius, y + radius));
    fill(canvas, Disc { middle, radius: radius / 2 }, WHITE.with_alpha(0.5 * solidity));
    for (disc, (letter, button)) in touch.buttons.into_iter().zip(TouchPad::BUTTONS) {
        let (tint, solidity) = (tint(button), opacity(disc));
        let pen = Pen { zoom: (disc.radius / 12).max(1), colour: WHITE.with_alpha(0.9 * solidity) };
        fill(canvas, disc, INK.with_alpha(0.25 * solidity));
        fill(canvas, disc, tint.with_alpha(tint.a * solidity));
        canvas.centred_text(letter, disc.middle.0, disc.middle.1 - (LINE - 2) * pen.zoom / 2, pen);
    }
}

/// In the art's own pixels.
fn fill(canvas: &Canvas, Disc { middle: (x, y), radius }: Disc, colour: Color) {
    let (step, rows) = (canvas.window.zoom, radius / canvas.window.zoom);
    for row in -rows..rows {
        let half = (4 * rows * rows - (2 * row + 1).pow(2)).isqrt() / 2 * step;
        canvas.fill([x - half, y + row * step, 2 * half, step], colour);
    }
}
