//! Draws a menu: a plate with a heading, lines of text, and rows to choose from.

use std::ops::Range;

use macroquad::color::{Color, WHITE};

use super::canvas::{Area, Canvas, Flip, GOLD, INK, MUTED};
use super::text::{LINE, Pen};

const ROW: i32 = 15;
const PADDING: i32 = 8;
/// A menu is drawn smaller until this many rows fit, and the rest scroll.
const MIN_ROWS_IN_VIEW: i32 = 12;
/// The share of a row, in hundredths, that is left of its value.
const LABEL_SHARE: i32 = 40;

/// What a row shows beside its label.
pub(in crate::window) enum Value {
    /// Nothing, and the label is centred.
    None,
    Text(String),
    /// One of several, between arrows.
    Choice(String),
    /// A player's colour, or none.
    Colour(Option<usize>),
    /// So many notches of so many.
    Level(u8, u8),
    /// The text before and after the caret, and what to show when there is none.
    Field {
        before: String,
        after: String,
        hint: String,
    },
}

pub(in crate::window) struct Panel<'a> {
    pub(in crate::window) heading: &'a str,
    pub(in crate::window) notes: &'a [(String, Color)],
    /// In font pixels.
    pub(in crate::window) width: i32,
    /// The part of the screen above this is not its to use.
    pub(in crate::window) below: i32,
}

/// Where a panel's parts go on this screen.
pub(in crate::window) struct Layout {
    pub(in crate::window) zoom: i32,
    plate: Area,
    lines: Vec<(String, Color)>,
    pub(in crate::window) rows: Vec<Area>,
}

/// The part of a row that holds its value.
pub(in crate::window) fn value_area([left, top, width, height]: Area) -> Area {
    let label = width * LABEL_SHARE / 100;
    [left + label, top, width - label - height / 4, height]
}

impl Panel<'_> {
    /// It takes the art's zoom, or the largest below that at which enough rows fit. The layout has
    /// fewer than `rows` if they have to scroll, but always one more than the `pinned` ones.
    pub(in crate::window) fn lay_out(&self, canvas: &Canvas, rows: usize, pinned: usize) -> Layout {
        let (view, rows) = (canvas.viewport, rows as i32);
        let at = |zoom: i32| {
            let (padding, pen) = (PADDING * zoom, Pen { zoom, colour: WHITE });
            let width = (self.width * zoom).min(view.width - 3 * padding);
            let heading = (!self.heading.is_empty()).then(|| (self.heading.to_string(), GOLD));
            let wrapped = |(text, colour): (String, Color)| {
                canvas.wrap(&text, width, pen).into_iter().map(move |line| (line, colour))
            };
            let lines: Vec<_> =
                heading.into_iter().chain(self.notes.iter().cloned()).flat_map(wrapped).collect();
            let text_height =
                (lines.len() as i32 * (LINE + 1) + if lines.is_empty() { 0 } else { 4 }) * zoom;
            let room = view.height - self.below - text_height - 2 * padding;
            let min_pitch = (ROW * zoom).max(canvas.fingertip * 2 / 3);
            let pitch = canvas.fingertip.min(room / rows.max(1)).max(min_pitch);
            let shown = (room / pitch).max(pinned as i32 + 1).min(rows);
            let height = text_height + shown * pitch + 2 * padding;
            let (left, top) = (
                (view.width - width) / 2,
                self.below + (view.height - self.below - height).max(0) / 3,
            );
            let row = |row| [left, top + padding + text_height + row * pitch, width, pitch];
            let plate = [left - padding, top, width + 2 * padding, height];
            let fits = rows.min(MIN_ROWS_IN_VIEW) * ROW * zoom <= room;
            (Layout { zoom, plate, lines, rows: (0..shown).map(row).collect() }, fits)
        };
        (2..=view.zoom).rev().map(at).find(|(_, fits)| *fits).unwrap_or_else(|| at(1)).0
    }
}

impl Layout {
    /// Draws the plate and its text, with a scroll bar if only some of `count` rows are `shown`.
    pub(in crate::window) fn draw_plate(
        &self,
        canvas: &Canvas,
        (shown, count): (Range<usize>, usize),
    ) {
        let zoom = self.zoom;
        canvas.plate(self.plate);
        for (row, (line, colour)) in (0..).zip(&self.lines) {
            let top = self.plate[1] + (PADDING + row * (LINE + 1)) * zoom;
            canvas.centred_text(
                line,
                canvas.viewport.width / 2,
                top,
                Pen { zoom, colour: *colour },
            );
        }
        let [left, top, width, pitch] = self.rows[0];
        let track = [left + width + 3 * zoom, top, 2 * zoom, shown.len() as i32 * pitch];
        draw_scroll_bar(canvas, track, shown, count);
    }

