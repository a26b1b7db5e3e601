//! Loads levels from files, and remembers which files those were.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use stompede_client::Art;
use stompede_shared::Level;
use stompede_shared::formats::{Reader, Reading};
use stompede_shared::level::MAX_FILE_BYTES;

use super::project::Project;
use super::{LEVELS, LevelError, embedded, is_built_in};

/// The most levels that are loaded because pipes and triggers lead to them from one.
const MAX_BESIDE: usize = 64;

/// When a file was last written, and its size. One that is missing has none.
type Stamp = Option<(SystemTime, u64)>;

/// Loads levels, and can tell afterwards whether that would now turn out differently.
#[derive(Debug, Default)]
pub struct Library {
    /// Every file that was looked for, as it was just before.
    stamps: BTreeMap<PathBuf, Stamp>,
}

impl Library {
    /// Loads the built-in level of this name, or else the file at this path. The names in it reach
    /// only files in its project folder.
    pub fn level(&mut self, name_or_path: &Path) -> Result<Reading, LevelError> {
        let path = name_or_path;
        if is_built_in(path) {
            let file = path.with_extension("json");
            let bytes = embedded(&LEVELS, &file).map_err(|error| unreadable(path, error))?;
            return Ok(Reader::new(file).files(|sheet| embedded(&LEVELS, sheet)).read(&bytes)?);
        }
        let bytes = self.read(path).map_err(|error| unreadable(path, error))?;
        self.parse(path, &bytes, &Project::of(path))
    }

    /// Loads every level that the [doors](Level::doors) of the one from this file lead to, and those
    /// that theirs lead to, up to 64. Each comes with its file.
    pub fn levels_beside(
        &mut self,
        file: &Path,
        first: &Level,
    ) -> Vec<(PathBuf, Result<Reading, LevelError>)> {
        let (mut names, mut readings) = (vec![first.name().to_string()], Vec::new());
        let note = |level: &Level, names: &mut Vec<String>| {
            for door in level.doors() {
                if names.len() <= MAX_BESIDE && !names.iter().any(|name| name == door) {
                    names.push(door.into());
                }
            }
        };
        note(first, &mut names);
        let project = Project::of(file);
        while let Some(name) = names.get(readings.len() + 1) {
            let [json, tmx] =
                ["json", "tmx"].map(|ending| file.with_file_name(format!("{name}.{ending}")));
            let path = if json.exists() { json } else { tmx };
            let bytes = self.read_within(&path, &project).map_err(|error| unreadable(&path, error));
            let reading = bytes.and_then(|bytes| self.parse(&path, &bytes, &project));
            reading.iter().for_each(|reading| note(&reading.level, &mut names));
            readings.push((path, reading));
        }
        readings
    }

    /// Whether any file that it looked for has been written, made or removed since then, or since
    /// this was last asked.
    pub fn notice_changes(&mut self) -> bool {
        let changed = self.stamps.iter_mut().map(|(path, known)| {
            let now = stamp(path);
            std::mem::replace(known, now) != now
        });
        changed.filter(|&has_changed| has_changed).count() > 0
    }

    fn parse(
        &mut self,
        path: &Path,
        bytes: &[u8],
        project: &Project,
    ) -> Result<Reading, LevelError> {
        let reader =
            Reader::new(path).packer(Art::pack_sheets).listing(|folder| project.list(folder));
        Ok(reader.files(|named| self.read_within(named, project)).read(bytes)?)
    }

    fn read_within(&mut self, path: &Path, project: &Project) -> io::Result<Vec<u8>> {
        self.note(path);
        project.admit(path)?;
        self.read(path)
    }

    /// Reads one byte more than the reader accepts, so that it can say that the file is too large.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.note(path);
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn note(&mut self, path: &Path) {
        self.stamps.entry(path.into()).or_insert_with(|| stamp(path));
    }
}

fn stamp(path: &Path) -> Stamp {
    let facts = fs::metadata(path).ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

fn unreadable(path: &Path, error: io::Error) -> LevelError {
    match error.kind() {
        io::ErrorKind::NotFound if path.extension().is_none() => LevelError::NotFound(path.into()),
        _ => LevelError::Unreadable(path.into(), error),
    }
}
