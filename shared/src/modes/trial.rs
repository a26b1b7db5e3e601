//! Time trial: a lone race that starts with a countdown, can be restarted at any moment, and stays
//! on its level.
//!
//! Several people share one try and its clock, since lifts go by that. A request to restart is the
//! seat's `is_ready`, and waits until nobody else is running.

use super::{GameMode, ModeContext, Rules, finishes};
use crate::core::{Countdown, EventKind, Phase, Seat};
use crate::games::{Entities, RoundInfo};

const COUNTDOWN: Countdown = Countdown(3 * TICKS_PER_COUNT as u16);
/// The countdown comes with every try, so it counts in half seconds.
pub(crate) const TICKS_PER_COUNT: u32 = 30;
const TIME_TO_FINISH: Countdown = Countdown(30 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trial;

impl GameMode for Trial {
    fn rules() -> &'static Rules {
        &Rules {
            name: "trial",
            summary: "Against the clock, on one level, as often as you like",
            rules_version: 3,
            // The usual countdown waits for a second player.
            countdown: Countdown::STOPPED,
            has_finish_times: true,
            ends_game: true,
            ..Rules::DEFAULTS
        }
    }

    /// Nothing moves while the level waits for its first player.
    fn inform(&self, info: &mut RoundInfo) {
        if info.phase == Phase::Waiting {
            info.phase = Phase::Countdown;
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        let results_time = Trial::rules().results_time;
        match ctx.progress.phase {
            Phase::Waiting if !ctx.entities.players().is_empty() => {
                let progress = &mut *ctx.progress;
                (progress.phase, progress.timer, progress.clock) = (Phase::Countdown, COUNTDOWN, 0);
            }
            Phase::Countdown if ctx.progress.timer.0 <= 1 => {
                // A lone racer starts with a whole shield, and the two share a leaderboard.
                let respawns = ctx.entities.iter_mut().filter_map(|it| it.traits.respawn.as_mut());
                respawns.for_each(|respawn| respawn.shield());
                withdraw_requests(ctx);
            }
            Phase::Playing => {
                let has_finish = ctx.events.iter().any(|it| it.deed == EventKind::Finished);
                let is_everyone_in = finishes::update(ctx, Trial::rules(), TIME_TO_FINISH);
                let has_people = ctx.seats.people().next().is_some();
                let is_done = !ctx.seats.people().any(|seat| is_running(seat, ctx.entities));
                if is_everyone_in || (has_finish && has_people && is_done) {
                    ctx.progress.end(results_time);
                    // Whoever has just finished should see their result.
                    withdraw_requests(ctx);
                }
            }
            // A skip stops the timer. With nobody who can ask for a restart, as a computer player or
            // an outdated client cannot, the room moves on as after a race.
            Phase::Results
                if ctx.progress.timer.is_running()
                    && ctx.seats.people().any(|it| !it.is_outdated) =>
            {
                ctx.progress.timer = results_time
            }
            _ => {}
        }
    }
}

/// Whether a restart would cut this seat's run short.
pub(crate) fn is_running(seat: &Seat, entities: &Entities) -> bool {
    let has_stopped = seat.time.is_some() || seat.is_ready || seat.is_idle || seat.is_away;
    !has_stopped && entities.find(seat.id.entity()).is_some()
}

fn withdraw_requests(ctx: &mut ModeContext) {
    ctx.seats.iter_mut().for_each(|seat| seat.is_ready = false);
}
