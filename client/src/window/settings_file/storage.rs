//! Where the desktop keeps settings: in a file. `browser.rs` has the same items.

use std::fs;
use std::io;
use std::path::Path;

use stompede_shared::atomic_save::{Access, save};

pub(super) fn exists(path: &Path) -> bool {
    path.exists()
}

/// One that is not there is empty.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, String> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read.map_err(|error| error.to_string()),
    }
}

/// All of it or nothing. A file that is a link stays one.
pub(super) fn write(path: &Path, content: &[u8]) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| save(path, content, Access::Private)).map_err(|error| error.to_string())
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), String> {
    fs::rename(from, to).map_err(|error| error.to_string())
}
