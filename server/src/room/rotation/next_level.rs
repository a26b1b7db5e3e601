//! Chooses the level that a game begins on, and the one that follows each round: the next in the
//! playlist, a fresh one, the one behind a door, or the winner of a vote.

use std::sync::Arc;

use stompede_shared::level::LevelKind;
use stompede_shared::{Activity, FreshLevels, Mode, NextRound, World};

use super::{LevelRotation, courses, fits_everyone};
use crate::playlist::{CachedLevel, Origin, Playlist};

impl LevelRotation {
    /// Forgets the last game, and returns `world` under the playlist's mode and house rules.
    pub(super) fn reset_for_new_game(&mut self, world: &World) -> World {
        self.came_from = None;
        self.ballots.clear_history();
        // The level after the last is the first.
        self.entry = self.playlist.entries.len() - 1;
        let Playlist { mode, rules, has_lobby, .. } = &self.playlist;
        world.called_off_for(*mode).with_house_rules(rules.house()).with_lobby(*has_lobby)
    }

    /// Starts a new game from the playlist, and returns its world, which has the seats of `world`.
    /// A room that is in its lobby stays there, and only changes what it will play.
    pub(in crate::room) fn restart(&mut self, world: &World) -> World {
        let world = self.reset_for_new_game(world);
        if world.activity() == Activity::Lobby { world } else { self.start_game(&world) }
    }

    fn start_game(&mut self, world: &World) -> World {
        let first = self.playlist.first;
        if self.playlist.has_lobby {
            // The next game from the lobby goes on with the levels that this one has not played.
            self.playlist.first = None;
        }
        match (world.next_activity(), first) {
            _ if world.mode() == Mode::Campaign => return self.start_campaign(world, first),
            (Some(activity), None) => return self.start_vote(activity.level_kind(), world),
            (_, Some(first)) => self.enter_entry(first),
            _ if let Some(fresh) = self.next_fresh(world, true) => self.enter(fresh),
            _ if self.playlist.has_lobby => self.enter_entry(self.next_entry(world)),
            _ => {
                let first = self.chosen_entries().next();
                self.enter_entry(first.unwrap_or(0))
            }
        }
        world.moved_to(&self.current.level)
    }

    /// The entries that the house rules allow, from the one after the current.
    fn chosen_entries(&self) -> impl Iterator<Item = usize> {
        let count = self.playlist.entries.len();
        let upcoming = (1..=count).map(move |step| (self.entry + step) % count);
        upcoming.filter(|&entry| self.playlist.is_chosen(entry))
    }

    /// The next entry that fits everyone, or else the next. In a room with a lobby an unplayed one
    /// comes first.
    fn next_entry(&self, world: &World) -> usize {
        let penalty = |&entry: &usize| {
            (
                !fits_everyone(&self.playlist, entry, world),
                self.ballots.was_played(entry, &self.playlist),
            )
        };
        self.chosen_entries().min_by_key(penalty).unwrap_or(0)
    }

    /// Moves to the level that follows a finished round, and returns its world.
    pub(in crate::room) fn advance(&mut self, world: &World) -> World {
        let world = &world.with_house_rules(self.playlist.rules.house());
        match world.next_round() {
            _ if world.activity() == Activity::Lobby => return self.start_game(world),
            NextRound::Lobby => return self.enter_interlude(world.at_lobby()),
            NextRound::Vote(kind) => return self.start_vote(kind, world),
            NextRound::CampaignLevel(level) => return self.enter_campaign_level(level, world),
            NextRound::Podium => {
                self.came_from = None;
                return self.enter_interlude(world.at_podium());
            }
            NextRound::Ballot(ballot) if let Some(it) = self.ballots.fresh_on(ballot) => {
                self.enter(it)
            }
            NextRound::Ballot(ballot) => {
                let entry = self.ballots.choose(ballot, &self.playlist);
                self.enter_entry(entry);
            }
            NextRound::Door(door) if let Some(destination) = self.destination_of(door) => {
                self.came_from = Some((self.current.clone(), door));
                self.enter(destination);
            }
            _ => {
                if let Some((origin, door)) = self.came_from.take()
                    && let Some(returned) = world.returned_to(&origin.level, door)
                {
                    self.enter(origin);
                    self.began_midway = true;
                    return returned;
                }
                if world.mode() == Mode::Campaign {
                    return self.leave_campaign_level(world);
                }
                match self.next_fresh(world, false) {
                    Some(fresh) => self.enter(fresh),
                    None => self.enter_entry(self.next_entry(world)),
                }
            }
        }
        world.moved_to(&self.current.level)
    }

    /// Returns a fresh level if it is the turn of one, in a mode that has no votes.
    fn next_fresh(&mut self, world: &World, is_first: bool) -> Option<Arc<CachedLevel>> {
        let follows_playlist_level = !is_first && self.current.origin != Origin::Fresh;
        let is_due = follows_playlist_level || self.playlist.rules.fresh() == FreshLevels::All;
        let kind = LevelKind::ALL.into_iter().find(|&it| is_due && self.playlist.mode.suits(it))?;
        self.generator.take_fresh(kind, &self.playlist, world).pop()
    }

    fn destination_of(&self, door: usize) -> Option<Arc<CachedLevel>> {
        self.playlist.find_in_entry(self.entry, self.current.level.doors().nth(door)?)
    }

    pub(super) fn start_vote(&mut self, kind: LevelKind, world: &World) -> World {
        if world.next_activity().is_some_and(Activity::has_own_levels) {
            // Any course will do until `begin_build` chooses one.
            self.enter(courses::course(0));
            return world.moved_to(&self.current.level);
        }
        let fresh = self.generator.take_fresh(kind, &self.playlist, world);
        self.ballots.nominate(kind, fresh, &self.playlist, world);
        let titles = Vec::from_iter(self.ballots.levels(&self.playlist).map(|it| it.level.title()));
        self.enter_interlude(world.at_vote(&titles))
    }
}
