//! A level's best times, in two columns under the table of players.

use macroquad::color::WHITE;
use stompede_shared::protocol::Record;

use super::canvas::{Canvas, GOLD, MUTED};
use super::text::LINE;
use super::words;

/// In screen pixels.
pub(super) fn height(canvas: &Canvas, records: &[Record]) -> i32 {
    let rows = if records.is_empty() { 0 } else { 1 + records.len().div_ceil(2) as i32 };
    rows * LINE * canvas.small_pen(WHITE).zoom + rows.min(1) * 5 * canvas.viewport.zoom
}

/// Those of this round are gold.
pub(super) fn draw(canvas: &Canvas, records: &[Record], [left, top, width]: [i32; 3]) {
    let (pen, rows) = (canvas.small_pen(MUTED), records.len().div_ceil(2));
    let (pitch, gap) = (LINE * pen.zoom, 14 * pen.zoom);
    let (column, top) = ((width - gap) / 2, top + 5 * canvas.viewport.zoom);
    if !records.is_empty() {
        canvas.centred_text("Best times", left + width / 2, top, pen);
    }
    for (index, record) in records.iter().enumerate() {
        let left = left
            + if records.len() == 1 {
                (width - column) / 2
            } else {
                (index / rows) as i32 * (column + gap)
            };
        let top = top + (1 + index % rows) as i32 * pitch;
        let pen = canvas.small_pen(if record.is_new { GOLD } else { WHITE });
        let time = words::exact_time(record.time);
        let room = column - gap - 6 * pen.zoom - canvas.text_width(&time, pen);
        canvas.right_text(&(index + 1).to_string(), left + gap - 2 * pen.zoom, top, pen);
        canvas.text(
            &canvas.fitted_name(&record.name, room, pen),
            left + gap + 2 * pen.zoom,
            top,
            pen,
        );
        canvas.right_text(&time, left + column, top, pen);
    }
}
