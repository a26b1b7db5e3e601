//! House rules: the options that a host or a room's owner sets, each as a key and a value.

mod error;
mod house_rules;
mod room_rules;
mod values;

pub use error::RuleError;
pub use house_rules::HouseRules;
pub use room_rules::{FreshLevels, RoomRules};
