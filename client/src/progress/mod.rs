//! What a player has earned: cleared levels, gems and best times, and the medals and hats that
//! follow from them.

mod built_in;
mod format;
mod hats;
pub(crate) mod hex;
mod key;
mod store;
#[cfg(test)]
mod tests;

pub use format::{ExportedLevel, FormatError};
pub use hats::{FREE_HATS, hat_price};
pub use key::LevelKey;
pub use store::{ProgressStore, StoreError, Warning};

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stompede_shared::Level;
use stompede_shared::campaign::{Medal, MedalTimes, level_names};
use stompede_shared::world_map::{Cleared, level_index};

use built_in::BuiltInLevels;

/// The ghosts of this many levels outside the campaign are kept, since there is no end to those.
const MAX_OTHER_GHOSTS: usize = 20;

/// Everything that a player has earned.
#[derive(Clone, Default)]
pub struct Progress {
    levels: BTreeMap<LevelKey, LevelProgress>,
    /// The most gems that the player had before starting again. Their hats stay unlocked.
    earlier_gems: u32,
    built_in: Arc<BuiltInLevels>,
}

/// What a player has earned on one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    /// Whether it has been finished in the campaign.
    pub cleared: bool,
    /// A bit for each gem that has been found, in the order in which the level lists them.
    pub gems: u8,
    /// The fastest finish in the campaign, in ticks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub campaign_time: Option<u32>,
    /// The fastest time trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Run>,
    /// Orders the best runs of all levels by when they were set, so that the oldest ghosts are dropped.
    run_number: u32,
}

/// One time trial.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Its time.
    pub ticks: u32,
    /// Its time at each checkpoint.
    #[serde(default)]
    pub splits: Vec<u32>,
    /// Its encoded ghost. It is empty if there is none.
    #[serde(default, with = "hex")]
    pub ghost: Vec<u8>,
}

/// Something that a player has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Earned {
    /// Their group has finished a level of the campaign.
    Cleared(LevelKey),
    /// Their group has found these gems.
    Gems(LevelKey, u8),
    /// They have finished a level of the campaign themselves, in this many ticks.
    CampaignTime(LevelKey, u32),
    /// They have finished a time trial.
    Run(LevelKey, Run),
}

impl LevelProgress {
    /// Whether the level's gem with this index has been found.
    pub fn has_gem(&self, index: usize) -> bool {
        index < u8::BITS as usize && self.gems & 1 << index != 0
    }

    /// The fastest finish, in the campaign or in a time trial.
    pub fn best_time(&self) -> Option<u32> {
        self.campaign_time.into_iter().chain(self.best.as_ref().map(|run| run.ticks)).min()
    }
}

impl Progress {
    /// The progress of a new player. `load` returns the built-in level of a name.
    pub fn new(load: fn(&str) -> Option<Level>) -> Progress {
        Progress { built_in: BuiltInLevels::new(load).into(), ..Progress::default() }
    }

    /// The campaign's key if the level plays exactly as the built-in one of its name, and otherwise
    /// a key of its own. It reads the whole level, so call it once for each.
    pub fn key_of(&self, level: &Level) -> LevelKey {
        let (bytes, index) = (level.canonical_bytes(), level_index(level.name()));
        match index.and_then(|it| self.campaign_level(it)) {
            Some(built_in) if built_in.canonical_bytes() == bytes => {
                LevelKey::campaign(level.name())
            }
            _ => LevelKey::with_content(level.name(), &bytes),
        }
    }

    /// Reads the built-in level of this name.
    pub fn built_in(&self, name: &str) -> Option<Level> {
        self.built_in.load(name)
    }

    /// The campaign's level with this index. It is read only once.
    pub fn campaign_level(&self, index: usize) -> Option<&Level> {
        self.built_in.of_campaign(index)
    }

    /// The number of gems in the campaign's level with this index.
    pub fn gems_on(&self, index: usize) -> usize {
        self.campaign_level(index).map_or(0, Level::gem_count)
    }

