//! Tiles that do something: prize blocks, bricks, platforms, spikes, lava and water.

use stompede::harness::{EventKind, Keys, State};
use stompede::shared::{Cell, Power};

use crate::support::{ann_in, find, jump, position, speed};

const BLOCK: Cell = Cell { x: 0, y: 1 };

#[test]
fn a_prize_block_bumps_and_gives_each_player_one_coin() {
    let (mut game, ann) = ann_in(&["....", "?...", "....", "S..G", "####"]);
    let bob = game.join("Bob");
    for client in [ann, ann, bob] {
        jump(&mut game, client);
    }
    assert_eq!([ann, bob].map(|client| game.seat(client).coins()), [1, 1]);
    let knocks = game
        .event_kinds(ann, ann)
        .into_iter()
        .filter(|kind| !matches!(kind, EventKind::Jumped | EventKind::Bounced));
    assert_eq!(knocks.collect::<Vec<_>>(), [EventKind::Bumped(BLOCK), EventKind::TookCoin(BLOCK)]);
}

#[test]
fn bricks_hold_against_a_small_player_and_break_for_a_big_one_and_a_late_joiner_sees_that() {
    let (mut game, ann) = ann_in(&["..#..", "B.!..", ".....", "S...G", "#####"]);
    jump(&mut game, ann);
    assert_eq!(game.event_kinds(ann, ann), [EventKind::Jumped, EventKind::Bumped(BLOCK)]);
    game.place(ann, 33, 48);
    game.run_ticks(5);
    jump(&mut game, ann);
    assert_eq!(game.player(ann).power(), Power::Big);
    game.place(ann, 1, 48);
    game.run_ticks(5);
    jump(&mut game, ann);
    assert_eq!(game.event_kinds(ann, ann).last(), Some(&EventKind::Broke(BLOCK)));

    game.hold(ann, Keys::JUMP);
    game.run_until(1.0, |game| position(game, ann).1 < 0.0);
    let bob = game.join("Bob");
    game.run_seconds(5.0);
    game.agree().unwrap();
    assert!(game.session(bob).world().unwrap().is_broken(BLOCK));
}

#[test]
fn bumping_a_block_defeats_the_enemy_on_top_of_it() {
    let (mut game, ann) = ann_in(&["w#..", "B#..", "....", "S..G", "####"]);
    game.tap(ann, Keys::JUMP);
    game.run_until(1.0, |game| find(game, "walker").unwrap().is_tumbling());
    assert_eq!(game.seat(ann).score(), 50);
}

#[test]
fn a_platform_is_passed_from_below_and_from_the_side_and_stood_on_from_above() {
    let (mut game, ann) = ann_in(&["......", "==....", "......", "S.=.#G", "######"]);
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(1.0);
    assert_eq!(position(&game, ann), (50.0, 48.0));
    game.hold(ann, Keys::NONE);
    game.run_ticks(5);
    game.place(ann, 1, 48);
    game.run_ticks(5);
    jump(&mut game, ann);
    assert_eq!((position(&game, ann), game.player(ann).state()), ((1.0, 0.0), State::Idle));
}

#[test]
fn spikes_spare_a_shielded_player_and_lava_spares_nobody() {
    let (mut game, ann) = ann_in(&["S.^...G", "####%##", "#######"]);
    game.place(ann, 33, 0);
    game.run_seconds(1.0);
    assert_eq!(game.player(ann).state(), State::Idle);
    game.run_until(1.5, |game| game.player(ann).state() == State::Dead);
    game.run_until(1.5, |game| game.player(ann).is_shielded());
    game.place(ann, 65, 0);
    game.run_seconds(0.5);
    assert_eq!(
        game.event_kinds(ann, ann),
        [EventKind::Spiked, EventKind::Respawned, EventKind::Burned]
    );
}

#[test]
fn a_swimmer_sinks_slowly_rises_by_strokes_and_jumps_out_at_the_surface() {
    let mut rows = vec!["S..............G", "#~~~~~~~~~~~~~##"];
    rows.extend(["#~~~~~~~~~~~~~##"; 6]);
    rows.push("################");
    let (mut game, ann) = ann_in(&rows);
    game.place(ann, 20, 0);
    game.hold(ann, Keys::RIGHT | Keys::RUN);
    game.run_seconds(1.2);
    assert_eq!((game.player(ann).state(), speed(&game, ann)), (State::Swim, 120.0));
    assert_eq!(game.player(ann).velocity().y.pixels_per_second(), 45.0);
    game.run_until(3.0, |game| game.player(ann).is_grounded());
    for _ in 0..12 {
        game.hold(ann, Keys::RIGHT | Keys::JUMP);
        game.run_ticks(15);
        game.hold(ann, Keys::RIGHT);
        game.run_ticks(3);
    }
    assert_eq!(game.player(ann).state(), State::Finished);
    let events = game.event_kinds(ann, ann);
    assert_eq!(events[..2], [EventKind::Splashed, EventKind::Swam]);
    assert!(events.contains(&EventKind::Jumped));
}
