//! The ending, in which the group celebrates while the credits are shown.

use crate::core::{Countdown, Phase, Seat, SeatId, Tick};
use crate::games::SpawnAt;
use crate::level::Level;
use crate::modes::party::{hall, update_readiness};
use crate::modes::{BotGoal, GameMode, ModeContext, Rules};

/// A throw that was meant for the boss must not end it.
const IGNORED_TICKS: u32 = 3 * Tick::PER_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ending;

impl Ending {
    pub(crate) fn level() -> Level {
        let level = hall::hall("Ending", &[".t.(-).f....S....f.(-).t.."]);
        Level { look: "glacier".into(), ..level }
    }
}

impl GameMode for Ending {
    fn rules() -> &'static Rules {
        &Rules {
            name: "ending",
            rules_version: 3,
            bot_goal: BotGoal::Cheer,
            first_phase: Phase::Results,
            countdown: Countdown::STOPPED,
            results_time: Countdown(48 * 60),
            ends_game: true,
            ..Rules::DEFAULTS
        }
    }

    /// It ends early once everyone is ready.
    fn update(&mut self, ctx: &mut ModeContext) {
        if ctx.progress.clock <= IGNORED_TICKS {
            return;
        }
        update_readiness(ctx);
        let mut awaited = ctx.seats.people().filter(|it| it.is_active() && !it.is_away).peekable();
        if awaited.peek().is_some() && awaited.all(Seat::is_ready) {
            ctx.progress.end(Countdown::STOPPED);
        }
    }

    fn spawn_point(&self, seat: SeatId) -> SpawnAt {
        SpawnAt::Entrance(hall::floor_position(seat))
    }
}
