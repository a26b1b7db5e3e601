//! The progress bar that shows how far along the course each player is.

use macroquad::color::WHITE;
use stompede_shared::{Entity, Standing};

use super::MARGIN;
use crate::render::gfx::{Flip, INK, LINE_HEIGHT, MUTED};
use crate::render::world::PaneContext;

const WIDTH: i32 = 220;
/// With more runners than this, remote players are thin lines, which show the field's density.
const MAX_PIPS: usize = 16;

pub(crate) fn draw(pane @ PaneContext { scene, standings, .. }: &PaneContext) {
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let top = (MARGIN + LINE_HEIGHT + 5) * view.zoom;
    // The sides are left free for the item slot.
    let (zoom, width) = (view.zoom, (WIDTH * view.zoom).min(view.width - 68 * view.zoom).max(1));
    let left = (view.width - width) / 2;
    canvas.fill([left - zoom, top + 3 * zoom, width + 2 * zoom, 3 * zoom], INK);
    canvas.fill([left, top + 4 * zoom, width, zoom], MUTED);
    canvas.icon("icon-flag", (left + width + 4 * zoom, top - zoom), Flip::NONE, WHITE);

    let is_own = |standing: &&Standing| scene.couch.contains(standing.seat);
    for standing in
        standings.iter().rev().filter(|s| !is_own(s)).chain(standings.iter().filter(is_own))
    {
        // One who is out flies wherever they like.
        if scene.confirmed.entity(standing.seat.entity()).is_some_and(Entity::is_out) {
            continue;
        }
        let x = left
            + (i64::from(width) * i64::from(standing.progress) / i64::from(Standing::WHOLE_COURSE))
                as i32;
        let player_colour = canvas
            .player_colour(scene.confirmed.seat(standing.seat).map_or(0, |seat| seat.colour()));
        if standings.len() > MAX_PIPS && standing.place > 1 && !is_own(&standing) {
            canvas.fill([x, top + zoom, zoom, 7 * zoom], player_colour);
            continue;
        }
        canvas.icon("pip", (x - 5 * zoom / 2, top + 2 * zoom), Flip::NONE, player_colour);
        if is_own(&standing) {
            canvas.icon(
                "marker",
                (x - 4 * zoom, top + 7 * zoom),
                Flip { vertical: true, ..Flip::NONE },
                WHITE,
            );
        }
    }
}
