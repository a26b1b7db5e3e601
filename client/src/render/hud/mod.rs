//! The parts of the HUD. A mode's presenter chooses which of them to show.

mod best_times;
pub(crate) mod bomber_stats;
pub(crate) mod boss_bar;
pub(crate) mod callouts;
pub(crate) mod chips;
pub(crate) mod clock;
mod event_log;
pub(crate) mod hints;
mod interactions;
mod item_slot;
mod link_quality;
pub(crate) mod name_tags;
pub(crate) mod notice;
pub(crate) mod progress_bar;
mod scoreboard;
pub(crate) mod stopwatch;
pub(crate) mod top_row;
pub(crate) mod touch_overlay;

pub(crate) use event_log::EventLog;
pub(crate) use scoreboard::{Row, Scoreboard};

use macroquad::color::{Color, WHITE};

use super::camera::Viewport;
use super::gfx::{Canvas, Flip, GOLD, LINE_HEIGHT, Occupant, TextStyle};
use crate::geometry::{Area, overlap};
use crate::messages::{Messages, tr};
use crate::session::{LinkHealth, Session};

/// The HUD warns this long before an arena's walls close in.
pub(crate) const WALL_WARNING_SECONDS: u32 = 10;
/// The space around the HUD, in font pixels.
pub(crate) const MARGIN: i32 = 5;

/// Draws centred lines of text, one below the other from `first_row` on, or in the pane's text area.
pub(crate) fn draw_lines(canvas: &Canvas, first_row: i32, lines: impl Iterator<Item = String>) {
    let view = canvas.viewport;
    let (margin, pitch) = (MARGIN * view.zoom, (LINE_HEIGHT + 1) * view.zoom);
    // In a narrow pane, what is above may have been wrapped onto more rows.
    let top = canvas.clear_areas().into_iter().fold(margin + first_row * pitch, |top, area| {
        let is_in_the_way = overlap(area, [view.width / 2, top, 1, pitch]).is_some();
        if is_in_the_way { area[1] + area[3] } else { top }
    });
    let ([left, top, width, height], style) = match canvas.text_area.get() {
        Some(area) => (area, canvas.small_style(GOLD)),
        None => ([margin, top, view.width - 2 * margin, view.height - top], canvas.style(GOLD)),
    };
    let rows = lines.filter(|text| !text.is_empty()).flat_map(|it| canvas.wrap(&it, width, style));
    let (pitch, mut used) = (LINE_HEIGHT * style.zoom, 0);
    for row in rows.take((height / pitch) as usize) {
        let row_width = canvas.text_width(&row, style);
        let area @ [x, y, ..] = [left + (width - row_width) / 2, top + used, row_width, pitch];
        canvas.keep_clear(area);
        // Text on top of other text cannot be read.
        if canvas.signs_of_last_frame().into_iter().any(|sign| overlap(sign, area).is_some()) {
            canvas.dark_box([x - 3 * style.zoom, y, row_width + 6 * style.zoom, pitch]);
        }
        canvas.text(&row, x, y + style.zoom, style);
        used += pitch;
    }
    canvas.text_area.update(|area| area.map(|_| [left, top + used, width, height - used]));
}

/// Draws the lines that explain a mode, under the HUD's top row.
pub(crate) fn draw_explanation(canvas: &Canvas, text: &str) {
    let view = canvas.viewport;
    let room = view.width - 12 * view.zoom;
    let fits = text.lines().all(|line| canvas.text_width(line, canvas.style(WHITE)) <= room);
    let style = if fits { canvas.style(WHITE) } else { canvas.small_style(WHITE) };
    let lines = Vec::from_iter(text.lines().flat_map(|line| canvas.wrap(line, room, style)));
    let widest = lines.iter().map(|line| canvas.text_width(line, style)).max().unwrap_or(0);
    let (width, pitch) = (widest + 10 * view.zoom, (LINE_HEIGHT + 1) * style.zoom);
    let (top, height) = ((MARGIN + LINE_HEIGHT + 2) * view.zoom, lines.len() as i32 * pitch);
    canvas.text_box([(view.width - width) / 2, top, width, height + 5 * view.zoom]);
    for (row, line) in (0..).zip(&lines) {
        canvas.centred_text(line, view.width / 2, top + 3 * view.zoom + row * pitch, style);
    }
}

/// Draws one step of the countdown that starts a round.
pub(crate) fn draw_countdown(canvas: &Canvas, text: &str) {
    let view = canvas.viewport;
    let style = TextStyle { zoom: 4 * view.zoom, colour: GOLD };
    canvas.centred_text(text, view.width / 2, view.height * 3 / 10, style);
}

/// The area of the button that opens the pause menu.
pub(crate) fn pause_button(Viewport { width, zoom, .. }: Viewport) -> Area {
    [width - (MARGIN + 11) * zoom, (MARGIN - 1) * zoom, 12 * zoom, 12 * zoom]
}

pub(crate) fn draw_pause_button(canvas: &Canvas) {
    let (button @ [left, top, ..], zoom) = (pause_button(canvas.window), canvas.viewport.zoom);
    canvas.text_box(button);
    for bar in [3, 7] {
        canvas.fill([left + bar * zoom, top + 3 * zoom, 2 * zoom, 6 * zoom], WHITE);
    }
}

/// Draws a warning if the connection is poor, or if the server has other rules.
pub(crate) fn draw_link_warning(canvas: &Canvas, session: &Session, messages: &Messages) {
    let warning = match session.link_health() {
        LinkHealth::Stalled => messages.get("connection-stalled"),
        LinkHealth::Unsteady => messages.get("connection-unsteady"),
        LinkHealth::Slow => {
            tr!(messages, "connection-slow", milliseconds = session.stats().round_trip.as_millis())
        }
        LinkHealth::Good if session.rules_differ() => messages.get("connection-other-version"),
        LinkHealth::Good => return,
    };
    let obstacles = canvas.occupancy.borrow().last_frame(&Occupant::CONTROLS);
    notice::draw(canvas, &warning, GOLD, Some("icon-signal"), &[obstacles]);
}

/// Draws an icon and then text, and returns the x at which the text ends.
pub(crate) fn icon_and_text(
    canvas: &Canvas,
    icon: &str,
    text: &str,
    (left, top): (i32, i32),
    colour: Color,
) -> i32 {
    let (zoom, style) = (canvas.viewport.zoom, canvas.style(colour));
    let left = left + canvas.icon(icon, (left, top + zoom / 2), Flip::NONE, WHITE) + zoom;
    canvas.text(text, left, top, style);
    left + canvas.text_width(text, style)
}
