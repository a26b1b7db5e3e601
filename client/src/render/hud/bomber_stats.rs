//! The HUD of an arena: each local player's power-ups and wins, the time left, and the survivors.

use macroquad::color::WHITE;
use stompede_shared::{Entity, Item, SeatId, State};

use super::{MARGIN, WALL_WARNING_SECONDS, clock, icon_and_text, pause_button};
use crate::messages::tr;
use crate::render::camera::Viewport;
use crate::render::gfx::{ALARM, Canvas, Flip, INK};
use crate::render::world::PaneContext;

// In font pixels.
const ROW_HEIGHT: i32 = 16;
const STATS_WIDTH: i32 = 94;
const CLOCK_WIDTH: i32 = 44;
const TOP: i32 = 3;
/// The side of a pickup's sprite. The HUD draws it at a smaller zoom.
const TOKEN_SIDE: i32 = 16;

/// The height of this HUD above an arena, in screen pixels. A narrow one has the clock in a second row.
pub(crate) fn bar_height(view: Viewport) -> i32 {
    (if view.is_narrow() { 2 * ROW_HEIGHT - TOP } else { ROW_HEIGHT }) * view.zoom
}

pub(crate) fn draw(pane: &PaneContext) {
    let (canvas, world, view) = (pane.canvas(), pane.scene.confirmed, pane.canvas().viewport);
    let (zoom, top) = (view.zoom, TOP * view.zoom);
    let bar = [0, 0, view.width, bar_height(view)];
    canvas.fill(bar, INK.with_alpha(0.7));
    canvas.keep_clear(bar);
    let last_row = top + bar_height(view) - ROW_HEIGHT * zoom;
    let clock_left = if view.is_narrow() { zoom } else { (view.width - CLOCK_WIDTH * zoom) / 2 };
    if let Some(ticks) = pane.scene.world.ticks_until_walls() {
        let colour = if clock::seconds(ticks) <= WALL_WARNING_SECONDS { ALARM } else { WHITE };
        let corner = (clock_left + 4 * zoom, last_row);
        icon_and_text(canvas, "icon-clock", &clock::format_remaining(ticks), corner, colour);
    }
    for (index, &seat) in (0..).zip(pane.own) {
        let side = if index < 2 { MARGIN * zoom } else { clock_left + CLOCK_WIDTH * zoom };
        let top = if index < 2 { top } else { last_row };
        draw_stats(pane, seat, (side + index % 2 * STATS_WIDTH * zoom, top));
    }
    let count = world.players().len();
    if pane.own.len() <= 2 && count > 1 {
        let alive = world.players().iter().filter(|player| player.state() != State::Dead).count();
        let round = world.round_number();
        let text = tr!(pane.messages, "hud-survivors", round = round, alive = alive, count = count);
        let edge = if view.is_narrow() { view.width } else { pause_button(canvas.window)[0] };
        canvas.right_text(&text, edge - MARGIN * zoom, last_row, canvas.style(WHITE));
    }
}

fn draw_stats(
    PaneContext { scene, camera, own, .. }: &PaneContext,
    seat: SeatId,
    (mut left, top): (i32, i32),
) {
    let (canvas, zoom) = (camera.canvas, camera.canvas.viewport.zoom);
    let start = left;
    let player = scene.world.entity(seat.entity());
    let Some(seat) = scene.confirmed.seat(seat) else { return };
    let player_colour = canvas.player_colour(seat.colour());
    if own.len() > 1
        && let Some(chair) = scene.couch.chair_of(seat.id().entity())
    {
        let number = chair.index() + 1;
        canvas.text(&format!("{number}:"), left, top, canvas.style(player_colour));
        left += 11 * zoom;
    }
    let mut items = vec![("icon-cup", seat.wins().to_string())];
    match player.filter(|it| it.state() != State::Dead).and_then(|it| it.bomber_stats()) {
        Some(stats) => {
            let counts = [
                ("icon-bomb", stats.bombs),
                ("icon-range", stats.range),
                ("icon-speed", stats.speed),
            ];
            items.extend(counts.map(|(icon, count)| (icon, count.to_string())));
            items.extend(stats.can_kick.then(|| ("icon-kick", String::new())));
        }
        None => items.extend(player.map(|_| ("icon-skull", String::new()))),
    }
    let gap = if own.len() > 1 { 0 } else { 4 * zoom };
    for (icon, text) in items {
        left = icon_and_text(canvas, icon, &text, (left, top), player_colour) + gap;
    }
    // On a couch the bar is full, so the tokens go below it.
    let corner = if own.len() > 1 { (start, bar_height(canvas.viewport)) } else { (left, top) };
    if let Some(player) = player {
        draw_tokens(canvas, player, corner);
    }
}

/// Draws a small token for each pickup that has no count, and for a curse its seconds left.
fn draw_tokens(canvas: &Canvas, player: &Entity, (mut left, top): (i32, i32)) {
    let Some(stats) = player.bomber_stats() else { return };
    let zoom = canvas.viewport.zoom;
    let side = TOKEN_SIDE * (2 * zoom / 3).max(1);
    let held = [
        (Item::Glove, stats.can_throw),
        (Item::Remote, stats.has_remote),
        (Item::Pierce, stats.pierces),
        (Item::Line, stats.lays_lines),
        (Item::Shield, stats.has_shield),
        (Item::Curse, player.curse().is_some()),
    ];
    for (item, _) in held.into_iter().filter(|&(_, is_held)| is_held) {
        if let Some(token) = canvas.atlas.frame("blasts", &format!("pickup-{}", item.name()), 0.0) {
            canvas.stretch(token, [left, top, side, side], Flip::NONE, WHITE);
            left += side;
        }
    }
    if let Some((_, ticks)) = player.curse() {
        canvas.text(
            &clock::seconds(ticks).to_string(),
            left + zoom,
            top + zoom,
            canvas.style(ALARM),
        );
    }
}
