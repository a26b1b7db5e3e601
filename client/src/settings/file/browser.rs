//! Settings storage in a browser: local storage, with the path as the key.

use std::path::Path;

use crate::page;

pub(super) fn exists(path: &Path) -> bool {
    page::stored(&path.to_string_lossy()).is_some()
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, String> {
    Ok(page::stored(&path.to_string_lossy()).unwrap_or_default())
}

pub(super) fn write(path: &Path, content: &[u8]) -> Result<(), String> {
    page::store(&path.to_string_lossy(), content)
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), String> {
    write(to, &read(from)?).and_then(|()| write(from, b""))
}
