//! Exports the player's progress and levels as one file, and adds such a file to them. It is how
//! they move between browsers and desktops.

use std::path::PathBuf;

use stompede_shared::editing::LevelCode;

use super::saving::not_saved;
use crate::messages::tr;
use crate::progress::{FormatError, ProgressStore};
use crate::storage::{self, files};
use crate::time::today;
use crate::ui::screens::{capitalise, read_code};
use crate::ui::{LevelFolder, SavedLevel, Ui};

const FILE_PREFIX: &str = "stompede-progress";

pub(super) fn export(store: &mut ProgressStore, ui: &mut Ui) {
    store.sync();
    let (messages, folder, mut codes) = (ui.messages, ui.level_folder.clone(), Vec::new());
    if let Some(folder) = folder.as_deref() {
        // The oldest is first, so that importing them keeps their order.
        for level in folder.list().iter().rev() {
            match code_of(level, folder) {
                Some(code) => codes.push(code),
                None => ui.toasts.warn(tr!(messages, "backup-left-out", title = &level.title)),
            }
        }
    }
    let (name, content) =
        (format!("{FILE_PREFIX}-{}.json", today()), store.current().to_backup(codes));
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
    let (progress, codes) = match store.current().read_backup(content) {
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
    let (mut added, mut errors) = (0, Vec::new());
    if let Some(folder) = ui.level_folder.as_deref() {
        let known = Vec::from_iter(folder.list().iter().filter_map(|it| code_of(it, folder)));
        for code in codes.iter().filter(|code| !known.contains(code)) {
            let add = |level| folder.add(&level).map_err(|it| capitalise(&messages.translate(&it)));
            match read_code(code, messages).and_then(add) {
                Ok(_) => added += 1,
                Err(error) => errors.push(error),
            }
        }
    }
    ui.toasts.warn(tr!(messages, "backup-imported", count = added));
    if let Some(cause) = errors.first() {
        ui.toasts.warn(tr!(messages, "backup-levels-failed", count = errors.len(), cause = cause));
    }
}

/// `None` if the level is damaged, or too large for a code.
fn code_of(level: &SavedLevel, folder: &dyn LevelFolder) -> Option<String> {
    Some(LevelCode::of(&folder.read(&level.file).ok()?).ok()?.to_string())
}

fn downloads(ui: &Ui) -> PathBuf {
    ui.level_folder.as_ref().map(|it| it.downloads()).unwrap_or_default()
}
