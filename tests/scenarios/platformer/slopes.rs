//! Slopes, for players, creatures and shells.

use stompede::shared::{EventKind, Keys, State};

use crate::simulation::Simulation;

/// Every joint: flat, steep and gentle into each other, a peak and a valley.
const HILLS: [&str; 6] = [
    r"..................................#.",
    r"..................................#.",
    r"......uU##\........./\............#.",
    r"...../#####Dd..../\/##Dd..........#.",
    r".S../########\.uU#######\.uUDd....#G",
    r"####################################",
];

#[test]
fn a_player_crosses_every_joint_both_ways_at_full_speed_and_never_leaves_the_ground() {
    for (run, speed) in [(Keys::NONE, 1.5), (Keys::RUN, 3.0)] {
        let mut it = Simulation::solo(&HILLS);
        for (key, sign) in [(Keys::RIGHT, 1.0), (Keys::LEFT, -1.0)] {
            it.place(0, if sign > 0.0 { 0 } else { 530 }, 64);
            it.hold(0, key | run);
            it.run(25);
            let mut highest = f64::MAX;
            while (20.0..510.0).contains(&it.at(0).0) {
                let (x, y) = it.at(0);
                it.run(1);
                assert!(it.player(0).is_grounded(), "in the air at {:?}", it.at(0));
                assert_eq!(it.at(0).0 - x, sign * speed, "slowed at {x}");
                assert!((it.at(0).1 - y).abs() <= speed, "jolted at {x}");
                highest = highest.min(y);
            }
            assert_eq!(highest, 16.0);
        }
    }
}

#[test]
fn a_player_stands_still_on_a_slope_and_jumps_from_it() {
    let mut it = Simulation::solo(&HILLS);
    it.hold_for(0, Keys::RIGHT, 40);
    it.run(20);
    let rest = it.at(0);
    it.run(60);
    assert_eq!((it.at(0), it.player(0).state()), (rest, State::Idle));
    assert_eq!(it.level.slope_offset(it.player(0).bounds()).pixels().round(), 7.0);
    it.hold_for(0, Keys::JUMP, 10);
    assert!(it.at(0).1 < rest.1 - 30.0);
    it.run(60);
    assert_eq!(it.at(0), rest);
}

#[test]
fn the_back_and_the_underside_of_a_slope_are_solid() {
    let mut it =
        Simulation::solo(&[r"......", r"./....", r"......", r"....S.", r"../...", r"######"]);
    it.hold_for(0, Keys::LEFT, 60);
    assert_eq!(it.at(0), (48.0, 64.0));
    it.place(0, 17, 64);
    it.hold(0, Keys::JUMP);
    it.run_until(30, |it| it.at(0).1 == 32.0);
    it.run(2);
    assert!(it.at(0).1 > 32.0);
}

#[test]
fn a_walker_and_a_kicked_shell_follow_the_ground_over_a_hill() {
    let rows = [
        r"S#................#",
        r"##..../##Dd.......#",
        r"##.../#####\....w.#",
        "###################",
    ];
    let mut it = Simulation::solo(&rows);
    it.run_until(600, |it| {
        assert!(it.first("walker").is_grounded());
        it.first("walker").position().x.pixels() < 50.0
    });

    let mut it = Simulation::solo(&[
        r"S..........................",
        r"#......./##Dd..............",
        r"#....s./#####\.............",
        &"#".repeat(27),
    ]);
    it.place(0, 17, 0);
    it.run_until(200, |it| {
        it.first("shell").state() == State::Hide || {
            it.first("shell").position().x.pixels() < 30.0
        }
    });
    let x = it.first("shell").position().x.pixels() as i32;
    it.place(0, x.max(17), 0);
    it.run_until(60, |it| it.first("shell").state() == State::Hide);
    it.run_until(200, |it| it.first("shell").state() == State::Slide);
    it.place(0, 0, 0);
    it.run_until(200, |it| {
        assert!(it.first("shell").is_grounded());
        it.first("shell").position().x.pixels() > 260.0
    });
}

const RAMP: [&str; 6] = [
    r"S.......................................#.",
    r"##\.....................................#.",
    r"###\....................................#.",
    r"####\...................................#.",
    r"#####\.......w.w........................#G",
    r"##########################################",
];

#[test]
fn holding_down_on_a_slope_slides_through_enemies_and_stops_on_the_flat() {
    let mut it = Simulation::solo(&RAMP);
    it.place(0, 34, 0);
    it.hold(0, Keys::DOWN);
    it.run(10);
    assert_eq!(it.player(0).state(), State::Slide);
    it.run_until(200, |it| it.player(0).state() == State::Idle);
    assert_eq!(it.count(0, |event| matches!(event, EventKind::Defeated(_))), 2);
    assert_eq!(it.count(0, EventKind::is_death), 0);
}

#[test]
fn walking_down_a_slope_into_an_enemy_is_not_a_stomp() {
    let mut it = Simulation::solo(&RAMP);
    it.run_until(400, |it| it.first("walker").position().y.pixels() < 40.0);
    it.hold_for(0, Keys::RIGHT, 60);
    assert_eq!(it.count(0, |event| matches!(event, EventKind::Stomped(_))), 0);
    assert_eq!(it.count(0, EventKind::is_death), 1);
}