    pub(in crate::window) fn draw_row(
        &self,
        canvas: &Canvas,
        [left, top, width, reach]: Area,
        label: &str,
        value: &Value,
        has_focus: bool,
    ) {
        let zoom = self.zoom;
        let top = top + (reach - ROW * zoom) / 2;
        let area = [left, top, width, ROW * zoom];
        let pen = Pen { zoom, colour: if has_focus { GOLD } else { WHITE } };
        if has_focus {
            canvas.fill(area, WHITE.with_alpha(0.14));
            canvas.outline(area, zoom, GOLD.with_alpha(0.7));
        }
        if let Value::None = value {
            let label = canvas.fitted(label, width - 4 * zoom, pen);
            return canvas.centred_text(&label, left + width / 2, top + 3 * zoom, pen);
        }
        // A label may run into the room that a short value leaves.
        let [value_left, _, value_width, _] = value_area(area);
        let spare = match value {
            Value::Text(text) => (value_width - canvas.text_width(text, pen)).max(16 * zoom) / 2,
            _ => 4 * zoom,
        };
        let label = canvas.fitted(label, value_left + spare - left - 6 * zoom, pen);
        canvas.text(&label, left + 4 * zoom, top + 3 * zoom, pen);
        draw_value(canvas, value, value_area(area), pen, has_focus);
    }

    /// The box of the text field in a row, which is as high as a finger needs.
    pub(in crate::window) fn field_area(&self, [left, top, width, height]: Area) -> Area {
        let [left, _, width, _] = value_area([left, top, width, ROW * self.zoom]);
        [left, top + 2 * self.zoom, width, height - 4 * self.zoom]
    }
}

/// Draws nothing if all `count` rows are shown.
pub(super) fn draw_scroll_bar(canvas: &Canvas, track: Area, shown: Range<usize>, count: usize) {
    let [left, top, width, height] = track;
    if shown.len() < count {
        let [from, to] = [shown.start, shown.end].map(|row| height * row as i32 / count as i32);
        canvas.fill(track, MUTED.with_alpha(0.2));
        canvas.fill([left, top + from, width, (to - from).max(width)], MUTED);
    }
}

pub(super) fn draw_value(
    canvas: &Canvas,
    value: &Value,
    [left, top, width, height]: Area,
    pen: Pen,
    has_focus: bool,
) {
    let (zoom, middle, text_top) = (pen.zoom, left + width / 2, top + 3 * pen.zoom);
    let centred = |text: &str| {
        canvas.centred_text(&canvas.fitted(text, width - 16 * zoom, pen), middle, text_top, pen)
    };
    if let Value::Choice(_) | Value::Colour(_) = value {
        canvas.text("<", left, text_top, pen);
        canvas.right_text(">", left + width, text_top, pen);
    }
    match value {
        Value::None => {}
        Value::Text(text) | Value::Choice(text) => centred(text),
        Value::Colour(None) => centred("Any free one"),
        Value::Colour(Some(colour)) => {
            if let Some(clip) = canvas.atlas.coloured("hero", *colour).get("idle") {
                let region @ [.., across, down] = clip.frames[0];
                let (across, down) = (i32::from(across) * zoom, i32::from(down) * zoom);
                canvas.stretch(
                    region,
                    [middle - across / 2, top + height - down, across, down],
                    Flip::NONE,
                    WHITE,
                );
            }
        }
        &Value::Level(level, most) => {
            let pitch = width / i32::from(most);
            for notch in 0..most {
                let colour = if notch < level { pen.colour } else { MUTED.with_alpha(0.25) };
                canvas.fill(
                    [
                        left + i32::from(notch) * pitch,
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
            let (left, room, pen) =
                (left + 2 * zoom, width - 5 * zoom, Pen { colour: WHITE, ..pen });
            // A long text scrolls, so that the caret stays in sight.
            let mut tails = before.char_indices().map(|(index, _)| &before[index..]);
            let shown =
                tails.find(|tail| canvas.text_width(tail, pen) <= room - 10 * zoom).unwrap_or("");
            let caret = left + canvas.text_width(shown, pen);
            canvas.text(&canvas.fitted(&format!("{shown}{after}"), room, pen), left, text_top, pen);
            if before.is_empty() && after.is_empty() {
                canvas.text(
                    &canvas.fitted(hint, room, pen),
                    left + 2 * zoom,
                    text_top,
                    Pen { colour: MUTED.with_alpha(0.5), ..pen },
                );
            }
            if has_focus {
                canvas.fill([caret - zoom / 2, top + 3 * zoom, zoom, height - 6 * zoom], GOLD);
            }
        }
    }
}

/// A message along the bottom of the screen, over whatever else is there.
pub(in crate::window) fn notice(canvas: &Canvas, text: &str, colour: Color) {
    let (view, pen) = (canvas.stage(), canvas.small_pen(colour));
    let lines = canvas.wrap(text, view.width - 16 * view.zoom, pen);
    let top = view.height - (lines.len() as i32 * LINE + 4) * pen.zoom;
    canvas.fill([0, top, view.width, view.height - top], INK);
    for (row, line) in (0..).zip(&lines) {
        canvas.centred_text(line, view.width / 2, top + (2 + row * LINE) * pen.zoom, pen);
    }
}