    /// What has been earned on a level, which may be nothing.
    pub fn level(&self, key: &LevelKey) -> &LevelProgress {
        static NOTHING: LevelProgress = LevelProgress {
            cleared: false,
            gems: 0,
            campaign_time: None,
            best: None,
            run_number: 0,
        };
        self.levels.get(key).unwrap_or(&NOTHING)
    }

    /// Every level on which something has been earned.
    pub fn levels(&self) -> impl Iterator<Item = (&LevelKey, &LevelProgress)> {
        self.levels.iter()
    }

    /// The medal for the best time on a level of the campaign.
    pub fn medal(&self, key: &LevelKey) -> Option<Medal> {
        MedalTimes::of(key.name())
            .filter(|_| key.is_campaign())?
            .medal_for(self.level(key).best_time()?)
    }

    /// The gems that have been found in the campaign.
    pub fn gem_count(&self) -> u32 {
        self.in_campaign().map(|it| it.gems.count_ones()).sum()
    }

    /// The campaign's levels that have been cleared.
    pub fn cleared(&self) -> Cleared {
        Cleared::named(
            self.levels
                .iter()
                .filter(|it| it.1.cleared && it.0.is_campaign())
                .map(|it| it.0.name()),
        )
    }

    /// Whether any level has been cleared, or any gem found.
    pub fn has_begun(&self) -> bool {
        self.in_campaign().any(|it| it.cleared || it.gems != 0)
    }

    fn in_campaign(&self) -> impl Iterator<Item = &LevelProgress> {
        level_names().map(|name| self.level(&LevelKey::campaign(name)))
    }

    /// Keeps whatever is new or better, and returns whether there was any.
    pub fn add(&mut self, earned: Earned) -> bool {
        let (Earned::Cleared(key)
        | Earned::Gems(key, _)
        | Earned::CampaignTime(key, _)
        | Earned::Run(key, _)) = &earned;
        let (key, mut level) = (key.clone(), self.level(key).clone());
        match earned {
            Earned::Cleared(_) => level.cleared = true,
            Earned::Gems(_, gems) => level.gems |= gems,
            Earned::CampaignTime(_, ticks) => {
                level.campaign_time = Some(level.campaign_time.map_or(ticks, |it| it.min(ticks)))
            }
            Earned::Run(_, run) if level.best.as_ref().is_none_or(|it| run.ticks < it.ticks) => {
                let latest = self.levels.values().map(|it| it.run_number).max().unwrap_or(0);
                (level.best, level.run_number) = (Some(run), latest.saturating_add(1));
            }
            Earned::Run(..) => {}
        }
        let is_new = level != *self.level(&key);
        if is_new {
            self.levels.insert(key, level);
            self.drop_old_ghosts();
        }
        is_new
    }

    /// Keeps whatever is new or better in `other`.
    fn merge(&mut self, other: &Progress) {
        self.earlier_gems = self.earlier_gems.max(other.earlier_gems);
        let mut levels = Vec::from_iter(other.levels());
        levels.sort_by_key(|(_, level)| level.run_number);
        for (key, level) in levels {
            let earned = [
                level.cleared.then(|| Earned::Cleared(key.clone())),
                Some(Earned::Gems(key.clone(), level.gems)),
                level.campaign_time.map(|ticks| Earned::CampaignTime(key.clone(), ticks)),
                level.best.clone().map(|run| Earned::Run(key.clone(), run)),
            ];
            for earned in earned.into_iter().flatten() {
                self.add(earned);
            }
        }
    }

    fn drop_old_ghosts(&mut self) {
        let others = self.levels.iter_mut().filter(|(key, _)| !key.is_campaign());
        let mut runs =
            Vec::from_iter(others.filter_map(|(_, it)| Some((it.run_number, it.best.as_mut()?))));
        runs.sort_by_key(|(number, _)| *number);
        for (_, run) in runs.into_iter().rev().skip(MAX_OTHER_GHOSTS) {
            run.ghost = Vec::new();
        }
    }

    /// Forgets the cleared levels and the gems. Times, medals and hats stay.
    fn start_again(&mut self) {
        self.earlier_gems = self.earlier_gems.max(self.gem_count());
        for level in self.levels.values_mut() {
            (level.cleared, level.gems) = (false, 0);
        }
    }
}
