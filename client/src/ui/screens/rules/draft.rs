//! The house rules as the screen shows them: the room's, with the owner's latest changes on top.

use std::collections::BTreeMap;
use std::time::Duration;

use stompede_shared::RoomRules;
use stompede_shared::protocol::RoomState;

/// Changes are sent together once the owner has paused, since each command is announced in the chat
/// and can restart the round.
const SEND_DELAY: Duration = Duration::from_millis(500);
/// A change that the room does not have after this long was refused.
const ANSWER_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Draft {
    unsent: BTreeMap<&'static str, String>,
    sent: BTreeMap<&'static str, String>,
    since_change: Duration,
}

impl Draft {
    /// A rule from a later release is left out.
    pub(super) fn rules(&self, room: &RoomState) -> RoomRules {
        let mut rules = RoomRules::default();
        let of_room = room.rules.iter().map(|(key, value)| (key.as_str(), value));
        let changes = self.sent.iter().chain(&self.unsent).map(|(key, value)| (*key, value));
        for (key, value) in of_room.chain(changes) {
            let _ = rules.set(key, value);
        }
        rules
    }

    /// Changes a rule, or for a preset several. A value that is not valid changes nothing.
    pub(super) fn set(&mut self, room: &RoomState, key: &str, value: &str) {
        let old = self.rules(room);
        let mut new = old.clone();
        if new.set(key, value).is_ok() {
            self.unsent.extend(
                new.entries().zip(old.entries()).filter(|(new, old)| new != old).map(|it| it.0),
            );
            self.since_change = Duration::ZERO;
        }
    }

    /// Returns the changes that are due to be sent. All are once the screen closes.
    pub(super) fn poll_changes(
        &mut self,
        elapsed: Duration,
        is_closing: bool,
    ) -> Vec<(String, String)> {
        self.since_change += elapsed;
        if self.since_change >= ANSWER_TIME {
            self.sent.clear();
        }
        if self.since_change < SEND_DELAY && !is_closing {
            return Vec::new();
        }
        let changes =
            self.unsent.iter().map(|(key, value)| (key.to_string(), value.clone())).collect();
        self.sent.append(&mut self.unsent);
        changes
    }
}

/// The text of one rule's value.
pub(super) fn value_of(rules: &RoomRules, key: &str) -> String {
    rules.entries().find(|entry| entry.0 == key).map(|entry| entry.1).unwrap_or_default()
}
