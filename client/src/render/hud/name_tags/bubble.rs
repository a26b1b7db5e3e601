//! Draws a quick phrase or an emote in a bubble over its player.

use macroquad::color::WHITE;
use stompede_shared::protocol::Phrase;

use super::layout::{Anchor, Occupied};
use crate::render::gfx::{Flip, INK, LINE_HEIGHT};
use crate::render::world::PaneContext;

// In font pixels.
const PADDING: i32 = 3;
const TAIL: i32 = 3;

/// A bubble that finds no room goes right over its player, whatever is there.
pub(super) fn draw(pane: &PaneContext, phrase: Phrase, above: (i32, i32), occupied: &mut Occupied) {
    let (canvas, style) = (pane.canvas(), pane.canvas().small_style(WHITE));
    let (zoom, text) = (style.zoom, pane.messages.get(&phrase.code()));
    let emote = canvas.atlas.frame("things", &format!("emote-{}", phrase.name()), 0.0);
    let [width, height] = match emote {
        Some([.., width, height]) => [width, height].map(|side| i32::from(side) * zoom),
        None => [canvas.text_width(&text, style), (LINE_HEIGHT - 2) * zoom],
    };
    let [outer_width, outer_height] = [width, height].map(|side| side + 2 * PADDING * zoom);
    let anchor = Anchor { above, below: None };
    let size = [outer_width, outer_height + TAIL * zoom];
    let area @ [left, top, ..] =
        occupied.place(anchor, size, canvas.viewport).unwrap_or_else(|| {
            let left = (above.0 - outer_width / 2).min(canvas.viewport.width - outer_width).max(0);
            let area = [left, above.1 - size[1], size[0], size[1]];
            occupied.add(area);
            area
        });

    // Two crossed rectangles make a box with clipped corners: first the rim, and then the inside.
    for (inset, colour) in [(0, WHITE), (zoom, INK)] {
        for (x, y) in [(inset + zoom, inset), (inset, inset + zoom)] {
            canvas.fill([left + x, top + y, outer_width - 2 * x, outer_height - 2 * y], colour);
        }
    }
    for row in 0..TAIL {
        let width = (2 * (TAIL - row) - 1) * zoom;
        canvas.fill([above.0 - width / 2, top + outer_height + row * zoom, width, zoom], WHITE);
    }
    for part in occupied.leader(anchor, area, zoom) {
        canvas.fill(part, WHITE);
    }
    let (left, top) = (left + PADDING * zoom, top + PADDING * zoom);
    match emote {
        Some(emote) => canvas.stretch(emote, [left, top, width, height], Flip::NONE, WHITE),
        None => canvas.text(&text, left, top, style),
    }
}
