//! `stompede level`: tools for level makers.

mod check;
mod convert;
mod new;
mod render;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use stompede::content;
use stompede::shared::Level;
use stompede::shared::atomic_save::{self, Access};
use stompede::shared::formats::Reading;

use super::{Outcome, complain, say};

#[derive(Subcommand)]
pub(super) enum LevelCommand {
    /// Print the collision map, a line a row: `#` solid, `.` not
    Map {
        /// A built-in level or a file
        level: PathBuf,
    },
    /// Print the built-in levels, a line each: name, kind and title, parted by tabs
    List,
    /// Report what is wrong with levels, search each for a route to its goal, and try an arena's starts
    Check(check::Check),
    /// Draw a whole level to a PNG
    Render(render::Render),
    /// Write a small level to start from, as JSON or for the Tiled editor
    New(new::New),
    /// Turn a level into a map for the Tiled editor, or the other way
    Convert(convert::Convert),
}

impl LevelCommand {
    pub(super) fn run(self) -> Outcome {
        match self {
            LevelCommand::Map { level } => Ok(load(&level)?.map_rows().try_for_each(say)?),
            LevelCommand::Check(check) => check.run(),
            LevelCommand::Render(render) => render.run(),
            LevelCommand::New(new) => new.run(),
            LevelCommand::Convert(convert) => convert.run(),
            LevelCommand::List => content::level_names().try_for_each(|name| {
                let level = load(name.as_ref())?;
                Ok(say(format_args!("{name}\t{}\t{}", level.kind().name(), level.title()))?)
            }),
        }
    }
}

/// Loads a level, and prints its warnings.
pub(super) fn load(name_or_path: &Path) -> Outcome<Level> {
    let reading = content::level(name_or_path)?;
    print_warnings(&reading, name_or_path)?;
    Ok(reading.level)
}

fn print_warnings(reading: &Reading, file: &Path) -> Outcome {
    for warning in content::warnings(reading, file)? {
        complain(format_args!("warning: {warning}"));
    }
    Ok(())
}

/// A file to write, and its content.
type OutputFile = (PathBuf, Vec<u8>);

/// Writes all of the files, or if one cannot be written, leaves all as they were.
fn save_all(files: &[OutputFile]) -> Outcome {
    let failure = |file: &Path, error| format!("cannot write {file:?}: {error}");
    let mut staged = Vec::new();
    for (file, content) in files {
        let saved = atomic_save::stage(file, content, Access::Default);
        staged.push((file, saved.map_err(|error| failure(file, error))?));
    }
    for (file, staged) in staged {
        staged.commit().map_err(|error| failure(file, error))?;
    }
    Ok(())
}

/// A file that levels rely on, to go beside one. `None` if it is there: its maker may have changed it.
fn if_missing(level: &Path, (name, bytes): (&str, &[u8])) -> Option<OutputFile> {
    let file = level.with_file_name(name);
    (!file.exists()).then(|| (file, bytes.into()))
}
