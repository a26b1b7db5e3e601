//! One player on the world map.

use stompede::harness::{Command, Lag};

use super::*;
use crate::support::mispredicted_ticks;

#[test]
fn one_press_enters_a_level_and_clearing_it_returns_to_the_map_there_and_opens_the_next() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, "Ann", 0);
    walk(&mut game, ann, &[Keys::RIGHT]);
    assert_eq!(stop(&game, ann), Some(0), "the path is closed");
    enter(&mut game, ann);
    assert_eq!((game.level().name(), game.world().mode()), ("clover-run", Mode::Campaign));
    finish(&mut game, ann);
    assert_eq!((stop(&game, ann), map(&game).was_open()), (Some(0), 0));
    assert!(map(&game).cleared().names().eq(["clover-run"]));
    walk(&mut game, ann, &[Keys::RIGHT, Keys::RIGHT]);
    enter(&mut game, ann);
    assert_eq!(game.level().name(), "shell-alley");
}

#[test]
fn the_key_in_which_a_path_leaves_walks_it_to_the_next_level_either_way_across_the_whole_map() {
    let (mut game, route) = (Game::with(campaign(), 0), Route::get());
    let ann = join(&mut game, "Ann", 30);
    for (from, to) in (1..30).rev().map(|it| (it, it - 1)).chain((0..29).map(|it| (it, it + 1))) {
        let exit = route.exits(route.step_of(from))[usize::from(to > from)].unwrap();
        walk(&mut game, ann, &[Keys::named(exit.name()).unwrap()]);
        assert_eq!(stop(&game, ann), Some(to));
    }
}

#[test]
fn walking_is_predicted_and_a_press_on_the_way_neither_enters_nor_lays_a_bomb() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, Player::named("Ann").lag(Lag::millis(150)), 9);
    game.run_seconds(2.0);
    game.hold(ann, Keys::LEFT);
    game.run_ticks(3);
    game.tap(ann, Keys::JUMP);
    assert_eq!(mispredicted_ticks(&mut game, ann, 8.0), []);
    assert_eq!((stop(&game, ann), game.world().entities().len()), (Some(0), 1));
    game.agree().unwrap();
}

#[test]
fn leaving_a_level_for_the_map_clears_nothing() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, "Ann", 2);
    walk(&mut game, ann, &[Keys::LEFT, Keys::RIGHT]);
    enter(&mut game, ann);
    game.session_mut(ann).command(Command::Skip);
    wait_for(&mut game, Activity::Map, 0.5);
    game.run_seconds(0.5);
    assert_eq!((stop(&game, ann), map(&game).cleared().count()), (Some(2), 2));
    assert_eq!(game.chat(ann)[0].text, "Ann has gone back to the map");
}

#[test]
fn a_new_player_can_begin_in_the_first_level_and_comes_to_the_map_after_it() {
    let mut game = Game::with(campaign().begin_on_first_level(), 0);
    let ann = join(&mut game, "Ann", 0);
    assert_eq!(game.level().name(), "clover-run");
    finish(&mut game, ann);
    assert_eq!(map(&game).cleared().last_open(), 1);
}

#[test]
fn the_last_level_leads_to_the_ending_and_that_to_the_map_by_itself_or_when_all_are_ready() {
    let mut game = Game::with(campaign(), 0);
    let (ann, bob) = (join(&mut game, "Ann", 29), join(&mut game, "Bob", 0));
    for is_ready in [false, true] {
        enter(&mut game, ann);
        finish(&mut game, ann);
        game.run_seconds(3.0);
        game.tap(ann, Keys::ACTION);
        game.run_seconds(1.0);
        assert_eq!((game.world().activity(), game.world().players().len()), (Activity::Ending, 2));
        if is_ready {
            game.tap(bob, Keys::ACTION);
        }
        wait_for(&mut game, Activity::Map, if is_ready { 0.5 } else { 45.0 });
        game.run_seconds(1.0);
        assert_eq!((stop(&game, bob), map(&game).cleared().count()), (Some(29), 30));
    }
}
