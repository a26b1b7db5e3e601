//! Settings storage on the desktop: a file. `browser.rs` has the same functions.

use std::path::Path;
use std::{fs, io};

use stompede_shared::atomic_save::{Access, save};

pub(super) fn exists(path: &Path) -> bool {
    path.exists()
}

/// A missing file reads as empty.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, String> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read.map_err(|error| error.to_string()),
    }
}

/// Writes atomically. If the file is a symbolic link, the link is kept.
pub(super) fn write(path: &Path, content: &[u8]) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| save(path, content, Access::Private)).map_err(|error| error.to_string())
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), String> {
    fs::rename(from, to).map_err(|error| error.to_string())
}
