//! Draws the chat, high on the left, since the ground is where the game is.

use macroquad::color::{Color, WHITE};
use stompede_shared::World;
use stompede_shared::protocol::Chat;

use super::canvas::{Area, Canvas, GOLD, INK, MUTED};
use super::panel::{Value, draw_scroll_bar, draw_value};
use super::text::{LINE, Pen};

/// Font pixels that are left free above it, for the HUD and its news.
const TOP: i32 = 54;
const WIDTH: i32 = 220;
/// A margin that is narrower than this is no use for words.
const LEAST_WIDTH: i32 = 60;
/// Rows shown at most: in the open box, in a margin or with notices, and otherwise.
const MAX_ROWS: [usize; 2] = [12, 4];
/// The font pixels of the box's width that its padding and its scroll bar take.
const INSET: i32 = 8;
/// The size of the box's buttons, in font pixels.
const BUTTON: [i32; 2] = [34, 15];

pub(in crate::window) enum Line<'a> {
    Received(&'a Chat),
    /// One's own, which the server has yet to confirm.
    Pending(&'a str),
}

/// A part of a line that fits the width.
struct Row {
    text: String,
    colour: Color,
    /// The start of `text` that is its author's name, and the colour of that.
    name: (String, Color),
}

impl Line<'_> {
    /// The server's lines are gold, a name has its bearer's colour and what people say is white, so
    /// that no line can pass for another's.
    fn rows(&self, canvas: &Canvas, world: Option<&World>, width: i32, zoom: i32) -> Vec<Row> {
        let (name, tone, text, colour) = match self {
            Line::Pending(text) => ("Sending... ".into(), MUTED, *text, MUTED),
            Line::Received(Chat { from: None, text, .. }) => (String::new(), GOLD, &**text, GOLD),
            Line::Received(Chat { from: Some((who, name)), text, .. }) => {
                let seat = who.seat().and_then(|seat| world?.seat(seat));
                (
                    format!("{name}: "),
                    seat.map_or(MUTED, |it| canvas.tone(it.colour())),
                    &**text,
                    WHITE,
                )
            }
        };
        let mut name_left = name.chars().count();
        let row = |text: String| {
            let name = String::from_iter(text.chars().take(name_left));
            name_left = name_left.saturating_sub(text.chars().count() + 1);
            Row { text, colour, name: (name, tone) }
        };
        canvas
            .wrap(&format!("{name}{text}"), width, Pen { zoom, colour: WHITE })
            .into_iter()
            .map(row)
            .collect()
    }
}

/// `rows` has the lowest first.
fn draw_rows(canvas: &Canvas, rows: &[Row], left: i32, bottom: i32, zoom: i32) {
    let pen = Pen { zoom, colour: WHITE };
    for (up, Row { text, colour, name: (name, tone) }) in (1..).zip(rows) {
        let top = bottom - up * LINE * pen.zoom;
        canvas.text(text, left, top, Pen { colour: *colour, ..pen });
        canvas.text(name, left, top, Pen { colour: *tone, ..pen });
    }
}

/// Draws the latest lines over the game, within a `margin` if there is a useful one.
pub(in crate::window) fn draw(canvas: &Canvas, world: &World, lines: &[Line], margin: Option<i32>) {
    let (view, zoom) = (canvas.viewport, canvas.small_pen(WHITE).zoom);
    let left = 5 * view.zoom;
    let margin = margin.map(|it| it - left).filter(|&it| it >= LEAST_WIDTH * zoom);
    let width = (WIDTH * zoom).min(margin.unwrap_or(view.width - 2 * left));
    let mut rows = Vec::new();
    for line in lines.iter().rev() {
        // Talk does not push a notice out of sight.
        let is_notice = matches!(line, Line::Received(Chat { from: None, .. }));
        let room = MAX_ROWS[usize::from(margin.is_none() && !is_notice)].saturating_sub(rows.len());
        if room > 0 {
            rows.extend(line.rows(canvas, Some(world), width, zoom).into_iter().rev().take(room));
        }
    }
    draw_rows(canvas, &rows, left, TOP * view.zoom + rows.len() as i32 * LINE * zoom, zoom);
}

