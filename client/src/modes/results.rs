//! Puts the scoreboard together from what the activity's presenter says.

use stompede_shared::{Activity, Mode, NextRound, Phase, Seat, World};

use super::{party, presenter_for};
use crate::messages::{Messages, tr};
use crate::render::hud::{Row, Scoreboard, clock};
use crate::render::world::team_name;
use crate::session::Scene;

/// The results of a game of several rounds show its standings for their last this many ticks.
const STANDINGS_TICKS: u32 = 200;
/// The rows start to move with this many ticks left, and take `MOVE_TICKS`.
const MOVE_FROM: u32 = 170;
const MOVE_TICKS: u32 = 50;

pub(crate) fn scoreboard<'a>(scene: &'a Scene<'a>, messages: &Messages) -> Scoreboard<'a> {
    let (world, presenter) = (scene.confirmed, presenter_for(scene.confirmed.activity()));
    let is_over = world.phase() == Phase::Results;
    let naming = |seat: &Seat, [alone, with_team]: [&str; 2]| match seat.team() {
        Some(team) => tr!(messages, with_team, team = team_name(team, messages)),
        None => tr!(messages, alone, name = seat.name()),
    };
    let heading = if !is_over {
        messages.level_title(scene.level)
    } else if let Some(champion) = world.champion() {
        naming(champion, ["scores-match-winner", "scores-team-match-winner"])
    } else if let Some(winner) = world.winner() {
        naming(winner, ["scores-round-winner", "scores-team-round-winner"])
    } else {
        presenter.results_heading(scene, messages)
    };
    let shows_points = is_over
        && !world.activity().is_interlude()
        && world.seats().iter().any(|seat| seat.round_points() > 0);
    let is_ranked =
        !matches!(world.mode(), Mode::Coop | Mode::Campaign) && !world.activity().is_cooperative();
    let has_standings = shows_points
        && is_ranked
        && (world.rounds_in_game().is_some() || world.mode() == Mode::Bomber);
    let ticks_left = world.ticks_left().unwrap_or(0);
    // An arena has no ranking of its own to show first.
    let shows_standings =
        has_standings && (presenter.is_top_down() || ticks_left <= STANDINGS_TICKS);

    let ranking = if shows_standings { world.leaderboard() } else { presenter.ranking(scene) };
    let before = if shows_standings { world.leaderboard_before_round() } else { Vec::new() };
    let were_tied = before.iter().all(|&(place, _)| place == 1);
    let row = |place: Option<usize>, seat: &'a Seat| {
        let earlier_index = before.iter().position(|it| it.1.id() == seat.id());
        Row {
            place: place.filter(|_| is_ranked),
            seat,
            result: presenter.result(seat, scene, messages),
            earlier_index,
            earlier_place: earlier_index.filter(|_| !were_tied).map(|it| before[it].0),
        }
    };
    let is_listed = |seat: &Seat| ranking.iter().any(|it| it.1.id() == seat.id());
    let sitting_out = world.seats().iter().filter(|it| it.is_sitting_out() && !is_listed(it));
    let rows = ranking.iter().map(|&(place, seat)| row(Some(place), seat));
    Scoreboard {
        scene,
        heading,
        summary: presenter.summary(scene, messages),
        name_title: match (has_standings, shows_standings) {
            (true, true) => messages.get("scores-standings"),
            (true, false) => messages.get("scores-this-round"),
            _ => String::new(),
        },
        result_title: messages.get(presenter.result_title()),
        rows: rows.chain(sitting_out.map(|seat| row(None, seat))).collect(),
        shows_points,
        progress: if has_standings { progress(ticks_left) } else { 1.0 },
        next_round: world
            .ticks_left()
            .filter(|_| is_over && world.activity() != Activity::Trial)
            .map(|_| next_round_text(world, messages)),
    }
}

/// How far the standings have moved, from 0 to 1.
fn progress(ticks_left: u32) -> f64 {
    (f64::from(MOVE_FROM.saturating_sub(ticks_left)) / f64::from(MOVE_TICKS)).min(1.0)
}

/// What the results say about the next round. It depends on the room's mode, not on the activity.
fn next_round_text(world: &World, messages: &Messages) -> String {
    let seconds = world.ticks_left().map_or(0, clock::seconds);
    match (world.activity(), world.next_round(), world.rounds_in_game()) {
        (Activity::Podium, ..) => party::next_text(world, messages),
        (Activity::Vote, ..) => tr!(messages, "party-next-round", seconds = seconds),
        (Activity::Lobby, ..) => tr!(messages, "scores-starting", seconds = seconds),
        (_, NextRound::Map | NextRound::CampaignLevel(_), _) => {
            tr!(messages, "campaign-going-on", seconds = seconds)
        }
        (_, NextRound::Podium, _) => tr!(messages, "scores-next-podium", seconds = seconds),
        _ if world.champion().is_some() => tr!(messages, "bomber-next-match", seconds = seconds),
        _ if world.mode() == Mode::Bomber => {
            tr!(messages, "bomber-next-round", wins = world.wins_for_match(), seconds = seconds)
        }
        (.., Some(rounds)) => {
            let round = world.round_number();
            tr!(messages, "scores-next-round", round = round, rounds = rounds, seconds = seconds)
        }
        _ => tr!(messages, "scores-next-level", seconds = seconds),
    }
}
