//! Whole games in the harness: the real room, real sessions and a virtual clock.

mod agreement;
mod arena_bots;
mod arena_lag;
mod arena_rounds;
mod blocks;
mod bombs;
mod boss;
mod bots;
mod capacity;
mod chat;
mod compatibility;
mod couch;
mod creatures;
mod crowd;
mod devices;
mod distrust;
mod failure_replays;
mod feel;
mod grid;
mod key_press;
mod lag;
mod movement;
mod notices;
mod owners;
mod party;
mod pipes;
mod powers;
mod properties;
mod race;
mod reconnecting;
mod records;
mod replays;
mod respawning;
mod revising;
mod rooms;
mod rounds;
mod rules;
mod scoring;
mod smoothness;
mod soak;

use serde_json::json;
use stompede::harness::{ClientId, Game, Keys, Level, Settings};
use stompede::shared::formats::Reader;
use stompede::shared::{Entity, Item};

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

fn arena(rows: &[impl AsRef<str>]) -> Level {
    Level::arena_from_rows(rows).unwrap()
}

/// Ann alone in an arena, once her shield has run out.
fn ann_practises(rows: &[&str]) -> (Game, ClientId) {
    let mut game = Game::new(arena(rows));
    let ann = game.join("Ann");
    game.run_ticks(120);
    (game, ann)
}

/// Ann and Bob in an arena's round, once their shields have run out.
fn duel(rows: &[&str]) -> (Game, ClientId, ClientId) {
    let mut game = Game::new(arena(rows));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.run_until(6.0, |game| game.world().clock() == 120);
    (game, ann, bob)
}

/// Taps each key, and waits for the step that it makes.
fn walk(game: &mut Game, client: ClientId, keys: &[Keys]) {
    for &key in keys {
        game.tap(client, key);
        game.run_ticks(18);
    }
}

/// The cells that have an entity of a kind in them on the server, in order.
fn cells_of(game: &Game, kind: &str) -> Vec<(i32, i32)> {
    let entities = game.world().entities().iter().filter(|entity| entity.kind().name() == kind);
    let mut cells = Vec::from_iter(entities.map(|entity| (entity.cell().x, entity.cell().y)));
    cells.sort();
    cells
}

/// Ann alone in an arena, having bombed this power-up out of the crate at (2, 0) from (0, 0).
fn ann_before(item: Item, rows: &[&str]) -> (Game, ClientId) {
    let with_seed = |seed| {
        let mut game = Game::with(Settings::new(arena(rows)), seed);
        let ann = game.join("Ann");
        walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::DOWN, Keys::DOWN]);
        game.run_seconds(2.2);
        (find(&game, "pickup")?.pickup() == Some(item)).then_some((game, ann))
    };
    (0..200).find_map(with_seed).unwrap()
}

/// The same, once she has taken it.
fn ann_with(item: Item, rows: &[&str]) -> (Game, ClientId) {
    let (mut game, ann) = ann_before(item, rows);
    game.place(ann, 32, 0);
    game.run_ticks(5);
    (game, ann)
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
