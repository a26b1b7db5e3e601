//! Brief deformations: a block hops when it is knocked, and a player squashes on landing.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use stompede_shared::{Cell, EntityId, Event, EventKind};

use crate::Scene;

const HOP_SECONDS: f64 = 0.16;
const HOP_PIXELS: f64 = 5.0;
const SQUASH_SECONDS: f64 = 0.13;
/// The share of its height that a body loses, and of its width that it gains.
const DEEPEST_SQUASH: f64 = 0.25;
/// A slower landing, in pixels a second, goes unmarked.
const HARD_LANDING: f64 = 150.0;

#[derive(Default)]
pub(super) struct Jolts {
    /// Each with its age.
    hops: BTreeMap<Cell, f64>,
    squashes: BTreeMap<EntityId, f64>,
    /// The players who were falling fast in the last frame, in order.
    falling: Vec<EntityId>,
}

impl Jolts {
    /// Gives the players who have landed in this frame.
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        events: &[Event],
        elapsed: f64,
    ) -> Vec<EntityId> {
        let lasts = |age: &mut f64, seconds| {
            *age += elapsed;
            *age < seconds
        };
        self.hops.retain(|_, age| lasts(age, HOP_SECONDS));
        self.squashes.retain(|_, age| lasts(age, SQUASH_SECONDS));
        for event in events {
            if let EventKind::Bumped(cell) = event.deed {
                self.hops.entry(cell).or_default();
            }
        }
        let players = scene.world.players().iter();
        let has_landed =
            |id: &EntityId| scene.world.entity(*id).is_some_and(|player| player.is_grounded());
        let landed: Vec<EntityId> = self.falling.drain(..).filter(has_landed).collect();
        self.falling.extend(
            players.filter(|p| p.velocity().y.pixels_per_second() > HARD_LANDING).map(|p| p.id()),
        );
        self.squashes.extend(landed.iter().map(|&id| (id, 0.0)));
        landed
    }

    /// How many pixels above its place to draw a block.
    pub(super) fn hop_of(&self, cell: Cell) -> f64 {
        self.hops.get(&cell).map_or(0.0, |age| HOP_PIXELS * (PI * age / HOP_SECONDS).sin())
    }

    pub(super) fn squash_of(&self, id: EntityId) -> f64 {
        self.squashes.get(&id).map_or(0.0, |age| DEEPEST_SQUASH * (1.0 - age / SQUASH_SECONDS))
    }
}
