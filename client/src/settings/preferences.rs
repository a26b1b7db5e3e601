//! The player's preferences, as they are stored in the settings file.

use std::collections::BTreeMap;
use std::num::NonZero;

use serde::{Deserialize, Serialize};
use stompede_shared::protocol::Chair;
use stompede_shared::{Assists, HouseRules, RoomRules};

use crate::input::{
    Bindings, KeyMap, KeyboardPart, PlayerControls, RightHalf, SavedMappings, TouchLayout,
};
use crate::render::camera::TextSize;

const MAX_RECENT_SERVERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// If it is empty, the window asks for one when it opens.
    pub(crate) name: String,
    /// `None` takes any colour that is free in the room.
    pub(crate) colour: Option<u8>,
    /// 0 is no hat. It is `None` until the player has been offered one.
    pub(crate) hat_number: Option<u8>,
    /// A language's code. `None` follows the system.
    pub(crate) language: Option<String>,
    pub(crate) music_volume: Volume,
    pub(crate) effects_volume: Volume,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    #[serde(skip_serializing_if = "TextSize::is_normal")]
    pub(crate) text_size: TextSize,
    /// Calms the backdrop, and outlines what matters.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) high_contrast: bool,
    pub(crate) hide_ghost: bool,
    /// Hides players' chat. The server's notices are still shown.
    pub(crate) mute_chat: bool,
    /// The megabytes of replays to keep, for games that are started from the title screen.
    pub(crate) replay_cap: Option<NonZero<u32>>,
    /// The most recent is first.
    pub(crate) recent_servers: Vec<String>,
    pub(crate) keys: Bindings,
    pub(crate) right_half_keys: RightHalf,
    /// The campaign's assists of each player on the couch.
    #[serde(skip_serializing_if = "ByChair::is_default")]
    pub(crate) assists: ByChair<Assists>,
    #[serde(skip_serializing_if = "ByChair::is_default")]
    pub(crate) controls: ByChair<PlayerControls>,
    #[serde(skip_serializing_if = "SavedMappings::is_empty")]
    pub(crate) pad_mappings: SavedMappings,
    #[serde(skip_serializing_if = "TouchLayout::is_default")]
    pub(crate) touch: TouchLayout,
    /// The rules that the player has changed, by key. A value may be anything that a server's config
    /// takes.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) house_rules: BTreeMap<String, serde_json::Value>,
}

impl Preferences {
    pub(crate) fn key_map(&self, part: KeyboardPart) -> KeyMap {
        KeyMap::new(part, &self.keys, &self.right_half_keys)
    }

    /// The first release named a browser's player "Guest" and four digits, without asking.
    pub(crate) fn has_name(&self) -> bool {
        let number = self.name.strip_prefix("Guest ").and_then(|it| it.parse::<u16>().ok());
        let was_given = self.hat_number.is_none() && matches!(number, Some(1_000..=9_999));
        !self.name.trim().is_empty() && !was_given
    }

    /// The rules for the next hosted game. A remembered one that is not valid is left out.
    pub(crate) fn room_rules(&self) -> RoomRules {
        let mut rules = RoomRules::from(HouseRules::for_menus());
        for (key, value) in &self.house_rules {
            let _ = rules.set(key, &HouseRules::value_text(value));
        }
        rules
    }

    /// A handicap for a seat number is not kept, since someone else will have that seat.
    pub(crate) fn remember_rule(&mut self, key: &str, value: &str) {
        let is_kept = |it: &&str| key != "handicap" || it.trim().parse::<u16>().is_err();
        match Vec::from_iter(value.split(',').filter(is_kept)).join(",") {
            kept if kept.is_empty() => self.house_rules.remove(key),
            kept => self.house_rules.insert(key.into(), kept.into()),
        };
    }

    pub(crate) fn remember_server(&mut self, address: String) {
        self.recent_servers.retain(|other| *other != address);
        self.recent_servers.insert(0, address);
        self.recent_servers.truncate(MAX_RECENT_SERVERS);
    }
}

/// A setting that each player of a couch has. The keys are `player1` to `player4`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ByChair<T>(BTreeMap<String, T>);

impl<T: Clone + Default + PartialEq> ByChair<T> {
    pub(crate) fn get(&self, chair: Chair) -> T {
        self.0.get(&Self::key(chair)).cloned().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, chair: Chair, value: T) {
        if value != self.get(chair) {
            self.0.insert(Self::key(chair), value);
        }
    }

    fn is_default(&self) -> bool {
        self.0.is_empty()
    }

    fn key(chair: Chair) -> String {
        format!("player{}", chair.index() + 1)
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
