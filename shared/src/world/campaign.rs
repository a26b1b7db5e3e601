//! The campaign's queries, and its ways into the map and the ending.

use super::World;
use crate::core::{EntityId, SeatId};
use crate::level::Level;
use crate::modes::campaign::{self, Cleared, Ending, WorldMap};
use crate::modes::{Activity, ModeState};

#[doc(hidden)]
impl World {
    /// On the world map, its state.
    pub fn map(&self) -> Option<WorldMap> {
        if let ModeState::Map(map) = self.round.state { Some(map) } else { None }
    }

    /// On the world map, the level with the most votes, and their number.
    pub fn favourite_level(&self) -> Option<(usize, usize)> {
        campaign::favourite(&self.seats)
    }

    /// This world's seats on a map, whose `level` is [the route's](campaign::Route::to_level).
    #[must_use]
    pub fn at_map(&self, level: &Level, map: WorldMap) -> World {
        let mut next = self.start_round(level, Activity::Map, |_| level.start());
        next.round.state = ModeState::Map(map);
        map.admit(&next.seats, &mut next.game.entities);
        next
    }

    /// The level of the ending, and this world's seats in it.
    pub fn at_ending(&self) -> (Level, World) {
        self.in_hall(Ending::level(), Activity::Ending)
    }

    /// A [bit](Level::gem_bit) for each of the level's gems that nobody has taken.
    pub fn gems_left(&self, level: &Level) -> u8 {
        level.gems().filter(|&(_, id)| self.entity(id).is_some()).map(|(bit, _)| bit).sum()
    }
}

impl World {
    pub(super) fn lead_map(&mut self, cleared: Cleared, leader: Option<SeatId>) {
        if let ModeState::Map(map) = &mut self.round.state {
            map.lead(cleared, leader, &mut self.game.entities);
        }
    }
}

impl Level {
    /// The bit that stands for a gem in a player's progress. It is 0 for any other entity.
    #[doc(hidden)]
    pub fn gem_bit(&self, id: EntityId) -> u8 {
        self.gems().find(|it| it.1 == id).map_or(0, |(bit, _)| bit)
    }

    fn gems(&self) -> impl Iterator<Item = (u8, EntityId)> {
        let spawns = self.spawns.iter().enumerate().filter(|(_, it)| it.kind.is_gem());
        (0..u8::BITS).map(|it| 1 << it).zip(spawns.map(|(index, _)| EntityId::of_spawn(index)))
    }
}
