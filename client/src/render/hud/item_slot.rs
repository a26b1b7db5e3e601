//! The slot that shows each of a pane's players their race item, and the key that uses it.

use macroquad::color::WHITE;
use stompede_shared::{Entity, RaceItem, SeatId};

use super::{MARGIN, clock};
use crate::render::gfx::{Flip, GOLD, INK, LINE_HEIGHT, MUTED};
use crate::render::world::PaneContext;

/// In font pixels.
const SIDE: i32 = 18;
/// The roulette shows each item for this many ticks.
const ROULETTE_STEP: u32 = 4;

/// A pane that a couch shares has a slot for each player, in the order of their chairs and colours.
pub(super) fn draw(pane: &PaneContext) {
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let spectated = pane.followed.filter(|_| pane.own.is_empty());
    let seats = pane.own.iter().copied().chain(spectated);
    let pitch = (SIDE + 3) * zoom + LINE_HEIGHT * canvas.small_style(WHITE).zoom;
    for (index, seat) in (0..).zip(seats) {
        // Further players' slots are at the right, so that a column of four does not cover the level.
        let is_right = index % 2 == 1;
        let inset = MARGIN * zoom;
        let left = if is_right { canvas.viewport.width - inset - SIDE * zoom } else { inset };
        // The pause button has the zoom of the window, which may be larger.
        let top = (MARGIN + LINE_HEIGHT + 2) * canvas.window.zoom + index / 2 * pitch;
        if let Some(player) = pane.scene.world.entity(seat.entity()) {
            draw_slot(pane, seat, player, (left, top));
        }
    }
}

fn draw_slot(pane: &PaneContext, seat: SeatId, player: &Entity, (left, top): (i32, i32)) {
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let (item, wait) = match player.is_out() {
        true => (Some(RaceItem::Trap), player.elimination_ticks()),
        false => (shown_item(player, canvas.reduced_motion), player.roulette_ticks()),
    };
    let is_ready = item.is_some() && wait == 0;
    let area = [left, top, SIDE * zoom, SIDE * zoom];
    let colour = pane.scene.world.seat(seat).filter(|_| pane.own.len() > 1).map(|it| it.colour());
    let frame = match colour {
        Some(colour) => canvas.player_colour(colour),
        None if is_ready => GOLD,
        None => MUTED.with_alpha(0.6),
    };
    canvas.fill(area, INK.with_alpha(if item.is_some() { 0.8 } else { 0.35 }));
    canvas.outline(area, zoom, frame);
    let Some(item) = item else { return };
    let tint = WHITE.with_alpha(if is_ready { 1.0 } else { 0.6 });
    let name = format!("item-{}", item.name());
    canvas.icon(&name, (left + 3 * zoom, top + 3 * zoom), Flip::NONE, tint);

    let label = if is_ready && pane.own.contains(&seat) {
        pane.prompts_of(Some(seat)).substitute("{action}")
    } else if !is_ready && player.is_out() {
        clock::seconds(wait).to_string()
    } else {
        return;
    };
    let style = canvas.small_style(WHITE);
    let width = canvas.text_width(&label, style);
    let x = (left + (SIDE * zoom - width) / 2).min(canvas.viewport.width - width).max(0);
    canvas.text(&label, x, top + (SIDE + 1) * zoom, style);
}

/// While the roulette runs, what is shown does not depend on the item, which may be mispredicted.
fn shown_item(player: &Entity, reduced_motion: bool) -> Option<RaceItem> {
    let item = player.race_item()?;
    match player.roulette_ticks() {
        0 => Some(item),
        _ if reduced_motion => None,
        ticks => Some(RaceItem::ALL[(ticks / ROULETTE_STEP) as usize % RaceItem::ALL.len()]),
    }
}
