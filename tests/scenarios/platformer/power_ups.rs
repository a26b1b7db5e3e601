//! Growing, throwing and invincibility.

use stompede::harness::{ClientId, EventKind, Game, Keys, State};
use stompede::shared::{Cell, Item, Power};

use crate::support::{ann_in, find, jump, position};

/// Jumps into the block two cells above the floor at `x`, and waits for the landing.
fn bump_block(game: &mut Game, client: ClientId, x: i32) {
    game.place(client, x, 48);
    game.run_ticks(5);
    jump(game, client);
}

fn height(game: &Game, client: ClientId) -> f64 {
    let bounds = game.player(client).bounds();
    (bounds.bottom - bounds.top).pixels()
}

#[test]
fn everyone_has_their_own_power_up_which_waits_on_its_block() {
    let (mut game, ann) = ann_in(&[".....", "..!..", ".....", "S...G", "#####"]);
    let bob = game.join("Bob");
    let item = |game: &Game, client| {
        game.world().item(game.level(), game.seat(client).id(), Cell { x: 2, y: 0 })
    };
    bump_block(&mut game, ann, 33);
    assert_eq!([ann, bob].map(|client| item(&game, client)), [Some(Item::Grow), None]);
    game.place(bob, 33, 0);
    game.run_ticks(5);
    assert_eq!(game.player(bob).power(), Power::Small);
    game.place(ann, 33, 0);
    game.run_ticks(5);
    assert_eq!(
        (game.player(ann).power(), height(&game, ann), item(&game, ann)),
        (Power::Big, 24.0, None)
    );
    bump_block(&mut game, bob, 33);
    assert_eq!(item(&game, bob), Some(Item::Grow));
}

#[test]
fn each_hit_takes_one_power_away_and_the_blocks_refill_after_a_death() {
    let (mut game, ann) = ann_in(&["##....", "!!....", "......", "S..^.G", "######"]);
    bump_block(&mut game, ann, 1);
    bump_block(&mut game, ann, 17);
    assert_eq!(game.player(ann).power(), Power::Thrower);
    game.place(ann, 49, 48);
    game.run_until(0.1, |game| game.player(ann).power() == Power::Big);
    assert_eq!(game.run_until(3.0, |game| game.player(ann).power() == Power::Small), 120);
    game.run_until(3.0, |game| game.player(ann).state() == State::Dead);
    game.run_seconds(1.5);
    bump_block(&mut game, ann, 1);
    assert_eq!(game.player(ann).power(), Power::Big);
}

#[test]
fn a_big_player_ducks_through_a_low_gap_and_stands_up_only_where_there_is_room() {
    let (mut game, ann) =
        ann_in(&["#.###....", "!.###....", "..###....", "S......#G", "#########"]);
    bump_block(&mut game, ann, 1);
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(1.0);
    assert_eq!(position(&game, ann), (18.0, 40.0));
    game.hold(ann, Keys::RIGHT | Keys::DOWN);
    game.run_until(1.0, |game| position(game, ann).0 > 40.0);
    game.hold(ann, Keys::RIGHT);
    game.run_ticks(8);
    assert_eq!((game.player(ann).state(), height(&game, ann)), (State::Crouch, 16.0));
    game.run_seconds(1.5);
    assert_eq!(position(&game, ann), (98.0, 40.0));
}

#[test]
fn a_thrower_has_two_acorns_in_the_air_and_each_defeats_one_enemy() {
    let (mut game, ann) = ann_in(&[
        "##..............",
        "!!..............",
        "................",
        "S........#www.#G",
        "################",
    ]);
    game.tap(ann, Keys::ACTION);
    game.run_ticks(10);
    assert!(find(&game, "acorn").is_none());
    bump_block(&mut game, ann, 1);
    bump_block(&mut game, ann, 17);
    for _ in 0..3 {
        game.tap(ann, Keys::ACTION);
        game.run_ticks(3);
    }
    game.run_seconds(1.0);
    assert_eq!(
        game.event_kinds(ann, ann)
            .iter()
            .filter(|kind| matches!(kind, EventKind::Launched(_)))
            .count(),
        2
    );
    assert_eq!(game.seat(ann).score(), 0, "the wall stops them");

    game.place(ann, 145, 32);
    game.run_ticks(5);
    game.tap(ann, Keys::ACTION);
    game.run_seconds(1.0);
    assert_eq!((game.seat(ann).score(), find(&game, "acorn")), (50, None));
}

#[test]
fn a_star_defeats_enemies_by_touch_and_protects_from_spikes_for_eight_seconds() {
    let (mut game, ann) = ann_in(&["#.......", "*.......", "........", "S.#w#^#G", "########"]);
    game.hold(ann, Keys::JUMP);
    game.run_until(1.0, |game| game.player(ann).star_ticks() > 0);
    game.hold(ann, Keys::NONE);
    game.place(ann, 49, 48);
    game.run_ticks(10);
    assert!(find(&game, "walker").unwrap().is_tumbling());
    game.place(ann, 81, 48);
    assert_eq!(game.run_until(9.0, |game| game.player(ann).state() == State::Dead), 470);
}

#[test]
fn in_co_op_a_power_is_kept_for_the_next_level() {
    let (mut game, ann) = ann_in(&["#...", "!...", "....", "S..G", "####"]);
    bump_block(&mut game, ann, 1);
    game.place(ann, 49, 48);
    game.run_seconds(4.0);
    assert_eq!((game.player(ann).power(), position(&game, ann)), (Power::Big, (1.0, 40.0)));
}
