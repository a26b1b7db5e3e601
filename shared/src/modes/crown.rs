//! Crown: whoever holds the crown the longest wins. A stun or a stomp drops it.

use super::{BotGoal, GameMode, ModeContext, Rules, Teams};
use crate::core::{Countdown, Kind, Phase, Tick};
use crate::games::Entity;
use crate::level::LevelKind;

/// Each seat's round score is the ticks that it has held the crown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Crown;

impl Crown {
    /// Holding it this long, alone or as a team, ends the round early.
    pub(crate) const TICKS_TO_WIN: u32 = 45 * Tick::PER_SECOND;
}

impl GameMode for Crown {
    fn rules() -> &'static Rules {
        &Rules {
            name: "crown",
            summary: "Whoever holds the crown the longest wins",
            level_kind: LevelKind::Versus,
            bot_goal: BotGoal::HoldCrown,
            time_limit: Countdown(120 * 60),
            objective: Some(Kind::CROWN),
            teams: Teams::ByTotalScore,
            ..Rules::VERSUS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        let holder = ctx.entities.creatures().iter().find_map(Entity::holder);
        if let Some(holder) = holder.filter(|_| ctx.progress.phase == Phase::Playing) {
            ctx.score_towards(holder, Crown::TICKS_TO_WIN, Crown::rules());
        }
    }
}
