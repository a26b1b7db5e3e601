//! The race's progress bar, with everyone on it.

use macroquad::color::WHITE;
use stompede_shared::Standing;

use super::canvas::{Canvas, Flip, INK, MUTED};
use crate::Scene;

const WIDTH: i32 = 220;
/// With more runners than this, the others are thin strokes, which pile up into a picture of the field.
const MAX_PIPS: usize = 16;

pub(super) fn draw(canvas: &Canvas, scene: &Scene, standings: &[Standing], top: i32) {
    let view = canvas.viewport;
    let (zoom, width) = (view.zoom, (WIDTH * view.zoom).min(view.width * 3 / 4));
    let left = (view.width - width) / 2;
    canvas.fill([left - zoom, top + 3 * zoom, width + 2 * zoom, 3 * zoom], INK);
    canvas.fill([left, top + 4 * zoom, width, zoom], MUTED);
    canvas.icon("icon-flag", (left + width + 4 * zoom, top - zoom), Flip::NONE, WHITE);

    let is_own = |standing: &&Standing| scene.couch.chair_of(standing.seat.entity()).is_some();
    for standing in
        standings.iter().rev().filter(|s| !is_own(s)).chain(standings.iter().filter(is_own))
    {
        let x = left
            + (i64::from(width) * i64::from(standing.progress) / i64::from(Standing::WHOLE_COURSE))
                as i32;
        let tone = canvas.tone(scene.confirmed.seat(standing.seat).map_or(0, |seat| seat.colour()));
        if standings.len() > MAX_PIPS && standing.place > 1 && !is_own(&standing) {
            canvas.fill([x, top + zoom, zoom, 7 * zoom], tone);
            continue;
        }
        canvas.icon("pip", (x - 5 * zoom / 2, top + 2 * zoom), Flip::NONE, tone);
        if is_own(&standing) {
            canvas.icon(
                "marker",
                (x - 4 * zoom, top + 7 * zoom),
                Flip { upside_down: true, ..Flip::NONE },
                WHITE,
            );
        }
    }
}
