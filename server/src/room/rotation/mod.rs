//! Chooses each level that a room plays: the next in the playlist, the one behind a door, or the
//! winner of a vote.

mod ballots;
mod campaign;
mod courses;
mod generator;

use std::sync::Arc;

use stompede_shared::bots::Guide;
use stompede_shared::build::Build;
use stompede_shared::generator::Seed;
use stompede_shared::level::LevelKind;
use stompede_shared::{Activity, FreshLevels, Level, Mode, NextRound, Phase, World};

use super::jobs::Jobs;
use crate::playlist::{CachedLevel, Origin, Playlist};
use ballots::Ballots;
pub(super) use campaign::{Campaign, has_campaign};
pub(super) use generator::LevelGenerator;

pub(super) struct LevelRotation {
    pub(super) playlist: Playlist,
    /// The index of the current entry in the playlist.
    entry: usize,
    current: Arc<CachedLevel>,
    /// The same, without the pieces that a building round has added.
    unbuilt: Arc<CachedLevel>,
    /// The number of the built-in course that was built on last.
    last_course: Option<usize>,
    /// The computer players' routes through the current level.
    guide: Guide,
    /// The level that the room last left by a door, and the index of that door.
    came_from: Option<(Arc<CachedLevel>, usize)>,
    level_changes: usize,
    /// Whether players entered the current level somewhere other than at its start.
    began_midway: bool,
    ballots: Ballots,
    pub(super) campaign: Campaign,
    pub(super) generator: LevelGenerator,
}

impl LevelRotation {
    /// Also returns the room's first world. `seed` decides its fresh levels.
    pub(super) fn new(playlist: Playlist, seed: u64) -> (LevelRotation, World) {
        let current = playlist.entries[0][0].clone();
        let world = World::in_mode(&current.level, playlist.mode);
        let mut rotation = LevelRotation {
            guide: Guide::new(current.level.clone(), playlist.mode),
            playlist,
            entry: 0,
            unbuilt: current.clone(),
            last_course: None,
            current,
            came_from: None,
            level_changes: 0,
            began_midway: false,
            ballots: Ballots::default(),
            campaign: Campaign::default(),
            generator: LevelGenerator::new(seed),
        };
        let world = match rotation.playlist.has_lobby {
            true => {
                let world = rotation.reset_for_new_game(&world);
                rotation.enter_interlude(world.at_lobby())
            }
            false => rotation.restart(&world),
        };
        (rotation, world)
    }

    pub(super) fn current(&self) -> &Arc<CachedLevel> {
        &self.current
    }

    pub(super) fn unbuilt(&self) -> &CachedLevel {
        &self.unbuilt
    }

    pub(super) fn guide(&self) -> &Guide {
        &self.guide
    }

    pub(super) fn ballots(&self) -> impl Iterator<Item = &Arc<CachedLevel>> {
        self.ballots.levels(&self.playlist).take(self.current.level.ballots().len())
    }

    /// See [`LevelGenerator::update`].
    pub(super) fn update_generator(&mut self, jobs: &mut Jobs, is_beginning: bool) -> bool {
        self.generator.update(&mut self.playlist, jobs, is_beginning)
    }

    /// Returns a fresh level if it is the turn of one, in a mode that has no votes.
    fn next_fresh(&mut self, world: &World, is_first: bool) -> Option<Arc<CachedLevel>> {
        let follows_playlist_level = !is_first && self.current.origin != Origin::Fresh;
        let is_due = follows_playlist_level || self.playlist.rules.fresh() == FreshLevels::All;
        let kind = LevelKind::ALL.into_iter().find(|&it| is_due && self.playlist.mode.suits(it))?;
        self.generator.take_fresh(kind, &self.playlist, world).pop()
    }

    pub(super) fn level_changes(&self) -> usize {
        self.level_changes
    }

    pub(super) fn began_midway(&self) -> bool {
        self.began_midway
    }

    fn reset_for_new_game(&mut self, world: &World) -> World {
        self.came_from = None;
        self.ballots.clear_history();
        // The level after the last is the first.
        self.entry = self.playlist.entries.len() - 1;
        let Playlist { mode, rules, has_lobby, .. } = &self.playlist;
        world.called_off_for(*mode).with_house_rules(rules.house()).with_lobby(*has_lobby)
    }

