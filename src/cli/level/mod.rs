//! `stompede level`: tools for level makers.

mod check;
mod convert;
mod generate;
mod new;
mod playtest;
mod render;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use stompede::content;
use stompede::shared::Level;
use stompede::shared::atomic_save::{self, Access};
use stompede::shared::editing::{Document, LevelCode};
use stompede::shared::formats::Reading;

use super::{CliResult, print_error, print_line};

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
    /// Have computer players play levels, and report their times and where they die
    Playtest(playtest::PlaytestCommand),
    /// Draw a whole level to a PNG
    Render(render::Render),
    /// Write a small level to start from, as JSON or for the Tiled editor
    New(new::New),
    /// Write the level that a seed gives; seed:N and daily also go wherever a level is asked for
    Generate(generate::Generate),
    /// Turn a level into a map for the Tiled editor, or the other way
    Convert(convert::Convert),
    /// Print a level as one word, to paste into a chat or to give wherever a level is asked for
    Code {
        /// A built-in level or a file
        level: PathBuf,
    },
}

impl LevelCommand {
    pub(super) fn run(self) -> CliResult {
        match self {
            LevelCommand::Map { level } => Ok(load(&level)?.map_rows().try_for_each(print_line)?),
            LevelCommand::Check(check) => check.run(),
            LevelCommand::Playtest(playtest) => playtest.run(),
            LevelCommand::Render(render) => render.run(),
            LevelCommand::New(new) => new.run(),
            LevelCommand::Generate(generate) => generate.run(),
            LevelCommand::Convert(convert) => convert.run(),
            LevelCommand::Code { level } => print_code(&level),
            LevelCommand::List => content::level_names().try_for_each(|name| {
                let level = load(name.as_ref())?;
                Ok(print_line(format_args!("{name}\t{}\t{}", level.kind().name(), level.title()))?)
            }),
        }
    }
}

fn print_code(level: &Path) -> CliResult {
    let reading = content::level(level)?;
    print_warnings(&reading, level)?;
    let code = LevelCode::of(&Document::from_reading(&reading))?;
    let losses = [
        ("the level's own pictures", !reading.level.own_sheets().is_empty()),
        ("the levels that it leads to", reading.level.doors().next().is_some()),
    ];
    for (what, _) in losses.into_iter().filter(|(_, is_lost)| *is_lost) {
        print_error(format_args!("warning: a code leaves out {what}"));
    }
    Ok(print_line(code)?)
}

/// Loads a level, and prints its warnings.
pub(super) fn load(name_or_path: &Path) -> CliResult<Level> {
    let reading = content::level(name_or_path)?;
    print_warnings(&reading, name_or_path)?;
    Ok(reading.level)
}

fn print_warnings(reading: &Reading, file: &Path) -> CliResult {
    for warning in content::warnings(reading, file)? {
        print_error(format_args!("warning: {warning}"));
    }
    Ok(())
}

/// A file to write, and its content.
type OutputFile = (PathBuf, Vec<u8>);

/// Writes all of the files. If one cannot be staged, none is changed.
fn save_all(files: &[OutputFile]) -> CliResult {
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

/// Returns a support file to write next to a level, or `None` if it exists, since the user may have
/// edited it.
fn file_if_missing(level: &Path, (name, bytes): (&str, &[u8])) -> Option<OutputFile> {
    let file = level.with_file_name(name);
    (!file.exists()).then(|| (file, bytes.into()))
}
