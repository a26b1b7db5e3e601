//! Where the desktop keeps settings: in a file. `browser.rs` has the same items.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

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
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    let written = fs::create_dir_all(folder).and_then(|()| {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(content)?;
        file.as_file().sync_all()?;
        Ok(file.persist(&path)?)
    });
    written.map(drop).map_err(|error| error.to_string())
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), String> {
    fs::rename(from, to).map_err(|error| error.to_string())
}
