//! The names of the house rules and of their values, for their menu and for the chat.

use super::{Messages, tr};

/// Each rule's key, and the id of its label.
const LABELS: [(&str, &str); 12] = [
    ("activities", "rules-activities"),
    ("afk", "rules-idle"),
    ("combat", "rules-combat"),
    ("difficulty", "rules-difficulty"),
    ("fresh", "rules-fresh"),
    ("handicap", "rules-handicap"),
    ("items", "rules-items"),
    ("levels", "rules-levels"),
    ("rounds", "rules-rounds"),
    ("teams", "rules-teams"),
    ("time", "rules-time"),
    ("wins", "rules-wins"),
];
/// A longer list is given as a number, so that it fits a line of chat.
const MAX_LISTED: usize = 4;

impl Messages {
    /// A later server's rule is called by its key.
    pub(crate) fn rule_label(&self, key: &str) -> String {
        LABELS.iter().find(|it| it.0 == key).map_or_else(|| key.into(), |it| self.get(it.1))
    }

    pub(crate) fn rule_value(&self, key: &str, value: &str) -> String {
        match (key, value, value.parse::<u32>()) {
            (_, "none", _) => self.get("rules-none"),
            ("handicap", ..) => self.rule_list(value, str::to_string),
            (_, "on", _) => self.get("menu-on"),
            (_, "off", _) | ("teams", "0", _) => self.get("menu-off"),
            (_, "all", _) => self.get("rules-all"),
            ("fresh", "some", _) => self.get("rules-fresh-some"),
            (_, "auto", _) | ("time", "0", _) => self.get("rules-usual"),
            ("afk", "0", _) => self.get("rules-never"),
            ("afk", _, Ok(seconds)) => tr!(self, "rules-seconds", seconds = seconds),
            ("time", _, Ok(seconds)) => format!("{}:{:02}", seconds / 60, seconds % 60),
            ("activities", ..) => self.rule_list(value, |it| self.mode_title(it)),
            ("items", ..) => self.rule_list(value, |it| tr!(self, "rules-item", item = it)),
            ("levels", ..) => self.rule_list(value, |name| {
                self.try_get(&format!("level-{name}")).unwrap_or_else(|| name.into())
            }),
            _ => value.into(),
        }
    }

    fn rule_list(&self, value: &str, name: impl Fn(&str) -> String) -> String {
        match value.split(',').count() {
            ..=MAX_LISTED => self.join("list-items", value.split(',').map(name)),
            count => tr!(self, "rules-chosen", count = count),
        }
    }

    /// Describes the `KEY=VALUE` words of a server's notice. A value may have spaces in it.
    pub(super) fn rule_changes(&self, words: &str) -> String {
        let mut rules: Vec<(&str, String)> = Vec::new();
        for word in words.split(' ') {
            match (word.split_once('='), rules.last_mut()) {
                (Some((key, value)), _) => rules.push((key, value.into())),
                (None, Some((_, value))) => value.extend([" ", word]),
                (None, None) => return words.into(),
            }
        }
        let describe = |(key, value): (&str, String)| {
            let (rule, value) = (self.rule_label(key), self.rule_value(key, &value));
            tr!(self, "rules-change", rule = rule, value = value)
        };
        self.join("list-clauses", rules.into_iter().map(describe))
    }
}
