//! Parses the values of rules. Each error says what is allowed.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::RuleError;
use crate::core::ItemSet;
use crate::modes::Activity;

pub(super) const MAX_ACTIVITIES: usize = 8;

pub(super) fn switch(value: &str) -> Result<bool, String> {
    match &*value.to_ascii_lowercase() {
        "on" | "true" => Ok(true),
        "off" | "false" => Ok(false),
        _ => Err("on or off".into()),
    }
}

pub(super) fn number<N: FromStr + PartialOrd + Display>(
    value: &str,
    range: RangeInclusive<N>,
) -> Result<N, String> {
    let number = value.parse().ok().filter(|it| range.contains(it));
    number.ok_or_else(|| format!("{} to {}", range.start(), range.end()))
}

pub(super) fn number_or_auto<N: FromStr + PartialOrd + Display>(
    value: &str,
    range: RangeInclusive<N>,
) -> Result<Option<N>, String> {
    if value.eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    number(value, range).map(Some).map_err(|allowed| format!("auto, or {allowed}"))
}

pub(super) fn list(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').map(str::trim).filter(|name| !name.is_empty())
}

pub(super) fn activities(value: &str) -> Result<[Option<Activity>; MAX_ACTIVITIES], String> {
    let named = |name| Activity::for_parties().find(|it| it.name().eq_ignore_ascii_case(name));
    let activities = value.split(',').map(str::trim).map(named).collect::<Option<Vec<_>>>();
    let activities = activities.filter(|it| it.len() <= MAX_ACTIVITIES).ok_or_else(|| {
        let names = Vec::from_iter(Activity::for_parties().map(Activity::name)).join(", ");
        format!("1 to {MAX_ACTIVITIES} of {names}, with commas between")
    })?;
    Ok(std::array::from_fn(|index| activities.get(index).copied()))
}

pub(super) fn items(value: &str) -> Result<ItemSet, String> {
    match &*value.to_ascii_lowercase() {
        "all" => Ok(ItemSet::default()),
        "none" => Ok(ItemSet::EMPTY),
        _ => list(value).try_fold(ItemSet::EMPTY, ItemSet::with).ok_or_else(|| {
            format!("all, none, or any of {}, with commas between", ItemSet::NAMES.join(", "))
        }),
    }
}

/// Applies the pairs to `rules` with `set`. A preset comes first, so that the others adjust it.
pub(super) fn set_all<Rules, Text: AsRef<str>>(
    mut rules: Rules,
    pairs: impl IntoIterator<Item = (Text, Text)>,
    set: fn(&mut Rules, &str, &str) -> Result<(), RuleError>,
) -> Result<Rules, RuleError> {
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_by_key(|(key, _)| key.as_ref().trim() != "preset");
    for (key, value) in pairs {
        set(&mut rules, key.as_ref(), value.as_ref())?;
    }
    Ok(rules)
}
