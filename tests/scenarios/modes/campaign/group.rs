//! How a group chooses its level.

use stompede::harness::{Chair, Command, Options};

use super::*;

#[test]
fn the_owners_press_takes_everyone_in_wherever_they_stand() {
    let mut game = Game::with(campaign(), 0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| join(&mut game, name, 3));
    walk(&mut game, bob, &[Keys::LEFT]);
    game.tap(bob, Keys::JUMP);
    enter(&mut game, ann);
    assert_eq!((game.level().name(), game.world().players().len()), ("leapfrog-wood", 2));
}

#[test]
fn most_of_a_group_go_in_without_the_owner() {
    let mut game = Game::with(campaign(), 0);
    let [_, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| join(&mut game, name, 1));
    for guest in [bob, cy] {
        assert_eq!(map(&game).chosen(), None);
        walk(&mut game, guest, &[Keys::LEFT]);
        game.tap(guest, Keys::ACTION);
        game.run_seconds(0.5);
    }
    wait_for(&mut game, Activity::Coop, 2.0);
    assert_eq!(game.level().name(), "clover-run");
}

#[test]
fn one_vote_is_enough_after_a_wait_unless_it_is_taken_back_or_walked_away_from() {
    let mut game = Game::with(campaign(), 0);
    let [_, bob] = ["Ann", "Bob"].map(|name| join(&mut game, name, 1));
    for change_of_mind in [Keys::JUMP, Keys::LEFT] {
        walk(&mut game, bob, &[Keys::JUMP]);
        assert!(game.world().ticks_left().is_some());
        walk(&mut game, bob, &[change_of_mind]);
        assert_eq!((game.world().ticks_left(), game.seat(bob).vote()), (None, None));
    }
    game.tap(bob, Keys::JUMP);
    let ticks = game.run_until(18.0, |game| game.world().activity() == Activity::Coop);
    assert!(ticks > 15 * 60 && game.level().name() == "clover-run");
}

#[test]
fn a_newcomer_and_a_second_player_on_the_couch_appear_beside_the_owner() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, "Ann", 7);
    walk(&mut game, ann, &[Keys::LEFT]);
    game.sit(ann, Chair::ALL[1], "Dee");
    join(&mut game, "Bob", 0);
    let cells = Vec::from_iter(game.world().players().iter().map(|it| it.cell()));
    assert_eq!(cells, [Route::get().cell_of(6); 3]);
}

#[test]
fn computer_players_follow_and_neither_they_nor_a_spectator_vote() {
    let mut game = Game::with(campaign().bots(3).without_owners(), 0);
    let ann = game.join("Ann");
    game.join(Options::spectator());
    game.run_seconds(8.0);
    enter(&mut game, ann);
    finish(&mut game, ann);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::NONE]);
    assert!(game.world().players().iter().all(|it| it.cell() == Route::get().cell_of(1)));
    assert_eq!((game.world().players().len(), game.world().ticks_left()), (4, None));
}

#[test]
fn computer_players_who_are_only_watched_go_on_from_level_to_level() {
    let mut game = Game::with(campaign().bots(1), 0);
    game.join(Options::spectator());
    game.run_until(40.0, |game| game.level().name() == "shell-alley");
    assert_eq!(game.world().activity(), Activity::Coop);
}

#[test]
fn a_full_room_walks_the_map_and_goes_in_when_more_than_half_have_voted() {
    let mut game = Game::with(campaign().max_players(256).without_owners(), 0);
    let couch =
        || ["A", "B", "C", "D"].into_iter().fold(Options::spectator(), Options::and_player).blind();
    let clients = Vec::from_iter((0..64).map(|_| game.connect(couch())));
    game.run_seconds(1.0);
    assert_eq!(game.world().players().len(), 256);
    for &client in &clients[..32] {
        Chair::ALL.into_iter().for_each(|chair| game.hold_on(client, chair, Keys::JUMP));
    }
    game.run_seconds(0.5);
    assert_eq!((game.world().favourite_level(), map(&game).chosen()), (Some((0, 128)), None));
    enter(&mut game, clients[32]);
    assert_eq!(game.world().players().len(), 256);
}

#[test]
fn skipping_the_map_enters_the_level_that_the_owner_is_on() {
    let mut game = Game::with(campaign(), 0);
    let ann = join(&mut game, "Ann", 2);
    game.session_mut(ann).command(Command::Skip);
    wait_for(&mut game, Activity::Coop, 0.5);
    assert_eq!(game.level().name(), "bramble-hills");
}
