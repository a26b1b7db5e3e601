//! Plates, switches, doors and gems.

use serde_json::json;
use stompede::shared::{EventKind, Keys, Mode, State};

use crate::simulation::Simulation;
use crate::support::level_with;

fn corridor(row: &str, players: usize) -> Simulation {
    let wall = "#".repeat(row.len());
    Simulation::coop(&[&wall, &".".repeat(row.len()), row, &wall], players)
}

#[test]
fn a_door_is_a_wall_until_20_ticks_after_a_friend_steps_on_its_plate() {
    let mut it = corridor("_.S..E...G", 2);
    it.hold(0, Keys::RIGHT);
    it.run(90);
    assert_eq!(it.at(0).0, 66.0);
    it.place(1, 0, 32);
    assert_eq!(it.first("plate").state(), State::On);
    assert_eq!(it.run_until(30, |it| it.first("door").state() == State::Open), 20);
    it.run_until(60, |it| it.at(0).0 > 100.0);
    it.place(1, 32, 32);
    assert_eq!(it.run_until(30, |it| it.first("door").state() == State::Closed), 20);
}

#[test]
fn a_door_waits_for_whoever_is_in_it_even_if_they_enter_as_it_shuts() {
    for enters_late in [false, true] {
        let mut it = corridor("_.S..E...G", 2);
        it.place(1, 0, 32);
        it.run(25);
        if !enters_late {
            it.place(0, 81, 32);
        }
        it.place(1, 32, 32);
        it.run(15);
        it.place(0, 81, 32);
        it.run(200);
        assert_eq!((it.first("door").state(), it.at(0)), (State::Open, (81.0, 32.0)));
        it.hold_for(0, Keys::RIGHT, 60);
        assert_eq!(it.first("door").state(), State::Closed);
    }
}

#[test]
fn a_switch_turns_at_each_new_touch_and_two_on_a_channel_undo_each_other() {
    let mut it = corridor("S.k..k..E.G", 1);
    let mut states = Vec::new();
    for x in [33, 33, 0, 33, 0, 33, 81] {
        it.place(0, x, 32);
        it.run(45);
        states.push(it.first("door").state() == State::Open);
    }
    assert_eq!(states, [true, true, true, false, false, true, false]);
}

#[test]
fn a_plate_opens_only_the_doors_of_its_own_channel() {
    let on = |entity, channel| json!({"entity": entity, "props": {"channel": channel}});
    let legend = json!({"a": on("plate", "a"), "b": on("plate", "b"), "A": on("door", "a"), "B": on("door", "b")});
    let level = level_with(legend, &["##########", "..........", "S.a.b.A.BG", "##########"]);
    let mut it = Simulation::new(level, Mode::Coop, &[], 1);
    it.place(0, 64, 32);
    it.run(30);
    assert_eq!(Vec::from_iter(it.all("door").map(|it| it.state())), [State::Closed, State::Open]);
}

#[test]
fn the_door_of_a_dead_end_is_pushed_open_from_inside_and_no_other() {
    let mut it = corridor(".$.E.S._.E..G", 1);
    it.hold_for(0, Keys::LEFT, 120);
    assert_eq!(it.at(0).0, 64.0);
    it.place(0, 0, 32);
    it.hold(0, Keys::RIGHT);
    it.run_until(120, |it| it.at(0).0 > 64.0);
    it.place(0, 165, 32);
    it.hold_for(0, Keys::LEFT, 120);
    assert_eq!(it.at(0).0, 160.0);
}

#[test]
fn a_gem_is_taken_once_for_the_whole_room_and_does_not_respawn_in_a_race() {
    let level = crate::support::level(&["S...$..........G", "################"]);
    let mut it = Simulation::new(level, Mode::Race, &[], 2);
    it.hold(1, Keys::RIGHT);
    it.hold_for(0, Keys::RIGHT, 100);
    it.hold(1, Keys::NONE);
    it.run(400);
    let taken = |player| it.count(player, |event| matches!(event, EventKind::TookGem(_)));
    assert_eq!((taken(0) + taken(1), it.all("gem").count()), (1, 0));
    assert_eq!(it.scores().iter().sum::<u32>(), 200);
}
