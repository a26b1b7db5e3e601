//! Up to four players on one connection.

use stompede::harness::{
    Chair, ClientId, EventKind, Game, Keys, Lag, Options, Player, Settings, Status,
};

use crate::support::{level, plain};

/// Returns the x position of the player on each chair.
fn x_positions(game: &Game, client: ClientId) -> [Option<f64>; 4] {
    let player = |chair| game.world().entity(game.session(client).couch().seat(chair)?.entity());
    Chair::ALL.map(|chair| player(chair).map(|player| player.position().x.pixels()))
}

#[test]
fn four_share_a_slow_link_beside_a_remote_player_and_a_bot_and_each_is_predicted() {
    let mut game = Game::with(Settings::new(level(&plain())).bots(1), 0);
    let options =
        ["Bob", "Cy", "Dee"].into_iter().fold(Options::player("Ann"), Options::and_player);
    let couch = game.join(Player::from(options).lag(Lag::millis(250)));
    let remote = game.join("Eve");
    game.run_seconds(2.0);
    for (chair, keys) in
        Chair::ALL.into_iter().zip([Keys::LEFT, Keys::JUMP, Keys::RIGHT, Keys::RIGHT | Keys::RUN])
    {
        game.hold_on(couch, chair, keys);
    }
    game.run_ticks(2);
    let jumper = game.session(couch).couch().seat(Chair::ALL[1]).unwrap().entity();
    let jumps = |game: &Game| {
        game.events(couch)
            .iter()
            .filter(|it| (it.who, it.deed) == (jumper, EventKind::Jumped))
            .count()
    };
    assert_eq!(jumps(&game), 1, "it is heard at once");
    game.run_seconds(2.0);
    let [left, still, walker, runner] = x_positions(&game, couch).map(Option::unwrap);
    assert!((left, still) == (0.0, 33.0) && walker > 150.0 && runner > walker + 100.0);
    assert_eq!((jumps(&game), game.session(couch).stats().corrections), (1, 0));
    assert_eq!(game.scene(remote).world.seats().len(), 6);
    game.agree().unwrap();
}

#[test]
fn players_sit_down_and_get_up_in_mid_game_and_the_others_keep_their_own_keys() {
    let mut game = Game::new(level(&plain()));
    let couch = game.join(Player::named("Ann").lag(Lag::millis(250)));
    game.sit(couch, Chair::ALL[1], "Bob");
    game.sit(couch, Chair::ALL[2], "Cy");
    game.hold_on(couch, Chair::ALL[1], Keys::LEFT);
    game.run_seconds(2.0);
    assert_eq!(x_positions(&game, couch), [Some(33.0), Some(0.0), Some(33.0), None]);
    game.rise(couch, Chair::ALL[0]);
    game.run_seconds(1.0);
    assert_eq!(x_positions(&game, couch), [None, Some(0.0), Some(33.0), None]);
    assert!(game.world().seats().iter().map(|seat| seat.name()).eq(["Bob", "Cy"]));
    game.leave(couch);
    game.run_seconds(1.0);
    assert_eq!(game.world().seats(), []);
}

#[test]
fn a_full_room_gives_up_a_bot_and_then_refuses_only_the_newcomer() {
    let mut game = Game::with(Settings::new(level(&plain())).max_players(2).bots(1), 0);
    let couch = game.join("Ann");
    game.sit(couch, Chair::ALL[1], "Bob");
    game.sit(couch, Chair::ALL[2], "Cy");
    game.run_seconds(1.0);
    assert!(game.world().seats().iter().map(|seat| seat.name()).eq(["Ann", "Bob"]));
    assert_eq!(
        (game.session(couch).status(), game.session(couch).couch().seats().count()),
        (&Status::Playing, 2)
    );
}

#[test]
fn a_spectator_who_sits_down_plays_and_one_who_gets_up_watches() {
    let mut game = Game::new(level(&plain()));
    let client = game.join(Options::spectator());
    for _ in 0..2 {
        game.sit(client, Chair::ALL[3], "Ann");
        game.hold_on(client, Chair::ALL[3], Keys::LEFT);
        game.run_seconds(1.5);
        assert_eq!(x_positions(&game, client), [None, None, None, Some(0.0)]);
        game.rise(client, Chair::ALL[3]);
        game.run_seconds(12.0);
        assert!(
            game.scene(client).figures.is_empty()
                && *game.session(client).status() == Status::Playing
        );
    }
}
