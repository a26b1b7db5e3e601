//! Presents the podium that ends a game: the winner, everyone's place and award, and what comes next.

use stompede_shared::{Activity, Mode, World};

use super::standings::{self, Entry};
use super::{draw_heading, free_area};
use crate::messages::{Messages, tr};
use crate::modes::presenter::{Framing, Presenter};
use crate::render::hud::{EventLog, clock};
use crate::render::world::{PaneContext, team_name};
use crate::session::Scene;

/// The top of the highest step, in level pixels.
pub(super) const TOP_STEP: f64 = 160.0;

pub(in crate::modes) struct Podium;

impl Presenter for Podium {
    fn activity(&self) -> Activity {
        Activity::Podium
    }

    fn framing(&self) -> Framing {
        Framing::WholeLevel
    }

    fn shows_confetti(&self, _: &Scene) -> bool {
        true
    }

    fn draw_hud(&self, pane: &PaneContext, _: &EventLog) {
        let (world, canvas, messages) = (pane.scene.confirmed, pane.canvas(), pane.messages);
        let entries = standings::entries(world);
        draw_heading(canvas, &heading(world, &entries, messages), &next_text(world, messages));
        let step = pane.level_view.scale(TOP_STEP) - pane.camera.origin.1;
        let (elapsed, left) = (world.clock(), world.ticks_left().unwrap_or(0));
        let progress = f64::from(elapsed) / f64::from(elapsed.saturating_add(left).max(1));
        standings::draw(
            pane,
            &entries,
            free_area(canvas.viewport, pane.level_view, step),
            progress,
        );
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        heading(scene.confirmed, &standings::entries(scene.confirmed), messages)
    }
}

pub(super) fn heading(world: &World, entries: &[Entry], messages: &Messages) -> String {
    let is_party = world.mode() == Mode::Party;
    let winners = Vec::from_iter(entries.iter().filter(|it| it.place == Some(1)));
    let team = winners.first().and_then(|it| it.seat.team());
    match (&winners[..], team) {
        ([], _) => messages.get("party-well-played"),
        ([winner], _) => {
            let id = if is_party { "party-winner" } else { "scores-winner" };
            tr!(messages, id, name = winner.seat.name())
        }
        (_, Some(team)) if winners.iter().all(|it| it.seat.team() == Some(team)) => {
            tr!(messages, "scores-team-winner", team = team_name(team, messages))
        }
        _ => messages.get(if is_party { "party-tie" } else { "party-game-tie" }),
    }
}

pub(in crate::modes) fn next_text(world: &World, messages: &Messages) -> String {
    let id = match world.mode() {
        _ if world.has_lobby() => "party-next-lobby",
        Mode::Party => "party-next-party",
        _ => "party-next-game",
    };
    tr!(messages, id, seconds = world.ticks_left().map_or(0, clock::seconds))
}
