//! A level's best times, in two columns under the table of players.

use macroquad::color::WHITE;
use stompede_shared::protocol::Record;

use super::clock;
use crate::messages::Messages;
use crate::render::gfx::{Canvas, GOLD, LINE_HEIGHT, MUTED, small_zoom};

/// The height of the table, in screen pixels.
pub(super) fn height(zoom: i32, records: &[Record]) -> i32 {
    let rows = if records.is_empty() { 0 } else { 1 + records.len().div_ceil(2) as i32 };
    rows * LINE_HEIGHT * small_zoom(zoom) + rows.min(1) * 5 * zoom
}

/// Draws the table. Records that were set in this round are gold.
pub(super) fn draw(
    canvas: &Canvas,
    messages: &Messages,
    records: &[Record],
    [left, top, width]: [i32; 3],
) {
    let (style, rows) = (canvas.small_style(MUTED), records.len().div_ceil(2));
    let (pitch, gap) = (LINE_HEIGHT * style.zoom, 14 * style.zoom);
    let (column, top) = ((width - gap) / 2, top + 5 * canvas.viewport.zoom);
    if !records.is_empty() {
        canvas.centred_text(&messages.get("scores-best-times"), left + width / 2, top, style);
    }
    for (index, record) in records.iter().enumerate() {
        let left = left
            + if records.len() == 1 {
                (width - column) / 2
            } else {
                (index / rows) as i32 * (column + gap)
            };
        let top = top + (1 + index % rows) as i32 * pitch;
        let style = canvas.small_style(if record.is_new { GOLD } else { WHITE });
        let time = clock::format_exact(record.time);
        let name_width = column - gap - 6 * style.zoom - canvas.text_width(&time, style);
        canvas.right_text(&(index + 1).to_string(), left + gap - 2 * style.zoom, top, style);
        canvas.text(
            &canvas.ellipsize_name(&record.name, name_width, style),
            left + gap + 2 * style.zoom,
            top,
            style,
        );
        canvas.right_text(&time, left + column, top, style);
    }
}
