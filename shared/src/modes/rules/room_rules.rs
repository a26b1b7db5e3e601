//! All of a room's house rules: those in the world, and those that name levels or players.

use super::{HouseRules, RuleError, values};
use crate::core::{SeatId, printable};

/// Bounds a list of names, which is sent to everyone and announced in chat.
const MAX_LIST_LEN: usize = 2_000;

/// [`HouseRules`], and the rules that only the server acts on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomRules {
    house: HouseRules,
    /// Empty for all levels.
    levels: Vec<String>,
    /// Players' names and seat numbers.
    handicaps: Vec<String>,
}

impl From<HouseRules> for RoomRules {
    fn from(house: HouseRules) -> RoomRules {
        RoomRules { house, ..RoomRules::default() }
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
        "preset",
    ];

    /// Sets one rule, as `--rule KEY=VALUE` does. On an error nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        let (key, value) = (RuleError::check_key(key, RoomRules::KEYS)?, value.trim());
        let (list, empty, names) = match key {
            "levels" => (&mut self.levels, "all", "names of levels"),
            "handicap" => (&mut self.handicaps, "none", "players' names or seat numbers"),
            _ => return self.house.set(key, value),
        };
        if printable(value, MAX_LIST_LEN) != value {
            let allowed =
                format!("{empty}, or {names} on one line of up to {MAX_LIST_LEN} characters");
            return Err(RuleError::bad_value(key, value, allowed));
        }
        *list = match value.eq_ignore_ascii_case(empty) {
            true => Vec::new(),
            false => values::list(value).map(String::from).collect(),
        };
        Ok(())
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
        let lists =
            [("levels", text(&self.levels, "all")), ("handicap", text(&self.handicaps, "none"))];
        self.house.entries().chain(lists)
    }

    /// The rules that are part of the world.
    pub fn house(&self) -> HouseRules {
        self.house
    }

    /// The names in the `levels` rule. There are none if it is `all`.
    pub fn levels(&self) -> &[String] {
        &self.levels
    }

    /// Checks that the `levels` rule names only these.
    pub fn check_levels<'a>(
        &self,
        available: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), RuleError> {
        let available = Vec::from_iter(available);
        let Some(unknown) = self.levels.iter().find(|it| !available.contains(&it.as_str())) else {
            return Ok(());
        };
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
