//! Exports the player's progress and levels as one file, and adds such a file to them. It is how
//! they move between browsers and desktops.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use stompede_shared::editing::{Document, LevelCode, Setting, name_for_title};
use stompede_shared::formats::Reader;

use super::saving::not_saved;
use crate::assets::level_files;
use crate::messages::{Messages, tr};
use crate::progress::{ExportedLevel, FormatError, ProgressStore, hex};
use crate::storage::{self, files};
use crate::time::today;
use crate::ui::screens::{capitalise, read_code};
use crate::ui::{LevelFolder, Ui};

const FILE_PREFIX: &str = "stompede-progress";

pub(super) fn export(store: &mut ProgressStore, ui: &mut Ui) {
    store.sync();
    let (messages, folder, mut levels) = (ui.messages, ui.level_folder.clone(), Vec::new());
    if let Some(folder) = folder.as_deref() {
        // The oldest is first, so that importing them keeps their order.
        for level in folder.list().iter().rev() {
            match folder.read(&level.file) {
                Ok(document) => levels.push(pack(&document)),
                Err(_) => ui.toasts.warn(tr!(messages, "backup-left-out", title = &level.title)),
            }
        }
    }
    let (name, content) =
        (format!("{FILE_PREFIX}-{}.json", today()), store.current().to_backup(levels));
    if ui.is_in_page {
        ui.toasts.warn(tr!(messages, "keep-downloaded", title = &name));
        return ui.output.downloads.push((name, content));
    }
    let mut path = downloads(ui).join(name);
    if files::exists(&path) {
        path = storage::unused_name(&path, "copy");
    }
    let file = path.display().to_string();
    ui.toasts.warn(match storage::write(&path, &content) {
        Ok(()) => tr!(messages, "levels-exported", file = file),
        Err(cause) => tr!(messages, "progress-not-saved", path = file, cause = cause),
    });
}

/// A page asks for the file. A desktop has no file dialog, and takes the latest from the downloads.
pub(super) fn find_and_import(store: &mut ProgressStore, ui: &mut Ui) {
    if ui.is_in_page {
        ui.output.wants_file = true;
        return;
    }
    let folder = downloads(ui);
    let exports = files::list(&folder).unwrap_or_default().into_iter().filter(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(FILE_PREFIX) && name.ends_with(".json")
    });
    let latest = exports.max_by_key(|file| files::stamp(file).ok());
    let (messages, folder) = (ui.messages, folder.display().to_string());
    match latest.map(|file| storage::read(&file)) {
        Some(Ok(content)) => import(&content, store, ui),
        Some(Err(cause)) => ui.toasts.warn(tr!(messages, "backup-unreadable", cause = cause)),
        None => ui.toasts.warn(tr!(messages, "backup-none", folder = folder)),
    }
}

/// Keeps the better of each result, and adds the levels that are new.
pub(super) fn import(content: &[u8], store: &mut ProgressStore, ui: &mut Ui) {
    let messages = ui.messages;
    let (progress, levels) = match store.current().read_backup(content) {
        Ok(backup) => backup,
        Err(error) => {
            let cause = match error {
                FormatError::Damaged(cause) => cause,
                FormatError::LaterVersion(it) => {
                    tr!(messages, "settings-error-later", version = it.to_string())
                }
            };
            return ui.toasts.warn(tr!(messages, "backup-unreadable", cause = cause));
        }
    };
    if let Err(error) = store.merge(&progress) {
        return ui.toasts.warn(not_saved(store, &error, messages));
    }
    let (added, errors) = match ui.level_folder.as_deref() {
        Some(folder) => add_new_levels(&levels, folder, messages),
        None => (0, Vec::new()),
    };
    ui.toasts.warn(tr!(messages, "backup-imported", count = added));
    if let Some(cause) = errors.first() {
        ui.toasts.warn(tr!(messages, "backup-levels-failed", count = errors.len(), cause = cause));
    }
}

/// Returns how many were added, and why each of the others that are new was not.
fn add_new_levels(
    levels: &[ExportedLevel],
    folder: &dyn LevelFolder,
    messages: &Messages,
) -> (usize, Vec<String>) {
    // An earlier import may have had to give a level another name.
    let content = |document: &Document| level_files(document, "level");
    let saved = folder.list();
    let known =
        Vec::from_iter(saved.iter().flat_map(|it| folder.read(&it.file)).map(|it| content(&it)));
    let (mut added, mut errors) = (0, Vec::new());
    for level in levels {
        match unpack(level, messages) {
            Ok(document) if known.contains(&content(&document)) => {}
            Ok(document) => match folder.add_as(&document, document.name()) {
                Ok(_) => added += 1,
                Err(error) => errors.push(capitalise(&messages.translate(&error))),
            },
            Err(error) => errors.push(error),
        }
    }
    (added, errors)
}

fn pack(document: &Document) -> ExportedLevel {
    // Other levels' pipes lead to a level by its name, which a code takes from the title.
    let name = document.name();
    if name == name_for_title(document.setting(Setting::Title))
        && document.own_sheets().is_empty()
        && let Ok(code) = LevelCode::of(document)
    {
        return ExportedLevel::Code(code.to_string());
    }
    let files = level_files(document, name).into_iter().map(|(file, content)| {
        let text = match is_picture(&file) {
            true => hex::encode(&content),
            false => String::from_utf8_lossy(&content).into(),
        };
        (file, text)
    });
    ExportedLevel::Files { name: name.into(), files: files.collect() }
}

/// The document's name is safe as that of a file.
fn unpack(level: &ExportedLevel, messages: &Messages) -> Result<Document, String> {
    let (name, files) = match level {
        ExportedLevel::Code(code) => return read_code(code, messages),
        ExportedLevel::Files { name, files } => (name, files),
    };
    let file = format!("{name}.json");
    let json = files.get(&file).map_or("", String::as_str);
    let reader =
        Reader::new(&file).files(|path| open(files, path).ok_or(ErrorKind::NotFound.into()));
    let mut document = reader.read_document(json.as_bytes()).map_err(|problem| {
        tr!(messages, "levels-unreadable", cause = messages.problem(&problem.to_string()))
    })?;
    // The export may come from anyone. Only capitals, spaces and underscores are known to be harmless.
    let safe_name = name_for_title(name);
    let is_safe = name.to_lowercase().replace([' ', '_'], "-") == safe_name;
    document.rename(if is_safe { name } else { &safe_name });
    Ok(document)
}

fn open(files: &BTreeMap<String, String>, path: &Path) -> Option<Vec<u8>> {
    let (file, text) = files.get_key_value(path.file_name()?.to_str()?)?;
    if is_picture(file) { hex::decode(text) } else { Some(text.clone().into()) }
}

fn is_picture(file: &str) -> bool {
    file.ends_with(".png")
}

fn downloads(ui: &Ui) -> PathBuf {
    ui.level_folder.as_ref().map(|it| it.downloads()).unwrap_or_default()
}
