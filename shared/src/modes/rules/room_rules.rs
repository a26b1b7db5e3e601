//! All of a room's house rules: those in the world, and those that name levels or players.

use super::{HouseRules, RuleError, values};
use crate::core::{SeatId, printable};
use crate::generator::Seed;

/// Bounds a list of names, which is sent to everyone and announced in chat.
const MAX_LIST_LEN: usize = 2_000;

/// [`HouseRules`], and the rules that only the server acts on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRules {
    house: HouseRules,
    /// Empty for all levels.
    levels: Vec<String>,
    /// Players' names and seat numbers.
    handicaps: Vec<String>,
    fresh: FreshLevels,
    difficulty: u8,
}

/// The `fresh` rule: how many of a room's levels are newly generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreshLevels {
    /// None.
    Off,
    /// One ballot of each vote, or every other round.
    Some,
    /// Every one.
    All,
}

const FRESH_VALUES: [(&str, FreshLevels); 3] =
    [("off", FreshLevels::Off), ("some", FreshLevels::Some), ("all", FreshLevels::All)];

impl Default for RoomRules {
    fn default() -> RoomRules {
        HouseRules::default().into()
    }
}

impl From<HouseRules> for RoomRules {
    fn from(house: HouseRules) -> RoomRules {
        let (fresh, difficulty) = (FreshLevels::Off, Seed::DEFAULT_DIFFICULTY);
        RoomRules { house, levels: Vec::new(), handicaps: Vec::new(), fresh, difficulty }
    }
}

impl RoomRules {
    /// The key of every rule.
    pub const KEYS: &[&str] = &[
        "combat",
        "teams",
        "activities",
        "rounds",
        "wins",
        "time",
        "afk",
        "items",
        "levels",
        "handicap",
        "fresh",
        "difficulty",
        "preset",
    ];
    /// The most generated levels that the `levels` rule can name, which bounds a room's memory.
    pub const MAX_GENERATED: usize = 8;

    /// Sets one rule, as `--rule KEY=VALUE` does. On an error nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        let (key, value) = (RuleError::check_key(key, RoomRules::KEYS)?, value.trim());
        let result = match key {
            "levels" => level_names(value).map(|it| self.levels = it),
            "handicap" => {
                names(value, "none", "players' names or seat numbers").map(|it| self.handicaps = it)
            }
            "fresh" => {
                let found = FRESH_VALUES.iter().find(|it| it.0.eq_ignore_ascii_case(value));
                found.map(|it| self.fresh = it.1).ok_or("off, some or all".into())
            }
            "difficulty" => {
                values::number(value, Seed::DIFFICULTIES).map(|it| self.difficulty = it)
            }
            _ => return self.house.set(key, value),
        };
        result.map_err(|allowed| RuleError::bad_value(key, value, allowed))
    }

    /// Like [`HouseRules::with_all`].
    pub fn with_all<Text: AsRef<str>>(
        self,
        pairs: impl IntoIterator<Item = (Text, Text)>,
    ) -> Result<RoomRules, RuleError> {
        values::set_all(self, pairs, RoomRules::set)
    }

    /// Like [`HouseRules::entries`].
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let text = |list: &[String], empty: &str| {
            if list.is_empty() { empty.into() } else { list.join(",") }
        };
        let fresh = FRESH_VALUES.iter().find(|it| it.1 == self.fresh).map_or("", |it| it.0);
        self.house.entries().chain([
            ("levels", text(&self.levels, "all")),
            ("handicap", text(&self.handicaps, "none")),
            ("fresh", fresh.into()),
            ("difficulty", self.difficulty.to_string()),
        ])
    }

    /// The rules that are part of the world.
    pub fn house(&self) -> HouseRules {
        self.house
    }

    /// The names in the `levels` rule. There are none if it is `all`.
    pub fn levels(&self) -> &[String] {
        &self.levels
    }

    /// Those of [`RoomRules::levels`] that a room can generate.
    pub fn generated_levels(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().map(String::as_str).filter(|name| is_generated(name))
    }

    /// The `fresh` rule.
    pub fn fresh(&self) -> FreshLevels {
        self.fresh
    }

    /// The difficulty of fresh levels.
    pub fn difficulty(&self) -> u8 {
        self.difficulty
    }

    /// Checks that the `levels` rule names only these, and generated levels.
    pub fn check_levels<'a>(
        &self,
        available: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), RuleError> {
        let available = Vec::from_iter(available);
        let is_unknown =
            |name: &&String| !available.contains(&name.as_str()) && !is_generated(name);
        let Some(unknown) = self.levels.iter().find(is_unknown) else { return Ok(()) };
        let allowed = format!("all, or any of {}", available.join(", "));
        Err(RuleError::bad_value("levels", unknown, allowed))
    }

    /// Whether the `handicap` rule has this seat's number, or this name in any case.
    pub fn has_handicap(&self, seat: SeatId, name: &str) -> bool {
        let is_match = |it: &String| match it.parse::<u16>() {
            Ok(number) => number == seat.number(),
            Err(_) => it.to_lowercase() == name.to_lowercase(),
        };
        self.handicaps.iter().any(is_match)
    }
}

/// Parses a list of `nouns`, which is empty if it is the word `empty`.
fn names(value: &str, empty: &str, nouns: &str) -> Result<Vec<String>, String> {
    if printable(value, MAX_LIST_LEN) != value {
        return Err(format!("{empty}, or {nouns} on one line of up to {MAX_LIST_LEN} characters"));
    }
    let names = values::list(value).filter(|_| !value.eq_ignore_ascii_case(empty));
    Ok(names.map(String::from).collect())
}

/// A generated level gets its full name, which is the one that the room knows it by.
fn level_names(value: &str) -> Result<Vec<String>, String> {
    let mut names = names(value, "all", "names of levels")?;
    for name in names.iter_mut().filter(|name| name.contains(':')) {
        if let Some(full) = Seed::full_name(name) {
            *name = full.map_err(|error| format!("names of levels; {error}"))?;
        }
    }
    match names.iter().filter(|name| is_generated(name)).count() {
        0..=RoomRules::MAX_GENERATED => Ok(names),
        _ => Err(format!("at most {} generated levels", RoomRules::MAX_GENERATED)),
    }
}

/// A room asks in every tick, and parsing a distant date is slow.
fn is_generated(name: &str) -> bool {
    name == Seed::DAILY || name.starts_with("seed:") || name.starts_with("daily:")
}
