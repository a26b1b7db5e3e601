//! The status line, which says what the round is waiting for, and the hint along the bottom.

use macroquad::color::WHITE;
use stompede_shared::{Phase, SeatId};

use super::{WALL_WARNING_SECONDS, clock};
use crate::input::HINT_SEPARATOR;
use crate::messages::tr;
use crate::render::gfx::{FontMetrics, LINE_HEIGHT};
use crate::render::world::PaneContext;

/// A player this many pixels from a guarded goal is told to defeat the boss.
const NEAR_GOAL: f64 = 80.0;

/// `timer_message` is the id of the message for a round that is about to end. A mode whose clock
/// counts down needs none.
pub(crate) fn status_line(pane: &PaneContext, timer_message: Option<&str>) -> Option<String> {
    let (scene, world, messages) = (pane.scene, pane.scene.confirmed, pane.messages);
    if world.phase() == Phase::Results {
        return None;
    }
    if let Some(seconds @ 1..=WALL_WARNING_SECONDS) = world.ticks_until_walls().map(clock::seconds)
    {
        return Some(tr!(messages, "hud-walls-close", seconds = seconds));
    }
    let waiting = pane.own.iter().filter(|seat| world.entity(seat.entity()).is_none());
    let waiting = Vec::from_iter(waiting.filter_map(|&seat| world.seat(seat)));
    if let Some(first) = waiting.first() {
        let names = waiting.iter().map(|seat| seat.name());
        return Some(match pane.own.len() {
            1 if first.is_sitting_out() => messages.get("hud-you-sit-out"),
            1 => messages.get("hud-you-wait"),
            _ => tr!(messages, "hud-others-wait", names = messages.join("list-items", names)),
        });
    }
    match (world.phase(), world.ticks_left().map(clock::seconds)) {
        (Phase::Waiting, _) => Some(messages.get("hud-practice")),
        (Phase::Playing, Some(seconds)) => Some(tr!(messages, timer_message?, seconds = seconds)),
        _ => {
            let (me, goal) = (scene.figure(pane.own.first()?.entity())?, scene.level.goal()?);
            let is_near = (me.entity().bounds().left - goal.left).pixels().abs() < NEAR_GOAL;
            (world.is_goal_guarded() && is_near).then(|| messages.get("hud-goal-guarded"))
        }
    }
}

/// Draws the controls, or whom the player is watching. `controls` is the id of the message that lists
/// the controls. While they are to be shown, `progress` goes from 0 to 1.
pub(crate) fn draw_hint(pane: &PaneContext, controls: &str, progress: Option<f64>) {
    let Some(hint) = hint(pane, progress.map(|_| controls)) else { return };
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let style = canvas.small_style(WHITE);
    let pitch = LINE_HEIGHT * style.zoom;
    // A further row would cover a player who stands on the lowest floor.
    let over_level = if view.is_narrow() { 2 * pitch } else { pitch };
    let [left, top, width, height] = canvas.text_area.get().unwrap_or([
        0,
        view.height - over_level - view.zoom,
        view.width,
        over_level,
    ]);
    let lines = lines(&hint, &canvas.font.metrics, width, style.zoom);
    if height < pitch {
        return;
    }
    // A hint that is too long is split into pages. Each is shown for a time in proportion to its length.
    let length = |lines: &[String]| lines.iter().map(String::len).sum::<usize>();
    let (position, mut end) = ((progress.unwrap_or(0.0) * length(&lines) as f64) as usize, 0);
    let mut pages = lines.chunks((height / pitch) as usize);
    let last = pages.clone().next_back();
    let current = pages.find(|page| {
        end += length(page);
        position < end
    });
    let Some(page) = current.or(last) else { return };
    // Beside an arena, the touch controls are at the bottom.
    let is_high = canvas.text_area.get().is_some() && pane.prompts_of(None).is_touch();
    let top = if is_high { top } else { top + height - page.len() as i32 * pitch };
    for (row, line) in (0..).zip(page) {
        let line_width = canvas.text_width(line, style);
        let area @ [x, y, ..] =
            [left + (width - line_width) / 2, top + row * pitch, line_width, pitch];
        canvas.keep_clear(area);
        canvas.text(line, x, y, style);
    }
}

/// Breaks a hint into lines, between its controls where it can.
pub(super) fn lines(hint: &str, font: &FontMetrics, width: i32, zoom: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // No control is added to the last line of one that was wrapped.
    let mut was_wrapped = false;
    for part in hint.split(HINT_SEPARATOR) {
        let last = lines.last_mut().filter(|_| !was_wrapped);
        was_wrapped = font.width(part, zoom) > width;
        match last {
            Some(line) if font.width(&format!("{line}{HINT_SEPARATOR}{part}"), zoom) <= width => {
                line.extend([HINT_SEPARATOR, part])
            }
            _ => lines.extend(font.wrap(part, width, zoom)),
        }
    }
    lines
}

fn hint(pane: &PaneContext, controls: Option<&str>) -> Option<String> {
    let (scene, messages) = (pane.scene, pane.messages);
    let is_ghost =
        |seat: &&SeatId| scene.world.entity(seat.entity()).is_some_and(|it| it.is_haunting());
    if let Some(&ghost) = pane.own.iter().find(is_ghost) {
        return Some(pane.prompts_of(Some(ghost)).format(messages, "hint-ghost"));
    }
    let is_out = |seat: &&SeatId| scene.world.entity(seat.entity()).is_some_and(|it| it.is_out());
    if let Some(&out) = pane.own.iter().find(is_out).filter(|_| scene.world.has_combat()) {
        return Some(pane.prompts_of(Some(out)).format(messages, "hint-out"));
    }
    let Some(followed) = pane.followed.and_then(|seat| scene.confirmed.seat(seat)) else {
        return scene.confirmed.seats().is_empty().then(|| messages.get("hint-nobody-playing"));
    };
    if !pane.own.contains(&followed.id()) {
        return Some(tr!(messages, "hint-watching", name = followed.name()));
    }
    // An arena can start its players with a glove, and then no pickup explains it.
    let stats = scene.world.entity(followed.id().entity()).and_then(|it| it.bomber_stats());
    let glove = stats.is_some_and(|it| it.can_throw).then_some("hint-arena-glove");
    let controls = pane.prompts_of(None).format(messages, controls.map(|it| glove.unwrap_or(it))?);
    let is_alone = scene.couch.seats().count() == 1;
    Some(if is_alone { tr!(messages, "hint-alone", controls = controls) } else { controls })
}
