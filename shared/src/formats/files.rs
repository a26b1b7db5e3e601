//! A level's file, and the others that it names.

use std::io;
use std::path::{Path, PathBuf};

use super::document::{At, Document};
use super::problem::quoted;
use super::{Problem, suggestion};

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

    /// Lists the files with these endings in these folders, without the endings. The folders count
    /// from the level's, and the level itself is left out.
    pub(super) fn stems(&self, folders: &[&str], endings: &[&str]) -> Vec<String> {
        let names = folders.iter().flat_map(|folder| (self.list)(&self.folder().join(folder)));
        let stem = |name: String| {
            let (stem, ending) = name.rsplit_once('.')?;
            (endings.contains(&ending) && !self.level.ends_with(&name)).then(|| stem.into())
        };
        names.filter_map(stem).collect()
    }

    fn folder(&self) -> &Path {
        self.level.parent().unwrap_or(Path::new(""))
    }

    pub(super) fn has_level(&mut self, name: &str) -> bool {
        let places = ["json", "tmx"].map(|ending| self.folder().join(format!("{name}.{ending}")));
        is_bare(name) && places.iter().any(|place| (self.open)(place).is_ok())
    }

    /// Where `NAME.json` is in each of these folders, which count from the level's.
    pub(super) fn places(&self, name: &str, folders: &[&str]) -> Result<Vec<PathBuf>, String> {
        if !is_bare(name) {
            return Err(format!("a sheet is named without a folder, unlike {}", quoted(name)));
        }
        Ok(folders.iter().map(|it| self.folder().join(it).join(format!("{name}.json"))).collect())
    }

    /// The first of these files that there is.
    pub(super) fn first_of<'p>(
        &mut self,
        places: &'p [PathBuf],
    ) -> Result<Option<(&'p Path, Vec<u8>)>, String> {
        for place in places {
            match (self.open)(place) {
                Ok(bytes) => return Ok(Some((place, bytes))),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(format!("cannot read {place:?}: {error}")),
            }
        }
        Ok(None)
    }

    pub(super) fn pattern_sheet(&mut self, at: At) -> Result<Document, Problem> {
        let name = at.word()?;
        let folders = ["../sprites/patterns", ""];
        let places = self.places(name, &folders).map_err(|it| at.error(it))?;
        match self.first_of(&places).map_err(|cause| at.error(cause))? {
            Some((place, bytes)) => Document::parse(&place.to_string_lossy(), &bytes),
            None => Err(at.error(format!(
                "pattern sheet {name:?} is not found; looked for {:?} and {:?}{}",
                places[0],
                places[1],
                suggestion(name, self.stems(&folders, &["json"]).iter().map(String::as_str))
            ))),
        }
    }
}

/// Whether a name can only mean a file in the folder where it is looked for.
fn is_bare(name: &str) -> bool {
    !name.contains(['/', '\\', ':']) && !name.contains(char::is_control)
}
