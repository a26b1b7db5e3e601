//! Presents a race: places, a progress bar, and who finished first.

use stompede_shared::{Activity, Phase, Seat};

use super::placings;
use super::presenter::{Presenter, has_time_limit};
use crate::messages::Messages;
use crate::render::hud::chips::Chip;
use crate::render::hud::{EventLog, progress_bar, top_row};
use crate::render::world::PaneContext;
use crate::session::Scene;

pub(super) struct Race;

impl Presenter for Race {
    fn activity(&self) -> Activity {
        Activity::Race
    }

    fn timer_message(&self) -> &'static str {
        "race-ends"
    }

    fn draw_hud(&self, pane: &PaneContext, log: &EventLog) {
        let has_started = matches!(pane.scene.confirmed.phase(), Phase::Playing | Phase::Results);
        let counts_down = has_time_limit(pane.scene.world);
        top_row::draw(pane, top_row::Options { is_ranked: has_started, counts_down });
        progress_bar::draw(pane);
        self.draw_status(pane, log, 3);
    }

    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        placings::ranking(scene)
    }

    fn summary(&self, scene: &Scene, _: &Messages) -> Vec<Vec<Chip>> {
        placings::team_summary(scene, |points| points.to_string())
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        placings::heading(scene, "race-tie", messages)
    }
}
