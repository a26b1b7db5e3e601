//! The editor's interlude, in which clients that have no editor run about in the level as it is built.

use super::{BotGoal, GameMode, ModeContext, Rules};
use crate::core::{Countdown, EventKind, Phase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edit;

impl GameMode for Edit {
    fn rules() -> &'static Rules {
        &Rules {
            name: "edit",
            rules_version: 3,
            bot_goal: BotGoal::Wander,
            countdown: Countdown::STOPPED,
            results_time: Countdown(60),
            pays_by_place_only: true,
            ends_game: true,
            ..Rules::DEFAULTS
        }
    }

    /// A finish ends it, and the room then starts it again.
    fn update(&mut self, ctx: &mut ModeContext) {
        let has_finish = ctx.events.iter().any(|event| event.deed == EventKind::Finished);
        if has_finish && ctx.progress.phase != Phase::Results {
            ctx.progress.end(Edit::rules().results_time);
        }
    }
}
