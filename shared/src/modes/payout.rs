//! Pays the points for the places as a round ends.

use super::standings::standings;
use super::{ModeContext, team_standings};
use crate::core::Seat;
use crate::games::Entities;

/// How a seat ended a round.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// Its team's place, or with no rival team its own. `None` if it is still waiting for a start.
    pub(super) place: Option<usize>,
    /// `None` if it had no player in the round.
    pub(super) progress: Option<u32>,
}

/// One for each seat.
pub(super) fn places(ctx: &ModeContext) -> Vec<Outcome> {
    let players = ctx.entities.players();
    let teams = team_standings(players, ctx.seats, ctx.level, ctx.rules);
    let standings = standings(players, ctx.seats, ctx.level, ctx.rules);
    let outcome = |seat: &Seat| {
        let own = standings.iter().find(|it| it.seat == seat.id);
        let place = match seat.team.filter(|_| teams.len() > 1) {
            Some(team) => teams.iter().find(|it| it.team == team).map(|it| it.place),
            None => own.map(|it| it.place),
        };
        Outcome { place, progress: own.map(|it| it.progress) }
    };
    ctx.seats.iter().map(outcome).collect()
}

/// One who asks to sit out after finishing keeps their player, and sits out the next round instead.
pub(super) fn sat_out(seat: &Seat, entities: &Entities) -> bool {
    seat.is_sitting_out && entities.find(seat.id.entity()).is_none()
}

pub(super) fn pay(ctx: &mut ModeContext, outcomes: &[Outcome]) {
    let ranks_by_progress = ctx.level.kind.has_goal() && !ctx.rules.ranks_by_score_only;
    for (seat, Outcome { place, progress }) in ctx.seats.iter_mut().zip(outcomes) {
        if !sat_out(seat, ctx.entities) {
            seat.add_points(ctx.setup.points.points(place.map_or(usize::MAX, |place| place - 1)));
        }
        // Those who did not finish can still move, and this keeps the results in their order.
        if let Some(progress) = progress.filter(|_| seat.round_score == 0 && ranks_by_progress) {
            seat.round_score = 1 + progress;
        }
    }
}
