//! A room's way through its levels: round the playlist, through doors and back, or by a party's
//! votes.

use std::sync::Arc;

use stompede_shared::bots::Guide;
use stompede_shared::level::LevelKind;
use stompede_shared::{Activity, Level, Mode, NextRound, World};

use crate::Settings;
use crate::playlist::Course;

pub(super) struct Itinerary {
    /// The place in the playlist.
    entry: usize,
    course: Arc<Course>,
    guide: Guide,
    /// The level that the room last left by a door, and which door that was.
    came_from: Option<(Arc<Course>, usize)>,
    /// How many levels the room has left behind.
    moves: usize,
    /// The move that put players in the middle of a level, and not at its start.
    midway: Option<usize>,
    /// The places in the playlist that a party is voting among.
    ballots: Vec<usize>,
    /// The places that have been on a ballot, the latest last, and after the others the one chosen.
    offered: Vec<usize>,
}

impl Itinerary {
    /// With the world that the room begins in.
    pub(super) fn new(settings: &Settings) -> (Itinerary, World) {
        let course = settings.playlist.entries[0][0].clone();
        let world = World::in_mode(&course.level, settings.mode);
        let guide = Guide::new(course.level.clone(), settings.mode);
        let (entry, came_from, moves, midway, ballots, offered) = Default::default();
        let mut itinerary =
            Itinerary { entry, course, guide, came_from, moves, midway, ballots, offered };
        let world = itinerary.begin(&world, settings);
        (itinerary, world)
    }

    /// Begins a new game by these settings, with the seats of a world.
    pub(super) fn begin(&mut self, world: &World, settings: &Settings) -> World {
        let world = world.called_off_for(settings.mode);
        (self.came_from, self.offered) = Default::default();
        self.enter_entry(settings.playlist.first.unwrap_or(0), settings);
        match (settings.mode, settings.playlist.first) {
            (Mode::Party, None) => self.hold_a_vote(LevelKind::Platform, &world, settings),
            _ => world.moved_to(&self.course.level),
        }
    }

    pub(super) fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub(super) fn guide(&self) -> &Guide {
        &self.guide
    }

    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    pub(super) fn began_at_the_start(&self) -> bool {
        self.midway != Some(self.moves)
    }

    /// Goes to the level that follows a round, and gives that level's world.
    pub(super) fn move_on(&mut self, world: &World, settings: &Settings) -> World {
        match world.next_round() {
            NextRound::Vote(kind) => return self.hold_a_vote(kind, world, settings),
            NextRound::Podium => return self.enter_interlude(world.at_podium(), settings),
            NextRound::Ballot(ballot) => {
                let entry =
                    self.ballots.get(ballot).filter(|&&it| it < settings.playlist.entries.len());
                self.enter_entry(entry.copied().unwrap_or(0), settings);
                self.note_as_offered(self.entry);
            }
            NextRound::Door(door) if let Some(behind) = self.behind(door, settings) => {
                self.came_from = Some((self.course.clone(), door));
                self.enter(behind, settings);
            }
            _ => {
                if let Some((course, door)) = self.came_from.take()
                    && let Some(returned) = world.returned_to(&course.level, door)
                {
                    self.enter(course, settings);
                    self.midway = Some(self.moves);
                    return returned;
                }
                let count = settings.playlist.entries.len();
                let ahead = (1..=count).map(|step| (self.entry + step) % count);
                let next = { ahead }.find(|&entry| is_roomy(entry, world, settings));
                self.enter_entry(next.unwrap_or(0), settings);
            }
        }
        world.moved_to(&self.course.level)
    }

    fn behind(&self, door: usize, settings: &Settings) -> Option<Arc<Course>> {
        settings.playlist.beside(self.entry, self.course.level.doors().nth(door)?)
    }

    /// Offers the levels of a kind that were offered longest ago. A playlist with none offers
    /// others.
    fn hold_a_vote(&mut self, kind: LevelKind, world: &World, settings: &Settings) -> World {
        let level = |entry: usize| settings.playlist.level(entry);
        let unfitness = |entry| (level(entry).kind() != kind, !is_roomy(entry, world, settings));
        let mut entries: Vec<usize> = (0..settings.playlist.entries.len()).collect();
        entries
            .sort_by_key(|&it| (unfitness(it), self.offered.iter().position(|&other| other == it)));
        let fit = entries.iter().take_while(|&&entry| unfitness(entry) == unfitness(entries[0]));
        self.ballots = fit.take(World::MAX_BALLOTS).copied().collect();
        self.ballots.clone().into_iter().for_each(|entry| self.note_as_offered(entry));
        let titles: Vec<&str> = self.ballots.iter().map(|&entry| level(entry).title()).collect();
        self.enter_interlude(world.at_vote(&titles), settings)
    }

    fn note_as_offered(&mut self, entry: usize) {
        self.offered.retain(|&other| other != entry);
        self.offered.push(entry);
    }

    /// Finds the levels that it is on and came from, by their names, in changed settings. If the
    /// one that it is on has changed, it gives the world that goes on in that.
    pub(super) fn revise(&mut self, world: &World, settings: &Settings) -> Option<World> {
        self.entry = self.entry.min(settings.playlist.entries.len() - 1);
        if matches!(world.activity(), Activity::Vote | Activity::Podium) {
            return None;
        }
        let namesake = |old: &Course| settings.playlist.beside(self.entry, old.level.name());
        self.came_from =
            self.came_from.take().and_then(|(old, door)| Some((namesake(&old)?, door)));
        self.enter(namesake(&self.course).filter(|new| new.level != self.course.level)?, settings);
        self.midway = Some(self.moves);
        Some(world.revised_to(&self.course.level))
    }

    fn enter_entry(&mut self, entry: usize, settings: &Settings) {
        self.entry = entry;
        self.enter(settings.playlist.entries[entry][0].clone(), settings);
    }

    fn enter_interlude(&mut self, (level, world): (Level, World), settings: &Settings) -> World {
        self.enter(Course::new(level), settings);
        world
    }

    fn enter(&mut self, course: Arc<Course>, settings: &Settings) {
        self.guide = Guide::new(course.level.clone(), settings.mode);
        (self.course, self.moves) = (course, self.moves + 1);
    }
}

/// An arena with too few starts for everyone is passed over, if the playlist has one with more.
fn is_roomy(entry: usize, world: &World, settings: &Settings) -> bool {
    let level = settings.playlist.level(entry);
    let most = settings.playlist.entries.iter().map(|other| other[0].level.starts().len()).max();
    level.kind() != LevelKind::Arena
        || level.starts().len() >= world.seats().len().min(most.unwrap_or(0))
}
