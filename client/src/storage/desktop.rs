//! Storage on the desktop: a file. `browser.rs` has the same functions.

use std::path::Path;
use std::{fs, io};

use stompede_shared::atomic_save::{Access, save};

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// A missing file reads as empty.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, String> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read.map_err(|error| error.to_string()),
    }
}

/// Writes atomically. If the file is a symbolic link, the link is kept.
pub(crate) fn write(path: &Path, content: &[u8]) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| save(path, content, Access::Private)).map_err(|error| error.to_string())
}

pub(crate) fn rename(from: &Path, to: &Path) -> Result<(), String> {
    fs::rename(from, to).map_err(|error| error.to_string())
}

/// Keeps other windows from changing a file until the result is dropped. Where there are no locks,
/// it does nothing.
pub(crate) fn lock(path: &Path) -> Option<fs::File> {
    fs::create_dir_all(path.parent()?).ok()?;
    // The file itself is replaced by each save, so the lock is on one beside it.
    let file = fs::File::create(path.with_extension("lock")).ok()?;
    file.lock().ok().map(|()| file)
}
