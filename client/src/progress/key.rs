//! The key under which a level's progress is stored.

use serde::{Deserialize, Serialize};
use stompede_shared::campaign::level_names;

/// The name of one of the campaign's levels, or `NAME#HASH` for any other level.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelKey(String);

impl LevelKey {
    /// The key of the campaign's level of this name.
    pub fn campaign(name: &str) -> LevelKey {
        LevelKey(name.into())
    }

    /// The hash is 64-bit FNV-1a. It is stored, and so must never change.
    pub(super) fn with_content(name: &str, content: &[u8]) -> LevelKey {
        let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        LevelKey(format!("{name}#{:016x}", content.iter().fold(0xcbf2_9ce4_8422_2325, step)))
    }

    /// The level's name.
    pub fn name(&self) -> &str {
        self.0.rsplit_once('#').map_or(&self.0, |(name, _)| name)
    }

    /// Whether it is one of the campaign's levels.
    pub fn is_campaign(&self) -> bool {
        level_names().any(|name| name == self.0)
    }
}
