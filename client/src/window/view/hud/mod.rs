//! What is written over the game: in each pane its players' news, and over all of them the rest.

mod calls;
mod news;
mod top_row;

pub(super) use calls::hint;
pub(super) use news::News;
pub(super) use top_row::icon_and_text;

use macroquad::color::WHITE;
use stompede_shared::{Activity, Event, Phase, World};

use self::news::Story;
use super::canvas::{Area, Canvas, GOLD};
use super::text::{LINE, Pen};
use super::{Shot, kit, party, words};
use crate::{LinkHealth, Scene, Session};

pub(in crate::window) const WALL_WARNING_SECONDS: u32 = 10;
pub(super) const MARGIN: i32 = 5;
const GO_TICKS: u32 = 45;

/// What a pane has of its own.
pub(super) fn draw(shot: &Shot, news: &News) {
    let canvas = shot.lens.canvas;
    let first_row = match shot.scene.confirmed.activity() {
        Activity::Vote | Activity::Podium => return party::draw_heading(shot),
        Activity::Bomber => {
            kit::draw_row(shot);
            1
        }
        _ => {
            top_row::draw(shot);
            3
        }
    };
    let view = canvas.viewport;
    let (margin, line) = (MARGIN * view.zoom, (LINE + 1) * view.zoom);
    for (row, text) in (first_row..).zip(calls::call(shot).into_iter().chain([tell(shot, news)])) {
        let text = canvas.fitted(&text, view.width - 2 * margin, canvas.pen(GOLD));
        canvas.centred_text(&text, view.width / 2, margin + row * line, canvas.pen(GOLD));
    }
}

fn tell(shot: &Shot, news: &News) -> String {
    let world = shot.scene.confirmed;
    let sentence = |event: &Event| {
        let tidings = words::tidings(event.deed).map(|it| shot.spell_out(event.who.seat(), it));
        let text = tidings.or_else(|| words::obituary(event, world))?;
        let seat =
            event.who.seat().and_then(|seat| world.seat(seat)).filter(|_| shot.own.len() > 1);
        Some(seat.map_or(text.clone(), |seat| format!("{}: {text}", seat.name())))
    };
    match news.story(world) {
        Story::Title => shot.scene.level.title().into(),
        Story::Events(events) => Vec::from_iter(events.iter().filter_map(sentence)).join(".  "),
    }
}

/// What is there once in a window, however many panes it has.
pub(super) fn draw_shared(canvas: &Canvas, scene: &Scene, session: Option<&Session>) {
    countdown(scene, canvas);
    let Some(session) = session else { return };
    let view = canvas.viewport;
    let (margin, line) = (MARGIN * view.zoom, (LINE + 1) * view.zoom);
    let button @ [left, top, ..] = pause_button(canvas);
    canvas.plate(button);
    for bar in [3, 7] {
        canvas.fill(
            [left + bar * view.zoom, top + 3 * view.zoom, 2 * view.zoom, 6 * view.zoom],
            WHITE,
        );
    }
    if let Some(warning) = link_warning(session) {
        icon_and_text(
            canvas,
            "icon-signal",
            &warning,
            (margin, view.height - margin - 3 * line),
            GOLD,
        );
    }
}

/// Where the mouse opens the pause menu.
pub(in crate::window) fn pause_button(canvas: &Canvas) -> Area {
    let view = canvas.window;
    [
        view.width - (MARGIN + 11) * view.zoom,
        (MARGIN - 1) * view.zoom,
        12 * view.zoom,
        12 * view.zoom,
    ]
}

/// Whether a countdown has ended just now.
pub(in crate::window) fn has_just_begun(world: &World) -> bool {
    let had_one = matches!(world.activity(), Activity::Race | Activity::Bomber);
    had_one && world.phase() == Phase::Playing && world.clock() < GO_TICKS
}

/// It goes by the predicted world, so that the keys work on the very tick that says go.
fn countdown(scene: &Scene, canvas: &Canvas) {
    let (world, view) = (scene.world, canvas.viewport);
    let text = match (world.phase(), world.ticks_left()) {
        (Phase::Countdown, Some(ticks)) => words::seconds(ticks).to_string(),
        _ if has_just_begun(world) => "GO!".into(),
        _ => return,
    };
    canvas.centred_text(
        &text,
        view.width / 2,
        view.height * 3 / 10,
        Pen { zoom: 4 * view.zoom, colour: GOLD },
    );
}

fn link_warning(session: &Session) -> Option<String> {
    Some(match session.link_health() {
        LinkHealth::Stalled => "Waiting for the server...".into(),
        LinkHealth::Unsteady => "Unsteady link".into(),
        LinkHealth::Slow => format!("Slow link: {} ms", session.stats().round_trip.as_millis()),
        LinkHealth::Good if session.rules_differ() => {
            "Not the server's version: an update would feel better".into()
        }
        LinkHealth::Good => return None,
    })
}
