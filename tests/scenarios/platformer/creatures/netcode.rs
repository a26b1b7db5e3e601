//! The creatures over a slow link, and what they cost on the wire.

use stompede::harness::{Game, Keys, Lag, Player};
use stompede::shared::Tick;
use stompede::shared::protocol::Encoder;

use super::{level, scene};
use crate::support::mispredicted_ticks;

const SYMBOLS: &str = "ahbvnqgxztyeOil";

/// A closed room with one creature.
fn pen(symbol: char) -> Vec<String> {
    let row = |is_here: bool, start| {
        format!("#..{}.........{start}..#", if is_here { symbol } else { '.' })
    };
    let (wall, hangs) = ("#".repeat(17), "vexi".contains(symbol));
    let rows =
        [row(hangs, '.'), row(false, '.'), row(false, '.'), row(false, '.'), row(!hangs, 'S')];
    [vec![wall.clone()], rows.to_vec(), vec![wall + "G"]].concat()
}

/// Walks, runs and jumps from one wall to the other.
fn back_and_forth(tick: u64) -> Keys {
    let mut rng = fastrand::Rng::with_seed(tick / 20);
    let mut maybe = |keys| if rng.u8(..3) == 0 { keys } else { Keys::NONE };
    [Keys::LEFT, Keys::RIGHT][(tick / 170 % 2) as usize] | maybe(Keys::JUMP) | maybe(Keys::RUN)
}

#[test]
fn no_creature_corrects_a_lone_player_at_250_ms() {
    for symbol in SYMBOLS.chars() {
        let mut game = Game::new(level(&pen(symbol)));
        let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
        game.run_seconds(2.0);
        game.steer(ann, |session| back_and_forth(session.ticks_played()));
        assert_eq!(mispredicted_ticks(&mut game, ann, 15.0), [Tick(0); 0], "{symbol}");
    }
}

#[test]
fn an_attack_that_a_friend_sets_off_does_not_correct_its_lagged_victim() {
    for symbol in "bnie".chars() {
        let mut game = Game::new(level(&pen(symbol)));
        let [ann, bob] =
            ["Ann", "Bob"].map(|it| game.join(Player::named(it).lag(Lag::millis(250))));
        game.run_seconds(3.0);
        game.place(ann, 16, 80);
        game.run_seconds(0.5);
        game.place(bob, 64, 80);
        assert_eq!(mispredicted_ticks(&mut game, ann, 1.5), [Tick(0); 0], "{symbol}");
    }
}

#[test]
fn a_busy_creature_adds_under_a_byte_to_the_average_snapshot() {
    let bytes = |symbol| {
        let (mut it, mut encoder, mut total) = (scene(&pen(symbol), 1), Encoder::default(), 0);
        encoder.advance(&it.world, &[]);
        for tick in 0..1_200 {
            it.hold(0, back_and_forth(tick));
            it.run(1);
            total += encoder.advance(&it.world, &[]).frame(it.world.tick()).len();
        }
        total as f64 / 1_200.0
    };
    let empty = bytes('.');
    for symbol in SYMBOLS.chars() {
        let added = bytes(symbol) - empty;
        println!("{symbol}: {added:.2}");
        assert!(added < 1.0, "{symbol}: {added}");
    }
}
