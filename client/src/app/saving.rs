//! Saves what the player earns, and tells them what became of it.

use crate::messages::{Messages, tr};
use crate::progress::{ProgressStore, StoreError, Warning};
use crate::ui::Ui;

/// Call it after each frame's update.
pub(super) fn save_earnings(store: &mut ProgressStore, ui: &mut Ui) {
    store.add(ui.output.earned.drain(..));
    for warning in store.take_warnings() {
        ui.toasts.warn(match warning {
            Warning::SetAside { path, cause } => {
                tr!(
                    ui.messages,
                    "progress-set-aside",
                    path = path.display().to_string(),
                    cause = cause
                )
            }
            Warning::NotSaved(error) => not_saved(store, error, ui.messages),
        });
    }
}

pub(super) fn start_again(store: &mut ProgressStore, ui: &mut Ui) {
    match store.start_again() {
        Ok(None) => {}
        Ok(Some(copy)) => {
            ui.toasts.warn(tr!(ui.messages, "progress-old-file", path = copy.display().to_string()))
        }
        Err(error) => ui.toasts.warn(not_saved(store, error, ui.messages)),
    }
}

fn not_saved(store: &ProgressStore, error: StoreError, messages: &Messages) -> String {
    let path = store.path().map(|it| it.display().to_string()).unwrap_or_default();
    let cause = match error {
        StoreError::Storage(cause) => cause,
        StoreError::LaterVersion(it) => {
            tr!(messages, "settings-error-later", version = it.to_string())
        }
    };
    tr!(messages, "progress-not-saved", path = path, cause = cause)
}
