//! Many clients at once.

use stompede::content;
use stompede::harness::{Game, Lag, Options, Player, Settings};
use stompede::shared::bots;

use crate::support::{level, plain};

#[test]
fn after_a_minute_of_eight_players_all_have_the_servers_exact_world() {
    let mut game = Game::new(content::level("clover-run").unwrap().level);
    for index in 0..8 {
        let client =
            game.join(Player::named("Runner").lag(Lag::millis(10 * index as u64).jitter_millis(5)));
        game.steer(client, move |session| bots::patrol(index, session.ticks_played()));
    }
    game.run_seconds(60.0);
    game.agree().unwrap();
    assert!(game.world().seats().iter().all(|seat| seat.coins() > 0));
}

#[test]
fn a_room_holds_256_players_each_with_their_own_seat_and_colour() {
    let mut game = Game::with(Settings::new(level(&plain())).max_players(256), 0);
    let clients: Vec<_> =
        (0..257).map(|_| game.connect(Options::player("Runner").blind())).collect();
    game.run_ticks(6);
    game.agree().unwrap();
    assert_eq!(
        clients.iter().filter(|&&client| game.session(client).status().has_ended()).count(),
        1
    );
    let mut colours: Vec<usize> = game.world().seats().iter().map(|seat| seat.colour()).collect();
    colours.sort();
    assert!(colours.into_iter().eq(0..256));
}

#[test]
fn the_same_seed_plays_the_same_game_and_another_does_not() {
    let play = |seed| {
        let mut game = Game::with(Settings::new(level(&plain())), seed);
        let client = game.join(Player::named("Ann").lag(Lag::millis(80).jitter_millis(200)));
        game.steer(client, |session| bots::patrol(0, session.ticks_played()));
        game.run_seconds(5.0);
        (game.world().clone(), game.session(client).stats())
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}
