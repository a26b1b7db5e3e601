//! The HUD of an arena: each local player's power-ups and wins, the time left, and the survivors.

use macroquad::color::WHITE;
use stompede_shared::{SeatId, State, Tick};

use super::{MARGIN, WALL_WARNING_SECONDS, clock, icon_and_text, pause_button};
use crate::messages::tr;
use crate::render::gfx::{ALARM, INK};
use crate::render::world::PaneContext;

/// The height that is reserved for this HUD above an arena. All sizes here are in font pixels.
pub(crate) const ARENA_HUD_HEIGHT: i32 = 16;
const STATS_WIDTH: i32 = 94;
const CLOCK_WIDTH: i32 = 44;
const TOP: i32 = 3;

pub(crate) fn draw(pane: &PaneContext) {
    let (canvas, world, view) = (pane.canvas(), pane.scene.confirmed, pane.canvas().viewport);
    let (zoom, top) = (view.zoom, TOP * view.zoom);
    canvas.fill([0, 0, view.width, ARENA_HUD_HEIGHT * zoom], INK.with_alpha(0.7));
    let clock_left = view.width / 2 - CLOCK_WIDTH * zoom / 2;
    if let Some(seconds) = pane.scene.world.ticks_until_walls().map(clock::seconds) {
        let colour = if seconds <= WALL_WARNING_SECONDS { ALARM } else { WHITE };
        icon_and_text(
            canvas,
            "icon-clock",
            &clock::format(seconds * Tick::PER_SECOND),
            (clock_left + 4 * zoom, top),
            colour,
        );
    }
    for (index, &seat) in (0..).zip(pane.own) {
        let side = if index < 2 { MARGIN * zoom } else { clock_left + CLOCK_WIDTH * zoom };
        draw_stats(pane, seat, (side + index % 2 * STATS_WIDTH * zoom, top));
    }
    let count = world.players().len();
    if pane.own.len() <= 2 && count > 1 {
        let alive = world.players().iter().filter(|player| player.state() != State::Dead).count();
        let round = world.round_number();
        let text = tr!(pane.messages, "hud-survivors", round = round, alive = alive, count = count);
        let right = pause_button(canvas.window)[0] - MARGIN * zoom;
        canvas.right_text(&text, right, top, canvas.style(WHITE));
    }
}

fn draw_stats(
    PaneContext { scene, camera, own, .. }: &PaneContext,
    seat: SeatId,
    (mut left, top): (i32, i32),
) {
    let (canvas, zoom) = (camera.canvas, camera.canvas.viewport.zoom);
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
}
