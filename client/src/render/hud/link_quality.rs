//! The signal bars beside a player's ping. Their number gives the quality, and so does their colour.

use macroquad::color::{Color, WHITE};

use crate::render::gfx::{ALARM, Canvas, GOLD};

/// The width of the bars and the gap before them, in font pixels.
pub(super) const WIDTH: i32 = 11;
const GREEN: Color = Color::from_rgba(0x8f, 0xe0, 0x7a, 255);

/// Returns from 1 bar to 3.
pub(super) fn bars(ping_ms: u32, is_unsteady: bool) -> i32 {
    match ping_ms {
        _ if is_unsteady => 1,
        ..100 => 3,
        100..200 => 2,
        _ => 1,
    }
}

/// Draws the bars in a line of text that ends at `right`.
pub(super) fn draw(canvas: &Canvas, bars: i32, (right, top): (i32, i32)) {
    let (zoom, colour) = (canvas.viewport.zoom, [ALARM, GOLD, GREEN][bars as usize - 1]);
    for bar in 1..=3 {
        let (left, height) = (right - (11 - 3 * bar) * zoom, (1 + 2 * bar) * zoom);
        let colour = if bar <= bars { colour } else { WHITE.with_alpha(0.2) };
        canvas.fill([left, top + 8 * zoom - height, 2 * zoom, height], colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slower_link_has_fewer_bars_and_an_unsteady_one_has_one_however_fast_it_is() {
        assert_eq!([20, 150, 250].map(|ping| bars(ping, false)), [3, 2, 1]);
        assert_eq!(bars(20, true), 1);
    }
}
