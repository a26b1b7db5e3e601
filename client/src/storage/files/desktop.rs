//! The file system that levels are kept in. `browser.rs` has the same items, on local storage.

pub use std::fs::{canonicalize, create_dir_all, read, remove_file, rename};

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use stompede_shared::atomic_save::{self, Access, Staged};

/// The time of day, by the clock that stamps the files.
pub fn now() -> SystemTime {
    SystemTime::now()
}

/// Opens a file to read.
pub fn open(path: &Path) -> io::Result<impl io::Read + use<>> {
    fs::File::open(path)
}

/// When a file or a folder last changed, and its size.
pub fn stamp(path: &Path) -> io::Result<(SystemTime, u64)> {
    fs::metadata(path).and_then(|it| Ok((it.modified()?, it.len())))
}

/// Whether anything has this name, even a broken link.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether this is a regular file, or a link to one.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// The files and folders in a folder, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(folder.read_dir()?.flatten().map(|entry| entry.path()).collect())
}

/// Prepares a save, which the result's `commit` puts in place in one step.
pub fn stage(path: &Path, content: &[u8]) -> io::Result<Staged> {
    atomic_save::stage(path, content, Access::Default)
}

/// Replaces or creates a file in one step.
pub fn save(path: &Path, content: &[u8]) -> io::Result<()> {
    stage(path, content)?.commit()
}
