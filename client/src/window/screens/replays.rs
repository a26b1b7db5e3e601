//! The list of recorded rounds, the latest first.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::Duration;

use stompede_shared::protocol::replay::{EXTENSION, Header, Replay, Unplayable};
use stompede_shared::{Mode, printable};

use super::{MODES, form, sentence};
use crate::window::Host;
use crate::window::desk::Desk;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::panel::Panel;
use crate::window::view::{ALARM, MUTED};

/// Beside those of records.
const MAX_LISTED: usize = 700;

#[derive(Default)]
pub(in crate::window) struct Replays {
    menu: Menu,
    entries: Vec<Entry>,
    only_records: bool,
    error: Option<String>,
}

struct Entry {
    path: PathBuf,
    label: String,
    facts: String,
    has_a_record: bool,
}

impl Replays {
    pub(in crate::window) fn of(host: &dyn Host) -> Replays {
        let files = host.replay_folder().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let dated =
            files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())));
        let mut dated = Vec::from_iter(
            dated.filter(|(_, path)| path.extension().is_some_and(|it| it == EXTENSION)),
        );
        dated.sort_by_key(|file| Reverse(file.clone()));
        let records = host.record_replays();
        let entries = dated.into_iter().enumerate().filter_map(|(index, (time, path))| {
            let has_a_record = records.iter().any(|name| path.ends_with(name));
            (index < MAX_LISTED || has_a_record)
                .then(|| Entry::new(path, time.elapsed().unwrap_or_default(), has_a_record))
        });
        Replays { entries: entries.collect(), ..Replays::default() }
    }

    /// Once it is left, gives the replay that was picked, if any.
    pub(in crate::window) fn show(&mut self, desk: &mut Desk) -> Option<Option<Replay>> {
        let shown = self.entries.iter().filter(|entry| entry.has_a_record || !self.only_records);
        let shown =
            shown.map(|it| row(&it.label, Control::Button(Some(&it.path), Some(it.facts.clone()))));
        let mut rows = Vec::from_iter(shown);
        self.menu.pin(2);
        rows.extend([
            row("Records only", Control::Toggle(&mut self.only_records)),
            button("Back", None),
        ]);
        let none = self
            .entries
            .is_empty()
            .then(|| ("Each round that you host is recorded, and shows here".into(), MUTED));
        let notes = Vec::from_iter(self.error.as_deref().map(|it| (sentence(it), ALARM)).or(none));
        let panel = Panel { width: 440, ..form("Replays", &notes) };
        let Some(path) = self.menu.show(&mut desk.ui, &panel, &mut rows, None)? else {
            return Some(None);
        };
        let replay = open(path).and_then(Replay::read);
        self.error = replay.as_ref().err().map(|cause| format!("that cannot be played: {cause}"));
        replay.ok().map(Some)
    }
}

impl Entry {
    fn new(path: PathBuf, age: Duration, has_a_record: bool) -> Entry {
        let (label, players) = match open(&path).and_then(|mut file| Header::read(&mut file)) {
            Ok(Header { title, activity, players, .. }) => {
                let mode = MODES.iter().find(|(_, mode)| Some(*mode) == Mode::named(&activity));
                (format!("{title}, {}", mode.map_or(&*activity, |it| it.0)), players.join(", "))
            }
            Err(cause) => (
                printable(&path.file_name().unwrap_or_default().to_string_lossy(), 64),
                cause.to_string(),
            ),
        };
        let facts =
            format!("{}.  {}{players}", ago(age), if has_a_record { "Record.  " } else { "" });
        Entry { path, label, facts, has_a_record }
    }
}

fn open(path: &Path) -> Result<BufReader<File>, Unplayable> {
    Ok(BufReader::new(File::open(path)?))
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "Just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2_880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}
