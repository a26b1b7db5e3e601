//! What a player has chosen, as it stands in their settings file.

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use super::keyboard::{Bindings, Layout, RightHalf, Share};

const MAX_RECENT_SERVERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    /// Empty for the login name.
    pub(super) name: String,
    /// None for any that is free in the room.
    pub(super) colour: Option<u8>,
    pub(super) music_volume: Volume,
    pub(super) effects_volume: Volume,
    pub(super) full_screen: bool,
    pub(super) reduced_motion: bool,
    pub(super) hide_ghost: bool,
    /// What the server itself says is still shown.
    pub(super) mute_chat: bool,
    /// In megabytes, for games that are begun from the title screen.
    pub(super) replay_cap: Option<NonZero<u32>>,
    /// The latest first.
    pub(super) recent_servers: Vec<String>,
    pub(super) keys: Bindings,
    pub(super) right_half_keys: RightHalf,
}

impl Preferences {
    pub(super) fn layout(&self, share: Share) -> Layout {
        Layout::new(share, &self.keys, &self.right_half_keys)
    }

    pub(super) fn remember_server(&mut self, address: String) {
        self.recent_servers.retain(|other| *other != address);
        self.recent_servers.insert(0, address);
        self.recent_servers.truncate(MAX_RECENT_SERVERS);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub(super) struct Volume(u8);

impl Volume {
    pub(super) const FULL: u8 = 10;

    pub(super) fn nearest(notches: i32) -> Volume {
        Volume(notches.clamp(0, Volume::FULL.into()) as u8)
    }

    pub(super) fn share(self) -> f32 {
        f32::from(self.0) / f32::from(Volume::FULL)
    }
}

impl Default for Volume {
    fn default() -> Volume {
        Volume(8)
    }
}

impl From<Volume> for u8 {
    fn from(volume: Volume) -> u8 {
        volume.0
    }
}

impl TryFrom<i64> for Volume {
    type Error = String;

    fn try_from(notches: i64) -> Result<Volume, String> {
        let volume = u8::try_from(notches).ok().filter(|&notches| notches <= Volume::FULL);
        volume
            .map(Volume)
            .ok_or_else(|| format!("a volume is 0 to {}, not {notches}", Volume::FULL))
    }
}
