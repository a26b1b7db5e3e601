//! Tests whether a player can release all keys and come to no harm.

use super::action::{has_stun, step};
use crate::core::{Keys, Rect, Speed, State, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::world::World;

/// Long enough to slide to a halt from a run, and to plan the next segment.
pub(super) const STOP_TICKS: u8 = 50;
/// Long enough to slide to a halt on ice.
const MAX_STOP_TICKS: u8 = 150;

/// Returns the world after all keys have been released for a while, if the player has not died or
/// been stunned, and is [supported](is_supported).
pub(super) fn after_safe_stop(world: &World, level: &Level) -> Option<World> {
    let mut world = world.clone();
    for ticks in 1..=MAX_STOP_TICKS {
        let events = step(&mut world, level, Keys::NONE);
        if world.first_player().state() == State::Dead || has_stun(&events) {
            return None;
        }
        if ticks >= STOP_TICKS && !is_about_to_move(world.first_player(), level) {
            break;
        }
    }
    is_supported(world.first_player()).then_some(world)
}

pub(super) fn can_stop_safely(world: &World, level: &Level) -> bool {
    after_safe_stop(world, level).is_some()
}

pub(super) fn comes_to_rest_in(area: Rect, world: &World, level: &Level) -> bool {
    after_safe_stop(world, level).is_some_and(|world| {
        let player = world.first_player();
        player.is_grounded() && player.bounds().overlaps(area)
    })
}

/// Whether the player stands, swims or holds on to a ladder.
pub(super) fn is_supported(player: &Entity) -> bool {
    player.is_grounded() || player.body.swimming || player.state() == State::Climb
}

/// Whether the player still slides on ice, or stands only on blocks that crumble.
fn is_about_to_move(player: &Entity, level: &Level) -> bool {
    let floors = player.bounds().below(Subpixels::ONE).cells().map(|cell| level.behavior(cell));
    level.map.has_special_tiles
        && (player.velocity().x != Speed::ZERO
            || floors.filter(|it| it.is_floor()).map(|it| it.crumbles()).min() == Some(true))
}
