//! Draws the touch controls, translucent so that the game shows through.

use macroquad::color::{Color, WHITE};

use crate::geometry::{Area, ScreenPoint, overlap};
use crate::input::{Button, Circle, TouchControls, TouchScreen};
use crate::messages::{Messages, tr};
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, GOLD, INK, LINE_HEIGHT, Occupant, TextStyle};

/// The opacity of a control that covers a local player or a board.
const FADED_OPACITY: f32 = 0.25;

/// Where a click opens the menu. On a touch screen the whole corner counts as the button.
pub(crate) fn menu_corner(window: Viewport, is_touch: bool) -> Area {
    let [left, top, side, _] = super::pause_button(window);
    let slop = if is_touch { 2 * side } else { 0 };
    [left - slop, 0, window.width - left + slop, top + side + slop]
}

/// What the controls are laid out on, in this window.
pub(crate) fn screen(window: Viewport, dpi_scale: f32) -> TouchScreen {
    let corner = menu_corner(window, true);
    TouchScreen { window: (window.width, window.height), dpi_scale, corner }
}

/// `figures` are the screen positions of the local players.
pub(crate) fn draw(
    canvas: &Canvas,
    touch: &TouchControls,
    figures: &[ScreenPoint],
    messages: &Messages,
) {
    let (window, (stick @ Circle { middle: (x, y), radius }, grip)) =
        (canvas.window, touch.stick());
    let boards = canvas.clear_areas();
    for area in touch.areas() {
        canvas.occupy(area, Occupant::TouchControl);
    }
    if let Some([left, top, width, _]) = touch.highlighted.map(|index| touch.areas()[index]) {
        let middle = (left + width / 2, top + width / 2);
        fill(canvas, Circle { middle, radius: width / 2 + 2 * window.zoom }, GOLD.with_alpha(0.5));
    }
    draw_phrase_button(canvas, touch.phrase_button());
    let opacity = |circle: Circle| {
        let covers = figures.iter().any(|&figure| circle.distance(figure) < 12 * window.zoom)
            || boards.iter().any(|&board| overlap(board, circle.bounds()).is_some());
        let is_in_strip =
            canvas.bottom_inset > 0 && circle.middle.1 > window.height - canvas.bottom_inset;
        if covers && !is_in_strip { FADED_OPACITY } else { 1.0 }
    };
    let tint =
        |button| if touch.pad.holds(button) { GOLD.with_alpha(0.8) } else { WHITE.with_alpha(0.3) };
    let base = Circle { radius: radius * 3 / 2, ..stick };
    let alpha = opacity(base);
    fill(canvas, base, INK.with_alpha(0.25 * alpha));
    fill(canvas, stick, tint(Button::West).with_alpha(0.3 * alpha));
    let (half, reach) = (5 * window.zoom, radius * 5 / 4);
    for (name, direction, at) in [
        ("arrow", Button::Left, (x - reach, y)),
        ("arrow", Button::Right, (x + reach, y)),
        ("arrow-up", Button::Up, (x, y - reach)),
        ("arrow-up", Button::Down, (x, y + reach)),
    ] {
        let flip =
            Flip { horizontal: direction == Button::Left, vertical: direction == Button::Down };
        canvas.icon(
            name,
            (at.0 - half, at.1 - half),
            flip,
            tint(direction).with_alpha(0.9 * alpha.sqrt()),
        );
    }
    let ScreenPoint(knob_x, knob_y) = grip.unwrap_or(ScreenPoint(x, y));
    let middle = (knob_x.clamp(x - radius, x + radius), knob_y.clamp(y - radius, y + radius));
    fill(canvas, Circle { middle, radius: radius / 2 }, WHITE.with_alpha(0.5 * alpha));
    for (circle, (control, button)) in touch.buttons().into_iter().zip(TouchControls::BUTTONS) {
        let (tint, alpha) = (tint(button), opacity(circle));
        let style =
            TextStyle { zoom: (circle.radius / 12).max(1), colour: WHITE.with_alpha(0.9 * alpha) };
        fill(canvas, circle, INK.with_alpha(0.25 * alpha));
        fill(canvas, circle, tint.with_alpha(tint.a * alpha));
        canvas.centred_text(
            &tr!(messages, "prompt-touch", control = control),
            circle.middle.0,
            circle.middle.1 - (LINE_HEIGHT - 2) * style.zoom / 2,
            style,
        );
    }
}

/// Draws a speech bubble with three dots.
fn draw_phrase_button(canvas: &Canvas, button @ Circle { middle: (x, y), radius }: Circle) {
    fill(canvas, button, INK.with_alpha(0.25));
    fill(canvas, button, WHITE.with_alpha(0.3));
    let unit = (radius / 9).max(1);
    let scaled = |[left, top, width, height]: [i32; 4]| {
        [x + left * unit, y + top * unit, width * unit, height * unit]
    };
    for part in [[-5, -4, 10, 7], [-6, -3, 12, 5], [-3, 3, 3, 1], [-3, 4, 1, 1]] {
        canvas.fill(scaled(part), WHITE);
    }
    for left in [-4, -1, 2] {
        canvas.fill(scaled([left, -1, 2, 2]), INK);
    }
}

/// Fills a circle with pixels of the art's size.
fn fill(canvas: &Canvas, Circle { middle: (x, y), radius }: Circle, colour: Color) {
    let (step, rows) = (canvas.window.zoom, radius / canvas.window.zoom);
    for row in -rows..rows {
        let half = (4 * rows * rows - (2 * row + 1).pow(2)).isqrt() / 2 * step;
        canvas.fill([x - half, y + row * step, 2 * half, step], colour);
    }
}
