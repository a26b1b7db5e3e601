//! Loads levels from files, and tracks those files for changes.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use stompede_client::{Art, files};
use stompede_shared::Level;
use stompede_shared::editing::{Document, LevelCode};
use stompede_shared::formats::{Reader, Reading};
use stompede_shared::level::MAX_FILE_BYTES;

use super::project::Project;
use super::{LevelError, built_in, generated, is_built_in, is_code, is_generated};

/// The limit on levels that are loaded because the doors of one level lead to them.
const MAX_LINKED_LEVELS: usize = 64;

/// A file's modification time and size, or `None` if it is missing.
type FileStamp = Option<(SystemTime, u64)>;

/// Loads levels, and detects later changes to their files.
#[derive(Debug, Default)]
pub struct Library {
    /// Every file that was looked for, stamped just before it was read.
    pub(super) stamps: BTreeMap<PathBuf, FileStamp>,
}

impl Library {
    /// Loads the built-in or generated level of this name, the level in this code, or else the file
    /// at this path. A level can refer only to files in its project folder.
    pub fn level(&mut self, name_or_path: &Path) -> Result<Reading, LevelError> {
        let path = name_or_path;
        if let Some(reading) = built_in::read(path) {
            return Ok(reading?);
        } else if is_code(path) {
            return Ok(LevelCode::find(&path.to_string_lossy())?.reading()?);
        } else if let Some(seed) = generated::seed_named(path) {
            return Ok(seed?.reading());
        }
        let bytes = self.read(path).map_err(|error| unreadable(path, error))?;
        self.parse(path, &bytes, &Project::of(path))
    }

    /// Like [`Library::level`], for editing. The level need not be playable yet.
    #[doc(hidden)]
    pub fn document(&mut self, level: &Path) -> Result<Document, LevelError> {
        if is_built_in(level) || is_generated(level) {
            Ok(Document::from_reading(&self.level(level)?))
        } else if is_code(level) {
            Ok(LevelCode::find(&level.to_string_lossy())?.document()?)
        } else {
            Ok(self.draft(level)?.1)
        }
    }

    /// Returns a file's content, and the document that it holds.
    pub(super) fn draft(&mut self, file: &Path) -> Result<(Vec<u8>, Document), LevelError> {
        let bytes = self.read(file).map_err(|error| unreadable(file, error))?;
        self.parse_draft(file, &bytes).map(|document| (bytes, document))
    }

    /// Reads a document as if this were the content of `file`.
    #[doc(hidden)]
    pub fn parse_draft(&mut self, file: &Path, bytes: &[u8]) -> Result<Document, LevelError> {
        Ok(self.reader(file, &Project::of(file)).read_document(bytes)?)
    }

    /// Loads up to 64 levels that can be reached through [doors](Level::doors) from `first`, which
    /// came from `file`. Returns each with its path.
    pub fn levels_beside(
        &mut self,
        file: &Path,
        first: &Level,
    ) -> Vec<(PathBuf, Result<Reading, LevelError>)> {
        let (mut names, mut readings) = (vec![first.name().to_string()], Vec::new());
        let queue_doors = |level: &Level, names: &mut Vec<String>| {
            for door in level.doors() {
                if names.len() <= MAX_LINKED_LEVELS && !names.iter().any(|name| name == door) {
                    names.push(door.into());
                }
            }
        };
        queue_doors(first, &mut names);
        let project = Project::of(file);
        while let Some(name) = names.get(readings.len() + 1) {
            let [json, tmx] =
                ["json", "tmx"].map(|extension| file.with_file_name(format!("{name}.{extension}")));
            let path = if files::exists(&json) { json } else { tmx };
            let bytes = self.read_within(&path, &project).map_err(|error| unreadable(&path, error));
            let reading = bytes.and_then(|bytes| self.parse(&path, &bytes, &project));
            if let Ok(reading) = &reading {
                queue_doors(&reading.level, &mut names);
            }
            readings.push((path, reading));
        }
        readings
    }

    /// Returns whether any tracked file has been written, created or removed since it was loaded,
    /// or since the last call.
    pub fn notice_changes(&mut self) -> bool {
        let mut has_changed = false;
        for (path, known) in &mut self.stamps {
            let current = stamp(path);
            has_changed |= current != *known;
            *known = current;
        }
        has_changed
    }

    fn parse(
        &mut self,
        path: &Path,
        bytes: &[u8],
        project: &Project,
    ) -> Result<Reading, LevelError> {
        Ok(self.reader(path, project).read(bytes)?)
    }

    fn reader<'a>(&'a mut self, path: &Path, project: &'a Project) -> Reader<'a> {
        let reader =
            Reader::new(path).packer(Art::pack_sheets).listing(|folder| project.list(folder));
        reader.files(|named| self.read_within(named, project))
    }

    fn read_within(&mut self, path: &Path, project: &Project) -> io::Result<Vec<u8>> {
        self.track(path);
        project.check_access(path)?;
        self.read(path)
    }

    /// Reads up to one byte past the size limit, so that the parser can report a file that is too
    /// large.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.track(path);
        let mut bytes = Vec::new();
        files::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn track(&mut self, path: &Path) {
        self.stamps.entry(path.into()).or_insert_with(|| stamp(path));
    }
}

fn stamp(path: &Path) -> FileStamp {
    files::stamp(path).ok()
}

fn unreadable(path: &Path, error: io::Error) -> LevelError {
    match error.kind() {
        io::ErrorKind::NotFound if path.extension().is_none() => LevelError::NotFound(path.into()),
        _ => LevelError::Unreadable(path.into(), error),
    }
}
