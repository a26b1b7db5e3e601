//! The results of a round that is ranked by its standings, with teams or without.

use stompede_shared::{Phase, Seat, SeatId, Team, TeamStanding, World};

use crate::messages::{Messages, tr};
use crate::render::hud::chips::Chip;
use crate::render::world::{PaneContext, team_mark, team_name};
use crate::session::Scene;

/// Each player with their place. With teams that is their team's place, for which they are paid.
pub(super) fn ranking<'a>(scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
    let (world, teams) = (scene.confirmed, scene.confirmed.team_standings(scene.level));
    let placed = |place, seat: &'a Seat| {
        (teams.iter().find(|it| Some(it.team) == seat.team()).map_or(place, |it| it.place), seat)
    };
    let standings = world.standings(scene.level).into_iter();
    let mut rows =
        Vec::from_iter(standings.filter_map(|it| Some(placed(it.place, world.seat(it.seat)?))));
    rows.sort_by_key(|(place, seat)| (*place, seat.team()));
    rows
}

/// Names the winning player or team. `tie` is the id of the message for a shared first place.
pub(super) fn heading(scene: &Scene, tie: &str, messages: &Messages) -> String {
    match (&scene.confirmed.team_standings(scene.level)[..], &ranking(scene)[..]) {
        ([_, TeamStanding { place: 1, .. }, ..], _) | ([], [_, (1, _), ..]) => messages.get(tie),
        ([first, _, ..], _) => {
            tr!(messages, "scores-team-winner", team = team_name(first.team, messages))
        }
        (_, [(_, winner), _, ..]) => tr!(messages, "scores-winner", name = winner.name()),
        (_, [(_, alone)]) if alone.time().is_none() => messages.get("scores-time-up"),
        _ => tr!(messages, "scores-cleared", level = messages.level_title(scene.level)),
    }
}

/// One row with each team's score, the leader first, or no row in a round without teams.
pub(super) fn team_summary(scene: &Scene, format: impl Fn(u32) -> String) -> Vec<Vec<Chip>> {
    let chip = |it: TeamStanding| Chip {
        is_own: scene.couch.seats().any(|seat| team_of(scene.confirmed, seat) == Some(it.team)),
        ..Chip::new(team_mark(it.team), format(it.score))
    };
    let chips = Vec::from_iter(scene.confirmed.team_standings(scene.level).into_iter().map(chip));
    Vec::from_iter((!chips.is_empty()).then_some(chips))
}

pub(super) fn is_own_team(pane: &PaneContext, team: Team) -> bool {
    pane.own.iter().any(|&seat| team_of(pane.scene.confirmed, seat) == Some(team))
}

fn team_of(world: &World, seat: SeatId) -> Option<Team> {
    world.seat(seat)?.team()
}

/// Whether the round is over, with a local player or their team first and someone behind them.
pub(super) fn has_local_winner(scene: &Scene) -> bool {
    if scene.confirmed.phase() != Phase::Results {
        return false;
    }
    let is_local = |seat: &Seat| scene.couch.contains(seat.id());
    let ranking = ranking(scene);
    ranking.iter().any(|&(place, _)| place > 1)
        && ranking.iter().any(|&(place, seat)| place == 1 && is_local(seat))
}
