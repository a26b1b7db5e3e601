//! Comings and goings: missiles that are launched, the dead who vanish, and what comes back.

use super::World;
use crate::collision::Terrain;
use crate::entities::Life;
use crate::traits::Launch;
use crate::units::Countdown;
use crate::{Deed, Entity, EntityId, Event, Kind, Level, Point, Rect, Subpixels};

/// Nothing comes back while a player is this near to its place.
const ELBOW_ROOM: Subpixels = Subpixels::from_pixels(3 * 16);

impl World {
    /// A missile starts just ahead of its thrower, or if a wall is there, inside the thrower.
    pub(super) fn launch(&mut self, launches: &[Launch], level: &Level, events: &mut Vec<Event>) {
        for Launch { by, kind, from } in launches {
            let kind = Kind::named(kind).expect("missiles are in the list of recipes");
            let (size, middle) = (kind.size(), from.bounds().middle());
            let inside =
                Point { x: middle.x - size.width.half(), y: middle.y - size.height.half() };
            let reach = (from.size.width + size.width).half() * from.facing.sign();
            let terrain = Terrain { map: &level.map, broken: &self.broken };
            let places = [Point { x: inside.x + reach, ..inside }, inside];
            let place = places.into_iter().find(|&place| terrain.is_free(Rect::new(place, size)));
            if let (Some(place), Some(id)) =
                (place, by.missiles().find(|&id| self.entity(id).is_none()))
            {
                let mut missile = Entity::new(id, kind, place);
                missile.body.facing = from.facing;
                self.introduce(missile);
                events.push(Event::new(*by, Deed::Launched(id)));
            }
        }
    }

    pub(super) fn clear_away_the_dead(&mut self, level: &Level) {
        let comeback = self.round.rules().comeback;
        self.entities.retain(|entity| {
            let is_gone = entity.body.life == Life::Gone;
            if is_gone && comeback.is_running() && entity.id.spawn_index() < level.spawns.len() {
                // The wait counts from the blow, and the body has lain there since.
                let lain = entity.traits.killable.map_or(0, |killable| killable.lingers().0);
                self.absent.add(entity.id, Countdown(comeback.0 - lain));
            }
            !is_gone
        });
    }

    pub(super) fn bring_back(&mut self, level: &Level, events: &mut Vec<Event>) {
        let (players, creatures) = self.entities.split_at(self.players().len());
        let is_clear = |Rect { left, top, right, bottom }| {
            let room = ELBOW_ROOM;
            let around = Rect {
                left: left - room,
                top: top - room,
                right: right + room,
                bottom: bottom + room,
            };
            !players.iter().any(|player| player.bounds().overlaps(around))
        };
        self.broken.run(|cell| {
            is_clear(cell.bounds()) && !creatures.iter().any(|c| c.bounds().overlaps(cell.bounds()))
        });
        let mut returning = Vec::new();
        self.absent.run(|id| {
            let creature =
                level.spawns.get(id.spawn_index()).map(|spawn| Entity::spawned(id, spawn));
            let creature = creature.filter(|creature| is_clear(creature.bounds()));
            returning.extend(creature);
            creature.is_some()
        });
        for creature in returning {
            events.push(Event::new(creature.id, Deed::Respawned));
            self.introduce(creature);
        }
    }

    /// Puts every creature where the level has it.
    pub(super) fn populate(&mut self, level: &Level) {
        for (index, spawn) in level.spawns.iter().enumerate() {
            self.introduce(Entity::spawned(EntityId::of_spawn(index), spawn));
        }
    }

    /// It counts as a warp, lest it be drawn gliding from where an earlier one with its id was.
    pub(super) fn introduce(&mut self, mut entity: Entity) {
        entity.body.warps = self.tick.0 as u8;
        if let Err(index) = self.entity_index(entity.id) {
            self.entities.insert(index, entity);
        }
    }
}
