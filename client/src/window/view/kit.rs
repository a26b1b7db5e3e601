//! The row over an arena: each own player's power-ups and wins, the time left, and who is left.

use macroquad::color::WHITE;
use stompede_shared::{SeatId, State, Tick};

use super::canvas::{ALARM, INK};
use super::hud::{MARGIN, WALL_WARNING_SECONDS, icon_and_text, pause_button};
use super::split::ARENA_HUD;
use super::{Shot, words};

// In font pixels.
const KIT_WIDTH: i32 = 94;
const CLOCK_WIDTH: i32 = 44;
const TOP: i32 = 3;

pub(super) fn draw_row(shot: &Shot) {
    let (canvas, world, view) = (shot.lens.canvas, shot.scene.confirmed, shot.lens.canvas.viewport);
    let (zoom, top) = (view.zoom, TOP * view.zoom);
    canvas.fill([0, 0, view.width, ARENA_HUD * zoom], INK.with_alpha(0.7));
    let clock = view.width / 2 - CLOCK_WIDTH * zoom / 2;
    if let Some(seconds) = shot.scene.world.ticks_until_walls().map(words::seconds) {
        let colour = if seconds <= WALL_WARNING_SECONDS { ALARM } else { WHITE };
        icon_and_text(
            canvas,
            "icon-clock",
            &words::clock(seconds * Tick::PER_SECOND),
            (clock + 4 * zoom, top),
            colour,
        );
    }
    for (place, &seat) in (0..).zip(shot.own) {
        let side = if place < 2 { MARGIN * zoom } else { clock + CLOCK_WIDTH * zoom };
        kit(shot, seat, (side + place % 2 * KIT_WIDTH * zoom, top));
    }
    if shot.own.len() <= 2 {
        let alive = world.players().iter().filter(|player| player.state() != State::Dead).count();
        let text =
            format!("Round {}   {alive} of {} left", world.round_number(), world.players().len());
        let right = pause_button(canvas)[0] - MARGIN * zoom;
        canvas.right_text(
            if world.players().len() > 1 { &text } else { "" },
            right,
            top,
            canvas.pen(WHITE),
        );
    }
}

fn kit(
    Shot { scene, lens, own, .. }: &Shot,
    seat: SeatId,
    (mut left, top): (i32, i32),
) -> Option<()> {
    let (canvas, zoom) = (lens.canvas, lens.canvas.viewport.zoom);
    let (player, seat) = (scene.world.entity(seat.entity()), scene.confirmed.seat(seat)?);
    let tone = canvas.tone(seat.colour());
    if own.len() > 1 {
        let number = scene.couch.chair_of(seat.id().entity())?.index() + 1;
        canvas.text(&format!("{number}:"), left, top, canvas.pen(tone));
        left += 11 * zoom;
    }
    let mut items = vec![("icon-cup", seat.wins().to_string())];
    match player.filter(|it| it.state() != State::Dead).and_then(|it| it.bomber_stats()) {
        Some(kit) => {
            let counts =
                [("icon-bomb", kit.bombs), ("icon-range", kit.range), ("icon-speed", kit.speed)];
            items.extend(counts.map(|(icon, count)| (icon, count.to_string())));
            items.extend(kit.can_kick.then(|| ("icon-kick", String::new())));
        }
        None => items.extend(player.map(|_| ("icon-skull", String::new()))),
    }
    let gap = if own.len() > 1 { 0 } else { 4 * zoom };
    for (icon, text) in items {
        left = icon_and_text(canvas, icon, &text, (left, top), tone) + gap;
    }
    Some(())
}
