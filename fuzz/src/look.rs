//! Everything that a window works out from a level and a world, short of drawing it.

use std::hint::black_box as keep;
use std::sync::LazyLock;

use stompede::client::{Art, LevelPreview};
use stompede::shared::{Cell, EventKind, Entity, Event, Level, World};

static ART: LazyLock<Art> = LazyLock::new(|| stompede::content::art().unwrap());
/// A portrait of more cells than this is too slow to write for every input.
const MAX_PORTRAYED: i32 = 200;

/// The level's own sheets and its tileset. This takes milliseconds.
pub fn at_art(level: &Level) {
    keep(ART.warnings(level));
    let portrait = LevelPreview::new(level, &ART).unwrap();
    if level.width() * level.height() <= MAX_PORTRAYED {
        portrait.write_png(std::io::sink()).unwrap();
    }
}

pub fn at_level(level: &Level) {
    for sign in level.signs() {
        keep(sign.cell.bounds().middle());
    }
    let areas = level.checkpoints().iter().map(|checkpoint| checkpoint.area);
    for area in areas.chain(level.goal()).chain(level.ballots().iter().map(|it| it.area)) {
        keep((area.middle(), area.bottom - area.top));
    }
    keep(level.starts().count());
}

pub fn at_world(world: &World, level: &Level) {
    keep((world.standings(level), world.leaderboard(), world.leading_ballot(), world.next_round()));
    keep((world.winner(), world.champion(), world.round_number(), world.ticks_left()));
    keep((world.ticks_until_walls(), world.doomed_cells(level, 100)));
    keep(world.doomed_cells(level, u32::MAX));
    for entity in world.entities() {
        at_entity(entity);
        keep(world.toss_target(level, entity));
    }
    for player in world.players() {
        at_cell(player.cell(), world, level);
    }
}

pub fn at_event(event: Event, world: &World, level: &Level) {
    keep((event.deed.points(), event.deed.is_death()));
    if let EventKind::TookCoin(cell) | EventKind::Broke(cell) | EventKind::Planted(cell) | EventKind::Exploded(cell) =
        event.deed
    {
        at_cell(cell, world, level);
    }
}

pub fn at_cell(cell: Cell, world: &World, level: &Level) {
    keep((cell.bounds().middle(), level.is_solid(cell.offset(0, -1)), world.is_broken(cell)));
    keep((world.square(level, cell), world.flame_in(cell)));
    for layer in 0..level.layer_count() {
        keep(level.tile_at(layer, cell).map(|index| &level.tiles()[index]));
    }
    for seat in world.seats().iter().take(2) {
        keep((world.item(level, seat.id(), cell), world.has_taken(seat.id(), cell)));
    }
}

fn at_entity(it: &Entity) {
    keep((it.bounds(), it.state(), it.motion(), it.power(), it.wounds(), it.depth_in_pipe()));
    keep((it.is_shielded(), it.is_tumbling(), it.is_lurking(), it.is_haunting(), it.star_ticks()));
    keep((it.bomber_stats(), it.fuse(), it.flame(), it.pickup(), it.killer(), it.id().thrower()));
    keep((it.checkpoint(), it.cells_under_test().count()));
}
