//! A room's way through its levels: round the playlist, and through doors and back.

use std::sync::Arc;

use stompede_shared::World;
use stompede_shared::pilot::Guide;

use crate::Settings;
use crate::settings::Course;

pub(super) struct Itinerary {
    /// The place in the playlist.
    entry: usize,
    course: Arc<Course>,
    guide: Guide,
    /// The level that the room last left by a door, and which door that was.
    came_from: Option<(Arc<Course>, usize)>,
    /// How many levels the room has left behind.
    moves: usize,
}

impl Itinerary {
    pub(super) fn new(settings: &Settings) -> Itinerary {
        let course = settings.playlist[0][0].clone();
        let guide = Guide::new(course.level.clone(), settings.mode);
        Itinerary { entry: 0, course, guide, came_from: None, moves: 0 }
    }

    pub(super) fn course(&self) -> &Course {
        &self.course
    }

    pub(super) fn guide(&self) -> &Guide {
        &self.guide
    }

    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    /// Goes to the level that follows a round, and gives that level's world.
    pub(super) fn move_on(&mut self, world: &World, settings: &Settings) -> World {
        let behind = world.door().and_then(|door| {
            let name = self.course.level.doors().nth(door)?;
            Some((settings.beside_entry(self.entry, name)?, door))
        });
        if let Some((course, door)) = behind {
            self.came_from = Some((self.course.clone(), door));
            self.enter(course, settings);
        } else if let Some((course, door)) = self.came_from.take()
            && let Some(returned) = world.returned_to(&course.level, door)
        {
            self.enter(course, settings);
            return returned;
        } else {
            self.entry = (self.entry + 1) % settings.playlist.len();
            self.enter(settings.playlist[self.entry][0].clone(), settings);
        }
        world.moved_to(&self.course.level)
    }

    /// Finds the levels that it is on and came from, by their names, in changed settings. If the
    /// one that it is on has changed, it gives the world that goes on in that.
    pub(super) fn revise(&mut self, world: &World, settings: &Settings) -> Option<World> {
        self.entry = self.entry.min(settings.playlist.len() - 1);
        let namesake = |old: &Course| settings.beside_entry(self.entry, old.level.name());
        self.came_from =
            self.came_from.take().and_then(|(old, door)| Some((namesake(&old)?, door)));
        self.enter(namesake(&self.course).filter(|new| new.level != self.course.level)?, settings);
        Some(world.revised_to(&self.course.level))
    }

    fn enter(&mut self, course: Arc<Course>, settings: &Settings) {
        self.guide = Guide::new(course.level.clone(), settings.mode);
        (self.course, self.moves) = (course, self.moves + 1);
    }
}
