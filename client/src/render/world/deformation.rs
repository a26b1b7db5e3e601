//! Short cosmetic deformations: a block bumps up when it is hit, a crumbled block falls and comes
//! back, and a player squashes on landing.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use stompede_shared::{Cell, EntityId, Event, EventKind};

use crate::session::Scene;

const BUMP_SECONDS: f64 = 0.16;
const BUMP_PIXELS: f64 = 5.0;
const SQUASH_SECONDS: f64 = 0.13;
/// The fraction of its height that a body loses, and of its width that it gains.
const MAX_SQUASH: f64 = 0.25;
/// A slower landing, in pixels a second, causes no squash.
const MIN_LANDING_SPEED: f64 = 150.0;
const FALL_SECONDS: f64 = 0.45;
/// In pixels a second, each second.
const FALL_GRAVITY: f64 = 700.0;
const RETURN_SECONDS: f64 = 0.15;
/// A block that has fallen stays this visible, to show that it will come back.
const ABSENT_OPACITY: f32 = 0.18;

#[derive(Default)]
pub(crate) struct Deformations {
    /// These maps hold the age of each animation, in seconds.
    bumps: BTreeMap<Cell, f64>,
    squashes: BTreeMap<EntityId, f64>,
    crumbled: BTreeMap<Cell, f64>,
    returned: BTreeMap<Cell, f64>,
    /// The players who were falling fast in the last frame, in order.
    falling: Vec<EntityId>,
}

impl Deformations {
    /// Advances the animations, and returns the players who landed in this frame.
    pub(crate) fn update(
        &mut self,
        scene: &Scene,
        events: &[Event],
        elapsed: f64,
    ) -> Vec<EntityId> {
        let advance = |age: &mut f64, seconds| {
            *age += elapsed;
            *age < seconds
        };
        self.bumps.retain(|_, age| advance(age, BUMP_SECONDS));
        self.squashes.retain(|_, age| advance(age, SQUASH_SECONDS));
        self.returned.retain(|_, age| advance(age, RETURN_SECONDS));
        self.crumbled.retain(|&cell, age| {
            *age += elapsed;
            let is_back = !scene.world.is_broken(cell);
            self.returned.extend(is_back.then_some((cell, 0.0)));
            !is_back
        });
        for cell in scene.world.broken_cells().filter(|&it| scene.level.behavior(it).crumbles()) {
            self.crumbled.entry(cell).or_default();
        }
        for event in events {
            if let EventKind::Bumped(cell) = event.deed {
                self.bumps.entry(cell).or_default();
            }
        }
        let players = scene.world.players().iter();
        let has_landed =
            |id: &EntityId| scene.world.entity(*id).is_some_and(|player| player.is_grounded());
        let landed: Vec<EntityId> = self.falling.drain(..).filter(has_landed).collect();
        self.falling.extend(
            players
                .filter(|p| p.velocity().y.pixels_per_second() > MIN_LANDING_SPEED)
                .map(|p| p.id()),
        );
        self.squashes.extend(landed.iter().map(|&id| (id, 0.0)));
        landed
    }

    /// How many pixels above its position to draw a block.
    pub(crate) fn bump_height(&self, cell: Cell) -> f64 {
        self.bumps.get(&cell).map_or(0.0, |age| BUMP_PIXELS * (PI * age / BUMP_SECONDS).sin())
    }

    /// The opacity of a crumbling block in its own cell.
    pub(crate) fn block_opacity(&self, cell: Cell) -> f32 {
        match self.returned.get(&cell) {
            _ if self.crumbled.contains_key(&cell) => ABSENT_OPACITY,
            Some(age) => ((age / RETURN_SECONDS) as f32).max(ABSENT_OPACITY),
            None => 1.0,
        }
    }

    /// The pixels that a crumbled block has fallen, and its opacity.
    pub(crate) fn fall(&self, cell: Cell) -> Option<(f64, f32)> {
        let age = self.crumbled.get(&cell).filter(|&&age| age < FALL_SECONDS)?;
        Some((FALL_GRAVITY * age * age / 2.0, 1.0 - (age / FALL_SECONDS).powi(2) as f32))
    }

    pub(crate) fn squash(&self, id: EntityId) -> f64 {
        self.squashes.get(&id).map_or(0.0, |age| MAX_SQUASH * (1.0 - age / SQUASH_SECONDS))
    }
}
