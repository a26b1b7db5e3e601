//! Where the player's settings, progress and levels are kept: in files, or in a browser's local storage.

#[cfg_attr(not(target_family = "wasm"), path = "files/desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "files/browser.rs")]
pub mod files;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod platform;

pub(crate) use platform::{lock, read, rename, write};

use std::path::{Path, PathBuf};

/// The first unused one of `NAME.LABEL-1.EXTENSION`, `NAME.LABEL-2.EXTENSION` and so on.
pub(crate) fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|it| path.with_extension(format!("{label}-{it}.{extension}")));
    names.find(|name| !platform::exists(name)).expect("numbers do not run out")
}
