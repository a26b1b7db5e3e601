//! The level that a room is on, and its moves from one level to another.

mod ballots;
mod campaign;
mod courses;
mod generator;
mod next_level;

use std::sync::Arc;

use stompede_shared::bots::Guide;
use stompede_shared::generator::Seed;
use stompede_shared::{Level, Phase, World};

use super::jobs::Jobs;
use crate::playlist::{CachedLevel, Origin, Playlist};
use ballots::Ballots;
pub(super) use campaign::Campaign;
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
        let current = playlist.entries[0].main.clone();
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

    pub(super) fn level_changes(&self) -> usize {
        self.level_changes
    }

    pub(super) fn began_midway(&self) -> bool {
        self.began_midway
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

    /// Changes from a daily level to a later day's, for a mode that stays on its level.
    pub(super) fn follow_the_date(&mut self) {
        if let Origin::Daily(_) = self.current.origin
            && let Some(today) = self.playlist.find_offer(Seed::DAILY)
            && today.origin != self.current.origin
        {
            self.enter(today.clone());
        }
    }

    fn enter_entry(&mut self, entry: usize) {
        self.entry = entry;
        self.ballots.mark_played(entry, &self.playlist);
        self.enter(self.playlist.entries[entry].main.clone());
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

fn active_players(world: &World) -> usize {
    world.seats().iter().filter(|seat| seat.is_active()).count()
}

/// Returns false for an arena that has too few starts for everyone, unless no arena in the playlist
/// has more.
fn fits_everyone(playlist: &Playlist, entry: usize, world: &World) -> bool {
    let level = playlist.level(entry);
    let others = (0..playlist.entries.len()).filter(|&it| playlist.is_chosen(it));
    let others = others.map(|it| playlist.level(it));
    let players = active_players(world);
    let max_starts = others.filter(|it| it.kind().is_grid()).map(|it| it.starts().len()).max();
    !level.kind().is_grid() || level.starts().len() >= players.min(max_starts.unwrap_or(0))
}
