//! Running, jumping and collisions, on the server and as another client draws them.

use stompede::harness::{Keys, State};
use stompede::shared::Facing;

use crate::support::{ann_in, plain, position, speed};

#[test]
fn a_wall_stops_a_player_on_either_side() {
    let (mut game, ann) = ann_in(&["...S...#.G", "##########"]);
    game.hold(ann, Keys::RIGHT | Keys::RUN);
    game.run_seconds(2.0);
    assert_eq!((position(&game, ann), speed(&game, ann)), ((7.0 * 16.0 - 14.0, 0.0), 0.0));
    game.hold(ann, Keys::LEFT | Keys::RUN);
    game.run_seconds(2.0);
    assert_eq!(position(&game, ann), (0.0, 0.0));
}

#[test]
fn a_ceiling_stops_a_jump() {
    let (mut game, ann) = ann_in(&["###.", "....", "....", ".S.G", "####"]);
    game.hold(ann, Keys::JUMP);
    let heights = (0..60).map(|_| {
        game.run_ticks(1);
        position(&game, ann).1
    });
    assert_eq!(heights.min_by(f64::total_cmp), Some(16.0));
}

#[test]
fn a_floor_stops_a_long_fall() {
    let rows: Vec<&str> = ["S.G"].into_iter().chain(["..."; 60]).chain(["###"]).collect();
    let (mut game, ann) = ann_in(&rows);
    game.run_until(5.0, |game| game.player(ann).is_grounded());
    game.run_seconds(1.0);
    assert_eq!((position(&game, ann).1, game.player(ann).state()), (60.0 * 16.0, State::Idle));
}

#[test]
fn a_remote_player_is_drawn_running_skidding_and_jumping_and_faces_the_right_way() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    let mut seen = Vec::new();
    for (keys, ticks) in
        [(Keys::NONE, 10), (Keys::RIGHT | Keys::RUN, 60), (Keys::LEFT, 30), (Keys::JUMP, 90)]
    {
        game.hold(ann, keys);
        for _ in 0..ticks {
            game.run_ticks(1);
            seen.push((game.drawn(bob, ann).state(), game.drawn(bob, ann).entity().facing()));
        }
    }
    // The speed passes through zero between the skid and the run back.
    seen.dedup();
    let (left, right) = (Facing::Left, Facing::Right);
    use State::*;
    assert_eq!(
        seen,
        [
            (Idle, right),
            (Run, right),
            (Skid, left),
            (Idle, left),
            (Run, left),
            (Jump, left),
            (Fall, left),
            (Idle, left)
        ]
    );
    assert!(game.drawn(bob, ann).travelled() > 150.0);
}

#[test]
fn with_both_directions_held_the_newer_wins_and_letting_it_go_brings_back_the_older() {
    for (older, newer, sign) in [(Keys::RIGHT, Keys::LEFT, 1.0), (Keys::LEFT, Keys::RIGHT, -1.0)] {
        let (mut game, ann) = ann_in(&plain());
        game.place(ann, 1_000, 0);
        for (keys, expected) in [
            (older, 90.0),
            (older | newer, -90.0),
            (older, 90.0),
            (older | newer, -90.0),
            (newer, -90.0),
        ] {
            game.hold(ann, keys);
            game.run_seconds(1.0);
            assert_eq!(speed(&game, ann), expected * sign, "{keys:?}");
        }
    }
}

#[test]
fn a_tap_between_two_ticks_still_moves() {
    let (mut game, ann) = ann_in(&plain());
    let before = position(&game, ann).0;
    game.tap(ann, Keys::RIGHT);
    game.run_seconds(0.5);
    assert_eq!(position(&game, ann).0, before + 0.125);
}

#[test]
fn players_run_through_each_other_and_bounce_off_each_others_heads() {
    let (mut game, ann) = ann_in(&plain());
    let bob = game.join("Bob");
    game.place(bob, 80, 0);
    game.hold(ann, Keys::RIGHT);
    game.run_until(2.0, |game| position(game, ann).0 > 120.0);
    game.hold(ann, Keys::NONE);
    game.run_ticks(10);
    game.place(ann, 82, -40);
    game.run_until(1.0, |game| game.player(ann).state() == State::Jump);
    assert!(position(&game, ann).1 < -10.0);
    assert_eq!((position(&game, bob), game.player(bob).state()), ((80.0, 0.0), State::Idle));
}
