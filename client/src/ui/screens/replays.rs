//! The list of recorded rounds, the latest first.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::replay::{EXTENSION, Header, Replay, Unplayable};

use crate::messages::{Messages, tr};
use crate::modes::mode_title;
use crate::render::gfx::{ALARM, MUTED};
use crate::ui::Ui;
use crate::ui::host::Host;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

/// Replays that hold a record are listed even beyond this limit.
const MAX_LISTED: usize = 700;

pub(crate) enum ReplaysOutcome {
    Watch(Box<Replay>),
    Back,
}

#[derive(Clone, Copy)]
enum Action<'a> {
    Open(&'a Path),
    Back,
}

#[derive(Default)]
pub(crate) struct ReplaysScreen {
    menu: Menu,
    entries: Vec<Entry>,
    only_records: bool,
    error: Option<String>,
}

struct Entry {
    path: PathBuf,
    label: String,
    details: String,
    has_record: bool,
}

impl ReplaysScreen {
    /// Lists the files in the host's replay folder.
    pub(crate) fn new(host: &dyn Host, messages: &Messages) -> ReplaysScreen {
        let files = host.replay_folder().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let dated =
            files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())));
        let mut dated = Vec::from_iter(
            dated.filter(|(_, path)| path.extension().is_some_and(|it| it == EXTENSION)),
        );
        dated.sort_by_key(|file| Reverse(file.clone()));
        let records = host.record_replays();
        let entries = dated.into_iter().enumerate().filter_map(|(index, (time, path))| {
            let has_record = records.iter().any(|name| path.ends_with(name));
            (index < MAX_LISTED || has_record)
                .then(|| Entry::new(path, time.elapsed().unwrap_or_default(), has_record, messages))
        });
        ReplaysScreen { entries: entries.collect(), ..ReplaysScreen::default() }
    }

    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<ReplaysOutcome> {
        let messages = ui.messages;
        let shown = self.entries.iter().filter(|entry| entry.has_record || !self.only_records);
        let mut rows = Vec::from_iter(shown.map(|it| {
            row(it.label.clone(), Control::Button(Action::Open(&it.path), Some(it.details.clone())))
        }));
        rows.extend([
            row(messages.get("replays-records-only"), Control::Toggle(&mut self.only_records)),
            button(messages.get("menu-back"), Action::Back),
        ]);
        self.menu.pin(2);
        let panel = Panel { width: 440, ..Panel::new(messages.get("replays-heading")) }
            .notes(self.error.clone(), ALARM)
            .notes(self.entries.is_empty().then(|| messages.get("replays-none")), MUTED);
        let Action::Open(path) = self.menu.update(ui, panel, &mut rows, Action::Back)? else {
            return Some(ReplaysOutcome::Back);
        };
        let replay = open(path).and_then(Replay::read);
        self.error = replay
            .as_ref()
            .err()
            .map(|it| tr!(messages, "replays-unplayable", cause = unplayable_text(it, messages)));
        replay.ok().map(|replay| ReplaysOutcome::Watch(replay.into()))
    }
}

pub(crate) fn unplayable_text(error: &Unplayable, messages: &Messages) -> String {
    match error {
        Unplayable::Foreign => messages.get("replays-error-foreign"),
        Unplayable::Later(version) => tr!(messages, "replays-error-later", version = version),
        Unplayable::Damaged(cause) => {
            tr!(messages, "replays-error-damaged", cause = messages.replay_damage(cause))
        }
        _ => error.to_string(),
    }
}

impl Entry {
    fn new(path: PathBuf, age: Duration, has_record: bool, messages: &Messages) -> Entry {
        let (label, players) = match open(&path).and_then(|mut file| Header::read(&mut file)) {
            Ok(Header { title, activity, players, .. }) => {
                let mode = mode_title(&activity, messages);
                (
                    tr!(messages, "replays-entry", level = title, mode = mode),
                    messages.join("list-items", players),
                )
            }
            Err(cause) => (
                printable(&path.file_name().unwrap_or_default().to_string_lossy(), 64),
                unplayable_text(&cause, messages),
            ),
        };
        let id = if has_record { "replays-record-details" } else { "replays-details" };
        let details = tr!(messages, id, age = format_age(age, messages), players = players);
        Entry { path, label, details, has_record }
    }
}

fn open(path: &Path) -> Result<BufReader<File>, Unplayable> {
    Ok(BufReader::new(File::open(path)?))
}

pub(super) fn format_age(age: Duration, messages: &Messages) -> String {
    match age.as_secs() / 60 {
        0 => messages.get("replays-just-now"),
        minutes @ ..120 => tr!(messages, "replays-minutes-ago", count = minutes),
        minutes @ ..2_880 => tr!(messages, "replays-hours-ago", count = minutes / 60),
        minutes => tr!(messages, "replays-days-ago", count = minutes / 1_440),
    }
}
