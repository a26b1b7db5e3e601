//! Limits the memory that templates use, since the `tiled` crate copies one for each object.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

/// The limit on the sum of each template's file size times the objects that use it.
const MAX_COPIED_BYTES: u64 = 16 << 20;

/// Files are keyed by name without the folder, so that two spellings of one path count together.
#[derive(Default)]
pub(super) struct Templates {
    files: BTreeMap<OsString, File>,
    uses: u64,
}

#[derive(Default)]
struct File {
    bytes: u64,
    uses: u64,
    /// Whether another template uses it, in which case any object may get a copy.
    is_inherited: bool,
}

impl Templates {
    pub(super) fn record_file(&mut self, path: &str, bytes: usize) {
        let file = self.file(path);
        file.bytes = file.bytes.max(bytes as u64);
    }

    pub(super) fn record_use(&mut self, path: &str, is_by_template: bool) {
        self.uses += 1;
        let file = self.file(path);
        file.uses += 1;
        file.is_inherited |= is_by_template;
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let copied =
            |file: &File| file.bytes * if file.is_inherited { self.uses } else { file.uses };
        if self.files.values().map(copied).sum::<u64>() > MAX_COPIED_BYTES {
            return Err(format!(
                "the templates, counted once for each object that uses them, are larger than the \
                 limit of {} MiB",
                MAX_COPIED_BYTES >> 20
            ));
        }
        Ok(())
    }

    fn file(&mut self, path: &str) -> &mut File {
        self.files.entry(Path::new(path).file_name().unwrap_or_default().into()).or_default()
    }
}
