//! Walking in an arena, a whole cell at a time.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use stompede::harness::{ClientId, Game, Keys, State};
use stompede::shared::{Facing, Item};

use crate::support::{ann_in_arena, ann_with_item, position, walk};

const CROSSROADS: [&str; 3] = ["S.......", ".#.#.#.#", "........"];

/// Runs this many ticks, and returns the player's position after each.
fn positions(game: &mut Game, client: ClientId, ticks: u32) -> Vec<(f64, f64)> {
    let step = |_| {
        game.run_ticks(1);
        position(game, client)
    };
    (0..ticks).map(step).collect()
}

#[test]
fn a_tap_of_any_length_short_of_a_step_moves_exactly_one_cell() {
    for ticks in [0, 1, 8, 15] {
        let (mut game, ann) = ann_in_arena(&CROSSROADS);
        game.hold(ann, Keys::RIGHT);
        game.run_ticks(ticks);
        game.hold(ann, Keys::NONE);
        game.run_seconds(1.0);
        assert_eq!(position(&game, ann), (16.0, 0.0), "{ticks} ticks");
    }
}

#[test]
fn a_held_key_moves_a_pixel_in_every_tick_from_cell_to_cell() {
    let (mut game, ann) = ann_in_arena(&CROSSROADS);
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| position(game, ann).0 > 0.0);
    assert!(positions(&mut game, ann, 100).into_iter().eq((2..102).map(|x| (f64::from(x), 0.0))));
}

#[test]
fn at_a_speed_that_does_not_divide_a_cell_each_step_still_ends_on_one_without_a_hitch() {
    let (mut game, ann) = ann_with_item(Item::Speed, &["S.B......", ".", ".", "."]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| position(game, ann).0 > 32.0);
    let xs = Vec::from_iter(positions(&mut game, ann, 5 * 14 - 1).into_iter().map(|(x, _)| x));
    assert!(xs.windows(2).all(|two| (two[1] - two[0] - 16.0 / 14.0).abs() < 0.03), "{xs:?}");
    assert!(xs.iter().skip(12).step_by(14).eq(&[48.0, 64.0, 80.0, 96.0, 112.0]), "{xs:?}");
}

#[test]
fn a_wall_a_crate_and_the_edge_of_the_map_each_turn_a_player_who_does_not_move() {
    let (mut game, ann) = ann_in_arena(&["SB", "#."]);
    let ways = [
        (Keys::RIGHT, Facing::Right),
        (Keys::UP, Facing::Up),
        (Keys::DOWN, Facing::Down),
        (Keys::LEFT, Facing::Left),
    ];
    for (key, facing) in ways {
        game.hold(ann, key);
        assert_eq!(positions(&mut game, ann, 10), [(0.0, 0.0); 10]);
        assert_eq!((game.player(ann).facing(), game.player(ann).state()), (facing, State::Idle));
    }
}

#[test]
fn a_turn_that_is_tapped_during_a_step_is_taken_at_the_next_cell() {
    let (mut game, ann) = ann_in_arena(&CROSSROADS);
    walk(&mut game, ann, &[Keys::RIGHT]);
    game.tap(ann, Keys::RIGHT);
    game.run_ticks(5);
    game.tap(ann, Keys::DOWN);
    game.run_until(1.0, |game| position(game, ann) == (32.0, 0.0));
    assert_eq!(positions(&mut game, ann, 1), [(32.0, 1.0)]);
    game.run_seconds(1.0);
    assert_eq!(position(&game, ann), (32.0, 16.0));
}

#[test]
fn of_two_held_keys_the_newer_wins_unless_its_way_is_blocked() {
    for (older, newer, end) in
        [(Keys::RIGHT, Keys::DOWN, (32.0, 32.0)), (Keys::DOWN, Keys::RIGHT, (64.0, 0.0))]
    {
        let (mut game, ann) = ann_in_arena(&["..S..", ".#.#.", "##.##"]);
        game.place(ann, 16, 0);
        game.hold(ann, older);
        game.run_ticks(4);
        game.hold(ann, older | newer);
        game.run_until(2.0, |game| position(game, ann) == end);
    }
    // Down is newer and blocked at first, so right goes on until down opens.
    let (mut game, ann) = ann_in_arena(&["S.....", "####.#"]);
    game.hold(ann, Keys::RIGHT);
    game.run_ticks(4);
    game.hold(ann, Keys::RIGHT | Keys::DOWN);
    game.run_seconds(2.0);
    assert_eq!(position(&game, ann), (64.0, 16.0));
}

#[test]
fn standing_and_walking_four_ways_are_eight_poses_and_each_change_restarts_the_animation() {
    let (mut game, ann) = ann_in_arena(&["S.", ".."]);
    let frames = Rc::new(RefCell::new(Vec::new()));
    let seen = frames.clone();
    game.observe(ann, move |session| {
        let me = *session.scene().unwrap().me().unwrap();
        let pose = (me.state().name(), me.entity().facing().name());
        seen.borrow_mut().push((pose, me.seconds_in_pose(), me.pixels_in_pose()));
    });
    for key in [Keys::RIGHT, Keys::DOWN, Keys::LEFT, Keys::UP] {
        walk(&mut game, ann, &[key, Keys::NONE]);
    }
    let frames = frames.borrow();
    assert_eq!(BTreeSet::from_iter(frames.iter().map(|frame| frame.0)).len(), 8);
    for two in frames.windows(2) {
        let ((before, aged, _), (pose, seconds, pixels)) = (two[0], two[1]);
        assert!(
            if pose == before { seconds > aged } else { (seconds, pixels) == (0.0, 0.0) },
            "{two:?}"
        );
    }
}
