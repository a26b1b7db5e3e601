//! An error or a warning about a level file, with its location.

use std::fmt;

use crate::core::printable;
use crate::level::MAX_WORD_LEN;

/// An error or a warning about a level file. It prints as one line, with the file and the position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    pub(super) file: String,
    /// Line and column, both from 1.
    pub(super) position: Option<(usize, usize)>,
    /// The JSON path of the value, such as `layers[0].tiles[2]`.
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

    /// The JSON path of the value that it is about, such as `layers[0].tiles[2]`.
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
        f.write_str(&printable(&self.file, usize::MAX))?;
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

/// Quotes, escapes and truncates text from a file, for use in a message.
pub(super) fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(MAX_WORD_LEN).collect::<String>())
}
