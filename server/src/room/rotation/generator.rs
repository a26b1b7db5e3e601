//! Makes the generated levels that a room needs, in jobs, so that no tick waits for one.

use std::sync::Arc;

use fastrand::Rng;
use stompede_shared::bots::slices::yield_now;
use stompede_shared::generator::{Date, Seed};
use stompede_shared::level::LevelKind;
use stompede_shared::{Activity, FreshLevels, Tick, World};

use super::active_players;
use crate::playlist::{CachedLevel, Origin, Playlist};
use crate::room::jobs::{Jobs, Pending, Priority};

/// A game that began without the levels that it should have begins again if they come this soon.
const RESTART_TICKS: u32 = Tick::PER_SECOND;
/// A fresh level's number is short enough to note down.
const FRESH_NUMBERS: u64 = 1_000_000_000;

type Generated = Vec<(Seed, Arc<CachedLevel>)>;

pub(in crate::room) struct LevelGenerator {
    pub(in crate::room) today: Date,
    /// The name of a level that a command is waiting for.
    pub(in crate::room) requested: Option<String>,
    /// The fresh levels that nobody has seen yet.
    fresh: Generated,
    job: Option<Pending<Generated>>,
    restart_ticks_left: u32,
    rng: Rng,
}

impl LevelGenerator {
    pub(super) fn new(seed: u64) -> LevelGenerator {
        LevelGenerator {
            today: Date::default(),
            requested: None,
            fresh: Vec::new(),
            job: None,
            restart_ticks_left: 0,
            rng: Rng::with_seed(seed),
        }
    }

    /// Takes in the levels that have been made, and starts a job for those that are missing.
    /// `is_beginning` says that a game begins in this tick. Returns whether one should begin
    /// again.
    pub(super) fn update(
        &mut self,
        playlist: &mut Playlist,
        jobs: &mut Jobs,
        is_beginning: bool,
    ) -> bool {
        if let Some(made) = self.job.as_ref().and_then(Pending::poll) {
            self.job = None;
            for (seed, level) in made {
                match level.origin {
                    Origin::Fresh => self.fresh.push((seed, level)),
                    _ => playlist.add_generated(level),
                }
            }
        }
        let has_new_daily = playlist.adopt_daily(self.today);
        let difficulty = playlist.rules.difficulty();
        self.fresh.retain(|(seed, _)| seed.difficulty() == difficulty);
        let missing = self.missing_levels(playlist);
        self.restart_ticks_left = self.restart_ticks_left.saturating_sub(1);
        if is_beginning && (has_new_daily || !missing.is_empty()) {
            self.restart_ticks_left = RESTART_TICKS;
        }
        if missing.is_empty() {
            return std::mem::take(&mut self.restart_ticks_left) > 0;
        }
        let work = async move {
            let mut made = Generated::new();
            for (seed, origin) in missing {
                made.push((seed, CachedLevel::with_origin(seed.level(), origin)));
                yield_now().await;
            }
            made
        };
        self.job.get_or_insert_with(|| jobs.spawn_sliced(Priority::Prompt, |_| work));
        false
    }

    fn missing_levels(&mut self, playlist: &Playlist) -> Vec<(Seed, Origin)> {
        let daily = (Seed::daily(self.today), Origin::Daily(self.today));
        let mut missing = Vec::from_iter(playlist.has_daily_before(self.today).then_some(daily));
        let names = playlist.rules.generated_levels().chain(self.requested.as_deref());
        for name in names.filter(|name| playlist.find_offer(name).is_none()) {
            missing.push(Seed::of_level(name).map_or(daily, |seed| (seed, Origin::Requested)));
        }
        for kind in [LevelKind::Platform, LevelKind::Arena] {
            let ready = self.fresh.iter().filter(|(seed, _)| seed.kind() == kind).count();
            for _ in ready..fresh_at_a_time(playlist, kind) {
                let (number, difficulty) =
                    (self.rng.u64(..FRESH_NUMBERS), playlist.rules.difficulty());
                missing.extend(Seed::new(number, difficulty, kind).map(|it| (it, Origin::Fresh)));
            }
        }
        missing
    }

    /// Takes the fresh levels for one vote or one round, or as many as are ready.
    pub(super) fn take_fresh(
        &mut self,
        kind: LevelKind,
        playlist: &Playlist,
        world: &World,
    ) -> Vec<Arc<CachedLevel>> {
        let players = active_players(world);
        // An arena with too few starts is dropped, since one from the playlist may have more.
        let is_usable = |it: &Arc<CachedLevel>| {
            let fits = !kind.is_grid() || it.level.starts().len() >= players;
            fits || playlist.rules.fresh() == FreshLevels::All
        };
        let ready = self.fresh.extract_if(.., |(seed, _)| seed.kind() == kind);
        let taken = ready.take(fresh_at_a_time(playlist, kind));
        taken.map(|(_, level)| level).filter(is_usable).collect()
    }
}

/// How many fresh levels of this kind one vote or one round can use.
fn fresh_at_a_time(playlist: &Playlist, kind: LevelKind) -> usize {
    let Playlist { mode, rules, .. } = playlist;
    let plays_it = |it: Activity| it.level_kind() == kind && !it.has_own_levels();
    match rules.fresh() {
        FreshLevels::Off => 0,
        _ if mode.has_own_levels() => 0,
        _ if !mode.activities(&rules.house()).into_iter().any(plays_it) => 0,
        FreshLevels::All if mode.has_votes() => World::MAX_BALLOTS,
        FreshLevels::All | FreshLevels::Some => 1,
    }
}
