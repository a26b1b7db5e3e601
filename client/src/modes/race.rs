//! Presents a race: places, a progress bar, and who finished first.

use stompede_shared::{Activity, Phase, Seat};

use super::presenter::Presenter;
use crate::messages::{Messages, tr};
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
        top_row::draw(pane, has_started);
        progress_bar::draw(pane);
        self.draw_status(pane, log, 3);
    }

    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        let standings = scene.confirmed.standings(scene.level);
        standings.iter().filter_map(|it| Some((it.place, scene.confirmed.seat(it.seat)?))).collect()
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        match self.ranking(scene)[..] {
            [_, (1, _), ..] => messages.get("race-tie"),
            [(_, winner), _, ..] => tr!(messages, "race-winner", name = winner.name()),
            _ => tr!(messages, "scores-cleared", level = scene.level.title()),
        }
    }
}
