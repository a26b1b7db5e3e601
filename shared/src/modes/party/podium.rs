//! The podium that ends a game.

use super::hall;
use crate::core::{Countdown, Phase, SeatId};
use crate::games::SpawnAt;
use crate::modes::{BotGoal, GameMode, ModeContext, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Podium;

impl GameMode for Podium {
    fn rules() -> &'static Rules {
        &Rules {
            name: "podium",
            bot_goal: BotGoal::Cheer,
            first_phase: Phase::Results,
            countdown: Countdown::STOPPED,
            results_time: Countdown(12 * 60),
            ends_game: true,
            ..Rules::DEFAULTS
        }
    }

    fn update(&mut self, _ctx: &mut ModeContext) {}

    fn spawn_point(&self, seat: SeatId) -> SpawnAt {
        SpawnAt::Entrance(hall::floor_position(seat))
    }
}
