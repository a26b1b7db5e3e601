//! What the search needs to know of a boss who guards the goal: how far a fight has to go, and which
//! of its states differ.

use std::hash::{Hash, Hasher};

use super::distance_field::{ACROSS, Distance};
use super::heuristic::{Heuristic, feet_cell};
use crate::core::State;
use crate::games::Entity;
use crate::games::platformer::BossStage;
use crate::world::World;

/// Added to the estimate for each hit that a boss can still take.
const COST_PER_HIT: Distance = 60 * ACROSS;
/// The same for a boss with a pattern. It is more than the longest wait for an opening.
const COST_PER_OPENING: Distance = 120 * ACROSS;
/// While a boss cannot be hit, there is no gain in being nearer than this.
const SAFE_GAP: Distance = 4 * ACROSS;
/// A player who is outside a boss's room counts as this far from the boss.
const MAX_GAP: Distance = 24 * ACROSS;
/// Two moments of a step count as the same within this many ticks.
const BUCKET_TICKS: u16 = 20;

/// Returns the boss that must be defeated before the goal opens.
pub(super) fn guarding_boss(world: &World) -> Option<&Entity> {
    let is_boss = |entity: &&Entity| entity.wounds().is_some() && entity.body.is_alive();
    if world.is_goal_guarded() { world.entities().iter().find(is_boss) } else { None }
}

/// Whether the player is in the room of a boss whose opening they can miss by waiting.
pub(super) fn is_in_fight(world: &World) -> bool {
    let script = guarding_boss(world).and_then(Entity::boss_script);
    script.is_some_and(|it| it.room.has(world.first_player()))
}

/// Returns an estimate that leads to the boss, and falls with each hit. Against a pattern it also
/// falls with each tick that brings an opening nearer, so that staying alive is progress.
pub(super) fn estimate(
    world: &World,
    heuristic: &Heuristic,
    boss: &Entity,
    player_distance: Distance,
) -> Distance {
    let (player, room) = (world.first_player(), boss.boss_script().map(|it| it.room));
    let home = room.and_then(|it| it.middle()).map(|it| it.cell().offset(0, -1));
    let boss_distance = heuristic.at(world, home.unwrap_or_else(|| feet_cell(boss)));
    let approach = player_distance
        .max(boss_distance.saturating_add(boss_distance.saturating_sub(player_distance)));
    // Time in an opening counts against the player, who otherwise has no reason to hurry.
    let wait = boss.ticks_until_open().unwrap_or(0);
    let distance = match room {
        None => approach,
        Some(room) if room.has(player) => {
            let gap = (player.bounds().middle().x - boss.bounds().middle().x).abs();
            let least = if wait > 0 { SAFE_GAP } else { 0 };
            boss_distance.saturating_add((gap.whole_pixels() as Distance).clamp(least, MAX_GAP))
        }
        Some(_) => approach.saturating_add(MAX_GAP),
    };
    let living = world.entities().iter().filter(|entity| entity.body.is_alive());
    let hits = living.filter_map(|it| {
        let cost = if it.boss_script().is_some() { COST_PER_OPENING } else { COST_PER_HIT };
        it.wounds().map(|(taken, most)| most.saturating_sub(taken).saturating_mul(cost))
    });
    hits.fold(distance.saturating_add(wait.unsigned_abs()), Distance::saturating_add)
}

/// A boss's part of a state key.
pub(super) struct BossKey<'a>(pub(super) &'a Entity);

impl Hash for BossKey<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let BossKey(boss) = self;
        (boss.wounds(), boss.state() == State::Hurt).hash(hasher);
        if let Some(now) = boss.boss_move().filter(|it| it.stage != BossStage::Sleep) {
            (now.serial, now.ticks_left / BUCKET_TICKS).hash(hasher);
        }
    }
}
