//! Saves what the player earns, and tells them what became of it.

use crate::audio::Effect;
use crate::messages::{Messages, tr};
use crate::progress::{Earned, Progress, ProgressStore, StoreError, Warning};
use crate::storage;
use crate::ui::Ui;
use crate::view::Sound;

/// Call it after each frame's update.
pub(super) fn save_earnings(store: &mut ProgressStore, ui: &mut Ui) {
    let earned = std::mem::take(&mut ui.output.earned);
    if !earned.is_empty() {
        let before = store.current().clone();
        store.add(earned.iter().cloned());
        if let Some(text) = news(&earned, &before, store.current(), ui.messages) {
            ui.toasts.announce(text);
            ui.output.sounds.push(Sound::new(Effect::PowerUp));
        }
    }
    for warning in store.take_warnings() {
        ui.toasts.warn_and_print(ui.messages, |messages| match &warning {
            Warning::SetAside { path, cause } => {
                tr!(
                    messages,
                    "progress-set-aside",
                    path = path.display().to_string(),
                    cause = cause
                )
            }
            Warning::NotSaved(error) => not_saved(store, error, messages),
        });
    }
}

/// A new hat, or else a better medal in the campaign. A time trial shows its own medals.
fn news(
    earned: &[Earned],
    before: &Progress,
    after: &Progress,
    messages: &Messages,
) -> Option<String> {
    if after.last_hat() > before.last_hat() {
        let hat = messages.get(&format!("hat-{}", after.last_hat()));
        return Some(tr!(messages, "campaign-new-hat", hat = hat));
    }
    let medal = earned.iter().find_map(|earned| match earned {
        Earned::CampaignTime(key, _) => after.medal(key).filter(|&it| Some(it) > before.medal(key)),
        _ => None,
    });
    Some(tr!(messages, "campaign-new-medal", medal = medal?.name()))
}

pub(super) fn start_again(store: &mut ProgressStore, ui: &mut Ui) {
    match store.start_again() {
        Ok(None) => {}
        Ok(Some(copy)) => {
            let path = copy.display().to_string();
            ui.toasts.warn_and_print(ui.messages, |it| tr!(it, "progress-old-file", path = &path));
            // A player cannot reach a file in a browser's storage.
            if ui.is_in_page
                && let Ok(content) = storage::read(&copy)
            {
                ui.output.downloads.push((path, content));
            }
        }
        Err(error) => ui.toasts.warn_and_print(ui.messages, |it| not_saved(store, &error, it)),
    }
}

pub(super) fn not_saved(store: &ProgressStore, error: &StoreError, messages: &Messages) -> String {
    let path = store.path().map(|it| it.display().to_string()).unwrap_or_default();
    let cause = match error {
        StoreError::Storage(cause) => cause.clone(),
        StoreError::LaterVersion(it) => {
            tr!(messages, "settings-error-later", version = it.to_string())
        }
    };
    tr!(messages, "progress-not-saved", path = path, cause = cause)
}
