//! The house rules that the simulation needs, which are part of the world.

use serde_json::Value;

use super::RuleError;
use super::values::{self, MAX_ACTIVITIES};
use crate::core::{Countdown, Fields, Guess, ItemSet, Team, Tick};
use crate::modes::{Activity, Bomber};

const ACTIVITY_FIELDS: [&str; MAX_ACTIVITIES] =
    ["play_1", "play_2", "play_3", "play_4", "play_5", "play_6", "play_7", "play_8"];
const MAX_ROUNDS: u8 = 99;
/// A little less than the longest [`Countdown`].
const MAX_SECONDS: u16 = 1_000;
/// The rules that each of [`HouseRules::PRESETS`] sets.
const PRESET_LENGTHS: [Length; 3] = [
    Length { rounds: Some(6), wins: 3, seconds: 90 },
    Length { rounds: Some(12), wins: 5, seconds: 120 },
    Length { rounds: Some(22), wins: 9, seconds: 150 },
];

/// A room's options. The default is no combat, no teams, and a party of races and arenas.
///
/// ```
/// let mut rules = stompede_shared::HouseRules::default();
/// rules.set("teams", "2")?;
/// assert!(rules.set("combat", "maybe").is_err());
/// # Ok::<(), stompede_shared::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRules {
    has_combat: bool,
    teams: u8,
    activities: [Option<Activity>; MAX_ACTIVITIES],
    pub(in crate::modes) length: Length,
    /// With `None`, it depends on whether the room has a lobby.
    pub(in crate::modes) idle_seconds: Option<u16>,
    pub(in crate::modes) items: ItemSet,
}

/// The rules that decide how long a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::modes) struct Length {
    /// With `None`, it depends on the mode and on whether the room has a lobby.
    pub(in crate::modes) rounds: Option<u8>,
    pub(in crate::modes) wins: u8,
    /// The time limit of a round. With 0, each mode has its own.
    seconds: u16,
}

impl Length {
    pub(in crate::modes) fn time_limit(self) -> Countdown {
        Countdown(self.seconds.saturating_mul(Tick::PER_SECOND as u16))
    }
}

impl Default for HouseRules {
    fn default() -> HouseRules {
        let mut activities = [None; MAX_ACTIVITIES];
        activities[..2].copy_from_slice(&[Some(Activity::Race), Some(Activity::Bomber)]);
        HouseRules {
            has_combat: false,
            teams: 0,
            activities,
            length: Length { rounds: None, wins: Bomber::WINS_FOR_A_MATCH as u8, seconds: 0 },
            idle_seconds: None,
            items: ItemSet::default(),
        }
    }
}

impl HouseRules {
    /// The key of every rule.
    pub const KEYS: &[&str] =
        &["combat", "teams", "activities", "rounds", "wins", "time", "afk", "items", "preset"];
    /// The values of the `preset` rule, for games of about 10, 20 and 40 minutes.
    #[doc(hidden)]
    pub const PRESETS: [&str; 3] = ["short", "medium", "long"];

