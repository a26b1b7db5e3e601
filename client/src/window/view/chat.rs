//! Draws the chat, high on the left, since the ground is where the game is.

use macroquad::color::WHITE;
use stompede_shared::World;
use stompede_shared::protocol::Chat;

use super::canvas::{Canvas, GOLD, INK, MUTED};
use super::panel::{Value, draw_value};
use super::text::{LINE, Pen};

/// Font pixels that are left free above it, for the HUD and its news.
const TOP: i32 = 54;
const WIDTH: i32 = 220;
/// A margin that is narrower than this is no use for words.
const LEAST_WIDTH: i32 = 60;
/// Rows shown at most: while typing or in a margin, and otherwise.
const MOST_ROWS: [usize; 2] = [12, 4];

/// The server's lines are gold, a name has its bearer's colour and what people say is white, so
/// that no line can pass for another's. Except while one types, it keeps to a `margin`.
pub(in crate::window) fn draw(
    canvas: &Canvas,
    world: &World,
    lines: &[&Chat],
    typed: Option<Value>,
    margin: Option<i32>,
) {
    let (view, pen) = (canvas.viewport, canvas.small_pen(WHITE));
    let (left, pitch) = (5 * view.zoom, LINE * pen.zoom);
    let margin =
        margin.map(|it| it - left).filter(|&it| it >= LEAST_WIDTH * pen.zoom && typed.is_none());
    let width = (WIDTH * pen.zoom).min(margin.unwrap_or(view.width - 2 * left));
    let rows = lines.iter().rev().flat_map(|line| {
        let name = line.from.as_ref().map(|(_, name)| format!("{name}: ")).unwrap_or_default();
        let rows = canvas.wrap(&format!("{name}{}", line.text), width, pen).into_iter();
        let mut name_left = name.chars().count();
        let split = rows.map(|row| {
            let named = String::from_iter(row.chars().take(name_left));
            name_left = name_left.saturating_sub(row.chars().count() + 1);
            (line, named, row)
        });
        Vec::from_iter(split).into_iter().rev()
    });
    let rows =
        Vec::from_iter(rows.take(MOST_ROWS[usize::from(typed.is_none() && margin.is_none())]));
    let mut top = TOP * view.zoom;
    if typed.is_some() {
        canvas.fill([left, top, width, rows.len() as i32 * pitch], INK.with_alpha(0.6));
    }
    for (line, name, row) in rows.into_iter().rev() {
        let seat = line.from.as_ref().and_then(|(who, _)| world.seat(who.seat()?));
        let tone = seat.map_or(MUTED, |seat| canvas.tone(seat.colour()));
        let colour = if line.from.is_some() { WHITE } else { GOLD };
        canvas.text(&row, left, top, Pen { colour, ..pen });
        canvas.text(&name, left, top, Pen { colour: tone, ..pen });
        top += pitch;
    }
    if let Some(typed) = &typed {
        draw_value(canvas, typed, [left, top, width, 15 * pen.zoom], pen, true);
    }
}
