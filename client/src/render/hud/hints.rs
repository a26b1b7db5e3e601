//! The status line, which says what the round is waiting for, and the hint along the bottom.

use macroquad::color::WHITE;
use stompede_shared::{Phase, Seat, SeatId};

use super::{MARGIN, WALL_WARNING_SECONDS, clock};
use crate::messages::tr;
use crate::render::gfx::LINE_HEIGHT;
use crate::render::world::PaneContext;

/// The separator between two controls in a hint. A hint is only ever split there.
const SEPARATOR: &str = "   ";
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
    let waiting = Vec::from_iter(waiting.filter_map(|&seat| world.seat(seat)).map(Seat::name));
    if !waiting.is_empty() {
        return Some(match pane.own.len() {
            1 => messages.get("hud-you-wait"),
            _ => tr!(messages, "hud-others-wait", names = messages.join("list-items", waiting)),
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
    // A hint that is too long is split into pages, which are shown in turn. A second row would cover a
    // player who stands on the lowest floor.
    let mut pages: Vec<String> = Vec::new();
    for part in hint.split(SEPARATOR) {
        match pages.last_mut() {
            Some(page)
                if canvas.text_width(&format!("{page}{SEPARATOR}{part}"), style) <= view.width =>
            {
                page.extend([SEPARATOR, part])
            }
            _ => pages.push(part.into()),
        }
    }
    // Each page is shown for a time that is proportional to its length.
    let position = (progress.unwrap_or(0.0) * hint.len() as f64) as usize;
    let mut end = 0;
    let current = pages.iter().find(|page| {
        end += page.len();
        position < end
    });
    let Some(page) = current.or(pages.last()) else { return };
    let top = view.height - (MARGIN + LINE_HEIGHT - 3) * view.zoom;
    canvas.centred_text(&canvas.ellipsize(page, view.width, style), view.width / 2, top, style);
}

fn hint(pane: &PaneContext, controls: Option<&str>) -> Option<String> {
    let (scene, messages) = (pane.scene, pane.messages);
    let is_ghost =
        |seat: &&SeatId| scene.world.entity(seat.entity()).is_some_and(|it| it.is_haunting());
    if let Some(&ghost) = pane.own.iter().find(is_ghost) {
        return Some(pane.prompts_of(Some(ghost)).format(messages, "hint-ghost"));
    }
    let is_out = |seat: &&SeatId| scene.world.entity(seat.entity()).is_some_and(|it| it.is_out());
    if let Some(&out) = pane.own.iter().find(is_out) {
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
