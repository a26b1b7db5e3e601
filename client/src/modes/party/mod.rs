//! Presents what comes between rounds: the lobby, the vote on the next level, and the podium.

mod ballots;
mod lobby;
mod podium;
mod standings;
#[cfg(test)]
mod tests;
mod vote;

pub(super) use lobby::Lobby;
pub(super) use podium::{Podium, next_text};
pub(super) use vote::Vote;

use macroquad::color::WHITE;

use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, GOLD, LINE_HEIGHT};
use crate::render::hud::MARGIN;
use crate::render::pictures::{heading_lines, wrap_heading};

/// The level pixels above a platform that its player, their hat and their marker take.
const HEADROOM: f64 = 34.0;
/// The font pixels on each side of the heading, which keep it off the pause button.
const HEADING_INSET: i32 = 18;

/// The part of the pane between the heading and the name tags of players who stand at `platform_top`,
/// in screen pixels. `level_view` is the pane at the level's zoom.
fn free_area(view: Viewport, level_view: Viewport, platform_top: i32) -> Area {
    let top = (MARGIN + 2 * heading_lines(view) * LINE_HEIGHT + 2) * view.zoom;
    let bottom = platform_top - level_view.scale(HEADROOM) - LINE_HEIGHT * level_view.small_zoom();
    [2 * view.zoom, top, view.width - 4 * view.zoom, (bottom - top).max(0)]
}

pub(super) fn draw_heading(canvas: &Canvas, heading: &str, subheading: &str) {
    let (view, mut top) = (canvas.viewport, MARGIN * canvas.viewport.zoom);
    for (text, colour, inset) in [(heading, GOLD, HEADING_INSET), (subheading, WHITE, 2)] {
        let (style, width) = (canvas.style(colour), view.width - 2 * inset * view.zoom);
        for line in wrap_heading(canvas, text, width, style) {
            let (width, height) = (line.width, LINE_HEIGHT * view.zoom);
            canvas.keep_clear([(view.width - width) / 2, top, width, height]);
            line.draw_centred(canvas, view.width / 2, top);
            top += height;
        }
    }
}
