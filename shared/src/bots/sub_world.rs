//! Cuts a world down to the part that one computer player needs to simulate.

use crate::core::{Speed, Subpixels};
use crate::games::{Entity, GameState};
use crate::level::Level;
use crate::world::World;

impl World {
    /// The player whom a bot simulates. In a sub-world that is the only one.
    #[inline]
    pub(super) fn first_player(&self) -> &Entity {
        &self.game.entities[0]
    }
}

/// Returns the world with one player, every device, and only the creatures that can come within
/// `radius`. It steps several times faster, with the same result until the player meets what was left
/// out.
pub(super) fn around(world: &World, player: &Entity, radius: Subpixels, level: &Level) -> World {
    let held = held_channels(world, player, level);
    let is_relevant = |it: &&Entity| match it.traits.sliding_door {
        // Without its entity, an open door stays open.
        Some(door) => !(door.is_open && held.contains(&it.channel(level))),
        None => {
            it.traits.boss.is_some()
                || it.kind.is_trigger()
                || it.distance_to(player) <= radius + it.path_length(level)
        }
    };
    let creatures = world.game.entities.creatures().iter().filter(is_relevant);
    with_only(world, [player].into_iter().chain(creatures).copied().collect())
}

/// Returns the channels of the plates on which another player stands still.
fn held_channels(world: &World, player: &Entity, level: &Level) -> Vec<Option<usize>> {
    let is_held = |plate: &&Entity| {
        let is_holder = |it: &Entity| {
            it.id != player.id
                && it.velocity().x == Speed::ZERO
                && it.bounds().overlaps(plate.bounds())
        };
        plate.traits.trigger.is_some_and(|it| it.is_on && !it.is_switch)
            && world.players().iter().any(is_holder)
    };
    world.game.entities.creatures().iter().filter(is_held).map(|it| it.channel(level)).collect()
}

/// Returns the world with only these entities, which must be sorted by id, and their seats.
pub(super) fn with_only(world: &World, entities: Vec<Entity>) -> World {
    let seats = Vec::from_iter(entities.iter().map_while(|it| world.seat(it.id.seat()?)).cloned());
    let game = GameState {
        entities: entities.into(),
        collected: world.game.collected.clone(),
        broken: world.game.broken.clone(),
        cracked: world.game.cracked.clone(),
        defeated: world.game.defeated.clone(),
    };
    let round = world.round.for_planning();
    World { tick: world.tick, round, seats: seats.into(), game, site: Default::default() }
}
