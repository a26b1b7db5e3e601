//! Presents a timed contest: an explanation before it, a clock that counts down, and results by
//! placing. Crown, flags and stampede are such contests.

use stompede_shared::{Activity, Phase, Seat};

use super::placings;
use super::presenter::{Presenter, time_left};
use crate::messages::Messages;
use crate::render::hud::chips::Chip;
use crate::render::hud::{self, EventLog, hints, top_row};
use crate::render::world::PaneContext;
use crate::session::Scene;

/// The first row of the HUD that is free below an explanation.
const STATUS_ROW: i32 = 4;

/// What differs between contests.
pub(super) trait Contest {
    const ACTIVITY: Activity;
    /// The id of the message that explains it in two lines.
    const EXPLANATION: &'static str;
    /// See [`Presenter::result_title`].
    const RESULT_TITLE: &'static str;

    /// Draws who is ahead, under the HUD's top row.
    fn draw_standings(&self, pane: &PaneContext);

    /// What the pane's player should do now, if that is not plain to see.
    fn advice(&self, _: &PaneContext) -> Option<String> {
        None
    }

    /// Formats the round score of a player or a team.
    fn format_score(&self, score: u32, _: &Messages) -> String {
        score.to_string()
    }

    /// See [`Presenter::result`].
    fn result(&self, seat: &Seat, _: &Scene, messages: &Messages) -> String {
        self.format_score(seat.round_score(), messages)
    }
}

impl<T: Contest> Presenter for T {
    fn activity(&self) -> Activity {
        T::ACTIVITY
    }

    fn shows_confetti(&self, scene: &Scene) -> bool {
        placings::has_local_winner(scene)
    }

    fn draw_hud(&self, pane: &PaneContext, log: &EventLog) {
        let (world, canvas) = (pane.scene.world, pane.canvas());
        let has_begun = matches!(world.phase(), Phase::Playing | Phase::Results);
        let has_teams = world.seats().iter().any(|seat| seat.team().is_some());
        let is_ranked = has_begun && !has_teams && pane.own.len() <= 1;
        top_row::draw(pane, top_row::Options { is_ranked, counts_down: true });
        if has_begun {
            self.draw_standings(pane);
        } else {
            let text = pane.prompts_of(None).format(pane.messages, T::EXPLANATION);
            hud::draw_explanation(canvas, &text);
        }
        let advice = || self.advice(pane).filter(|_| world.phase() == Phase::Playing);
        let limit = time_left(pane).filter(|_| !has_begun);
        let lines = [hints::status_line(pane, None).or_else(advice), limit, Some(log.text(pane))];
        hud::draw_lines(canvas, STATUS_ROW, lines.into_iter().flatten());
    }

    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        placings::ranking(scene)
    }

    fn result_title(&self) -> &'static str {
        T::RESULT_TITLE
    }

    fn result(&self, seat: &Seat, scene: &Scene, messages: &Messages) -> String {
        Contest::result(self, seat, scene, messages)
    }

    fn summary(&self, scene: &Scene, messages: &Messages) -> Vec<Vec<Chip>> {
        placings::team_summary(scene, |score| self.format_score(score, messages))
    }

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        placings::heading(scene, "scores-draw", messages)
    }
}
