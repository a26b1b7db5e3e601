//! Lifts the players who are in a geyser's jet.

use crate::core::{Rect, Side, Speed, Subpixels};
use crate::games::Entity;
use crate::games::platformer::traits::routine::Touch;
use crate::games::platformer::traits::stomper::BOUNCE_SPEED;
use crate::level::{Level, Spawn};
use crate::physics::{Terrain, sweep};

/// It is no more than a bounce, which is what the route finder's bound allows for it.
const LIFTING_SPEED: Speed = BOUNCE_SPEED;
/// Speed gained in a tick, before gravity takes its part.
const ACCELERATION: Speed = Speed(320);
const MAX_JET_CELLS: i32 = 16;
/// A jet is this much wider than its vent on each side.
const SPRAY: Subpixels = Subpixels::from_pixels(4);

pub(super) fn resolve(
    players: &mut [Entity],
    creatures: &[Entity],
    level: &Level,
    terrain: Terrain,
) {
    for jet in creatures.iter().filter_map(|it| it.blowing_jet(level, terrain)) {
        for Entity { body, traits, .. } in players.iter_mut() {
            let feet = Rect { top: body.bounds().bottom - Subpixels::ONE, ..body.bounds() };
            if feet.overlaps(jet)
                && body.is_alive()
                && body.velocity.y > -LIFTING_SPEED
                && let Some(jump) = &mut traits.jump
            {
                let speed = (-body.velocity.y).towards(LIFTING_SPEED, ACCELERATION);
                jump.launch(body, speed, false);
            }
        }
    }
}

impl Entity {
    #[inline]
    pub(super) fn blowing_jet(&self, level: &Level, terrain: Terrain) -> Option<Rect> {
        self.traits.routine.filter(|it| it.step().touch == Touch::Updraft)?;
        let spawn = level.spawn_of(self.id)?;
        let (vent, jet) = (self.bounds(), spawn.jet()?);
        let height = sweep(terrain, vent, Side::Top, spawn.position.y - jet.top);
        Some(Rect { top: vent.top - height, ..jet })
    }
}

impl Spawn {
    /// For a geyser, the area of its jet where no ceiling stops it.
    pub(crate) fn jet(&self) -> Option<Rect> {
        self.kind.script().filter(|it| it.has_touch(Touch::Updraft))?;
        let vent = self.bounds();
        let top = vent.bottom - Subpixels::TILE * (-self.path.1).clamp(1, MAX_JET_CELLS);
        Some(Rect { top, ..vent }.widened(SPRAY))
    }
}
