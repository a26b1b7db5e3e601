//! A world with one player, whose distant creatures and coins are set aside.
//!
//! Those creatures sleep, so the player meets the same game. But stepping and cloning the world then
//! cost the same on a level of any width.

use std::ops::Deref;
use std::sync::Arc;

use super::action::step;
use crate::core::{Cell, Event, Keys, SeatId, State, Velocity};
use crate::games::{Collected, Entity};
use crate::level::{Level, PipeDestination};
use crate::modes::Mode;
use crate::world::{World, WorldCommand};

const SECTION_COLUMNS: i32 = 32;
/// Creatures further than this from the player sleep.
const WAKING_COLUMNS: i32 = 50;

#[derive(Clone)]
pub(super) struct LocalWorld {
    world: World,
    /// `None` if nothing is ever set aside.
    storage: Option<Arc<Storage>>,
}

#[derive(Clone)]
struct Storage {
    /// `None` for a section whose contents are in the world.
    sections: Vec<Option<Arc<Section>>>,
    /// The sections of the player, and of the far end of their pipe.
    centres: [i32; 2],
    /// The sections this near to a centre are in the world.
    radius: i32,
    has_returned: bool,
}

/// The contents of some columns of the level.
#[derive(Clone, Default)]
struct Section {
    entities: Vec<Entity>,
    collected: Vec<Cell>,
    was_visited: bool,
}

/// Returns the world just after one player has joined.
pub(in crate::bots) fn initial_world(level: &Level, mode: Mode) -> World {
    let mut world = World::in_mode(level, mode);
    world.step(level, &[WorldCommand::Join(SeatId::FIRST, String::new())]);
    world
}

impl From<World> for LocalWorld {
    fn from(world: World) -> LocalWorld {
        LocalWorld { world, storage: None }
    }
}

impl Deref for LocalWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl LocalWorld {
    /// Returns [`initial_world`] with its distant parts set aside.
    pub(super) fn at_start(level: &Level, mode: Mode) -> LocalWorld {
        let paths = level.spawns.iter().filter(|it| it.kind.follows_path());
        let path = paths.map(|it| it.path_cells()).max().unwrap_or(0);
        // A lift is stored where it last was, and the search waits for one within a path's length.
        let radius = (WAKING_COLUMNS + 2 * path) / SECTION_COLUMNS + 1;
        let (mut world, count) = (initial_world(level, mode), level.width() / SECTION_COLUMNS + 1);
        let (sections, centres) = (vec![None; count as usize], centres(&world, level));
        let mut storage = Storage { sections, centres, radius, has_returned: false };
        storage.set_aside(&mut world, false);
        LocalWorld { world, storage: Some(Arc::new(storage)) }
    }

    /// Steps by one tick, with the player holding `keys`.
    pub(super) fn step(&mut self, level: &Level, keys: Keys) -> Vec<Event> {
        let events = step(&mut self.world, level, keys);
        if let Some(storage) = &mut self.storage
            && let centres = centres(&self.world, level)
            && centres != storage.centres
        {
            let storage = Arc::make_mut(storage);
            storage.centres = centres;
            storage.set_aside(&mut self.world, true);
            storage.bring_back(&mut self.world);
        }
        events
    }

    /// Whether the player has come back to creatures that were set aside. Those may have missed a
    /// rare event, such as a brick's return.
    pub(super) fn has_returned(&self) -> bool {
        self.storage.as_ref().is_some_and(|it| it.has_returned)
    }

    /// About the most entities that it has at a time.
    pub(super) fn peak_entities(&self) -> usize {
        let stored = self.storage.as_ref().and_then(|storage| {
            let width = (2 * storage.radius as usize + 3).min(storage.sections.len());
            let count = |it: &[Option<Arc<Section>>]| -> usize {
                it.iter().flatten().map(|it| it.entities.len()).sum()
            };
            storage.sections.windows(width).map(count).max()
        });
        self.entities().len() + stored.unwrap_or(0)
    }
}

impl Storage {
    fn is_within(&self, radius: i32, section: usize) -> bool {
        self.centres.iter().any(|centre| (section as i32 - centre).abs() <= radius)
    }

    fn set_aside(&mut self, world: &mut World, was_visited: bool) {
        // The margin keeps a player who steps back and forth from moving the same sections.
        let (radius, last) = (self.radius + i32::from(was_visited), self.sections.len() - 1);
        for index in 0..=last {
            if self.sections[index].is_none() && !self.is_within(radius, index) {
                self.sections[index] =
                    Some(Arc::new(Section { was_visited, ..Section::default() }));
            }
        }
        let index = |cell: Cell| ((cell.x / SECTION_COLUMNS).max(0) as usize).min(last);
        let (sections, game) = (&mut self.sections, &mut world.game);
        game.entities.retain(|entity| {
            let section = sections[index(entity.position().cell())].as_mut();
            let section = section.filter(|_| is_dormant(entity));
            section.map(|it| Arc::make_mut(it).entities.push(*entity)).is_none()
        });
        for (cell, _) in game.collected.changes_since(&Collected::default()) {
            if let Some(section) = &mut sections[index(cell)] {
                Arc::make_mut(section).collected.push(cell);
                game.collected.toggle(cell, SeatId::FIRST);
            }
        }
    }

    fn bring_back(&mut self, world: &mut World) {
        for index in 0..self.sections.len() {
            let is_near = self.is_within(self.radius, index);
            let Some(section) = self.sections[index].take_if(|_| is_near) else { continue };
            self.has_returned |= section.was_visited;
            for &entity in &section.entities {
                world.game.entities.insert(entity);
            }
            for &cell in &section.collected {
                world.game.collected.toggle(cell, SeatId::FIRST);
            }
        }
    }
}

/// Whether an entity far from the player neither changes nor matters. The clock places one that
/// follows a path.
fn is_dormant(entity: &Entity) -> bool {
    let Entity { kind, body, traits, .. } = entity;
    let acts_from_afar = kind.is_device() || traits.boss.is_some() || traits.projectile.is_some();
    let is_still = traits.path_follower.is_some()
        || (body.velocity == Velocity::default() && !traits.routine.is_some_and(|it| it.is_busy()));
    body.is_alive() && is_still && !acts_from_afar
}

/// The creatures at a pipe's far end wake in the tick in which the player comes out.
fn centres(world: &World, level: &Level) -> [i32; 2] {
    let (player, pipes) = (world.first_player(), &level.passages.pipes);
    let far_end =
        player.traits.pipe_travel.filter(|_| player.state() == State::Pipe).and_then(|it| {
            let PipeDestination::ToPipe(end) = pipes.get(it.pipe())?.leads else { return None };
            Some(pipes[usize::from(end)].stand)
        });
    [player.position(), far_end.unwrap_or(player.position())]
        .map(|it| it.cell().x / SECTION_COLUMNS)
}
