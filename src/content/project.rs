//! A level's project folder: how far the names in a level may reach.
//!
//! A level may be a stranger's, and its images are sent to everyone who joins.

use std::io;
use std::path::{Path, PathBuf};

/// A folder of one of these names is part of the project in the folder above it.
const LEVEL_FOLDERS: [&str; 2] = ["levels", "maps"];

/// With every link followed. There are none for a level that is no file, such as a pipe.
pub(super) struct Project {
    folders: Vec<PathBuf>,
}

impl Project {
    pub(super) fn of(level: &Path) -> Project {
        let Ok(own) = level.with_file_name(".").canonicalize() else {
            return Project { folders: Vec::new() };
        };
        let is_named =
            |name: &&str| own.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let folders = match own.parent() {
            Some(above) if LEVEL_FOLDERS.iter().any(is_named) => vec![above.into()],
            Some(above) => vec![own.clone(), above.join("sprites")],
            None => vec![own],
        };
        Project { folders }
    }

    /// Fails unless the path leads to a plain file inside.
    pub(super) fn admit(&self, path: &Path) -> io::Result<()> {
        let real = path.canonicalize()?;
        if !self.folders.iter().any(|folder| real.starts_with(folder)) {
            let folder = self.folders.first().map_or(Path::new(""), PathBuf::as_path);
            return Err(io::Error::other(format!(
                "it is outside the project folder {folder:?}; for that to be the folder above, \
                 keep the level in one called levels or maps"
            )));
        }
        if real.is_file() { Ok(()) } else { Err(io::Error::other("it is not a plain file")) }
    }
}
