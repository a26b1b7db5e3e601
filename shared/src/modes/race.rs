//! Race: everyone starts together, and enemies and bricks respawn behind the leaders.

use super::{Combat, GameMode, ModeContext, Rules, Teams, finishes};
use crate::core::Countdown;

const TIME_TO_FINISH: Countdown = Countdown(30 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Race;

impl GameMode for Race {
    fn rules() -> &'static Rules {
        &Rules {
            name: "race",
            summary: "The first to the goal wins",
            has_finish_times: true,
            combat: Combat::Optional,
            teams: Teams::ByMeanPlace,
            ..Rules::DEFAULTS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        if finishes::update(ctx, Race::rules(), TIME_TO_FINISH) {
            ctx.progress.end(Race::rules().results_time);
        }
    }
}
