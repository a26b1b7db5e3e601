//! Whole games in the harness: the real room, real sessions and a virtual clock.

mod blocks;
mod boss;
mod bots;
mod compatibility;
mod creatures;
mod crowd;
mod devices;
mod feel;
mod lag;
mod movement;
mod pipes;
mod powers;
mod properties;
mod race;
mod revising;
mod rooms;
mod rounds;
mod smoothness;
mod soak;

use serde_json::json;
use stompede::harness::{ClientId, Game, Keys, Level};
use stompede::shared::Entity;
use stompede::shared::level::Reader;

/// A room on this level with one player, Ann, standing at the start.
fn ann_in(rows: &[impl AsRef<str>]) -> (Game, ClientId) {
    let mut game = Game::new(level(rows));
    let ann = game.join("Ann");
    game.run_ticks(10);
    (game, ann)
}

fn level(rows: &[impl AsRef<str>]) -> Level {
    Level::from_rows(rows).unwrap()
}

fn level_with(legend: serde_json::Value, rows: &[impl AsRef<str>]) -> Level {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let file = json!({"version": 1, "legend": legend, "rows": rows}).to_string();
    Reader::new("test.json").read(file.as_bytes()).unwrap().level
}

/// `U` and `V` are the two ends of a pipe, each entered from above.
fn level_with_pipes(rows: &[impl AsRef<str>]) -> Level {
    let pipe = |id, to| json!({"entity": "pipe", "id": id, "props": {"dir": "down", "to": to}});
    level_with(json!({"U": pipe("u", "v"), "V": pipe("v", "u")}), rows)
}

/// The first entity of a kind on the server.
fn find<'a>(game: &'a Game, kind: &str) -> Option<&'a Entity> {
    game.world().entities().iter().find(|entity| entity.kind().name() == kind)
}

/// One whole jump from where the player stands.
fn jump(game: &mut Game, client: ClientId) {
    game.hold(client, Keys::JUMP);
    game.run_seconds(0.5);
    game.hold(client, Keys::NONE);
    game.run_seconds(0.7);
}

/// A long, empty floor, whose goal is out of the way.
fn plain() -> [String; 2] {
    [format!("{:.<600}", "..S"), "#".repeat(600)]
}

/// A player's top left corner on the server, in pixels.
fn place(game: &Game, client: ClientId) -> (f64, f64) {
    let position = game.player(client).position();
    (position.x.pixels(), position.y.pixels())
}

fn speed(game: &Game, client: ClientId) -> f64 {
    game.player(client).velocity().x.pixels_per_second()
}
