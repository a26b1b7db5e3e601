//! The page of one replay: watch it, rename it or delete it.

use std::io::ErrorKind;

use stompede_shared::Activity;
use stompede_shared::protocol::replay::{FileName, Replay, Summary};

use super::{MAX_LABEL_LEN, format_age, label_of, players_of, round_of, watch};
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, GOLD};
use crate::render::hud::clock;
use crate::replay::folder::{self, ReplayFile};
use crate::ui::Ui;
use crate::ui::screens::rename::RenameForm;
use crate::ui::widgets::{FormChoice, Menu, Panel, Picture, Preview, button};

/// In font pixels.
const PANEL_WIDTH: i32 = 300;

pub(super) enum PageOutcome {
    Watch(Box<Replay>),
    Deleted,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Watch,
    Rename,
    Delete,
    Back,
}

#[derive(Default)]
pub(super) struct ReplayPage {
    menu: Menu,
    renaming: Option<RenameForm>,
    error: Option<String>,
}

impl ReplayPage {
    pub(super) fn update(&mut self, ui: &mut Ui, file: &mut ReplayFile) -> Option<PageOutcome> {
        let messages = ui.messages;
        if let Some(form) = &mut self.renaming {
            form.error = match form.update(ui, preview(file, messages))? {
                FormChoice::Submit => rename(file, form.name(), messages).err(),
                FormChoice::Back => None,
            };
            // The form stays open after an error, so that what was typed is not lost.
            self.renaming.take_if(|form| form.error.is_none());
            return None;
        }
        let consequence =
            if file.has_record { "replays-delete-record" } else { "replays-delete-consequence" };
        let mut rows = [
            button(messages.get("menu-watch"), Action::Watch),
            button(messages.get("levels-rename"), Action::Rename),
            button(messages.get("levels-delete"), Action::Delete)
                .confirmed(messages.get("replays-delete-question"), messages.get(consequence)),
            button(messages.get("menu-back"), Action::Back),
        ];
        self.menu.show(preview(file, messages));
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(label_of(file)) }
            .notes(file.has_record.then(|| messages.get("replays-has-record")), GOLD)
            .notes(self.error.clone(), ALARM);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back)?;
        let outcome = match action {
            Action::Watch => watch(&file.path, messages).map(PageOutcome::Watch),
            Action::Delete => folder::delete(&file.path)
                .map(|()| PageOutcome::Deleted)
                .map_err(|cause| tr!(messages, "replays-not-deleted", cause = cause.to_string())),
            Action::Back => Ok(PageOutcome::Back),
            Action::Rename => {
                let form = RenameForm::new("menu-name", label_of(file), MAX_LABEL_LEN);
                (self.renaming, self.error) = (Some(form), None);
                return None;
            }
        };
        self.error = outcome.as_ref().err().cloned();
        outcome.ok()
    }
}

fn rename(file: &mut ReplayFile, label: &str, messages: &Messages) -> Result<(), String> {
    let name = FileName { label: label.into(), ..file.name.clone() };
    if name == file.name {
        return Ok(());
    } else if name.label.is_empty() && name.recorded.is_empty() {
        return Err(messages.get("replays-name-needed"));
    }
    let path = file.path.with_file_name(name.to_string());
    folder::rename(&file.path, &path).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => tr!(messages, "replays-name-taken", label = label),
        _ => tr!(messages, "replays-not-renamed", cause = cause.to_string()),
    })?;
    (file.path, file.name) = (path, name);
    Ok(())
}

fn preview(file: &ReplayFile, messages: &Messages) -> Preview {
    let activity = file.header.as_ref().map_or("", |header| &header.activity);
    let mode = Activity::ALL.iter().map(|it| it.name()).find(|&name| name == activity);
    let time = file.summary().map(|Summary { ticks, time, .. }| match time {
        Some(time) => tr!(messages, "replays-winning-time", time = clock::format_exact(time)),
        None => tr!(messages, "replays-length", time = clock::format(ticks)),
    });
    let when =
        tr!(messages, "replays-when", date = &file.date, age = format_age(file.age, messages));
    Preview {
        picture: Picture::Mode(mode.unwrap_or_default()),
        mode: None,
        title: round_of(file, messages).unwrap_or_else(|| label_of(file)),
        notes: time.into_iter().chain([when, players_of(file, messages)]).collect(),
    }
}
