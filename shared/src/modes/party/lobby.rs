//! The lobby, where players run about until the room starts the game by skipping it.

use super::{hall, vote};
use crate::core::{Countdown, Phase, SeatId};
use crate::games::SpawnAt;
use crate::modes::{BotGoal, GameMode, ModeContext, Rules, Teams};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lobby;

impl GameMode for Lobby {
    fn rules() -> &'static Rules {
        &Rules {
            name: "lobby",
            rules_version: 3,
            bot_goal: BotGoal::Wander,
            countdown: Countdown::STOPPED,
            results_time: Countdown(3 * 60),
            teams: Teams::ByMeanPlace,
            pays_by_place_only: true,
            ends_game: true,
            ..Rules::DEFAULTS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        // The teams follow arrivals and the house rules, so they are those that the game begins with.
        ctx.seats.assign_teams(ctx.setup.teams);
        if ctx.progress.phase == Phase::Waiting {
            vote::update_readiness(ctx);
        }
    }

    fn spawn_point(&self, seat: SeatId) -> SpawnAt {
        SpawnAt::Entrance(hall::floor_position(seat))
    }
}
