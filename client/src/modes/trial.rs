//! Presents a time trial. A player's result is a menu, in `ui/screens/trial`.

use stompede_shared::{Activity, Phase, Seat, World};

use super::placings;
use super::presenter::Presenter;
use crate::messages::{Messages, tr};
use crate::render::hud::{self, EventLog, hints, stopwatch, top_row};
use crate::render::world::PaneContext;
use crate::session::Scene;

/// No more of those who are waited for are named.
const MAX_NAMES: usize = 3;

pub(super) struct Trial;

impl Presenter for Trial {
    fn activity(&self) -> Activity {
        Activity::Trial
    }

    fn controls_hint(&self, _: &World) -> &'static str {
        "trial-controls"
    }

    fn draw_hud(&self, pane: &PaneContext, log: &EventLog) {
        top_row::draw(pane, top_row::Options::default());
        stopwatch::draw_targets(pane);
        let status = hints::status_line(pane, Some("hud-round-ends"))
            .filter(|_| pane.scene.confirmed.phase() != Phase::Waiting);
        let lines = [status, restart_line(pane.scene, pane.messages), Some(log.text(pane))];
        hud::draw_lines(pane.canvas(), 3, lines.into_iter().flatten());
    }

    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        placings::ranking(scene)
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        placings::heading(scene, "race-tie", messages)
    }
}

/// Says whom a restart waits for, or who is waiting.
pub(crate) fn restart_line(scene: &Scene, messages: &Messages) -> Option<String> {
    let world = scene.confirmed;
    let asking = world.seats().iter().find(|seat| seat.is_ready())?;
    world.still_running().next()?;
    if world.still_running().any(|seat| Some(seat.id()) == scene.seat) {
        return Some(tr!(messages, "trial-restart-asked", name = asking.name()));
    }
    let names = world.still_running().take(MAX_NAMES).map(Seat::name);
    Some(tr!(messages, "trial-restart-waits", names = messages.join("list-items", names)))
}
