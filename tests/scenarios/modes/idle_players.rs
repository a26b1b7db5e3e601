//! What the rules make of players who are idle or sit out.

use stompede::shared::{Activity, Keys, Level, Mode, Phase, WorldCommand};

use crate::simulation::{Simulation, seat};
use crate::support::{arena, level};

const TRACK: [&str; 2] = ["....S...G", "#########"];
const PIT: [&str; 1] = ["S......S......S"];

fn has_player(it: &Simulation, player: usize) -> bool {
    it.world.entity(seat(player).entity()).is_some()
}

#[test]
fn a_race_does_not_wait_for_an_idle_player_who_takes_no_points() {
    let mut it = Simulation::after_lobby(level(&TRACK), Mode::Party, &[], 2);
    it.hold_for(0, Keys::RIGHT, 120);
    assert_eq!(it.world.phase(), Phase::Playing);
    assert_eq!([0, 1].map(|player| it.world.awaits_input(seat(player))), [false, true]);
    it.step(vec![WorldCommand::Idle(seat(1), true)]);
    assert_eq!((it.world.phase(), it.scores()), (Phase::Results, vec![1_000, 0]));
}

#[test]
fn a_vote_does_not_wait_for_one_who_is_idle_or_sits_out() {
    let mut it = Simulation::after_lobby(level(&TRACK), Mode::Party, &[], 3);
    (it.level, it.world) = it.world.at_vote(&["A"]);
    it.hold_for(0, Keys::ACTION, 1);
    it.step(vec![WorldCommand::Idle(seat(1), true)]);
    assert_eq!(it.world.phase(), Phase::Waiting);
    it.step(vec![WorldCommand::SitOut(seat(2), true)]);
    assert_eq!((it.world.activity(), it.world.phase()), (Activity::Vote, Phase::Results));
}

#[test]
fn an_idle_player_takes_no_start_and_gets_one_by_coming_back_during_the_countdown() {
    let mut it = Simulation::after_lobby(arena(&PIT), Mode::Bomber, &[], 3);
    it.world = it.world.moved_to(&it.level);
    it.step(vec![WorldCommand::Idle(seat(1), true)]);
    assert_eq!(it.world.phase(), Phase::Countdown);
    assert_eq!([0, 1, 2].map(|player| has_player(&it, player)), [true, false, true]);
    it.step(vec![WorldCommand::Idle(seat(1), false)]);
    assert!(has_player(&it, 1));
}

#[test]
fn an_arena_is_won_when_only_idle_rivals_are_left_and_a_lone_player_does_not_hold_up_the_next() {
    let mut it = Simulation::after_lobby(arena(&PIT), Mode::Bomber, &[], 2);
    it.step(vec![WorldCommand::Idle(seat(0), true)]);
    assert_eq!((it.world.winner().map(|it| it.id()), it.scores()), (Some(seat(1)), vec![0, 1_000]));
    it.move_to(arena(&PIT));
    assert_eq!(it.run_until(31 * 60, |it| it.world.phase() == Phase::Results) / 60, 30);
    assert_eq!(it.seat(1).wins(), 1);
}

#[test]
fn one_who_sits_out_has_no_player_and_no_points_for_one_round() {
    let mut it = Simulation::after_lobby(level(&TRACK), Mode::Party, &[("activities", "race")], 3);
    it.step(vec![WorldCommand::SitOut(seat(2), true)]);
    assert!(!has_player(&it, 2));
    it.hold_for(0, Keys::RIGHT, 120);
    it.step(vec![WorldCommand::SitOut(seat(0), true)]);
    it.hold_for(1, Keys::RIGHT, 120);
    assert_eq!((it.world.phase(), it.scores()), (Phase::Results, vec![1_000, 700, 0]));

    // The first player had finished when they asked, so they sit out this round instead.
    it.move_to(level(&TRACK));
    assert_eq!([0, 1, 2].map(|player| has_player(&it, player)), [false, true, true]);
    it.step(vec![WorldCommand::SitOut(seat(0), false)]);
    assert!(has_player(&it, 0));
}

#[test]
fn those_who_play_are_in_even_teams_and_an_idle_teammate_does_not_lower_their_place() {
    let mut it = Simulation::after_lobby(level(&TRACK), Mode::Race, &[("teams", "2")], 3);
    it.step(vec![WorldCommand::Idle(seat(1), true)]);
    it.move_to(level(&TRACK));
    assert_ne!(it.seat(0).team(), it.seat(2).team());
    assert_eq!(it.seat(0).team(), it.seat(1).team());
    it.hold_for(0, Keys::RIGHT, 120);
    it.hold_for(2, Keys::RIGHT, 120);
    assert_eq!(it.world.team_standings(&it.level)[0].score, 1_000);
    assert_eq!(it.scores(), [1_000, 0, 700]);
}

#[test]
fn one_who_sits_out_after_dying_in_an_arena_keeps_their_place() {
    let mut it = Simulation::after_lobby(arena(&PIT), Mode::Bomber, &[], 3);
    it.hold_for(0, Keys::ACTION, 1);
    it.run_until(600, |it| !it.world.awaits_input(seat(0)));
    it.step(vec![WorldCommand::SitOut(seat(0), true)]);
    it.hold_for(1, Keys::ACTION, 1);
    it.run_until(600, |it| it.world.phase() == Phase::Results);
    assert_eq!(it.scores(), [500, 700, 1_000]);
}

#[test]
fn sitting_out_keeps_a_teams_captures_and_cannot_carry_a_flag_home() {
    let map = Level::versus_from_rows(&["PS.W.SP", "#######"]).unwrap();
    let mut it = Simulation::after_lobby(map, Mode::Flags, &[], 4);
    for keys in [Keys::RIGHT, Keys::LEFT, Keys::RIGHT] {
        it.hold_for(0, keys, 120);
    }
    let holders = |it: &Simulation| it.all("flag").filter_map(|flag| flag.holder()).count();
    assert_eq!((it.seat(0).round_score(), holders(&it)), (1, 1));
    it.step([true, false].map(|is_out| WorldCommand::SitOut(seat(0), is_out)).into());
    assert_eq!((has_player(&it, 0), holders(&it)), (false, 0));
    assert_eq!(it.world.team_standings(&it.level)[0].score, 1);
}
