//! The campaign, on thirty short levels that have the names of the built-in ones.

mod assists;
mod earning;
mod group;
mod map;
mod rooms;

use std::sync::Arc;

use stompede::client::progress::{Earned, LevelKey, Progress};
use stompede::harness::{ClientId, Game, Keys, Level, Mode, Player, Settings};
use stompede::shared::Activity;
use stompede::shared::campaign::level_names;
use stompede::shared::world_map::{Route, WorldMap};

/// Its first gem is out of a runner's way, and its second is not.
fn short_level(name: &str) -> Option<Level> {
    Some(
        Level::from_rows(&["$...........", "#...........", "..S...$....G", "############"])
            .ok()?
            .renamed(name),
    )
}

fn campaign_of(level: fn(&str) -> Option<Level>) -> Settings {
    let mut levels = level_names().filter_map(level);
    let first = Settings::new(levels.next().unwrap());
    levels.fold(first, Settings::then).mode(Mode::Campaign)
}

fn campaign() -> Settings {
    campaign_of(short_level)
}

/// The progress of a player who has cleared this many levels.
fn cleared(count: usize) -> Arc<Progress> {
    let mut progress = Progress::new(short_level);
    for name in level_names().take(count) {
        progress.add(Earned::Cleared(LevelKey::campaign(name)));
    }
    progress.into()
}

/// Joins as a window does, and waits until the map takes presses.
fn join(game: &mut Game, player: impl Into<Player>, levels_cleared: usize) -> ClientId {
    let client = game.connect(player);
    game.session_mut(client).set_progress(&cleared(levels_cleared));
    game.run_seconds(1.0);
    client
}

#[track_caller]
fn map(game: &Game) -> WorldMap {
    game.world().map().expect("the room is on the map")
}

/// The level on whose stop a player is.
fn stop(game: &Game, client: ClientId) -> Option<usize> {
    Route::get().level_in(game.player(client).cell())
}

/// Taps each key, and waits for the walk that follows.
fn walk(game: &mut Game, client: ClientId, keys: &[Keys]) {
    for &key in keys {
        game.tap(client, key);
        game.run_seconds(1.8);
    }
}

#[track_caller]
fn wait_for(game: &mut Game, activity: Activity, seconds: f64) {
    game.run_until(seconds, |game| game.world().activity() == activity);
}

#[track_caller]
fn enter(game: &mut Game, client: ClientId) {
    game.tap(client, Keys::JUMP);
    wait_for(game, Activity::Coop, 2.5);
}

/// Runs to the goal, and waits for what follows the round.
#[track_caller]
fn finish(game: &mut Game, client: ClientId) {
    game.hold(client, Keys::RIGHT);
    game.run_until(5.0, |game| game.seat(client).time().is_some());
    game.hold(client, Keys::NONE);
    game.run_until(12.0, |game| game.world().activity() != Activity::Coop);
    game.run_seconds(1.0);
}
