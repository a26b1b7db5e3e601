//! A level's project folder: the sandbox for the files that a level refers to.
//!
//! A level may be untrusted, and its images are sent to everyone who joins.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use stompede_client::files;

/// If a level is in a folder with one of these names, the parent folder is always in the project.
const LEVEL_FOLDERS: [&str; 2] = ["levels", "maps"];
/// The usual names of the folders that a game keeps its maps and art in.
#[rustfmt::skip]
const ASSET_FOLDERS: [&str; 26] = [
    "levels", "level", "maps", "map", "stages", "worlds", "tilemaps", "tmx", "tiled", "art",
    "assets", "content", "data", "gfx", "graphics", "image", "images", "img", "res", "resources",
    "sprites", "templates", "textures", "tiles", "tileset", "tilesets",
];
/// How many folders are compared with those names, from the level's own upward.
const MAX_DEPTH: usize = 3;
/// A folder that holds one of Tiled's project files is a project folder.
const PROJECT_SUFFIX: &str = ".tiled-project";

/// All paths are canonical.
#[derive(Default)]
pub(super) struct Project {
    /// Folders whose whole contents are in the project. The first is the level's own. It is empty
    /// if the level is not a regular file, such as a Unix pipe.
    roots: Vec<PathBuf>,
    /// Folders above the level whose asset folders are in the project.
    asset_parents: Vec<PathBuf>,
}

impl Project {
    pub(super) fn of(level: &Path) -> Project {
        let Ok(own) = files::canonicalize(level.with_file_name(".")) else {
            return Project::default();
        };
        let mut project = Project { roots: vec![own.clone()], asset_parents: Vec::new() };
        if let Some(above) = own.parent() {
            let is_in_levels = is_one_of(own.file_name(), &LEVEL_FOLDERS);
            project.roots.push(if is_in_levels { above.into() } else { above.join("sprites") });
        }
        for folder in own.ancestors().take(MAX_DEPTH) {
            let Some(above) = folder.parent().filter(|above| !is_home_or_above(above)) else {
                break;
            };
            // LDtk exports the maps of `NAME.ldtk` to `NAME/tiled`.
            let is_ldtk_export = folder.with_added_extension("ldtk").is_file();
            if is_one_of(folder.file_name(), &ASSET_FOLDERS) || is_ldtk_export {
                project.roots.push(above.into());
            } else {
                project.asset_parents.push(above.into());
            }
        }
        project.roots.extend(
            own.ancestors()
                .filter(|it| !is_home_or_above(it) && has_project_file(it))
                .map(PathBuf::from),
        );
        project
    }

    /// Fails unless the path resolves to a regular file inside the project.
    pub(super) fn check_access(&self, path: &Path) -> io::Result<()> {
        let canonical = files::canonicalize(path)?;
        if !self.contains(&canonical) {
            let mut above = self.roots.first().into_iter().flat_map(|own| own.ancestors());
            let common = above.find(|folder| canonical.starts_with(folder));
            let advice = match common.filter(|common| !is_home_or_above(common)) {
                Some(common) => format!(
                    "; to include it, put a file named game.tiled-project, which may be empty, in \
                     {common:?}"
                ),
                None => "; copy it into the level's folder, and name the copy".into(),
            };
            return Err(io::Error::other(format!("it is outside the project folder{advice}")));
        }
        if files::is_file(&canonical) {
            Ok(())
        } else {
            Err(io::Error::other("it is not a plain file"))
        }
    }

    /// Returns the sorted names in a folder, or none if it is outside the project.
    pub(super) fn list(&self, folder: &Path) -> Vec<String> {
        let canonical =
            files::canonicalize(folder.join(".")).ok().filter(|canonical| self.contains(canonical));
        let mut names = Vec::from_iter(canonical.iter().flat_map(|canonical| names_in(canonical)));
        names.sort();
        names
    }

    fn contains(&self, canonical: &Path) -> bool {
        let is_in_assets = |parent: &PathBuf| {
            canonical
                .strip_prefix(parent)
                .is_ok_and(|it| is_one_of(it.iter().next(), &ASSET_FOLDERS))
        };
        self.roots.iter().any(|root| canonical.starts_with(root))
            || self.asset_parents.iter().any(is_in_assets)
    }
}

/// The root, the home folder and the folders between them are never a project.
fn is_home_or_above(folder: &Path) -> bool {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    folder.parent().is_none() || home.is_some_and(|home| home.starts_with(folder))
}

fn is_one_of(name: Option<&OsStr>, names: &[&str]) -> bool {
    name.is_some_and(|name| names.iter().any(|other| name.eq_ignore_ascii_case(other)))
}

fn has_project_file(folder: &Path) -> bool {
    names_in(folder).any(|name| name.ends_with(PROJECT_SUFFIX))
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = files::list(folder).unwrap_or_default().into_iter();
    entries.filter_map(|entry| Some(entry.file_name()?.to_str()?.into()))
}
