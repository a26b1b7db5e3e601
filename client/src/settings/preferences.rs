//! The player's preferences, as they are stored in the settings file.

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use crate::input::{Bindings, KeyMap, KeyboardPart, RightHalf};

const MAX_RECENT_SERVERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// If it is empty, the login name is used.
    pub(crate) name: String,
    /// `None` takes any colour that is free in the room.
    pub(crate) colour: Option<u8>,
    pub(crate) music_volume: Volume,
    pub(crate) effects_volume: Volume,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) hide_ghost: bool,
    /// Hides players' chat. The server's notices are still shown.
    pub(crate) mute_chat: bool,
    /// The megabytes of replays to keep, for games that are started from the title screen.
    pub(crate) replay_cap: Option<NonZero<u32>>,
    /// The most recent is first.
    pub(crate) recent_servers: Vec<String>,
    pub(crate) keys: Bindings,
    pub(crate) right_half_keys: RightHalf,
}

impl Preferences {
    pub(crate) fn key_map(&self, part: KeyboardPart) -> KeyMap {
        KeyMap::new(part, &self.keys, &self.right_half_keys)
    }

    pub(crate) fn remember_server(&mut self, address: String) {
        self.recent_servers.retain(|other| *other != address);
        self.recent_servers.insert(0, address);
        self.recent_servers.truncate(MAX_RECENT_SERVERS);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub(crate) struct Volume(u8);

impl Volume {
    pub(crate) const MAX: u8 = 10;
    /// The id of the message for a volume that is out of range.
    pub(crate) const ERROR_ID: &str = "settings-error-volume";

    pub(crate) fn clamped(steps: i32) -> Volume {
        Volume(steps.clamp(0, Volume::MAX.into()) as u8)
    }

    pub(crate) fn fraction(self) -> f32 {
        f32::from(self.0) / f32::from(Volume::MAX)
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

    fn try_from(steps: i64) -> Result<Volume, String> {
        let volume = u8::try_from(steps).ok().filter(|&steps| steps <= Volume::MAX);
        volume.map(Volume).ok_or_else(|| format!("{} {steps}", Volume::ERROR_ID))
    }
}
