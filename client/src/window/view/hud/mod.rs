//! What is written over the game: in each pane its players' news, and over all of them the rest.

mod calls;
mod top_row;

pub(super) use calls::hint;
pub(super) use top_row::icon_and_text;

use std::time::Duration;

use macroquad::color::WHITE;
use stompede_shared::{Activity, Event, Phase, SeatId, World};

use super::canvas::{Area, Canvas, GOLD};
use super::text::{LINE, Pen};
use super::{Shot, kit, party, words};
use crate::{LinkHealth, Scene, Session};

pub(in crate::window) const WALL_WARNING_SECONDS: u32 = 10;
pub(super) const MARGIN: i32 = 5;
const NEWS_TIME: Duration = Duration::from_millis(2_500);
const GO_TICKS: u32 = 45;

#[derive(Default)]
pub(super) struct Hud {
    /// Since the round began.
    age: Duration,
    /// The latest event worth telling, with the age at which it came. Before any, the title is
    /// told.
    news: (Option<Event>, Duration),
    /// How the pane's players last died.
    deaths: Vec<Event>,
}

impl Hud {
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        own: &[SeatId],
        events: &[Event],
        elapsed: Duration,
    ) {
        self.age += elapsed;
        for event in events.iter().filter(|event| own.iter().any(|seat| seat.entity() == event.who))
        {
            if words::tidings(event.deed).is_some()
                || words::obituary(event, scene.confirmed).is_some()
            {
                self.news = (Some(*event), self.age);
            }
            if event.deed.is_death() {
                self.deaths.retain(|earlier| earlier.who != event.who);
                self.deaths.push(*event);
            }
        }
    }

    pub(super) fn draw(&self, shot: &Shot) {
        let (canvas, world) = (shot.lens.canvas, shot.scene.confirmed);
        let first_row = match world.activity() {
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
        if world.phase() == Phase::Results {
            return;
        }
        let view = canvas.viewport;
        let (margin, line) = (MARGIN * view.zoom, (LINE + 1) * view.zoom);
        for (row, text) in (first_row..).zip(calls::call(shot).into_iter().chain(self.news(shot))) {
            let text = canvas.fitted(&text, view.width - 2 * margin, canvas.pen(GOLD));
            canvas.centred_text(&text, view.width / 2, margin + row * line, canvas.pen(GOLD));
        }
    }

    /// Whoever is out of an arena's round goes on being told why, until there is other news.
    fn news(&self, shot: &Shot) -> Option<String> {
        let world = shot.scene.confirmed;
        let is_out = |death: &&Event| world.entity(death.who).is_some_and(|it| it.is_haunting());
        let event = match self.news {
            (_, since) if self.age > since + NEWS_TIME => *self.deaths.iter().rfind(is_out)?,
            (Some(event), _) => event,
            (None, _) => return Some(shot.scene.level.title().into()),
        };
        let tidings = words::tidings(event.deed).map(|it| shot.spell_out(event.who.seat(), it));
        let text = tidings.or_else(|| words::obituary(&event, world))?;
        let seat =
            event.who.seat().and_then(|seat| world.seat(seat)).filter(|_| shot.own.len() > 1);
        Some(seat.map_or(text.clone(), |seat| format!("{}: {text}", seat.name())))
    }
}

/// What is there once in a window, however many panes it has.
pub(super) fn draw_shared(canvas: &Canvas, scene: &Scene, session: &Session) {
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
            (margin, view.height - margin - 2 * line),
            GOLD,
        );
    }
    countdown(scene, canvas);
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
