//! What is wrong with a level file, and where.

use std::collections::BTreeSet;
use std::fmt;

use super::document::At;
use super::limits::LONGEST_WORD;

/// An error or a warning about a level file. It prints as one line, with the file and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    pub(super) file: String,
    /// Line and column, both from 1.
    pub(super) position: Option<(usize, usize)>,
    /// The way to the value, such as `layers[0].tiles[2]`.
    pub(super) path: String,
    pub(super) message: String,
}

impl Problem {
    /// A problem with a file as a whole.
    pub fn of_file(file: &str, message: impl Into<String>) -> Problem {
        Problem { file: file.into(), position: None, path: String::new(), message: message.into() }
    }

    /// The file that it is in: the level's own, or one that the level names.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Its line and column, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }

    /// The way to the value that it is about, such as `layers[0].tiles[2]`.
    pub fn path(&self) -> Option<&str> {
        Some(&*self.path).filter(|path| !path.is_empty())
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&crate::printable(&self.file, usize::MAX))?;
        if let Some((line, column)) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.message)?;
        if !self.path.is_empty() {
            write!(f, " (at {})", self.path)?;
        }
        Ok(())
    }
}

/// Collects warnings, each text once however often it comes up.
#[derive(Default)]
pub(super) struct Warnings {
    said: BTreeSet<String>,
    pub(super) list: Vec<Problem>,
}

impl Warnings {
    pub(super) const MOST: usize = 200;

    pub(super) fn add(&mut self, at: At, message: impl Into<String>) {
        let message = message.into();
        if self.is_new(&message) {
            self.push(at, message);
        }
    }

    /// Warns that `word` is not one of the `known` ones of its sort, and says what comes of that.
    pub(super) fn unknown<'k>(
        &mut self,
        at: At,
        sort: &str,
        word: &str,
        outcome: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let message = format!("unknown {sort} {} {outcome}", quoted(word));
        if self.is_new(&message) {
            self.push(at, message + &suggestion(word, known.into_iter()));
        }
    }

    /// Warns of each key of an object that is not one of `known`, or that stands twice.
    pub(super) fn check_keys(&mut self, object: At, known: &[&str]) -> Result<(), Problem> {
        let mut seen = Vec::new();
        for (key, value) in object.members()? {
            if !known.contains(&key) {
                self.unknown(value, "key", key, "is ignored", known.iter().copied());
            } else if seen.contains(&key) {
                self.add(value, format!("the key {key:?} stands twice; only the last one counts"));
            } else {
                seen.push(key);
            }
        }
        Ok(())
    }

    fn is_new(&mut self, message: &str) -> bool {
        self.list.len() <= Warnings::MOST && self.said.insert(message.into())
    }

    fn push(&mut self, at: At, message: String) {
        self.list.push(match self.list.len() {
            Warnings::MOST => Problem::of_file(at.file(), "further warnings are left out"),
            _ => at.remark(message),
        });
    }
}

/// A word from a file, fit to stand in a message.
pub(super) fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(LONGEST_WORD).collect::<String>())
}

/// `; did you mean "x"?` if one of `known` is close to `word`, and nothing otherwise.
pub(super) fn suggestion<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    const MOST_COMPARED: usize = 1_000;
    let is_comparable =
        |other: &&str| other.len().abs_diff(word.len()) <= 2 && word.len() <= LONGEST_WORD;
    let distances =
        known.filter(is_comparable).take(MOST_COMPARED).map(|k| (strsim::osa_distance(word, k), k));
    match distances.min() {
        Some((distance, nearest)) if distance <= word.len().div_ceil(4).min(2) => {
            format!("; did you mean {}?", quoted(nearest))
        }
        _ => String::new(),
    }
}
