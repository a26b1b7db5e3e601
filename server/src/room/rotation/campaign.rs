//! A campaign's way from its map to a level and back, and to its ending.

use std::sync::{Arc, LazyLock};

use stompede_shared::world_map::{Cleared, LEVEL_COUNT, Route, WorldMap, level_index};
use stompede_shared::{Activity, World};

use super::LevelRotation;
use crate::playlist::CachedLevel;

static MAP: LazyLock<Arc<CachedLevel>> =
    LazyLock::new(|| CachedLevel::new(Route::get().to_level()));

#[derive(Default)]
pub(in crate::room) struct Campaign {
    /// The progress of the room's owner, if it has one whose client sends that.
    pub(in crate::room) owners_progress: Option<Cleared>,
    cleared_here: Cleared,
    /// The level that was entered last.
    level: usize,
    is_won: bool,
    /// The last level that was open as that one began.
    was_open: usize,
}

impl Campaign {
    /// The levels that the map shows as cleared.
    pub(in crate::room) fn cleared(&self) -> Cleared {
        self.owners_progress.unwrap_or(self.cleared_here)
    }
}

impl LevelRotation {
    /// Returns the level if `world` is the first in which someone has finished it. That is noted at
    /// once, since they may leave before the round ends.
    pub(in crate::room) fn note_victory(&mut self, world: &World) -> Option<usize> {
        let campaign = &mut self.campaign;
        let is_victory = !campaign.is_won
            && world.activity() == Activity::Coop
            && world.seats().iter().any(|seat| seat.time().is_some())
            && level_index(self.current.level.name()) == Some(campaign.level);
        is_victory.then(|| {
            (campaign.is_won, campaign.cleared_here) =
                (true, campaign.cleared_here.with(campaign.level));
            campaign.level
        })
    }

    /// Begins on the map, unless one of the campaign's levels has been chosen as the first.
    pub(super) fn start_campaign(&mut self, world: &World, first: Option<usize>) -> World {
        match first.and_then(|entry| level_index(self.playlist.level(entry).name())) {
            Some(level) => self.enter_campaign_level(level, world),
            None => self.enter_map(WorldMap::resumed(self.campaign.cleared()), world),
        }
    }

    /// The room stays on the map if its playlist lacks the level.
    pub(super) fn enter_campaign_level(&mut self, level: usize, world: &World) -> World {
        let campaign = &mut self.campaign;
        (campaign.level, campaign.is_won, campaign.was_open) =
            (level, false, campaign.cleared().last_open());
        let is_it = |&entry: &usize| level_index(self.playlist.level(entry).name()) == Some(level);
        let Some(entry) = (0..self.playlist.entries.len()).find(is_it) else {
            return self.leave_campaign_level(world);
        };
        self.enter_entry(entry);
        world.moved_to(&self.current.level)
    }

    pub(super) fn leave_campaign_level(&mut self, world: &World) -> World {
        let Campaign { level, was_open, .. } = self.campaign;
        if std::mem::take(&mut self.campaign.is_won) && level == LEVEL_COUNT - 1 {
            return self.enter_interlude(world.at_ending());
        }
        self.enter_map(WorldMap::new(self.campaign.cleared(), level, was_open), world)
    }

    fn enter_map(&mut self, map: WorldMap, world: &World) -> World {
        // The map's stops are ballots too, but not those of the last vote.
        self.ballots = Default::default();
        self.enter(MAP.clone());
        world.at_map(&MAP.level, map)
    }
}
