//! Pays the points for the places as a round ends.

use super::standings::standings;
use super::{ModeContext, Rules, team_standings};

/// With teams, every player gets the points for their team's place.
pub(super) fn pay_places(ctx: &mut ModeContext, rules: &Rules) {
    let players = ctx.entities.players();
    let teams = team_standings(players, ctx.seats, ctx.level, rules);
    let standings = standings(players, ctx.seats, ctx.level);
    for seat in ctx.seats.iter_mut() {
        let own = standings.iter().find(|it| it.seat == seat.id);
        let place = match seat.team {
            Some(team) => teams.iter().find(|it| it.team == team).map(|it| it.place),
            None => own.map(|it| it.place),
        };
        seat.add_points(rules.points(place.map_or(usize::MAX, |place| place - 1)));
        // Those who did not finish can still move, and this keeps the results in their order.
        if let Some(own) = own.filter(|_| seat.round_score == 0 && ctx.level.kind.has_goal()) {
            seat.round_score = 1 + own.progress;
        }
    }
}
