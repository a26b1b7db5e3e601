//! Access to the other files that a level refers to.

use std::io;
use std::path::{Path, PathBuf};

use super::problem::quoted;
use super::suggestion;

type Open<'a> = Box<dyn FnMut(&Path) -> io::Result<Vec<u8>> + 'a>;

/// Returns the names of the files in a folder.
type List<'a> = Box<dyn Fn(&Path) -> Vec<String> + 'a>;

pub(super) struct Files<'a> {
    pub(super) level: PathBuf,
    pub(super) open: Open<'a>,
    pub(super) list: List<'a>,
}

impl<'a> Files<'a> {
    /// Starts with no access to other files.
    pub(super) fn new(level: PathBuf) -> Files<'a> {
        let open = Box::new(|_: &Path| Err(io::ErrorKind::NotFound.into()));
        Files { level, open, list: Box::new(|_| Vec::new()) }
    }

    /// Suggests a file in the same folder for one that is missing.
    pub(super) fn suggest_file(&self, missing: &Path) -> String {
        let names = (self.list)(missing.parent().unwrap_or(Path::new("")));
        let name = missing.file_name().unwrap_or_default().to_string_lossy();
        suggestion(&name, names.iter().map(String::as_str))
    }

    /// Lists the stems of the files with these extensions, except the level's own. The folders are
    /// relative to the level's folder.
    pub(super) fn stems(&self, folders: &[&str], extensions: &[&str]) -> Vec<String> {
        let names = folders.iter().flat_map(|folder| (self.list)(&self.folder().join(folder)));
        let stem = |name: String| {
            let (stem, extension) = name.rsplit_once('.')?;
            (extensions.contains(&extension) && !self.level.ends_with(&name)).then(|| stem.into())
        };
        names.filter_map(stem).collect()
    }

    fn folder(&self) -> &Path {
        self.level.parent().unwrap_or(Path::new(""))
    }

    pub(super) fn has_level(&mut self, name: &str) -> bool {
        let paths =
            ["json", "tmx"].map(|extension| self.folder().join(format!("{name}.{extension}")));
        is_file_name(name) && paths.iter().any(|path| (self.open)(path).is_ok())
    }

    /// Returns the path of `NAME.json` in each folder. The folders are relative to the level's.
    pub(super) fn json_paths(&self, name: &str, folders: &[&str]) -> Result<Vec<PathBuf>, String> {
        if !is_file_name(name) {
            return Err(format!("a sheet is named without a folder, unlike {}", quoted(name)));
        }
        Ok(folders.iter().map(|it| self.folder().join(it).join(format!("{name}.json"))).collect())
    }

    /// Reads the first of these files that exists.
    pub(super) fn read_first<'p>(
        &mut self,
        paths: &'p [PathBuf],
    ) -> Result<Option<(&'p Path, Vec<u8>)>, String> {
        for path in paths {
            match (self.open)(path) {
                Ok(bytes) => return Ok(Some((path, bytes))),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(format!("cannot read {path:?}: {error}")),
            }
        }
        Ok(None)
    }
}

/// Whether a name has no folder or drive in it, and so cannot reach outside a folder.
fn is_file_name(name: &str) -> bool {
    !name.contains(['/', '\\', ':']) && !name.contains(char::is_control)
}
