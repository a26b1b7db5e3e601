//! Loads every level in a folder.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use stompede_client::{SHEET_SUFFIX, files};
use stompede_shared::formats::Reading;

use super::{LevelError, Library};

/// A file, and the level in it or why it has none.
pub type FolderEntry = (PathBuf, Result<Reading, LevelError>);

impl Library {
    /// Loads the `.json` and `.tmx` levels in a folder, in the order of their names. The sheets that
    /// they refer to, schemas and hidden files are passed over.
    #[doc(hidden)]
    pub fn levels_in(&mut self, folder: &Path) -> Result<Vec<FolderEntry>, LevelError> {
        self.track(folder);
        let mut entries =
            files::list(folder).map_err(|it| LevelError::Unreadable(folder.into(), it))?;
        entries.retain(|it| may_be_level(it));
        entries.sort_by_cached_key(|file| natural_order(file));
        let (mut levels, mut sheets) = (Vec::new(), BTreeSet::new());
        for file in entries {
            let mut own = Library::default();
            let reading = own.level(&file);
            let is_door = |other: &Path| {
                let mut doors = reading.iter().flat_map(|it| it.level.doors());
                doors.any(|door| other.file_stem() == Some(door.as_ref()))
            };
            sheets.extend(own.stamps.keys().filter(|&it| *it != file && !is_door(it)).cloned());
            self.stamps.extend(own.stamps);
            levels.push((file, reading));
        }
        // A level that is only named like another's look has been opened in search of a sheet too.
        levels.retain(|(file, reading)| reading.is_ok() || !sheets.contains(file));
        Ok(levels)
    }
}

fn may_be_level(file: &Path) -> bool {
    let text = |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = (text(file.file_stem()), text(file.extension()));
    let is_support =
        stem.starts_with('.') || stem.ends_with(".schema") || stem.ends_with(SHEET_SUFFIX);
    matches!(&*extension, "json" | "tmx") && !is_support && files::is_file(file)
}

/// Numbers count by their values, so that `level-2` comes before `level-10`.
fn natural_order(file: &Path) -> impl Ord + use<> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let parts = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let number = |part| str::from_utf8(part).ok()?.parse::<u64>().ok();
    (Vec::from_iter(parts.map(|part| (number(part), part.to_vec()))), file.to_path_buf())
}
