//! The rules that have one value out of several, and the values that their rows offer.

use stompede_shared::{RoomRules, Tick};

use super::draft::value_of;
use crate::messages::{Messages, tr};
use crate::render::hud::clock;
use crate::ui::widgets::{Control, Row, row};

/// Each rule's key, the id of its label, and its usual values.
const RULES: [(&str, &str, &str); 8] = [
    ("fresh", "rules-fresh", "off some all"),
    ("difficulty", "rules-difficulty", "1 2 3 4 5"),
    ("rounds", "rules-rounds", "auto 1 2 3 4 5 6 8 10 12 16 22 30"),
    ("wins", "rules-wins", "1 2 3 4 5 7 9 12"),
    ("time", "rules-time", "0 30 45 60 90 120 150 180 300 600"),
    ("teams", "rules-teams", "0 2 3 4"),
    ("combat", "rules-combat", "off on"),
    ("afk", "rules-idle", "auto 0 10 20 30 60 120 300"),
];

pub(super) struct Choice {
    pub(super) key: &'static str,
    label: &'static str,
    values: Vec<String>,
    /// Indices into `values`: the rule's, and the row's.
    current: usize,
    chosen: usize,
}

impl Choice {
    /// A value that was set some other way, as in the console, is offered among the usual ones.
    pub(super) fn all(rules: &RoomRules) -> [Choice; RULES.len()] {
        RULES.map(|(key, label, usual)| {
            let (value, mut values) =
                (value_of(rules, key), Vec::from_iter(usual.split(' ').map(String::from)));
            if !values.contains(&value) {
                values.push(value.clone());
                values.sort_by_key(|it| it.parse::<u32>().ok());
            }
            let current = values.iter().position(|it| *it == value).unwrap_or(0);
            Choice { key, label, values, current, chosen: current }
        })
    }

    pub(super) fn row<Action>(&mut self, messages: &Messages) -> Row<'_, Action> {
        let texts = self.values.iter().map(|value| describe(self.key, value, messages)).collect();
        row(messages.get(self.label), Control::OneOf(&mut self.chosen, texts))
    }

    /// The value that the row was changed to.
    pub(super) fn change(&self) -> Option<&str> {
        (self.chosen != self.current).then(|| self.values[self.chosen].as_str())
    }
}

fn describe(key: &str, value: &str, messages: &Messages) -> String {
    match (key, value, value.parse::<u32>()) {
        (_, "on", _) => messages.get("menu-on"),
        (_, "off", _) | ("teams", "0", _) => messages.get("menu-off"),
        ("fresh", "some", _) => messages.get("rules-fresh-some"),
        ("fresh", "all", _) => messages.get("rules-all"),
        (_, "auto", _) | ("time", "0", _) => messages.get("rules-usual"),
        ("afk", "0", _) => messages.get("rules-never"),
        ("afk", _, Ok(seconds)) => tr!(messages, "rules-seconds", seconds = seconds),
        ("time", _, Ok(seconds)) => clock::format(seconds * Tick::PER_SECOND),
        _ => value.into(),
    }
}
