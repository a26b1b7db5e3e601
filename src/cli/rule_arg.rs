//! House rules, as `--rule KEY=VALUE` and as the config file's `[rules]`.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error};
use stompede::shared::{HouseRules, RoomRules, RuleError};

/// A key and a value that [`RoomRules::set`] has accepted.
#[derive(Clone)]
pub(super) struct RuleArg {
    key: String,
    value: String,
}

impl RuleArg {
    fn new(key: String, value: String) -> Result<RuleArg, RuleError> {
        RoomRules::default().set(&key, &value).map(|()| RuleArg { key, value })
    }
}

impl FromStr for RuleArg {
    type Err = String;

    fn from_str(text: &str) -> Result<RuleArg, String> {
        let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, as in combat=on")?;
        RuleArg::new(key.into(), value.into()).map_err(|error| error.to_string())
    }
}

/// Puts a config file's rules and then the flags' in the order in which they apply. In each, a preset
/// comes first, so that the rules beside it can adjust it.
pub(super) fn in_order(file: Vec<RuleArg>, flags: Vec<RuleArg>) -> Vec<RuleArg> {
    let mut sources = [file, flags];
    sources.iter_mut().for_each(|rules| rules.sort_by_key(|rule| rule.key.trim() != "preset"));
    sources.concat()
}

/// Of two values for one key, the later wins.
pub(super) fn house_rules(args: &[RuleArg]) -> RoomRules {
    let mut rules = RoomRules::default();
    for RuleArg { key, value } in args {
        rules.set(key, value).expect("each rule was checked when it was parsed");
    }
    rules
}

/// Deserialises a table, whose values may be strings, booleans, numbers or lists.
pub(super) fn from_table<'de, D: Deserializer<'de>>(table: D) -> Result<Vec<RuleArg>, D::Error> {
    let table = BTreeMap::<String, serde_json::Value>::deserialize(table)
        .map_err(|_| Error::custom("rules are a table: write [rules], then combat = \"on\""))?;
    let rule = |(key, value)| RuleArg::new(key, HouseRules::value_text(&value));
    table.into_iter().map(rule).collect::<Result<_, _>>().map_err(Error::custom)
}
