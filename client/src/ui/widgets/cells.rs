//! The columns of a row in a table, each with an icon and text.

use macroquad::color::WHITE;

use crate::geometry::Area;
use crate::render::gfx::{Canvas, Flip, TextStyle};

/// In font pixels.
const ICON_WIDTH: i32 = 14;
const GAP: i32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cell {
    /// A name in the `things` sheet.
    pub(crate) icon: Option<String>,
    pub(crate) text: String,
    /// In font pixels. The first cell has whatever the others leave.
    width: i32,
}

impl Cell {
    pub(crate) fn new(text: String, width: i32) -> Cell {
        Cell { icon: None, text, width }
    }

    pub(crate) fn with_icon(self, icon: Option<impl Into<String>>) -> Cell {
        Cell { icon: icon.map(Into::into), ..self }
    }
}

/// The first cell's text is on its left, and that of the others on their right.
pub(super) fn draw(canvas: &Canvas, cells: &[Cell], area: Area, style: TextStyle) {
    let ([left, top, width, height], zoom) = (area, style.zoom);
    let mut right = left + width;
    for (index, Cell { icon, text, width }) in cells.iter().enumerate().rev() {
        let mut start = if index == 0 { left + GAP * zoom } else { right - width * zoom };
        let end = std::mem::replace(&mut right, start - GAP * zoom);
        if let Some(sprite) = icon.as_ref().and_then(|it| canvas.atlas.frame("things", it, 0.0)) {
            let [wide, high] = [sprite[2], sprite[3]].map(|side| i32::from(side) * zoom);
            let corner = [start + (ICON_WIDTH * zoom - wide) / 2, top + (height - high) / 2];
            canvas.stretch(sprite, [corner[0], corner[1], wide, high], Flip::NONE, WHITE);
            start += ICON_WIDTH * zoom;
        }
        match index {
            0 => canvas.fit(text, end - start, style).draw(canvas, start, top + 3 * zoom),
            _ => canvas.right_text(text, end, top + 3 * zoom, style),
        }
    }
}
