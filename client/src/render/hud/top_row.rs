//! The HUD of a platform level: coins, score, time, place, gems, the race item, and a boss's bar.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Phase, Seat};

use super::{MARGIN, boss_bar, clock, icon_and_text, item_slot, pause_button, stopwatch};
use crate::messages::tr;
use crate::render::gfx::{ALARM, Flip, GOLD, LINE_HEIGHT};
use crate::render::world::PaneContext;

/// The clock's icon and the gap after its time, in font pixels.
const CLOCK_ICON_ROOM: i32 = 13;
/// More gems than this are shown as a number.
const MAX_GEM_ICONS: usize = 8;
/// A clock that counts down is in the alarm colour for its last this many seconds.
const HURRY_SECONDS: u32 = 10;

/// What a mode chooses about the row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Whether it shows the player's place instead of the number of players.
    pub(crate) is_ranked: bool,
    /// Whether the clock shows the time that is left.
    pub(crate) counts_down: bool,
}

/// Draws the row for the pane's own player, even while its camera follows someone else. A spectator
/// sees the row of the followed player.
pub(crate) fn draw(
    pane @ PaneContext { scene, camera, own, followed, standings, messages, .. }: &PaneContext,
    Options { is_ranked, counts_down }: Options,
) {
    let subject = own.first().copied().or(*followed);
    let (canvas, view) = (camera.canvas, camera.canvas.viewport);
    let (margin, style) = (MARGIN * view.zoom, canvas.style(WHITE));
    canvas.keep_clear([0, 0, view.width, (MARGIN + LINE_HEIGHT) * view.zoom]);
    boss_bar::draw(pane);
    if scene.world.activity() == Activity::Trial {
        return stopwatch::draw_clock(pane);
    }
    draw_gems(pane);
    if scene.world.has_combat() && scene.world.phase() != Phase::Countdown {
        item_slot::draw(pane);
    }
    if let Some(seat) = subject.and_then(|seat| scene.world.seat(seat)) {
        icon_and_text(canvas, "icon-coin", &seat.coins().to_string(), (margin, margin), WHITE);
        if !view.is_narrow() {
            let score = scene.confirmed.seat(seat.id()).map_or(0, Seat::score);
            canvas.text(&format!("{score:06}"), margin + 42 * view.zoom, margin, style);
        }
    }
    let standing = standings.iter().find(|standing| Some(standing.seat) == subject);
    let (time, colour) = match standing.and_then(|standing| standing.time) {
        Some(ticks) => (clock::format_exact(ticks), GOLD),
        None if counts_down && scene.world.phase() != Phase::Waiting => {
            match scene.world.ticks_left().filter(|_| scene.world.phase() == Phase::Playing) {
                Some(ticks) => {
                    let is_urgent = clock::seconds(ticks) <= HURRY_SECONDS;
                    (clock::format_remaining(ticks), if is_urgent { ALARM } else { WHITE })
                }
                None => (messages.get("hud-clock-stopped"), WHITE),
            }
        }
        None => (clock::format(scene.world.clock()), WHITE),
    };
    let left = if view.is_narrow() { view.width / 5 } else { view.width / 2 - 18 * view.zoom };
    icon_and_text(canvas, "icon-clock", &time, (left, margin), colour);

    let count = standings.len();
    let text = match standing {
        Some(standing) if is_ranked => {
            tr!(messages, "hud-place", place = standing.place, count = count)
        }
        _ => tr!(messages, "hud-players", count = count),
    };
    let [.., button, _] = pause_button(canvas.window);
    let right = view.width - button - 2 * MARGIN * canvas.window.zoom;
    let room = right - left - canvas.text_width(&time, style) - CLOCK_ICON_ROOM * view.zoom;
    canvas.fit(&text, room, style).draw_right(canvas, right, margin);
}

/// Draws the gems that a co-op team has found, and those that are left.
fn draw_gems(pane: &PaneContext) {
    let Some(tally) = pane.scene.world.coop_tally() else { return };
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let (found, count) = (usize::from(tally.gems), pane.scene.level.gem_count());
    let (mut left, top) = (MARGIN * zoom, (MARGIN + LINE_HEIGHT + 2) * zoom);
    if count > MAX_GEM_ICONS {
        let text = tr!(pane.messages, "hud-gems", found = found, count = count);
        icon_and_text(canvas, "gem-icon", &text, (left, top), WHITE);
        return;
    }
    let left_in_level = pane.scene.world.gems_left(pane.scene.level);
    for gem in 0..count {
        let [is_left, was_found] =
            [left_in_level, pane.scene.gems_found_before].map(|it| it & 1 << gem != 0);
        let name = if is_left && !was_found { "gem-icon-empty" } else { "gem-icon" };
        // One that was found on an earlier visit is faint.
        let tint = WHITE.with_alpha(if is_left && was_found { 0.55 } else { 1.0 });
        left += canvas.icon(name, (left, top), Flip::NONE, tint) + zoom;
    }
}
