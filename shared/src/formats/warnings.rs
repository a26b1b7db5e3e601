//! Collects a level's warnings, one for each cause.

use std::collections::{BTreeMap, BTreeSet};

use super::json::JsonNode;
use super::problem::quoted;
use super::{Problem, suggestion};

const MAX_WARNINGS: usize = 200;
/// How many further names a merged warning lists.
const MAX_NAMES: usize = 12;
/// An unknown word with at most this many alternatives gets all of them listed.
const MAX_CHOICES: usize = 2;

#[derive(Default)]
pub(super) struct Warnings {
    /// Whether the level is a Tiled map. Unknown words of one category then share a warning,
    /// because a map that was made for another game has dozens of them.
    pub(super) is_for_map: bool,
    /// The index in `entries` for each cause.
    causes: BTreeMap<String, usize>,
    entries: Vec<Entry>,
    /// The hint for the first key that looks mistyped.
    mistyped_key: Option<String>,
}

struct Entry {
    problem: Problem,
    count: usize,
    /// The name that the message quotes, if any.
    first_name: Option<String>,
    other_names: BTreeSet<String>,
}

impl Warnings {
    pub(super) fn for_map() -> Warnings {
        Warnings { is_for_map: true, ..Warnings::default() }
    }

    pub(super) fn add(&mut self, node: JsonNode, message: impl Into<String>) {
        let message = message.into();
        self.once(&message, || node.warning(&message));
    }

    /// Adds a warning unless there is one for this cause.
    pub(super) fn once(&mut self, cause: &str, problem: impl FnOnce() -> Problem) {
        if !self.causes.contains_key(cause) {
            self.count(cause, None, problem);
        }
    }

    /// Adds a warning, or counts one more occurrence in the existing warning for this cause.
    pub(super) fn count(
        &mut self,
        cause: &str,
        name: Option<&str>,
        problem: impl FnOnce() -> Problem,
    ) {
        let name = name.map(quoted);
        if let Some(&index) = self.causes.get(cause) {
            let entry = &mut self.entries[index];
            entry.count += 1;
            if name != entry.first_name && entry.other_names.len() <= MAX_NAMES {
                entry.other_names.extend(name);
            }
        } else if self.entries.len() <= MAX_WARNINGS {
            self.causes.insert(cause.into(), self.entries.len());
            let other_names = BTreeSet::new();
            self.entries.push(Entry {
                problem: problem(),
                count: 1,
                first_name: name,
                other_names,
            });
        }
    }

    /// Warns that `word` is not one of the `known` words of its category. `outcome` says what the
    /// reader does about it.
    pub(super) fn unknown<'k>(
        &mut self,
        node: JsonNode,
        category: &str,
        word: &str,
        outcome: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        self.unknown_at(|message| node.warning(message), category, word, outcome, known);
    }

    /// Like [`Warnings::unknown`], for a location that is not in a JSON document.
    pub(super) fn unknown_at<'k>(
        &mut self,
        make_problem: impl FnOnce(String) -> Problem,
        category: &str,
        word: &str,
        outcome: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let message = format!("unknown {category} {} {outcome}", quoted(word));
        let known = Vec::from_iter(known);
        let hint = suggestion(word, known.iter().copied());
        let problem = || make_problem(format!("{message}{}", hint_or_choices(&hint, &known)));
        match (self.is_for_map, hint.is_empty()) {
            (false, _) => self.once(&message, problem),
            (true, false) => self.count(&message, None, problem),
            (true, true) => {
                self.count(&format!("unknown {category} {outcome}"), Some(word), problem)
            }
        }
    }

    /// Returns what to do to have a file read as a later version of the format.
    pub(super) fn how_to_ask_for(&self, version: u8) -> String {
        match self.is_for_map {
            true => format!("give the map the property \"version\", with the value {version}"),
            false => format!("add \"version\": {version} to the level"),
        }
    }

    /// Warns of each key of an object that is not one of `known`, or that appears twice.
    pub(super) fn check_keys(&mut self, object: JsonNode, known: &[&str]) -> Result<(), Problem> {
        let mut seen = Vec::new();
        for (key, value) in object.members()? {
            if !known.contains(&key) {
                self.unknown(value, "key", key, "is ignored", known.iter().copied());
                let hint = suggestion(key, known.iter().copied());
                if self.mistyped_key.is_none() && !hint.is_empty() {
                    self.mistyped_key = Some(format!("the key {} is unknown{hint}", quoted(key)));
                }
            } else if seen.contains(&key) {
                self.add(value, format!("the key {key:?} stands twice; only the last one counts"));
            } else {
                seen.push(key);
            }
        }
        Ok(())
    }

    /// Adds any mistyped key to an error. It is often the cause, and warnings are not shown for a
    /// level that fails to load.
    pub(super) fn add_hint(&self, mut error: Problem) -> Problem {
        if let Some(hint) = &self.mistyped_key {
            error.message += &format!("; also, {hint}");
        }
        error
    }

    pub(super) fn into_list(self) -> Vec<Problem> {
        let mut list = Vec::from_iter(self.entries.into_iter().map(Entry::into_problem));
        if let Some(excess) = list.get_mut(MAX_WARNINGS) {
            *excess = Problem::of_file(&excess.file, "further warnings are left out");
        }
        list
    }
}

impl Entry {
    fn into_problem(mut self) -> Problem {
        let names = Vec::from_iter(self.other_names.iter().take(MAX_NAMES).map(String::as_str));
        let also = if names.is_empty() { "" } else { ", also " };
        let more = if self.other_names.len() > MAX_NAMES { " and others" } else { "" };
        if self.count > 1 {
            let (count, names) = (self.count, names.join(", "));
            self.problem.message += &format!(" ({count} in all{also}{names}{more})");
        }
        self.problem
    }
}

/// Returns the hint, or if it is empty and the choices are few, a list of them.
fn hint_or_choices(hint: &str, known: &[&str]) -> String {
    if !hint.is_empty() || known.len() > MAX_CHOICES {
        return hint.into();
    }
    format!("; use {}", Vec::from_iter(known.iter().map(|it| quoted(it))).join(" or "))
}
