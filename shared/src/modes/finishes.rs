//! Scores a run to the goal, for co-op, races and stampedes.

use super::{ModeContext, Progress, Rules};
use crate::core::{Countdown, Event, EventKind, Phase, Tick};
use crate::games::Entity;
use crate::physics::Life;

/// A party's race that nobody finishes starts its last timer after this long.
const MAX_PARTY_RACE_TIME: u32 = 4 * 60 * Tick::PER_SECOND;

/// Records the finishes of this tick. Players who finish in the same tick share their place.
///
/// The first finish gives the others `time_to_finish`. Returns true once everyone who is not idle
/// or out has finished.
pub(super) fn update(ctx: &mut ModeContext, rules: &Rules, time_to_finish: Countdown) -> bool {
    let pays_now = !ctx.setup.pays_at_end;
    let Progress { phase, clock, timer, time_limit, .. } = ctx.progress;
    let is_finish = |event: &&Event| event.deed == EventKind::Finished && *phase != Phase::Results;
    for event in ctx.events.iter().filter(is_finish) {
        let ahead = ctx.seats.iter().filter(|seat| seat.time.is_some_and(|it| it < *clock)).count();
        if let Some(seat) = ctx.seats.of_player(event.who) {
            seat.add_points(if pays_now { rules.points(ahead) } else { 0 });
            seat.time = Some(*clock);
        }
    }
    let players = ctx.entities.players();
    let finished = players.iter().filter(|player| player.body.life == Life::Finished).count();
    let is_done = |player: &Entity| {
        player.body.life == Life::Finished || player.is_out() || ctx.seats.is_idle(player.id)
    };
    let is_overdue =
        ctx.setup.is_party && !time_limit.is_running() && *clock >= MAX_PARTY_RACE_TIME;
    match phase {
        Phase::Waiting | Phase::Playing if finished > 0 && players.iter().all(is_done) => {
            return true;
        }
        Phase::Playing
            if (finished > 0 || is_overdue) && !(1..=time_to_finish.0).contains(&timer.0) =>
        {
            *timer = time_to_finish
        }
        _ => {}
    }
    false
}