/// Where the parts of the open chat are on this screen.
pub(in crate::window) struct BoxLayout {
    pub(in crate::window) zoom: i32,
    history: Area,
    pub(in crate::window) field: Area,
    pub(in crate::window) send: Area,
    pub(in crate::window) close: Area,
}

impl BoxLayout {
    /// It grows with its lines, except on a touch screen, where buttons must stay under the finger.
    pub(in crate::window) fn new(canvas: &Canvas, lines: &[Line]) -> BoxLayout {
        let view = canvas.viewport;
        // A phone's pixels are too fine for the small pen.
        let zoom = if canvas.fingertip > 0 { view.zoom } else { canvas.small_pen(WHITE).zoom };
        let (left, top, pitch) = (5 * view.zoom, TOP * view.zoom, LINE * zoom);
        let [button, height] = BUTTON.map(|it| it * zoom);
        let (button, height) = (button.max(canvas.fingertip * 3 / 2), height.max(canvas.fingertip));
        let width = (WIDTH * zoom + 2 * button).min(view.width - 2 * left);
        let room = ((view.height - top - height) / pitch - 1).clamp(1, MAX_ROWS[0] as i32);
        let needed =
            lines.iter().rev().flat_map(|it| it.rows(canvas, None, width - INSET * zoom, zoom));
        let rows =
            if canvas.fingertip > 0 { room } else { needed.take(room as usize).count() as i32 };
        let (right, bottom) = (left + width, top + rows * pitch);
        BoxLayout {
            zoom,
            history: [left, top, width, rows * pitch],
            field: [left, bottom, width - 2 * button, height],
            send: [right - 2 * button, bottom, button, height],
            close: [right - button, bottom, button, height],
        }
    }

    /// Draws the history without its `scroll` latest lines. Returns the `scroll` that it used, which
    /// is less where that would leave rows empty.
    pub(in crate::window) fn draw(
        &self,
        canvas: &Canvas,
        world: Option<&World>,
        lines: &[Line],
        scroll: usize,
        typed: &Value,
    ) -> usize {
        let ([left, top, width, height], zoom) = (self.history, self.zoom);
        let room = (height / (LINE * zoom)) as usize;
        let rows_of = |line: &Line| line.rows(canvas, world, width - INSET * zoom, zoom);
        let mut used = 0;
        let first_page = lines.iter().take_while(|line| {
            used += rows_of(line).len();
            used <= room
        });
        let end =
            lines.len().saturating_sub(scroll).max(first_page.count().max(1)).min(lines.len());
        let (mut start, mut rows) = (end, Vec::new());
        while start > 0 && rows.len() < room {
            start -= 1;
            rows.extend(rows_of(&lines[start]).into_iter().rev());
        }
        rows.truncate(room);
        let filled = rows.len() as i32 * LINE * zoom;
        canvas.fill(
            [left, top + height - filled, width, filled + self.field[3]],
            INK.with_alpha(0.7),
        );
        draw_rows(canvas, &rows, left + 2 * zoom, top + height, zoom);
        draw_scroll_bar(
            canvas,
            [left + width - 3 * zoom, top, 2 * zoom, height],
            start..end,
            lines.len(),
        );
        self.draw_controls(canvas, typed);
        lines.len() - end
    }

    fn draw_controls(&self, canvas: &Canvas, typed: &Value) {
        let (pen, [left, top, width, height]) =
            (Pen { zoom: self.zoom, colour: WHITE }, self.field);
        let line_top = top + (height - BUTTON[1] * pen.zoom) / 2;
        draw_value(canvas, typed, [left, line_top, width, BUTTON[1] * pen.zoom], pen, true);
        for (label, [left, top, width, height]) in [("Send", self.send), ("Close", self.close)] {
            let gap = pen.zoom;
            canvas.fill(
                [left + gap, top + gap, width - 2 * gap, height - 2 * gap],
                WHITE.with_alpha(0.2),
            );
            canvas.centred_text(label, left + width / 2, line_top + 3 * pen.zoom, pen);
        }
    }
}
