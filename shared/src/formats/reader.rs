//! The entry point for reading a level, which picks the format by the file's extension.

use std::io;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::flat_level::FlatEntity;
use super::json::Purpose;
use super::warnings::Warnings;
use super::{Problem, SheetPacker, json, other_formats, tiled};
use crate::level::Level;

/// Reads a level from its bytes.
pub struct Reader<'a> {
    files: Files<'a>,
    packer: Option<SheetPacker>,
}

/// A level that was read, with its warnings.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The level.
    pub level: Level,
    /// What the reader did not understand. The level is still playable.
    pub warnings: Vec<Problem>,
    /// A warning for a start or a goal that the file does not mark. `level check` prints these.
    #[doc(hidden)]
    pub guesses: Vec<Problem>,
    /// The sheet names for which the level has no sheet of its own. Each should name a built-in
    /// look.
    #[doc(hidden)]
    pub look_names: Vec<String>,
    /// The sheets near the level, to suggest for a misspelt name in `look_names`.
    #[doc(hidden)]
    pub nearby_sheets: Vec<String>,
    pub(crate) metadata: Vec<(&'static str, String)>,
    pub(crate) entities: Vec<FlatEntity>,
}

impl<'a> Reader<'a> {
    /// Creates a reader for the file at this path. The path names the level and appears in
    /// messages. A `.tmx` file is read as a Tiled map.
    pub fn new(file: impl Into<PathBuf>) -> Reader<'a> {
        Reader { files: Files::new(file.into()), packer: None }
    }

    /// Sets the function that opens the other files that a level names, such as a pattern sheet.
    /// Without one, no file is found. `open` must itself reject paths that the level may not read.
    #[must_use]
    pub fn files(self, open: impl FnMut(&Path) -> io::Result<Vec<u8>> + 'a) -> Reader<'a> {
        Reader { files: Files { open: Box::new(open), ..self.files }, ..self }
    }

    /// Sets the function that lists a folder, which is used to suggest a name for a missing file.
    #[doc(hidden)]
    #[must_use]
    pub fn listing(self, list: impl Fn(&Path) -> Vec<String> + 'a) -> Reader<'a> {
        Reader { files: Files { list: Box::new(list), ..self.files }, ..self }
    }

    /// Sets the function that merges a map's tilesets if they are too many or too large to send.
    #[doc(hidden)]
    #[must_use]
    pub fn packer(self, packer: SheetPacker) -> Reader<'a> {
        Reader { packer: Some(packer), ..self }
    }

    /// Reads the level, or returns the first error.
    pub fn read(self, bytes: &[u8]) -> Result<Reading, Problem> {
        self.read_for(Purpose::Play, bytes)
    }

    pub(crate) fn read_draft(self, bytes: &[u8]) -> Result<Reading, Problem> {
        self.read_for(Purpose::Edit, bytes)
    }

    fn read_for(mut self, purpose: Purpose, bytes: &[u8]) -> Result<Reading, Problem> {
        let file = self.files.level.clone();
        let is_map =
            file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmx"));
        let problem = |message: &str| Problem::of_file(&file.to_string_lossy(), message);
        let mut reading = if is_map && cfg!(target_family = "wasm") {
            // A page could not open a map's tilesets, and the importer is much to download.
            return Err(problem("a browser cannot read a Tiled map; use its level code"));
        } else if is_map {
            tiled::read(bytes, &mut self.files, self.packer)?
        } else {
            json::read(bytes, &mut self.files, Warnings::default(), purpose).map_err(|error| {
                other_formats::conversion_hint(&file, bytes).map_or(error, problem)
            })?
        };
        if !reading.level.map.has_floor() {
            let owner = if is_map { "a tile or its layer" } else { "a tile" };
            reading.warnings.push(problem(&format!(
                "no tile is solid; give {owner} the property \"behavior\", with the value \"ground\""
            )));
        }
        Ok(reading)
    }
}
