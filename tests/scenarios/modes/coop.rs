//! Co-op: coins, pits, checkpoints, the goal, and the next level.

use stompede::harness::{EventKind, Game, Keys, Settings, State};
use stompede::server::Room;
use stompede::shared::protocol::{Hello, ToServer};
use stompede::shared::{Cell, Phase};

use crate::support::{ann_in, level, position};

#[test]
fn a_coin_is_there_once_for_each_player() {
    let (mut game, ann) = ann_in(&["S.o.#G", "######"]);
    let bob = game.join("Bob");
    for keys in [Keys::RIGHT, Keys::LEFT, Keys::RIGHT] {
        game.hold(ann, keys);
        game.run_seconds(1.0);
    }
    assert_eq!([ann, bob].map(|client| game.seat(client).coins()), [1, 0]);
    game.hold(bob, Keys::RIGHT);
    game.run_seconds(1.0);
    assert_eq!([ann, bob].map(|client| game.seat(client).score()), [10, 10]);
    assert_eq!(game.event_kinds(ann, ann), [EventKind::TookCoin(Cell { x: 2, y: 0 })]);
}

#[test]
fn a_player_who_falls_into_a_pit_respawns_at_the_teams_checkpoint_within_three_seconds() {
    let (mut game, ann) = ann_in(&["S..C..C........G", "#########......#"]);
    let bob = game.join("Bob");
    game.hold(ann, Keys::RIGHT);
    game.run_until(4.0, |game| game.player(ann).state() == State::Dead);
    game.hold(ann, Keys::NONE);
    game.run_until(3.0, |game| game.player(ann).state() != State::Dead);
    game.place(bob, 180, 0);
    let cy = game.join("Cy");
    game.run_seconds(3.0);
    assert_eq!([ann, bob, cy].map(|client| position(&game, client)), [(97.0, 0.0); 3]);
    use EventKind::*;
    assert_eq!(
        game.event_kinds(ann, ann),
        [ReachedCheckpoint(1), ReachedCheckpoint(2), Fell, Respawned]
    );
}

#[test]
fn a_checkpoint_and_the_goal_cannot_be_jumped_over() {
    let (mut game, ann) = ann_in(&["S.C.G.....", "##########"]);
    game.hold(ann, Keys::RIGHT | Keys::RUN | Keys::JUMP);
    game.run_until(1.0, |game| game.player(ann).state() == State::Finished);
    assert!(position(&game, ann).1 < -32.0);
    assert_eq!(game.player(ann).checkpoint(), 1);
}

fn two_levels() -> Game {
    Game::with(Settings::new(level(&["S.G", "###"])).then(level(&[".So.o..G", "########"])), 0)
}

#[test]
fn reaching_the_goal_starts_the_next_level_and_the_playlist_loops() {
    let mut game = two_levels();
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.world().phase() == Phase::Results);
    game.run_until(3.1, |game| game.level().width() == 8);
    assert_eq!((game.world().phase(), game.seat(ann).score()), (Phase::Playing, 500));
    game.run_until(5.0, |game| game.level().width() == 3);
    assert_eq!(game.seat(ann).score(), 1_020);
    game.agree().unwrap();
    assert_eq!(game.session(ann).level().unwrap().width(), 3);
}

#[test]
fn the_first_to_finish_brings_the_rest_along_after_eight_seconds() {
    let mut game = two_levels();
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.player(ann).state() == State::Finished);
    assert_eq!(game.run_until(9.0, |game| game.world().phase() == Phase::Results), 480);
    game.run_until(3.1, |game| game.level().width() == 8);
    assert_eq!(position(&game, bob), (17.0, 0.0));
}

#[test]
fn a_late_joiner_gets_the_current_level_with_its_coins_already_taken() {
    let mut game = two_levels();
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_until(6.0, |game| game.seat(ann).coins() == 2);
    let bob = game.join("Bob");
    game.agree().unwrap();
    let (world, level) = (game.session(bob).world().unwrap(), game.session(bob).level().unwrap());
    assert!(world.has_taken(game.seat(ann).id(), Cell { x: 4, y: 0 }));
    assert!(level.map_rows().eq(game.level().map_rows()));
    assert_eq!((level.tiles(), level.goal()), (game.level().tiles(), game.level().goal()));
}

#[test]
fn one_couch_can_pause_and_a_player_on_another_connection_ends_the_pause() {
    let mut room = Room::new(Settings::new(level(&["S...w.G", "#######"])), 0);
    let join = |room: &mut Room, names: &[&str]| {
        let (connection, mut hello) = (room.connect(0), Hello::default());
        hello.names = names.iter().map(|&name| name.into()).collect();
        room.handle_binary(connection, &ToServer::Hello(hello).encode());
        room.tick();
    };
    join(&mut room, &["Ann", "Ann 2"]);
    let before = room.world().clone();
    room.pause(true);
    join(&mut room, &[]);
    room.tick();
    assert_eq!(
        (room.world().entities(), room.world().clock()),
        (before.entities(), before.clock())
    );
    join(&mut room, &["Bob"]);
    room.pause(true);
    room.tick();
    assert_eq!(room.world().clock(), before.clock() + 2);
}
