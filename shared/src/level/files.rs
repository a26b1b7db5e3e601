//! A level's file, and the others that it names.

use std::io;
use std::path::{Path, PathBuf};

use super::Problem;
use super::document::{At, Document};
use super::problem::quoted;

pub(super) type Open<'a> = Box<dyn FnMut(&Path) -> io::Result<Vec<u8>> + 'a>;

pub(super) struct Files<'a> {
    pub(super) level: PathBuf,
    pub(super) open: Open<'a>,
}

impl Files<'_> {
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
        let places = self.places(name, &["../sprites/patterns", ""]).map_err(|it| at.error(it))?;
        match self.first_of(&places).map_err(|cause| at.error(cause))? {
            Some((place, bytes)) => Document::parse(&place.to_string_lossy(), &bytes),
            None => Err(at.error(format!(
                "pattern sheet {name:?} is not found; looked for {:?} and {:?}",
                places[0], places[1]
            ))),
        }
    }
}

/// Whether a name can only mean a file in the folder where it is looked for.
fn is_bare(name: &str) -> bool {
    !name.contains(['/', '\\', ':']) && !name.contains(char::is_control)
}
