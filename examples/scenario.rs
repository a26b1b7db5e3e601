//! A scenario to copy: two simulated clients race on the real server, over a bad link.
//!
//! Run it with `cargo run --example scenario`. To use it as a test, depend on `stompede` with
//! `default-features = false`, and put the body of `main` in a `#[test]`.

use stompede::harness::{EventKind, Game, Keys, Lag, Level, Mode, Phase, Player, Settings};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `S` is the start, `o` a coin and `G` the goal. docs/levels.md has the other characters.
    let level = Level::from_rows(&[
        "S...o...o....................G", //
        "##############################",
    ])?;
    // The same seed always gives the same game.
    let mut game = Game::with(Settings::new(level).mode(Mode::Race), 7);
    game.save_replay_on_failure("target/failed-scenarios");

    let ann = game.join(Player::named("Ann").lag(Lag::millis(200).jitter_millis(30)));
    let bob = game.join("Bob");
    game.hold(ann, Keys::RIGHT | Keys::RUN);
    game.hold(bob, Keys::RIGHT);

    // Time is virtual, and passes only in the `run_` methods.
    game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
    game.run_seconds(1.5);

    // Bob's connection breaks. He reconnects by himself, into the same seat.
    game.break_off(bob);
    game.run_until(10.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.session(bob).stats().reconnections, 1);

    // `seat`, `player` and `world` return the server's authoritative state.
    assert!(game.seat(ann).time() < game.seat(bob).time());
    assert_eq!(game.seat(bob).coins(), 2);

    // `event_kinds`, `drawn` and `scene` return what a client showed. Ann heard each coin once,
    // although she predicted it many times.
    let heard =
        game.event_kinds(ann, ann).into_iter().filter(|it| matches!(it, EventKind::TookCoin(_)));
    assert_eq!(heard.count(), 2);

    // Every client ends with the server's exact world.
    game.agree()?;
    println!(
        "Ann won with {} points, and Bob has {}",
        game.seat(ann).score(),
        game.seat(bob).score()
    );
    Ok(())
}
