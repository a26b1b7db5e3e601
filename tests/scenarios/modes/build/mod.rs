//! The building round.

mod bots;
mod placing;
mod rooms;
mod scoring;

use stompede::harness::{ClientId, Game, Keys, Mode, Settings};
use stompede::shared::build::{Build, Contestant, Preview, Stage, Status};
use stompede::shared::{Cell, Level};

use crate::support::level;

/// An upright wall shuts it.
fn tunnel() -> Level {
    let (wall, air) = ("#".repeat(30), ".".repeat(30));
    level(&[&wall, &air, &air, ".S..........................G.", &wall, &wall])
}

fn settings() -> Settings {
    Settings::new(tunnel()).mode(Mode::Build)
}

/// A round in its first pick. Seeds are tried until the offer has all these pieces.
fn offering<const N: usize>(settings: Settings, pieces: &[&str]) -> (Game, [ClientId; N]) {
    let with_seed = |seed| {
        let mut game = Game::with(settings.clone(), seed);
        let clients = std::array::from_fn(|index| game.join(["Ann", "Bob", "Eve", "Zoe"][index]));
        game.run_ticks(10);
        let has_all = pieces.iter().all(|name| card_of(&game, name).is_some());
        has_all.then_some((game, clients))
    };
    (0..300).find_map(with_seed).expect("some seed offers these pieces")
}

fn build(game: &Game) -> Build {
    game.world().build().unwrap()
}

fn part(game: &Game, client: ClientId) -> Contestant {
    *game.world().site().contestant(game.seat(client).id()).unwrap()
}

fn preview(game: &Game, client: ClientId) -> Preview {
    game.world().build_preview(game.level(), game.seat(client).id()).unwrap()
}

fn card_of(game: &Game, name: &str) -> Option<u8> {
    (0..).zip(build(game).offer.cards()).find(|(_, it)| it.name() == name).map(|(card, _)| card)
}

/// The name and the status of each piece.
fn pieces(game: &Game) -> Vec<(&'static str, Status)> {
    game.world().site().pieces().iter().map(|it| (it.piece.name(), it.status)).collect()
}

/// Returns the ticks that it took.
#[track_caller]
fn run_to(game: &mut Game, stage: Stage) -> u32 {
    game.run_until(90.0, |game| game.world().build().is_some_and(|it| it.stage == stage))
}

fn tap(game: &mut Game, client: ClientId, keys: Keys) {
    game.tap(client, keys);
    game.run_ticks(8);
}

fn pick(game: &mut Game, client: ClientId, name: &str) {
    while Some(part(game, client).card) != card_of(game, name) {
        assert_eq!(build(game).stage, Stage::Pick, "{name} is not on offer");
        tap(game, client, Keys::RIGHT);
    }
    tap(game, client, Keys::JUMP);
}

fn point_at(game: &mut Game, client: ClientId, x: i32, y: i32) {
    while part(game, client).cursor != (Cell { x, y }) {
        assert_eq!(build(game).stage, Stage::Place, "({x}, {y}) is out of reach");
        let key = |from: i32, to: i32, keys: [Keys; 3]| keys[((to - from).signum() + 1) as usize];
        let cursor = part(game, client).cursor;
        let across = key(cursor.x, x, [Keys::LEFT, Keys::NONE, Keys::RIGHT]);
        tap(game, client, across | key(cursor.y, y, [Keys::UP, Keys::NONE, Keys::DOWN]));
    }
}

fn place(game: &mut Game, client: ClientId, x: i32, y: i32) {
    point_at(game, client, x, y);
    tap(game, client, Keys::JUMP);
}

/// Plays the pick and the placing, each client with a piece and a cursor, and waits for the race.
fn build_turn(game: &mut Game, moves: &[(ClientId, &str, i32, i32)]) {
    for &(client, name, ..) in moves {
        pick(game, client, name);
    }
    run_to(game, Stage::Place);
    for &(client, _, x, y) in moves {
        place(game, client, x, y);
    }
    run_to(game, Stage::Race);
}
