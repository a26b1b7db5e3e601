//! The built-in levels, which the client gets from the program that it is part of.

use std::sync::OnceLock;

use stompede_shared::Level;
use stompede_shared::campaign::level_names;

/// Reads built-in levels, and keeps those of the campaign once it has.
pub(super) struct BuiltInLevels {
    load: fn(&str) -> Option<Level>,
    campaign: Vec<OnceLock<Option<Box<Level>>>>,
}

impl BuiltInLevels {
    pub(super) fn new(load: fn(&str) -> Option<Level>) -> BuiltInLevels {
        BuiltInLevels { load, campaign: level_names().map(|_| OnceLock::new()).collect() }
    }

    pub(super) fn load(&self, name: &str) -> Option<Level> {
        (self.load)(name)
    }

    pub(super) fn of_campaign(&self, index: usize) -> Option<&Level> {
        let read = || self.load(level_names().nth(index)?).map(Box::new);
        self.campaign.get(index)?.get_or_init(read).as_deref()
    }
}

impl Default for BuiltInLevels {
    fn default() -> BuiltInLevels {
        BuiltInLevels::new(|_| None)
    }
}
