//! Levels, setups and queries that many scenarios use.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::json;
use stompede::harness::{ClientId, Game, Keys, Level, Session, Settings};
use stompede::shared::formats::Reader;
use stompede::shared::{Entity, Item, Tick};

/// Creates a room on this level with one player, Ann, standing at the start.
pub(crate) fn ann_in(rows: &[impl AsRef<str>]) -> (Game, ClientId) {
    let mut game = Game::new(level(rows));
    let ann = game.join("Ann");
    game.run_ticks(10);
    (game, ann)
}

pub(crate) fn level(rows: &[impl AsRef<str>]) -> Level {
    Level::from_rows(rows).unwrap()
}

pub(crate) fn arena(rows: &[impl AsRef<str>]) -> Level {
    Level::arena_from_rows(rows).unwrap()
}

/// An arena whose players start with these power-ups.
pub(crate) fn arena_with(items: &str, rows: &[impl AsRef<str>]) -> Level {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let file = json!({"version": 2, "kind": "arena", "startWith": items, "rows": rows});
    Reader::new("test.json").read(file.to_string().as_bytes()).unwrap().level
}

/// Creates an arena with Ann alone in it, and waits until her spawn shield has run out.
pub(crate) fn ann_in_arena(rows: &[&str]) -> (Game, ClientId) {
    let mut game = Game::new(arena(rows));
    let ann = game.join("Ann");
    game.run_ticks(120);
    (game, ann)
}

/// Starts an arena round between Ann and Bob, and waits until their spawn shields have run out.
pub(crate) fn duel(rows: &[&str]) -> (Game, ClientId, ClientId) {
    let mut game = Game::new(arena(rows));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.run_until(6.0, |game| game.world().clock() == 120);
    (game, ann, bob)
}

/// Taps each key in an arena, and waits for the one-cell step that follows.
pub(crate) fn walk(game: &mut Game, client: ClientId, keys: &[Keys]) {
    for &key in keys {
        game.tap(client, key);
        game.run_ticks(18);
    }
}

/// Returns the sorted cells that hold an entity of this kind on the server.
pub(crate) fn cells_of(game: &Game, kind: &str) -> Vec<(i32, i32)> {
    let entities = game.world().entities().iter().filter(|entity| entity.kind().name() == kind);
    let mut cells = Vec::from_iter(entities.map(|entity| (entity.cell().x, entity.cell().y)));
    cells.sort();
    cells
}

/// Ann, alone in an arena, bombs the crate at (2, 0) from (0, 0). Seeds are tried until it drops
/// this power-up.
pub(crate) fn ann_near_pickup(item: Item, rows: &[&str]) -> (Game, ClientId) {
    let with_seed = |seed| {
        let mut game = Game::with(Settings::new(arena(rows)), seed);
        let ann = game.join("Ann");
        walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::DOWN, Keys::DOWN]);
        game.run_seconds(2.2);
        (find(&game, "pickup")?.pickup() == Some(item)).then_some((game, ann))
    };
    (0..200).find_map(with_seed).unwrap()
}

/// Like [`ann_near_pickup`], and Ann then takes the power-up.
pub(crate) fn ann_with_item(item: Item, rows: &[&str]) -> (Game, ClientId) {
    let (mut game, ann) = ann_near_pickup(item, rows);
    game.place(ann, 32, 0);
    game.run_ticks(5);
    (game, ann)
}

pub(crate) fn level_with(legend: serde_json::Value, rows: &[impl AsRef<str>]) -> Level {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let file = json!({"version": 1, "legend": legend, "rows": rows}).to_string();
    Reader::new("test.json").read(file.as_bytes()).unwrap().level
}

/// `U` and `V` are the two ends of a pipe, each entered from above.
pub(crate) fn level_with_pipes(rows: &[impl AsRef<str>]) -> Level {
    let pipe = |id, to| json!({"entity": "pipe", "id": id, "props": {"dir": "down", "to": to}});
    level_with(json!({"U": pipe("u", "v"), "V": pipe("v", "u")}), rows)
}

/// Returns the first entity of this kind on the server.
pub(crate) fn find<'a>(game: &'a Game, kind: &str) -> Option<&'a Entity> {
    game.world().entities().iter().find(|entity| entity.kind().name() == kind)
}

/// Jumps on the spot, and waits for the landing.
pub(crate) fn jump(game: &mut Game, client: ClientId) {
    game.hold(client, Keys::JUMP);
    game.run_seconds(0.5);
    game.hold(client, Keys::NONE);
    game.run_seconds(0.7);
}

/// The rows of a long, empty floor, with the goal far away.
pub(crate) fn plain() -> [String; 2] {
    [format!("{:.<600}", "..S"), "#".repeat(600)]
}

/// Returns a player's top left corner on the server, in pixels.
pub(crate) fn position(game: &Game, client: ClientId) -> (f64, f64) {
    let position = game.player(client).position();
    (position.x.pixels(), position.y.pixels())
}

pub(crate) fn speed(game: &Game, client: ClientId) -> f64 {
    game.player(client).velocity().x.pixels_per_second()
}

/// Collects a value from each of a client's frames.
pub(crate) fn record<T: 'static>(
    game: &mut Game,
    client: ClientId,
    pick: impl Fn(&Session) -> Option<T> + 'static,
) -> Rc<RefCell<Vec<T>>> {
    let frames = Rc::new(RefCell::new(Vec::new()));
    let kept = frames.clone();
    game.observe(client, move |session| kept.borrow_mut().extend(pick(session)));
    frames
}

/// Runs for this long, and returns the ticks in which the client first drew its own player in
/// another place or state than the server later had.
pub(crate) fn mispredicted_ticks(game: &mut Game, client: ClientId, seconds: f64) -> Vec<Tick> {
    let outline = |player: &Entity| (player.position(), player.state());
    let (id, end) = (game.player(client).id(), game.world().tick().after((seconds * 60.0) as u32));
    let (mut predicted, mut wrong, mut compared) = (BTreeMap::new(), Vec::new(), 0);
    game.run_until(seconds + 1.0, |game| {
        let (drawn, now) = (game.scene(client).world, game.world().tick());
        predicted.entry(drawn.tick()).or_insert_with(|| outline(drawn.entity(id).unwrap()));
        if let Some(prediction) = predicted.get(&now) {
            compared += 1;
            wrong.extend((*prediction != outline(game.player(client))).then_some(now));
        }
        now >= end
    });
    assert!(
        f64::from(compared) > seconds * 60.0 * 0.8 - 15.0,
        "only {compared} ticks were compared"
    );
    wrong
}
