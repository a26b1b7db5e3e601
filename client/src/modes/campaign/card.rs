//! Draws the card of a level on the map: its picture, title, gems, best time and medal.

use macroquad::color::WHITE;
use stompede_shared::campaign::{Medal, MedalTimes, WORLDS};

use crate::geometry::Area;
use crate::messages::{Messages, tr};
use crate::progress::{LevelKey, Progress};
use crate::render::camera::Viewport;
use crate::render::gfx::{Flip, GOLD, INK, LINE_HEIGHT, MUTED};
use crate::render::hud::clock;
use crate::render::hud::stopwatch::medal_sprite;
use crate::render::pictures::{draw_board, draw_level};
use crate::render::world::PaneContext;

/// In font pixels.
const WIDTH: i32 = 290;
const PADDING: i32 = 4;
const PITCH: i32 = LINE_HEIGHT + 1;
const PICTURE_WIDTH: i32 = 76;
/// The card is above the hint, or on a touch screen below the totals.
const BOTTOM_MARGIN: i32 = 14;
const TOP_MARGIN: i32 = 19;

/// The card's area. In a narrow view its picture is between its title and its times.
pub(super) fn area(view: Viewport, is_touch: bool) -> Area {
    let (zoom, lines) = (view.zoom, if view.is_narrow() { 5 } else { 3 });
    let (width, height) =
        ((WIDTH * zoom).min(view.width - 4 * zoom), (lines * PITCH + 2 * PADDING) * zoom);
    // Touch controls are in the bottom corners, unless they have a strip of their own.
    let top = match is_touch && !view.is_narrow() {
        true => TOP_MARGIN * zoom,
        false if is_touch => view.height - height - 2 * zoom,
        false => {
            view.height
                - height
                - (BOTTOM_MARGIN + i32::from(view.is_narrow()) * LINE_HEIGHT) * zoom
        }
    };
    [(view.width - width) / 2, top, width, height]
}

/// The best time, and the time for the next medal.
pub(super) fn times(progress: &Progress, key: &LevelKey, messages: &Messages) -> [String; 2] {
    let best = match progress.level(key).best_time() {
        Some(ticks) => tr!(messages, "party-best", time = clock::format_exact(ticks)),
        None => messages.get("campaign-no-time"),
    };
    let next = Medal::ALL.into_iter().rev().find(|&it| Some(it) > progress.medal(key));
    let next = next.zip(MedalTimes::of(key.name())).map(|(medal, times)| {
        let time = clock::format_exact(times.ticks_for(medal));
        tr!(messages, "campaign-next-medal", medal = medal.name(), time = time)
    });
    [best, next.unwrap_or_default()]
}

pub(super) fn draw(pane: &PaneContext, progress: &Progress, index: usize, prompt: &str) {
    let (canvas, messages, view) = (pane.canvas(), pane.messages, pane.canvas().viewport);
    let Some(level) = progress.campaign_level(index) else { return };
    let (zoom, is_narrow, key) = (view.zoom, view.is_narrow(), LevelKey::campaign(level.name()));
    let card @ [left, top, width, height] = area(view, pane.prompts_of(None).is_touch());
    draw_board(canvas, card);
    let (left, top, right) =
        (left + PADDING * zoom, top + PADDING * zoom, left + width - PADDING * zoom);
    let row = |row: i32| top + (row * PITCH + 1) * zoom;
    let picture = match is_narrow {
        true => [left, row(1), right - left, (2 * PITCH - 2) * zoom],
        false => [left, top, PICTURE_WIDTH * zoom, height - 2 * PADDING * zoom],
    };
    draw_level(canvas, level, picture);
    canvas.outline(picture, zoom, INK);
    let (left, lower) =
        if is_narrow { (left, 2) } else { (left + (PICTURE_WIDTH + PADDING + 1) * zoom, 0) };

    let (count, per_world) = (level.gem_count(), WORLDS[0].levels.len());
    let gem_width =
        canvas.atlas.frame("things", "gem-icon", 0.0).map_or(0, |it| canvas.size_of(it).0) + zoom;
    let gems_left = right - count as i32 * gem_width;
    for gem in 0..count {
        let icon = if progress.level(&key).has_gem(gem) { "gem-icon" } else { "gem-icon-empty" };
        canvas.icon(icon, (gems_left + gem as i32 * gem_width, row(0)), Flip::NONE, WHITE);
    }
    let (world, number) = (index / per_world + 1, index % per_world + 1);
    let title = tr!(
        messages,
        "campaign-level",
        world = world,
        number = number,
        title = messages.level_title(level)
    );
    let style = canvas.style(GOLD);
    canvas.fit(&title, gems_left - left - 2 * zoom, style).draw(canvas, left, row(0));

    let [best, next] = times(progress, &key, messages);
    let medal = progress.medal(&key).map(medal_sprite);
    let indent = medal.map_or(0, |it| {
        canvas.icon(&it, (left, row(lower + 1) - 2 * zoom), Flip::NONE, WHITE) + zoom
    });
    canvas.text(&best, left + indent, row(lower + 1), canvas.style(WHITE));
    let world = tr!(messages, "campaign-world", world = WORLDS[world - 1].name);
    if is_narrow {
        let (text, colour) = if prompt.is_empty() { (&*next, MUTED) } else { (prompt, GOLD) };
        return canvas.text(text, left, row(4), canvas.style(colour));
    }
    canvas.right_text(&next, right, row(1), canvas.style(MUTED));
    canvas.right_text(prompt, right, row(2), style);
    let room = right - left - canvas.text_width(prompt, style) - 4 * zoom;
    canvas.fit(&world, room, canvas.style(MUTED)).draw(canvas, left, row(2));
}