    /// Sets one rule, as `--rule KEY=VALUE` does. On an error nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        let (key, value) = (RuleError::check_key(key, HouseRules::KEYS)?, value.trim());
        self.parse(key, value).map_err(|allowed| RuleError::bad_value(key, value, allowed))
    }

    fn parse(&mut self, key: &str, value: &str) -> Result<(), String> {
        let in_seconds = |allowed| format!("{allowed} seconds");
        match key {
            "combat" => self.has_combat = values::switch(value)?,
            "teams" => self.teams = values::number(value, 0..=Team::MAX)?,
            "activities" => self.activities = values::activities(value)?,
            "rounds" => self.length.rounds = values::number_or_auto(value, 1..=MAX_ROUNDS)?,
            "wins" => self.length.wins = values::number(value, 1..=MAX_ROUNDS)?,
            "time" => {
                self.length.seconds = values::number(value, 0..=MAX_SECONDS).map_err(in_seconds)?
            }
            "afk" => {
                self.idle_seconds =
                    values::number_or_auto(value, 0..=MAX_SECONDS).map_err(in_seconds)?
            }
            "items" => self.items = values::items(value)?,
            _ => {
                let index =
                    HouseRules::PRESETS.iter().position(|it| it.eq_ignore_ascii_case(value));
                self.length = PRESET_LENGTHS[index.ok_or("short, medium or long")?]
            }
        }
        Ok(())
    }

    /// These rules with several keys set, in order but with any preset first. The first that is refused is the error.
    #[doc(hidden)]
    pub fn with_all<Text: AsRef<str>>(
        self,
        pairs: impl IntoIterator<Item = (Text, Text)>,
    ) -> Result<HouseRules, RuleError> {
        values::set_all(self, pairs, HouseRules::set)
    }

    /// A value from a message or a config file, as [`HouseRules::set`] takes it.
    #[doc(hidden)]
    pub fn value_text(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(list) => Vec::from_iter(list.iter().map(HouseRules::value_text)).join(","),
            other => other.to_string(),
        }
    }

    /// The `combat` rule. [`World::has_combat`](crate::World::has_combat) tells whether it applies.
    #[doc(hidden)]
    pub fn has_combat(&self) -> bool {
        self.has_combat
    }

    /// The `teams` rule.
    #[doc(hidden)]
    pub fn teams(&self) -> u8 {
        self.teams
    }

    /// The one of [`HouseRules::PRESETS`] that `rounds`, `wins` and `time` match.
    #[doc(hidden)]
    pub fn preset(&self) -> Option<&'static str> {
        PRESET_LENGTHS.iter().position(|&it| it == self.length).map(|it| HouseRules::PRESETS[it])
    }

    /// Everything that the `items` rule can name: the race items, and then the arena's pickups.
    #[doc(hidden)]
    pub fn item_names() -> impl Iterator<Item = &'static str> + Clone {
        ItemSet::NAMES.into_iter()
    }

    /// Whether the `items` rule allows the item of this name.
    #[doc(hidden)]
    pub fn allows_item(&self, name: &str) -> bool {
        self.items.contains(name)
    }

    /// Every rule's key and value, in the form that [`HouseRules::set`] takes. `preset` is not among
    /// them, since it only sets others.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let or_auto = |it: Option<u16>| it.map_or("auto".into(), |number| number.to_string());
        let items = match self.items {
            all if all == ItemSet::default() => "all".into(),
            ItemSet::EMPTY => "none".into(),
            _ => {
                Vec::from_iter(HouseRules::item_names().filter(|it| self.allows_item(it))).join(",")
            }
        };
        [
            ("combat", if self.has_combat { "on" } else { "off" }.into()),
            ("teams", self.teams.to_string()),
            ("activities", Vec::from_iter(self.activities().map(Activity::name)).join(",")),
            ("rounds", or_auto(self.length.rounds.map(u16::from))),
            ("wins", self.length.wins.to_string()),
            ("time", self.length.seconds.to_string()),
            ("afk", or_auto(self.idle_seconds)),
            ("items", items),
        ]
        .into_iter()
    }

    /// What a party plays, in turn.
    pub fn activities(&self) -> impl Iterator<Item = Activity> + Clone + use<> {
        self.activities.into_iter().flatten()
    }

    /// The rules that a game begun in the menus starts with: combat, and a party of every activity that
    /// is played on the playlist's levels.
    #[doc(hidden)]
    pub fn for_menus() -> HouseRules {
        let mut all = Activity::for_parties().filter(|it| !it.has_own_levels());
        let activities = std::array::from_fn(|_| all.next());
        HouseRules { has_combat: true, activities, ..HouseRules::default() }
    }

    pub(in crate::modes) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("combat", Guess::Unchanged, &mut self.has_combat);
        fields.field("teams", Guess::Unchanged, &mut self.teams);
        for (name, activity) in ACTIVITY_FIELDS.into_iter().zip(&mut self.activities) {
            fields.field(name, Guess::Unchanged, activity);
        }
        fields.field("rounds", Guess::Unchanged, &mut self.length.rounds);
        fields.field("wins", Guess::Unchanged, &mut self.length.wins);
        fields.field("time", Guess::Unchanged, &mut self.length.seconds);
        fields.field("afk", Guess::Unchanged, &mut self.idle_seconds);
        fields.field("items", Guess::Unchanged, &mut self.items);
    }
}
