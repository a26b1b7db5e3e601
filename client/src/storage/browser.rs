//! Storage in a browser: local storage, with the path as the key.

use std::path::Path;

use crate::page;

pub(crate) fn exists(path: &Path) -> bool {
    page::stored(&path.to_string_lossy()).is_some()
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, String> {
    Ok(page::stored(&path.to_string_lossy()).unwrap_or_default())
}

pub(crate) fn write(path: &Path, content: &[u8]) -> Result<(), String> {
    page::store(&path.to_string_lossy(), content)
}

pub(crate) fn rename(from: &Path, to: &Path) -> Result<(), String> {
    write(to, &read(from)?).and_then(|()| write(from, b""))
}

/// Local storage has no locks.
pub(crate) fn lock(_path: &Path) -> Option<()> {
    None
}
