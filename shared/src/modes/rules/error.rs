//! Why a rule was refused.

use crate::core::printable;

const MAX_QUOTED_LEN: usize = 64;

/// Why a rule was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this key.
    #[error("there is no rule {key:?}; the rules are {}", keys.join(", "))]
    #[non_exhaustive]
    UnknownKey {
        /// The key that was given.
        key: String,
        /// The keys that there are.
        keys: &'static [&'static str],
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

impl RuleError {
    pub(super) fn bad_value(key: &'static str, value: &str, allowed: String) -> RuleError {
        RuleError::BadValue { key, value: printable(value, MAX_QUOTED_LEN), allowed }
    }

    /// Returns the one of `keys` that was given.
    pub(super) fn check_key(
        given: &str,
        keys: &'static [&'static str],
    ) -> Result<&'static str, RuleError> {
        let unknown =
            || RuleError::UnknownKey { key: printable(given.trim(), MAX_QUOTED_LEN), keys };
        keys.iter().copied().find(|&key| key == given.trim()).ok_or_else(unknown)
    }
}
