//! A level's best times, under the table of players. They are in two columns, unless the view is narrow.

use macroquad::color::WHITE;
use stompede_shared::protocol::Record;

use super::clock;
use crate::messages::Messages;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, GOLD, LINE_HEIGHT, MUTED};

fn row_count(view: Viewport, records: &[Record]) -> usize {
    if view.is_narrow() { records.len() } else { records.len().div_ceil(2) }
}

/// The height of the table, in screen pixels.
pub(super) fn height(view: Viewport, records: &[Record]) -> i32 {
    let rows = if records.is_empty() { 0 } else { 1 + row_count(view, records) as i32 };
    rows * LINE_HEIGHT * view.small_zoom() + rows.min(1) * 5 * view.zoom
}

/// Draws the table. Records that were set in this round are gold.
pub(super) fn draw(
    canvas: &Canvas,
    messages: &Messages,
    records: &[Record],
    [left, top, width]: [i32; 3],
) {
    let (style, rows) = (canvas.small_style(MUTED), row_count(canvas.viewport, records));
    let (pitch, gap) = (LINE_HEIGHT * style.zoom, 14 * style.zoom);
    let column = if canvas.viewport.is_narrow() { width } else { (width - gap) / 2 };
    let top = top + 5 * canvas.viewport.zoom;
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