    /// Starts a new game from the playlist, and returns its world, which has the seats of `world`.
    /// A room that is in its lobby stays there, and only changes what it will play.
    pub(super) fn restart(&mut self, world: &World) -> World {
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
    pub(super) fn advance(&mut self, world: &World) -> World {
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

    /// If the playlist's house rules have changed, returns the world under them. A round that they
    /// affect starts again. One that shows its results keeps the rules that it was scored by.
    pub(super) fn apply_rules(&mut self, world: &World) -> Option<World> {
        let rules = self.playlist.rules.house();
        if rules == world.house_rules() || world.phase() == Phase::Results {
            return None;
        }
        let is_affected = world.is_affected_by(rules, &self.current.level);
        let world = world.with_house_rules(rules);
        Some(match world.next_activity() {
            _ if !is_affected => world,
            Some(next) if world.activity().is_interlude() => {
                self.start_vote(next.level_kind(), &world)
            }
            _ => {
                self.enter(self.unbuilt.clone());
                world.moved_to(&self.current.level)
            }
        })
    }

    /// Takes the levels of `revised`, matching them to the old ones by name. If the current level has
    /// changed, returns the world that continues the round in the new version.
    pub(super) fn revise(&mut self, world: &World, revised: &Playlist) -> Option<World> {
        self.playlist.revise(revised);
        self.entry = self.entry.min(self.playlist.entries.len() - 1);
        if world.activity().is_interlude() || world.activity().has_own_levels() {
            return None;
        }
        let find = |old: &CachedLevel| self.playlist.find_in_entry(self.entry, old.level.name());
        self.came_from = self.came_from.take().and_then(|(old, door)| Some((find(&old)?, door)));
        let changed = find(&self.current).filter(|new| new.level != self.current.level)?;
        self.enter(changed);
        self.began_midway = true;
        Some(world.revised_to(&self.current.level))
    }

    /// Begins the building round that `world` has come to. Its course is the playlist's level if that
    /// can be one, and otherwise, and in any party, the next built-in course.
    pub(super) fn begin_build(&mut self, world: &World, seed: u32) -> World {
        if self.playlist.mode.has_votes() || !Build::is_course(&self.unbuilt.level) {
            let number = self.last_course.map_or(seed as u8 as usize, |last| last + 1);
            self.last_course = Some(number);
            self.enter(courses::course(number));
        }
        world.at_course(&self.current.level, seed)
    }

    /// Goes on with the round on this version of its course.
    pub(super) fn enter_built(&mut self, level: Level) {
        let unbuilt = self.unbuilt.clone();
        self.enter(CachedLevel::new(level));
        self.unbuilt = unbuilt;
    }

    /// Changes from a daily level to a later day's, for a mode that stays on its level.
    pub(super) fn follow_the_date(&mut self) {
        if let Origin::Daily(_) = self.current.origin
            && let Some(today) = self.playlist.find_offer(Seed::DAILY)
            && today.origin != self.current.origin
        {
            self.enter(today.clone());
        }
    }

    fn destination_of(&self, door: usize) -> Option<Arc<CachedLevel>> {
        self.playlist.find_in_entry(self.entry, self.current.level.doors().nth(door)?)
    }

    fn start_vote(&mut self, kind: LevelKind, world: &World) -> World {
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

    fn enter_entry(&mut self, entry: usize) {
        self.entry = entry;
        self.ballots.mark_played(entry, &self.playlist);
        self.enter(self.playlist.entries[entry][0].clone());
    }

    /// Moves to a version of the level that is being edited, and returns its world.
    pub(super) fn enter_editor(&mut self, level: Arc<CachedLevel>, world: &World) -> World {
        self.enter(level);
        world.in_editor(&self.current.level)
    }

    fn enter_interlude(&mut self, (level, world): (Level, World)) -> World {
        self.enter(CachedLevel::new(level));
        world
    }

    fn enter(&mut self, next: Arc<CachedLevel>) {
        self.guide = Guide::new(next.level.clone(), self.playlist.mode);
        (self.current, self.unbuilt) = (next.clone(), next);
        self.level_changes += 1;
        self.began_midway = false;
    }
}

/// Returns false for an arena that has too few starts for everyone, unless no arena in the playlist
/// has more.
fn fits_everyone(playlist: &Playlist, entry: usize, world: &World) -> bool {
    let level = playlist.level(entry);
    let others = (0..playlist.entries.len()).filter(|&it| playlist.is_chosen(it));
    let others = others.map(|it| playlist.level(it));
    let players = world.seats().iter().filter(|seat| seat.is_active()).count();
    let max_starts = others.filter(|it| it.kind().is_grid()).map(|it| it.starts().len()).max();
    !level.kind().is_grid() || level.starts().len() >= players.min(max_starts.unwrap_or(0))
}
