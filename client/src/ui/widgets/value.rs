//! The value that a row shows beside its label, and how it is drawn.

use macroquad::color::WHITE;
use unicode_segmentation::UnicodeSegmentation;

use super::cells::{self, Cell};
use crate::geometry::Area;
use crate::render::gfx::{Canvas, Flip, GOLD, INK, MUTED, TextStyle};

#[derive(Debug, PartialEq)]
pub(crate) enum Value {
    /// No value. The label is centred.
    None,
    Text(String),
    /// The columns of a table.
    Cells(Vec<Cell>),
    /// One of several options, shown between arrows.
    Choice(String),
    /// A player colour, shown as the hero's sprite.
    Colour(usize),
    /// A slider's value and its maximum.
    Slider(u8, u8),
    /// The text before and after the caret, and what to show when there is none.
    Field {
        before: String,
        after: String,
        hint: String,
    },
}

pub(super) fn draw_value(
    canvas: &Canvas,
    value: &Value,
    [left, top, width, height]: Area,
    style: TextStyle,
    has_focus: bool,
) {
    let (zoom, middle, text_top) = (style.zoom, left + width / 2, top + 3 * style.zoom);
    let arrows = if let Value::Choice(_) = value { 16 * zoom } else { 4 * zoom };
    let centred =
        |text: &str| canvas.fit(text, width - arrows, style).draw_centred(canvas, middle, text_top);
    if let Value::Choice(_) | Value::Colour(_) = value {
        canvas.text("<", left, text_top, style);
        canvas.right_text(">", left + width, text_top, style);
    }
    match value {
        Value::None => {}
        Value::Cells(row) => cells::draw(canvas, row, [left, top, width, height], style),
        Value::Text(text) | Value::Choice(text) => centred(text),
        Value::Colour(colour) => {
            if let Some(clip) = canvas.atlas.coloured("hero", *colour).get("idle") {
                let region @ [.., sprite_width, sprite_height] = clip.frames[0];
                let (sprite_width, sprite_height) =
                    (i32::from(sprite_width) * zoom, i32::from(sprite_height) * zoom);
                canvas.stretch(
                    region,
                    [
                        middle - sprite_width / 2,
                        top + height - sprite_height,
                        sprite_width,
                        sprite_height,
                    ],
                    Flip::NONE,
                    WHITE,
                );
            }
        }
        &Value::Slider(level, max) => {
            let pitch = width / i32::from(max);
            for step in 0..max {
                let colour = if step < level { style.colour } else { MUTED.with_alpha(0.25) };
                canvas.fill(
                    [
                        left + i32::from(step) * pitch,
                        top + 4 * zoom,
                        pitch - 2 * zoom,
                        height - 8 * zoom,
                    ],
                    colour,
                );
            }
        }
        Value::Field { before, after, hint } => {
            canvas.fill([left, top + 2 * zoom, width, height - 4 * zoom], INK);
            let (left, room, style) =
                (left + 2 * zoom, width - 5 * zoom, TextStyle { colour: WHITE, ..style });
            // A long text scrolls, so that the caret stays in sight.
            let tails = before.grapheme_indices(true).rev().map(|(index, _)| &before[index..]);
            let fits = |tail: &&str| canvas.text_width(tail, style) <= room - 10 * zoom;
            let shown = tails.take_while(fits).last().unwrap_or("");
            let line = canvas.ellipsize(&format!("{shown}{after}"), room, style);
            let caret = left + canvas.font.metrics.caret(&line, shown.len(), zoom);
            canvas.text(&line, left, text_top, style);
            if before.is_empty() && after.is_empty() {
                let style = TextStyle { colour: MUTED.with_alpha(0.5), ..style };
                canvas.fit(hint, room, style).draw(canvas, left + 2 * zoom, text_top);
            }
            if has_focus {
                canvas.fill([caret - zoom / 2, top + 3 * zoom, zoom, height - 6 * zoom], GOLD);
            }
        }
    }
}
