//! Counts what templates come to, since the `tiled` crate copies one for each object that uses it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

/// The size of each template's file, times the objects that use it.
const MAX_COPIED: u64 = 16 << 20;

/// Files go by their bare names, so that no two ways to write a path count apart.
#[derive(Default)]
pub(super) struct Templates {
    files: BTreeMap<OsString, File>,
    uses: u64,
}

#[derive(Default)]
struct File {
    bytes: u64,
    uses: u64,
    /// Another template uses it, so any object may get a copy.
    is_inherited: bool,
}

impl Templates {
    pub(super) fn note_file(&mut self, path: &str, bytes: usize) {
        let file = self.file(path);
        file.bytes = file.bytes.max(bytes as u64);
    }

    pub(super) fn note_use(&mut self, path: &str, is_by_template: bool) {
        self.uses += 1;
        let file = self.file(path);
        file.uses += 1;
        file.is_inherited |= is_by_template;
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let copied =
            |file: &File| file.bytes * if file.is_inherited { self.uses } else { file.uses };
        if self.files.values().map(copied).sum::<u64>() > MAX_COPIED {
            return Err(format!(
                "the templates, counted once for each object that uses them, are larger than the \
                 limit of {} MiB",
                MAX_COPIED >> 20
            ));
        }
        Ok(())
    }

    fn file(&mut self, path: &str) -> &mut File {
        self.files.entry(Path::new(path).file_name().unwrap_or_default().into()).or_default()
    }
}
