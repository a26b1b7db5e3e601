//! Calls every query that the renderer makes of a level and a world, without drawing.

use std::hint::black_box;
use std::sync::LazyLock;

use stompede::client::{Art, LevelPreview};
use stompede::shared::{Cell, Entity, Event, EventKind, Level, World};

static ART: LazyLock<Art> = LazyLock::new(|| stompede::content::art().unwrap());
/// A preview of a larger level is too slow to encode for every input.
const MAX_PREVIEW_CELLS: i32 = 200;

/// Loads the level's own sprite sheets and its tileset. This takes milliseconds.
pub fn on_art(level: &Level) {
    black_box(ART.warnings(level));
    let preview = LevelPreview::new(level, &ART).unwrap();
    if level.width() * level.height() <= MAX_PREVIEW_CELLS {
        preview.write_png(std::io::sink()).unwrap();
    }
}

pub fn on_level(level: &Level) {
    for sign in level.signs() {
        black_box(sign.cell.bounds().middle());
    }
    let areas = level.checkpoints().iter().map(|checkpoint| checkpoint.area);
    for area in areas.chain(level.goal()).chain(level.ballots().iter().map(|it| it.area)) {
        black_box((area.middle(), area.bottom - area.top));
    }
    black_box(level.starts().count());
}

pub fn on_world(world: &World, level: &Level) {
    black_box((
        world.standings(level),
        world.leaderboard(),
        world.leading_ballot(),
        world.next_round(),
    ));
    black_box((world.winner(), world.champion(), world.round_number(), world.ticks_left()));
    black_box((world.awards(), world.leaderboard_before_round(), world.rounds_in_game()));
    black_box((world.ticks_until_walls(), world.doomed_cells(level, 100)));
    black_box(world.doomed_cells(level, u32::MAX));
    for entity in world.entities() {
        on_entity(entity);
        black_box(world.toss_target(level, entity));
    }
    for player in world.players() {
        on_cell(player.cell(), world, level);
    }
}

pub fn on_event(event: Event, world: &World, level: &Level) {
    black_box((event.deed.points(), event.deed.is_death()));
    if let EventKind::TookCoin(cell)
    | EventKind::Broke(cell)
    | EventKind::Planted(cell)
    | EventKind::Exploded(cell) = event.deed
    {
        on_cell(cell, world, level);
    }
}

pub fn on_cell(cell: Cell, world: &World, level: &Level) {
    black_box((cell.bounds().middle(), level.is_solid(cell.offset(0, -1)), world.is_broken(cell)));
    black_box((world.square(level, cell), world.flame_in(cell)));
    for layer in 0..level.layer_count() {
        black_box(level.tile_at(layer, cell).map(|index| &level.tiles()[index]));
    }
    for seat in world.seats().iter().take(2) {
        black_box((world.item(level, seat.id(), cell), world.has_taken(seat.id(), cell)));
    }
}

fn on_entity(it: &Entity) {
    black_box((it.bounds(), it.state(), it.motion(), it.power(), it.wounds(), it.depth_in_pipe()));
    black_box((
        it.is_shielded(),
        it.is_tumbling(),
        it.is_lurking(),
        it.is_haunting(),
        it.star_ticks(),
    ));
    black_box((
        it.bomber_stats(),
        it.fuse(),
        it.flame(),
        it.pickup(),
        it.killer(),
        it.id().thrower(),
    ));
    black_box((it.checkpoint(), it.cells_under_test().count()));
}
