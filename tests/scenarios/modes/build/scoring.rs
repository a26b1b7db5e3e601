//! The races, their points, and the end of the round.

use stompede::shared::build::{Outcome, Run};
use stompede::shared::{EventKind, Phase};

use super::*;
use crate::simulation::house_rules;

/// Ann has put spikes at 10, Bob a coin at 22 and Eve a platform out of the way. The race has begun.
fn race(rules: &[(&str, &str)]) -> (Game, [ClientId; 3]) {
    let settings = settings().house_rules(house_rules(rules));
    let (mut game, [ann, bob, eve]) = offering(settings, &["spikes", "coin", "platform"]);
    build_turn(
        &mut game,
        &[(ann, "spikes", 10, 3), (bob, "coin", 22, 3), (eve, "platform", 15, 1)],
    );
    (game, [ann, bob, eve])
}

/// Sets a player off from this column.
fn walk_from(game: &mut Game, client: ClientId, x: i32) {
    game.place(client, 16 * x, 48);
    game.hold(client, Keys::RIGHT);
}

fn points<const N: usize>(game: &Game, clients: [ClientId; N]) -> [u32; N] {
    clients.map(|client| game.seat(client).round_score())
}

#[test]
fn points_go_for_the_goal_for_being_first_for_a_coin_and_for_a_trap() {
    let (mut game, all @ [ann, bob, eve]) = race(&[]);
    [(ann, 25), (bob, 20), (eve, 5)].into_iter().for_each(|(it, x)| walk_from(&mut game, it, x));
    run_to(&mut game, Stage::Score);
    let reasons = all.map(|it| part(&game, it).points.reasons().map(|(_, points)| points));
    assert_eq!(reasons, [[2, 1, 1, 0], [2, 0, 0, 1], [0; 4]]);
    assert_eq!(points(&game, all), [4, 3, 0]);
    game.run_seconds(2.0);
    assert!(game.event_kinds(bob, eve).contains(&EventKind::Trapped(game.player(ann).id())));
    assert!(game.player(eve).is_out(), "a player has one life");
}

#[test]
fn nobody_scores_if_everyone_finishes_or_nobody_does() {
    for (column, outcome) in [(20, Outcome::TooEasy), (5, Outcome::TooHard)] {
        let (mut game, all) = race(&[]);
        all.into_iter().for_each(|client| walk_from(&mut game, client, column));
        run_to(&mut game, Stage::Score);
        assert_eq!((build(&game).outcome, points(&game, all)), (Some(outcome), [0; 3]));
    }
}

#[test]
fn a_trap_scores_nothing_for_its_owner_or_their_teammate() {
    let (mut game, all @ [ann, bob, eve]) = race(&[("teams", "2")]);
    assert_eq!(game.seat(ann).team(), game.seat(eve).team());
    [(ann, 5), (bob, 25), (eve, 5)].into_iter().for_each(|(it, x)| walk_from(&mut game, it, x));
    run_to(&mut game, Stage::Score);
    assert_eq!(points(&game, all), [0, 3, 0]);
}

#[test]
fn a_cannon_gets_the_credit_for_its_ball_and_a_crumbling_block_for_the_fall() {
    let air = ".".repeat(30);
    let bridge = level(&[&air, &air, &air, ".S..........................G.", &"#".repeat(30)]);
    let settings = Settings::new(bridge).mode(Mode::Build);
    let (mut game, all @ [ann, bob, eve]) = offering(settings, &["cannon", "crumble", "coin"]);
    build_turn(&mut game, &[(ann, "cannon", 8, 3), (bob, "crumble", 15, 4), (eve, "coin", 20, 1)]);
    game.place(ann, 16 * 16, 48);
    walk_from(&mut game, eve, 25);
    run_to(&mut game, Stage::Score);
    let [of_ann, of_bob] = [bob, ann].map(|it| Some(game.player(it).id()));
    assert_eq!(all.map(|it| part(&game, it).caught_by), [of_ann, of_bob, None]);
}

#[test]
fn the_round_ends_when_someone_has_the_points_and_pays_by_place() {
    let (mut game, all @ [ann, bob, eve]) = race(&[]);
    for turn in 1..=3 {
        assert_eq!((build(&game).turn, game.world().phase()), (turn, Phase::Playing));
        game.place(ann, 16 * 28, 48);
        game.place(bob, 16 * 10, 48);
        game.session_mut(eve).respawn(Default::default());
        run_to(&mut game, Stage::Score);
        game.run_until(90.0, |game| {
            game.world().phase() == Phase::Results || build(game).stage == Stage::Race
        });
    }
    assert_eq!((game.world().phase(), points(&game, all)), (Phase::Results, [12, 0, 0]));
    assert_eq!(all.map(|it| game.seat(it).score()), [1_000, 700, 700]);
    run_to(&mut game, Stage::Pick);
    assert_eq!((pieces(&game), game.level()), (vec![], &tunnel()));
}

#[test]
fn the_turn_in_which_the_time_rule_runs_out_is_the_last() {
    let (mut game, [ann, bob, _]) = race(&[("time", "1")]);
    walk_from(&mut game, ann, 25);
    assert_eq!(run_to(&mut game, Stage::Score) / 60, 12);
    assert_eq!(part(&game, bob).run, Run::Running);
    game.run_seconds(5.5);
    assert_eq!((game.world().phase(), game.seat(ann).score()), (Phase::Results, 1_000));
}

#[test]
fn a_lone_player_practises_and_one_who_joins_a_race_takes_part_from_the_next_turn() {
    let (mut game, [ann]) = offering(settings(), &["coin"]);
    build_turn(&mut game, &[(ann, "coin", 10, 1)]);
    let bob = game.join("Bob");
    walk_from(&mut game, ann, 25);
    assert!(run_to(&mut game, Stage::Score) < 120);
    assert_eq!(
        (build(&game).outcome, points(&game, [ann, bob])),
        (Some(Outcome::Practice), [0; 2])
    );
    game.hold(ann, Keys::NONE);
    run_to(&mut game, Stage::Race);
    game.place(bob, 16 * 28, 48);
    run_to(&mut game, Stage::Score);
    assert_eq!(build(&game).turn, 1);
    assert!(points(&game, [bob])[0] >= 3);
}
