//! The simulation that a room runs: its world, the level that it is on, and its secret randomness.

use std::sync::Arc;

use fastrand::Rng;
use stompede_shared::bots::Guide;
use stompede_shared::generator::Date;
use stompede_shared::{Activity, Event, HiddenLoot, Level, Mode, Phase, World, WorldCommand};

use super::jobs::Jobs;
use super::rotation::{Campaign, LevelGenerator, LevelRotation};
use crate::notices::ServerText;
use crate::observers::RoundStatus;
use crate::playlist::{CachedLevel, Playlist};

pub(crate) struct Game {
    rotation: LevelRotation,
    world: World,
    /// The last step's events.
    events: Vec<Event>,
    /// Whether the playlist has been switched, so that the next tick starts a new game.
    should_restart: bool,
    /// Whether it has yet to tick.
    is_new: bool,
    /// The version of the edited level that the next tick enters.
    edited: Option<Arc<CachedLevel>>,
    /// Decides what the crates hold. Clients are never told, so they cannot look inside.
    loot_seed: u64,
    rng: Rng,
    /// The last step's count of level changes and its phase, for detecting a new round.
    last_level_changes: usize,
    last_phase: Phase,
}

impl Game {
    pub(super) fn new(playlist: Playlist, seed: u64) -> Game {
        let (rotation, world) = LevelRotation::new(playlist, !seed);
        let mut rng = Rng::with_seed(seed);
        Game {
            rotation,
            world,
            events: Vec::new(),
            should_restart: false,
            is_new: true,
            edited: None,
            loot_seed: rng.u64(..),
            rng,
            last_level_changes: 0,
            last_phase: Phase::default(),
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn level(&self) -> &Arc<CachedLevel> {
        self.rotation.current()
    }

    pub(super) fn guide(&self) -> &Guide {
        self.rotation.guide()
    }

    pub(crate) fn playlist(&self) -> &Playlist {
        &self.rotation.playlist
    }

    /// The world follows a change of its house rules on the next tick.
    pub(crate) fn playlist_mut(&mut self) -> &mut Playlist {
        &mut self.rotation.playlist
    }

    /// The level on each ballot of a vote.
    pub(super) fn ballots(&self) -> impl Iterator<Item = &Arc<CachedLevel>> {
        self.rotation.ballots()
    }

    pub(super) fn generator(&mut self) -> &mut LevelGenerator {
        &mut self.rotation.generator
    }

    pub(crate) fn set_date(&mut self, today: Date) {
        self.generator().today = today;
    }

    pub(super) fn update_generator(&mut self, jobs: &mut Jobs) {
        // With a lobby, a chosen level is forgotten once it has begun.
        let is_repeatable = !self.playlist().has_lobby || self.playlist().first.is_none();
        let is_beginning = std::mem::take(&mut self.is_new) || self.should_restart;
        let is_outdated = self.rotation.update_generator(jobs, is_beginning && is_repeatable);
        let is_playing = !matches!(self.world.activity(), Activity::Edit | Activity::Lobby);
        self.should_restart |= is_outdated && is_playing && self.edited.is_none();
    }

    pub(super) fn campaign(&mut self) -> &mut Campaign {
        &mut self.rotation.campaign
    }

    /// Returns a campaign's level once, when it has been finished.
    pub(super) fn note_campaign_victory(&mut self) -> Option<usize> {
        (self.world.mode() == Mode::Campaign).then(|| self.rotation.note_victory(&self.world))?
    }

    /// Starts a new game on the next tick.
    pub(super) fn switch_to(
        &mut self,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Result<(), ServerText> {
        self.rotation.playlist.switch_to(mode, level)?;
        (self.should_restart, self.edited) = (true, None);
        Ok(())
    }

    /// Enters the editor, or a new version of its level, on the next tick.
    pub(super) fn edit(&mut self, level: Arc<CachedLevel>) {
        (self.should_restart, self.edited) = (false, Some(level));
    }

    /// Whether the room is in the editor, and is not about to leave it.
    pub(super) fn is_editing(&self) -> bool {
        self.world.activity() == Activity::Edit && !self.should_restart
    }

    pub(crate) fn revise_levels(&mut self, revised: &Playlist) {
        if let Some(world) = self.rotation.revise(&self.world, revised) {
            self.world = world;
        }
    }

    pub(super) fn change_level_if_due(&mut self) {
        if std::mem::take(&mut self.should_restart) {
            self.world = self.rotation.restart(&self.world);
        } else if self.edited.is_some() || self.is_editing() {
            let again = self.world.is_over().then(|| self.level().clone());
            if let Some(level) = self.edited.take().or(again) {
                self.world = self.rotation.enter_editor(level, &self.world);
            }
        } else if self.world.is_over() {
            self.world = self.rotation.advance(&self.world);
            tracing::info!(level = self.level().level.name(), "next level");
        } else if self.world.is_restart_due() {
            self.rotation.follow_the_date();
            self.world = self.world.moved_to(&self.level().level);
        } else if let Some(world) = self.rotation.apply_rules(&self.world) {
            self.world = world;
        }
    }

    /// The current level without the pieces of a building round.
    pub(super) fn unbuilt_level(&self) -> Arc<Level> {
        self.rotation.unbuilt().level.clone()
    }

    /// Replaces the world with the one that `change` returns, which is also given a fresh seed.
    pub(super) fn change_level(
        &mut self,
        change: impl FnOnce(&mut LevelRotation, &World, u32) -> World,
    ) {
        self.world = change(&mut self.rotation, &self.world, self.rng.u32(..));
    }

    /// Returns the command that tells the next step what the crates hold. An outdated client can
    /// draw only the first four pickups.
    pub(super) fn loot_command(&mut self, has_outdated_client: bool) -> WorldCommand {
        // The loot is rerolled until the round starts, so that practice gives nothing away.
        if self.world.clock() == 0 {
            self.loot_seed = self.rng.u64(..);
        }
        let loot =
            if has_outdated_client { HiddenLoot::new } else { HiddenLoot::with_every_pickup };
        WorldCommand::Reveal(loot(self.loot_seed))
    }

    pub(super) fn step(&mut self, commands: &[WorldCommand]) -> RoundStatus {
        self.events = self.world.step(&self.rotation.current().level, commands);

        // A round begins with each level, and with the countdown that ends a lone player's practice or
        // starts a time trial's try.
        let (level_changes, phase) = (self.rotation.level_changes(), self.world.phase());
        let is_new = level_changes != self.last_level_changes
            || (phase == Phase::Countdown && self.last_phase != phase);
        (self.last_level_changes, self.last_phase) = (level_changes, phase);
        RoundStatus {
            level_changes,
            is_new,
            began_midway: self.rotation.began_midway(),
            has_teleport: commands.iter().any(|it| matches!(it, WorldCommand::Place(..))),
        }
    }
}
