//! Ice, conveyors, ladders, crumbling blocks and grip walls.

use stompede::shared::{Cell, EventKind, Keys, State};

use crate::simulation::Simulation;

fn on_floor(tile: &str) -> Simulation {
    Simulation::solo(&[format!("{:.<60}G", "....................S"), tile.repeat(61)])
}

#[test]
fn it_takes_several_times_as_far_to_stop_on_ice() {
    let [ground, ice] = ["#", "I"].map(|tile| {
        let mut it = on_floor(tile);
        it.hold_for(0, Keys::RIGHT | Keys::RUN, 60);
        let released = it.at(0).0;
        it.run_until(200, |it| it.player(0).state() == State::Idle);
        it.at(0).0 - released
    });
    assert!(ground > 20.0 && ice > 3.0 * ground, "{ground} {ice}");
}

#[test]
fn a_conveyor_carries_a_player_who_stands_on_it_and_can_be_walked_against() {
    for (tile, sign, against) in [(">", 1.0, Keys::LEFT), ("<", -1.0, Keys::RIGHT)] {
        let mut it = on_floor(tile);
        let x = it.at(0).0;
        it.run(60);
        assert_eq!((it.at(0).0 - x, it.player(0).state()), (sign * 60.0, State::Idle));
        it.hold_for(0, against, 20);
        let x = it.at(0).0;
        it.hold_for(0, against, 60);
        assert_eq!(it.at(0).0 - x, sign * -30.0);
    }
}

#[test]
fn a_conveyor_carries_a_creature() {
    let mut it = Simulation::solo(&["S#.....w..............", "##>>>>>>>>>>>>>>>>>>>>"]);
    let x = it.first("walker").position().x.pixels();
    it.run(60);
    assert_eq!(it.first("walker").position().x.pixels() - x, 30.0);
}

const TOWER: [&str; 8] =
    [".......", ".......", "###H###", "...H...", "...H...", "...H...", "S..H..G", "#######"];

#[test]
fn a_ladder_is_climbed_through_a_hole_stood_on_and_climbed_down() {
    let mut it = Simulation::solo(&TOWER);
    it.place(0, 54, 96);
    it.hold_for(0, Keys::UP, 20);
    it.run(1);
    let hanging = it.at(0);
    it.run(30);
    assert_eq!((it.at(0), it.player(0).state()), (hanging, State::Climb));
    it.hold_for(0, Keys::UP, 80);
    assert_eq!((it.at(0), it.player(0).state()), ((49.0, 16.0), State::Idle));
    it.hold_for(0, Keys::DOWN, 80);
    assert_eq!((it.at(0), it.player(0).state()), ((49.0, 96.0), State::Idle));
}

#[test]
fn a_ladder_is_walked_past_and_can_be_jumped_from() {
    let mut it = Simulation::solo(&TOWER);
    it.hold_for(0, Keys::RIGHT, 50);
    assert!(it.at(0).0 > 64.0 && it.at(0).1 == 96.0);
    it.place(0, 49, 80);
    it.hold_for(0, Keys::UP, 2);
    it.hold_for(0, Keys::JUMP | Keys::LEFT | Keys::UP, 3);
    assert_eq!((it.player(0).state(), it.count(0, |it| it == EventKind::Jumped)), (State::Jump, 1));
}

#[test]
fn a_block_crumbles_half_a_second_after_it_is_stood_on_and_comes_back_beside_a_waiting_player() {
    let mut it = Simulation::solo(&["S....G", "##:###", "......", "######"]);
    let block = Cell { x: 2, y: 1 };
    it.place(0, 33, 0);
    assert_eq!(it.run_until(60, |it| it.world.is_broken(block)), 30);
    it.run_until(60, |it| it.at(0).1 == 32.0);
    it.place(0, 17, 0);
    it.run_until(200, |it| !it.world.is_broken(block));
}

#[test]
fn a_crumbled_block_does_not_come_back_while_a_player_is_in_its_cell() {
    let mut it = Simulation::solo(&["S....G", "##:###", "######"]);
    it.place(0, 33, 0);
    it.run(400);
    assert!(it.at(0).1 == 16.0 && it.world.is_broken(Cell { x: 2, y: 1 }));
}

fn in_shaft(wall: char) -> Simulation {
    let mut rows = vec![format!("{wall}...{wall}."); 30];
    rows.extend([format!("{wall}.S.{wall}G"), "######".into()]);
    Simulation::solo(&rows)
}

#[test]
fn only_a_grip_wall_slows_a_player_who_presses_against_it() {
    let [plain, grip] = ['#', '|'].map(|wall| {
        let mut it = in_shaft(wall);
        it.place(0, 50, 0);
        it.hold_for(0, Keys::RIGHT, 40);
        (it.player(0).state(), it.player(0).velocity().y.pixels_per_second())
    });
    assert_eq!((plain, grip), ((State::Fall, 360.0), (State::Cling, 60.0)));
}

#[test]
fn wall_jumps_climb_a_shaft_of_grip_walls_and_no_other() {
    let [plain, grip] = ['#', '|'].map(|wall| {
        let mut it = in_shaft(wall);
        for key in [Keys::RIGHT, Keys::LEFT].repeat(3) {
            it.hold_for(0, key | Keys::JUMP | Keys::RUN, 24);
            it.hold_for(0, key, 1);
        }
        480.0 - it.at(0).1
    });
    assert!(plain < 90.0 && grip > 300.0, "{plain} {grip}");
}
