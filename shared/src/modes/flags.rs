//! Flags: two teams capture each other's flag.

use super::{BotGoal, GameMode, ModeContext, Rules, Teams};
use crate::core::{Countdown, EventKind, Kind, Phase};
use crate::level::LevelKind;

/// Each seat's round score is its captures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flags;

impl Flags {
    pub(crate) const CAPTURES_TO_WIN: u32 = 3;
}

impl GameMode for Flags {
    fn rules() -> &'static Rules {
        &Rules {
            name: "flags",
            summary: "Two teams capture each other's flag",
            level_kind: LevelKind::Versus,
            bot_goal: BotGoal::CaptureFlag,
            time_limit: Countdown(150 * 60),
            objective: Some(Kind::FLAG),
            teams: Teams::AlwaysTwo,
            points_by_place: &[1_000, 400],
            ..Rules::VERSUS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        let capture = ctx.events.iter().find(|it| matches!(it.deed, EventKind::Captured(_)));
        if let Some(capture) = capture.filter(|_| ctx.progress.phase == Phase::Playing) {
            ctx.score_towards(capture.who, Flags::CAPTURES_TO_WIN, Flags::rules());
        }
    }
}
