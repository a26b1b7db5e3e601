//! Presents a building round: the offer, the pieces being placed, each race, and its points.

mod cards;
mod course;
mod pieces;
mod status;
mod tally;
#[cfg(test)]
mod tests;

use stompede_shared::build::{Outcome, Stage};
use stompede_shared::{Activity, Phase, Seat, World};

use super::placings;
use super::presenter::{Framing, GO_TICKS, Presenter};
use crate::audio::Effect;
use crate::messages::Messages;
use crate::render::hud::EventLog;
use crate::render::hud::chips::Chip;
use crate::render::platformer;
use crate::render::world::{PaneContext, Particles, Tiles};
use crate::session::Scene;

pub(super) struct Build;

/// The stage that a world is in, unless its round is over.
fn stage_of(world: &World) -> Option<Stage> {
    world.build().filter(|_| world.phase() != Phase::Results).map(|build| build.stage)
}

impl Presenter for Build {
    fn activity(&self) -> Activity {
        Activity::Build
    }

    fn framing(&self) -> Framing {
        Framing::Course
    }

    fn controls_hint(&self, world: &World) -> &'static str {
        match stage_of(world) {
            Some(Stage::Pick) => "hint-build-pick",
            Some(Stage::Place) => "hint-build-place",
            _ => "hint-platformer",
        }
    }

    fn shows_controls(&self, world: &World) -> Option<bool> {
        Some(matches!(stage_of(world), Some(Stage::Pick | Stage::Place | Stage::Ready)))
    }

    fn has_just_started(&self, world: &World) -> bool {
        stage_of(world) == Some(Stage::Race) && world.clock() < GO_TICKS
    }

    fn stage_effect(&self, world: &World) -> Option<Effect> {
        let outcome = world.build()?.outcome.filter(|_| stage_of(world) == Some(Stage::Score))?;
        Some(if outcome == Outcome::Scored { Effect::Capture } else { Effect::Drop })
    }

    fn draw_world(&self, pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
        platformer::draw_background(pane, tiles);
        course::draw_behind_figures(pane);
        platformer::draw_foreground(pane, tiles, particles);
        course::draw_over_figures(pane);
    }

    fn shows_confetti(&self, scene: &Scene) -> bool {
        placings::has_local_winner(scene)
    }

    fn draw_hud(&self, pane: &PaneContext, log: &EventLog) {
        status::draw_top_row(pane);
        match stage_of(pane.scene.confirmed) {
            Some(Stage::Pick) => cards::draw(pane),
            Some(Stage::Score) if tally::is_due(pane.scene.confirmed) => tally::draw(pane),
            Some(_) => status::draw(pane, log),
            None => {}
        }
    }

    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        placings::ranking(scene)
    }

    fn result_title(&self) -> &'static str {
        "build-points-title"
    }

    fn result(&self, seat: &Seat, _: &Scene, _: &Messages) -> String {
        seat.round_score().to_string()
    }

    fn summary(&self, scene: &Scene, _: &Messages) -> Vec<Vec<Chip>> {
        placings::team_summary(scene, |points| points.to_string())
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        match scene.confirmed.players().len() {
            ..2 => messages.get("build-practice-over"),
            _ => placings::heading(scene, "scores-draw", messages),
        }
    }
}
