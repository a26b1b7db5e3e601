//! Draws the on-screen keyboard with which a pad types.

use macroquad::color::WHITE;

use super::canvas::{Area, Canvas, GOLD, INK, MUTED};
use super::text::Pen;
use crate::window::speller::{HELP, ROWS, Speller};

/// Draws it beside a field's row: below it if there is the room, and else above.
pub(in crate::window) fn draw(
    canvas: &Canvas,
    picked: Speller,
    [_, row_top, _, row_height]: Area,
    zoom: i32,
) {
    let (side, pen) = (13 * zoom, Pen { zoom, colour: WHITE });
    let (width, height) = (ROWS[0].len() as i32 * side, (ROWS.len() as i32 + 1) * side);
    let fits_below = row_top + row_height + height + 4 * zoom <= canvas.viewport.height;
    let top =
        if fits_below { row_top + row_height + 2 * zoom } else { row_top - height - 2 * zoom };
    let left = (canvas.viewport.width - width) / 2;
    let plate = [left - 2 * zoom, top - 2 * zoom, width + 4 * zoom, height + 4 * zoom];
    canvas.fill(plate, INK);
    canvas.outline(plate, zoom, MUTED);
    for (row, characters) in ROWS.iter().enumerate() {
        for (column, character) in characters.chars().enumerate() {
            let (x, y) = (left + column as i32 * side, top + row as i32 * side);
            if (row, column) == (picked.row, picked.column) {
                canvas.outline([x, y, side, side], zoom, GOLD);
            }
            canvas.centred_text(&character.to_string(), x + side / 2, y + zoom, pen);
        }
    }
    canvas.centred_text(
        HELP,
        left + width / 2,
        top + height - side + zoom,
        Pen { colour: MUTED, ..pen },
    );
}
