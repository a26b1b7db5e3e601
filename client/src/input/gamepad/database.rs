//! Lists of mappings: those of SDL's environment variables, and those that the player has made.

use serde::{Deserialize, Serialize};
use stompede_shared::printable;

use super::device::Model;
use super::mapping::Mapping;
use super::sdl::{Line, LineError};
use crate::messages::{Messages, tr};

/// A file that is no database at all has a bad line on every line.
const MAX_NAMED_LINES: usize = 5;

/// The player's own mappings, as lines in SDL's format. They are kept as text, so that a bad one
/// spoils nothing else in the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedMappings(Vec<String>);

impl SavedMappings {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Replaces any that the model has.
    pub(crate) fn save(&mut self, model: &Model, mapping: Mapping) {
        self.0.retain(|text| !matches!(Line::parse(text), Ok(Some(it)) if it.guid == model.guid));
        self.0.push(Line { guid: model.guid, name: model.name.clone(), mapping }.to_string());
    }

    pub(in crate::input) fn parse(&self) -> Database {
        let mut database = Database::default();
        database.add("pad_mappings", &self.0.join("\n"));
        database
    }
}

#[derive(Default)]
pub(crate) struct Database {
    pub(in crate::input) lines: Vec<Line>,
    /// Each has the name of its variable or file, and its number there.
    bad_lines: Vec<(String, usize, LineError)>,
    /// The path of a file that cannot be read, and why.
    bad_file: Option<(String, String)>,
}

impl Database {
    #[cfg(target_family = "wasm")]
    pub(in crate::input) fn from_environment() -> Database {
        Database::default()
    }

    /// As in SDL, the variable's lines win over the file's.
    #[cfg(not(target_family = "wasm"))]
    pub(in crate::input) fn from_environment() -> Database {
        const VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
        let mut database = Database::default();
        let path = std::env::var_os("SDL_GAMECONTROLLERCONFIG_FILE");
        if let Some(path) = path.filter(|it| !it.is_empty()) {
            database.add_file(path.as_ref());
        }
        database.add(VARIABLE, &std::env::var_os(VARIABLE).unwrap_or_default().to_string_lossy());
        database
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn add_file(&mut self, path: &std::path::Path) {
        use std::io::Read;
        /// The public database has 0.6 MB.
        const MAX_BYTES: u64 = 8 << 20;
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        match std::fs::File::open(path).and_then(|it| it.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Ok(_) => self.add(&name, &stompede_shared::formats::decode_text(&bytes).0),
            Err(error) => self.bad_file = Some((name, error.to_string())),
        }
    }

    pub(super) fn add(&mut self, origin: &str, text: &str) {
        for (number, line) in (1..).zip(text.lines()) {
            match Line::parse(line) {
                Ok(line) => self.lines.extend(line),
                Err(error) => self.bad_lines.push((origin.into(), number, error)),
            }
        }
    }

    pub(in crate::input) fn warnings(&self, messages: &Messages) -> Vec<String> {
        let of_file = self.bad_file.iter().map(|(path, cause)| {
            tr!(messages, "controls-mappings-unreadable", path = path, cause = cause)
        });
        let of_lines =
            self.bad_lines.iter().take(MAX_NAMED_LINES).map(|(origin, number, error)| {
                let (id, text) = match error {
                    LineError::Guid(text) => ("controls-line-guid", &**text),
                    LineError::Field(text) => ("controls-line-field", &**text),
                    LineError::NoButtons => ("controls-line-empty", ""),
                };
                let cause = tr!(messages, id, text = printable(text, 40));
                let line = number.to_string();
                tr!(messages, "controls-line-ignored", origin = origin, line = line, cause = cause)
            });
        let more = self.bad_lines.len().saturating_sub(MAX_NAMED_LINES);
        let of_rest = (more > 0).then(|| tr!(messages, "controls-more-lines", count = more));
        of_file.chain(of_lines).chain(of_rest).collect()
    }
}
