//! The stampede.

use stompede::shared::{EventKind, Facing, Keys, Mode, Phase, State};

use crate::simulation::Simulation;
use crate::support::level;

fn stampede(players: usize) -> Simulation {
    let row = format!("{:.<30}{:.<30}{:.<30}G", "S", "C", "C");
    let sky = String::new();
    Simulation::new(
        level(&[sky.clone(), sky.clone(), sky, row, "#".repeat(91)]),
        Mode::Stampede,
        &[],
        players,
    )
}

fn out(it: &Simulation) -> Vec<usize> {
    (0..it.world.players().len()).filter(|&player| it.player(player).is_out()).collect()
}

#[test]
fn the_last_are_out_at_each_checkpoint_after_a_warning_and_are_ranked_by_how_far_they_got() {
    let mut it = stampede(8);
    for player in 0..8 {
        it.hold(player, Keys::RIGHT | Keys::RUN);
        it.run(6);
    }
    it.run_until(300, |it| it.player(7).elimination_ticks() > 0);
    assert!(it.run_until(60, |it| !out(it).is_empty()) >= 20);
    assert_eq!(out(&it), [6, 7]);
    it.run_until(300, |it| out(it) == [5, 6, 7]);
    it.run_until(400, |it| it.world.phase() == Phase::Results);
    it.run(200);
    let order = it.world.standings(&it.level).into_iter().map(|it| (it.seat.number(), it.place));
    assert!(order.eq((1..=8).zip(1..)));
    assert_eq!(it.scores(), [1_000, 700, 500, 400, 300, 300, 300, 300]);
}

#[test]
fn the_herd_catches_those_who_stand_still_and_the_last_one_left_wins() {
    let mut it = stampede(4);
    it.hold(2, Keys::RIGHT);
    assert!(it.run_until(400, |it| !out(it).is_empty()) > 3 * 60);
    let herd = it.world.herd(&it.level).unwrap();
    assert!(herd.heading == Facing::Right && (herd.front.pixels() - 8.0).abs() <= 1.0, "{herd:?}");
    assert_eq!((out(&it), it.world.phase()), (vec![0, 1, 3], Phase::Results));
    assert_eq!(it.scores(), [700, 700, 1_000, 700]);
}

#[test]
fn the_herd_waits_behind_a_field_that_is_held_up_and_the_round_still_ends_within_three_minutes() {
    let mut it = stampede(4);
    it.run_until(175 * 60, |it| it.world.is_over());
    assert!(out(&it).is_empty());
}

#[test]
fn on_a_tower_the_herd_runs_upward() {
    let mut rows = vec!["..G..", "====="];
    rows.extend([".....", ".....", "====="].repeat(9));
    rows.extend([".....", "..S..", "#####"]);
    let mut it = Simulation::new(level(&rows), Mode::Stampede, &[], 4);
    (1..4).for_each(|player| it.place(player, 0, 48));
    it.run_until(600, |it| out(it) == [0]);
    assert_eq!(it.world.herd(&it.level).unwrap().heading, Facing::Up);
}

#[test]
fn one_who_is_out_flies_ahead_and_drops_a_trap_that_stuns_a_runner() {
    let mut it = stampede(4);
    (1..4).for_each(|player| it.place(player, 300, 48));
    it.run_until(400, |it| out(it) == [0]);
    assert_eq!(it.player(0).state(), State::Dead);
    it.hold_for(0, Keys::RIGHT | Keys::UP, 75);
    it.run(30);
    assert!(it.at(0).0 > 340.0 && it.at(0).1 == 0.0, "{:?}", it.at(0));
    for _ in 0..5 {
        it.hold_for(0, Keys::ACTION, 1);
        it.run(5);
    }
    assert_eq!(it.count(0, |event| matches!(event, EventKind::Launched(_))), 1);
    it.hold_for(1, Keys::RIGHT, 90);
    assert_eq!(it.stuns(1), 1);
}
