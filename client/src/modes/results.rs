//! Puts the scoreboard together from what the activity's presenter says.

use stompede_shared::{Mode, Phase, Seat, World};

use super::{bomber, presenter_for};
use crate::messages::{Messages, tr};
use crate::render::hud::{Row, Scoreboard, clock};
use crate::render::world::team_name;
use crate::session::Scene;

pub(crate) fn scoreboard<'a>(scene: &'a Scene<'a>, messages: &Messages) -> Scoreboard<'a> {
    let (world, presenter) = (scene.confirmed, presenter_for(scene.confirmed.activity()));
    let is_over = world.phase() == Phase::Results;
    let naming = |seat: &Seat, [alone, with_team]: [&str; 2]| match seat.team() {
        Some(team) => tr!(messages, with_team, team = team_name(team, messages)),
        None => tr!(messages, alone, name = seat.name()),
    };
    let heading = if !is_over {
        scene.level.title().into()
    } else if let Some(champion) = world.champion() {
        naming(champion, ["scores-match-winner", "scores-team-match-winner"])
    } else if let Some(winner) = world.winner() {
        naming(winner, ["scores-round-winner", "scores-team-round-winner"])
    } else {
        presenter.results_heading(scene, messages)
    };
    let row = |(place, seat)| Row {
        place: (!world.activity().is_cooperative()).then_some(place),
        seat,
        result: presenter.result(seat, scene, messages),
    };
    let seconds = world.ticks_left().filter(|_| is_over).map(clock::seconds);
    Scoreboard {
        scene,
        heading,
        summary: presenter.summary(scene, messages),
        result_title: messages.get(presenter.result_title()),
        rows: presenter.ranking(scene).into_iter().map(row).collect(),
        next_round: seconds.map(|seconds| next_round_text(world, seconds, messages)),
    }
}

/// What the results say about the next round. It depends on the room's mode, not on the activity.
fn next_round_text(world: &World, seconds: u32, messages: &Messages) -> String {
    match world.mode() {
        Mode::Bomber => bomber::next_round_text(world, seconds, messages),
        Mode::Party => tr!(messages, "party-next-round", seconds = seconds),
        _ => tr!(messages, "scores-next-level", seconds = seconds),
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::{HouseRules, Input, Keys, Level, SeatId, WorldCommand};

    use super::*;

    /// The heading, the summary and the rows, after Bob has run right and Ann and Eve have stood still.
    fn results(level: Level, mode: Mode, teams: &str) -> (String, Vec<String>, Vec<String>) {
        let mut rules = HouseRules::default();
        rules.set("teams", teams).unwrap();
        let mut world = World::in_mode(&level, mode).with_house_rules(rules);
        let seats = (1..).filter_map(SeatId::new).zip(["Ann", "Bob", "Eve"]);
        world
            .step(&level, &Vec::from_iter(seats.map(|(id, it)| WorldCommand::Join(id, it.into()))));
        let mut right = Input::default();
        right.hold(Keys::RIGHT);
        while world.phase() != Phase::Results {
            world.step(&level, &[WorldCommand::Input(SeatId::new(2).unwrap(), right)]);
        }
        let scene = Scene::of(&level, &world);
        let Scoreboard { heading, summary, rows, .. } = scoreboard(&scene, &Messages::english());
        let row = |it: Row| format!("{} {} {}", it.place.unwrap_or(0), it.seat.name(), it.result);
        let summary = summary.into_iter().flatten().map(|chip| chip.text);
        (heading, summary.collect(), rows.into_iter().map(row).collect())
    }

    #[test]
    fn a_round_of_crown_names_the_winner_or_their_team_and_the_times() {
        let map = || Level::versus_from_rows(&["S.S.S..W", "########"]).unwrap();
        let (heading, summary, rows) = results(map(), Mode::Crown, "0");
        assert_eq!((&*heading, summary.len()), ("Bob wins!", 0));
        assert_eq!(rows, ["1 Bob 45.0 s", "2 Ann 0.0 s", "2 Eve 0.0 s"]);
        let (heading, summary, _) = results(map(), Mode::Crown, "2");
        assert_eq!(heading, "The Triangles win!");
        assert_eq!(summary, ["45.0 s", "0.0 s"]);
    }

    #[test]
    fn co_op_ends_on_what_the_team_did_and_has_no_places() {
        let level =
            Level::from_rows(&["$........", "#........", "S...oo$.G", "#########"]).unwrap();
        let (_, summary, rows) = results(level, Mode::Coop, "0");
        assert_eq!(summary[1..], ["1 of 2", "2", "0 enemies", "0 assists", "0 falls"]);
        assert_eq!(rows, ["0 Ann -".into(), format!("0 Bob {}", summary[0]), "0 Eve -".into()]);
    }
}
