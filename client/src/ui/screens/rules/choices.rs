//! The rules that have one value out of several, and the values that their rows offer.

use stompede_shared::RoomRules;

use super::draft::value_of;
use crate::messages::Messages;
use crate::ui::widgets::{Control, Row, row};

/// Each rule's key, and its usual values.
const RULES: [(&str, &str); 8] = [
    ("fresh", "off some all"),
    ("difficulty", "1 2 3 4 5"),
    ("rounds", "auto 1 2 3 4 5 6 8 10 12 16 22 30"),
    ("wins", "1 2 3 4 5 7 9 12"),
    ("time", "0 30 45 60 90 120 150 180 300 600"),
    ("teams", "0 2 3 4"),
    ("combat", "off on"),
    ("afk", "auto 0 10 20 30 60 120 300"),
];

pub(super) struct Choice {
    pub(super) key: &'static str,
    values: Vec<String>,
    /// Indices into `values`: the rule's, and the row's.
    current: usize,
    chosen: usize,
}

impl Choice {
    /// A value that was set some other way, as in the console, is offered among the usual ones.
    pub(super) fn all(rules: &RoomRules) -> [Choice; RULES.len()] {
        RULES.map(|(key, usual)| {
            let (value, mut values) =
                (value_of(rules, key), Vec::from_iter(usual.split(' ').map(String::from)));
            if !values.contains(&value) {
                values.push(value.clone());
                values.sort_by_key(|it| it.parse::<u32>().ok());
            }
            let current = values.iter().position(|it| *it == value).unwrap_or(0);
            Choice { key, values, current, chosen: current }
        })
    }

    pub(super) fn row<Action>(&mut self, messages: &Messages) -> Row<'_, Action> {
        let texts = self.values.iter().map(|value| messages.rule_value(self.key, value)).collect();
        row(messages.rule_label(self.key), Control::OneOf(&mut self.chosen, texts))
    }

    /// The value that the row was changed to.
    pub(super) fn change(&self) -> Option<&str> {
        (self.chosen != self.current).then(|| self.values[self.chosen].as_str())
    }
}
