//! House rules: the options that a host or a room's owner sets, each as a key and a value.

use serde_json::Value;

use super::Activity;
use crate::core::{Fields, Guess, Team, printable};

/// The names of the fields that hold the list, which also bound its length.
const ACTIVITY_FIELDS: [&str; 8] =
    ["play_1", "play_2", "play_3", "play_4", "play_5", "play_6", "play_7", "play_8"];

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
    pub(super) has_combat: bool,
    pub(super) teams: u8,
    activities: [Option<Activity>; ACTIVITY_FIELDS.len()],
}

/// Why a rule was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this key.
    #[error("there is no rule {key:?}; the rules are {}", HouseRules::KEYS.join(", "))]
    #[non_exhaustive]
    UnknownKey {
        /// The key that was given.
        key: String,
    },
    /// The rule cannot have this value.
    #[error("the rule {key} cannot be {value:?}; it takes {allowed}")]
    #[non_exhaustive]
    BadValue {
        /// The rule's key.
        key: &'static str,
        /// The value that was given.
        value: String,
        /// What is allowed, in English.
        allowed: String,
    },
}

impl Default for HouseRules {
    fn default() -> HouseRules {
        let mut activities = [None; ACTIVITY_FIELDS.len()];
        activities[..2].copy_from_slice(&[Some(Activity::Race), Some(Activity::Bomber)]);
        HouseRules { has_combat: false, teams: 0, activities }
    }
}

impl HouseRules {
    /// The key of every rule.
    pub const KEYS: &[&str] = &["combat", "teams", "activities"];

    /// Sets one rule, as `--rule KEY=VALUE` does. On an error nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        let (key, value) = (key.trim(), value.trim());
        let refuse =
            |key, allowed| RuleError::BadValue { key, value: printable(value, 64), allowed };
        match key {
            "combat" => {
                self.has_combat = match &*value.to_ascii_lowercase() {
                    "on" | "true" => true,
                    "off" | "false" => false,
                    _ => return Err(refuse("combat", "on or off".into())),
                }
            }
            "teams" => {
                let count = value.parse().ok().filter(|&count| count <= Team::MAX);
                self.teams = count.ok_or_else(|| refuse("teams", format!("0 to {}", Team::MAX)))?
            }
            "activities" => {
                self.activities = parse_activities(value).ok_or_else(|| {
                    let names =
                        Vec::from_iter(Activity::for_parties().map(Activity::name)).join(", ");
                    let most = ACTIVITY_FIELDS.len();
                    refuse("activities", format!("1 to {most} of {names}, with commas between"))
                })?
            }
            _ => return Err(RuleError::UnknownKey { key: printable(key, 64) }),
        }
        Ok(())
    }

    /// These rules with several keys set, in order. The first that is refused is the error.
    #[doc(hidden)]
    pub fn with_all<Text: AsRef<str>>(
        mut self,
        pairs: impl IntoIterator<Item = (Text, Text)>,
    ) -> Result<HouseRules, RuleError> {
        pairs.into_iter().try_for_each(|(key, value)| self.set(key.as_ref(), value.as_ref()))?;
        Ok(self)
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

    /// Every rule's key and value, in the form that [`HouseRules::set`] takes.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let combat = if self.has_combat { "on" } else { "off" };
        let activities = Vec::from_iter(self.activities().map(Activity::name)).join(",");
        HouseRules::KEYS.iter().copied().zip([combat.into(), self.teams.to_string(), activities])
    }

    /// What a party plays, in turn.
    pub fn activities(&self) -> impl Iterator<Item = Activity> + Clone + use<> {
        self.activities.into_iter().flatten()
    }

    /// The rules that a game begun in the menus starts with: combat, and every activity in a party.
    #[doc(hidden)]
    pub fn for_menus() -> HouseRules {
        let mut all = Activity::for_parties();
        HouseRules { has_combat: true, teams: 0, activities: std::array::from_fn(|_| all.next()) }
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("combat", Guess::Unchanged, &mut self.has_combat);
        fields.field("teams", Guess::Unchanged, &mut self.teams);
        for (name, activity) in ACTIVITY_FIELDS.into_iter().zip(&mut self.activities) {
            fields.field(name, Guess::Unchanged, activity);
        }
    }
}

fn parse_activities(list: &str) -> Option<[Option<Activity>; ACTIVITY_FIELDS.len()]> {
    let mut activities = [None; ACTIVITY_FIELDS.len()];
    for (index, name) in list.split(',').enumerate() {
        let named = Activity::for_parties().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
        *activities.get_mut(index)? = Some(named?);
    }
    Some(activities)
}
