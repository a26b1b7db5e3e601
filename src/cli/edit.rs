//! `stompede edit`: the editor in a window. It also finds or makes the file for `--edit`.

use std::path::{Path, PathBuf};

use clap::Args;
use stompede::content::saving::{LevelFile, write_copy};
use stompede::content::{self, Library};
use stompede::server::Settings;
use stompede::shared::atomic_save::{self, Access};
use stompede::shared::editing::Document;
use stompede::shared::level::LevelKind;

use super::data_folder::DataFolder;
use super::option_values::KindArg;
use super::server_options::ServerOptions;
use super::{CliResult, WindowOptions, host, print_error};

#[derive(Args)]
pub(super) struct Edit {
    /// A JSON level, which is created if it is missing. A built-in or generated level, a level code
    /// or a .tmx map is copied
    #[arg(value_name = "FILE", conflicts_with_all = ["edit", "level", "watch"])]
    file: PathBuf,
    /// The kind of a level that is created [default: one that --mode plays, or platform]
    #[arg(long, value_enum)]
    kind: Option<KindArg>,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    server: ServerOptions,
}

impl Edit {
    pub(super) fn run(self) -> CliResult {
        let mut options = self.server.merge_config_file()?;
        options.edit = Some(self.file);
        (options.new_kind, options.is_private) = (self.kind.map(|KindArg(kind)| kind), true);
        host::run(self.window, options)
    }
}

/// Returns the settings of a server that edits this level, or a copy if it cannot be written to.
pub(super) fn settings(level: &Path, kind: LevelKind, data: &DataFolder) -> CliResult<Settings> {
    let is_map = level.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx"));
    let file = if !content::is_file_name(level) {
        copy(level, &data.levels())?
    } else if is_map && level.exists() {
        copy(level, level.parent().unwrap_or(Path::new("")))?
    } else if is_map {
        return Err(format!("{level:?} is missing, and a new level must be a .json file").into());
    } else {
        create_if_missing(level, kind)?;
        level.into()
    };
    open(&file, data)
}

/// Returns the settings of a server that edits a JSON file, and has the levels that it leads to.
pub(super) fn open(file: &Path, data: &DataFolder) -> CliResult<Settings> {
    Ok(LevelFile::room_settings(file, vec![data.levels(), std::env::temp_dir()])?)
}

fn copy(level: &Path, folder: &Path) -> CliResult<PathBuf> {
    let document = Library::default().document(level)?;
    // A generated level's name has colons, which a file's cannot have everywhere.
    let file = write_copy(&document, folder, &document.name().replace(':', "-"))
        .map_err(|error| format!("cannot write a copy in {folder:?}: {error}"))?;
    print_error(format_args!("note: editing a copy, {file:?}"));
    Ok(file)
}

fn create_if_missing(file: &Path, kind: LevelKind) -> CliResult {
    if file.exists() {
        return Ok(());
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let json = Document::template(kind, &name).to_json();
    let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
    let saved = folder.and_then(|()| atomic_save::save(file, json.as_bytes(), Access::Default));
    saved.map_err(|error| format!("cannot create {file:?}: {error}"))?;
    print_error(format_args!("note: created {file:?}"));
    Ok(())
}
