//! The list of recorded rounds, the latest first.

mod page;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::replay::{FileName, Replay, Summary, Unplayable};

use crate::messages::{Messages, tr};
use crate::render::gfx::MUTED;
use crate::render::hud::clock;
use crate::replay::folder::{self, Listing, ReplayFile};
use crate::ui::Ui;
use crate::ui::host::Host;
use crate::ui::widgets::{Cell, Control, ListChoice, Menu, Panel, Row, button, row};
use page::{PageOutcome, ReplayPage};

const MAX_LABEL_LEN: usize = 40;
/// In font pixels.
const TIME_WIDTH: i32 = 54;
const DATE_WIDTH: i32 = 63;

pub(crate) enum ReplaysOutcome {
    Watch(Box<Replay>),
    Back,
}

/// What the list can show, with the id of its label.
type Filter = (&'static str, fn(&ReplayFile) -> bool);
const FILTERS: [Filter; 3] = [
    ("replays-played", |file| !file.is_stub()),
    ("replays-records-only", |file| file.has_record),
    ("replays-all", |_| true),
];

pub(crate) struct ReplaysScreen {
    menu: Menu,
    listing: Listing,
    /// An index into [`FILTERS`].
    filter: usize,
    /// It keeps the focus while stubs above it are found and left out.
    focused: Option<PathBuf>,
    /// The index in the listing of the replay that is open, and its page.
    page: Option<(usize, ReplayPage)>,
}

impl ReplaysScreen {
    /// Begins to list the files in the host's replay folder.
    pub(crate) fn new(host: &dyn Host) -> ReplaysScreen {
        let records = host.record_replays();
        let records = records.iter().filter_map(|name| FileName::parse(name)).collect();
        let listing = Listing::of(host.replay_folder(), records);
        ReplaysScreen { menu: Menu::default(), listing, filter: 0, focused: None, page: None }
    }

    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<ReplaysOutcome> {
        self.listing.update();
        let (messages, files) = (ui.messages, &mut self.listing.files);
        if let Some((index, page)) = &mut self.page {
            match page.update(ui, &mut files[*index])? {
                PageOutcome::Watch(replay) => return Some(ReplaysOutcome::Watch(replay)),
                PageOutcome::Deleted => drop(files.remove(*index)),
                PageOutcome::Back => {}
            }
            self.page = None;
            return None;
        }
        let shown_by = |filter: usize| {
            Vec::from_iter(files.iter().enumerate().filter(|(_, file)| FILTERS[filter].1(file)))
        };
        let shown = shown_by(self.filter);
        if let Some(row) = shown.iter().position(|it| Some(&it.1.path) == self.focused.as_ref()) {
            self.menu.focus_on(row);
        }
        let mut rows = Vec::from_iter(shown.iter().map(|&(index, it)| row_of(index, it, messages)));
        let filters = FILTERS.map(|(id, _)| messages.get(id));
        rows.extend([
            row(messages.get("replays-show"), Control::OneOf(&mut self.filter, filters.into())),
            button(messages.get("menu-back"), ListChoice::Back),
        ]);
        self.menu.pin(2);
        let is_empty = shown.is_empty() && self.listing.is_listed;
        let panel = Panel { width: 440, ..Panel::new(messages.get("replays-heading")) }
            .notes(is_empty.then(|| messages.get("replays-none")), MUTED);
        let chosen = self.menu.update(ui, panel, &mut rows, ListChoice::Back);
        self.focused = shown.get(self.menu.focus()).map(|(_, file)| file.path.clone());
        if shown.is_empty() && self.menu.focus() == 0 {
            // The filter keeps the focus if it has just brought rows.
            self.menu.focus_on(shown_by(self.filter).len());
        }
        let ListChoice::Item(index) = chosen? else { return Some(ReplaysOutcome::Back) };
        self.page = Some((index, ReplayPage::default()));
        None
    }
}

fn row_of(index: usize, file: &ReplayFile, messages: &Messages) -> Row<'static, ListChoice<usize>> {
    let label = match (label_of(file), round_of(file, messages)) {
        (label, Some(round)) if label.is_empty() => round,
        (label, Some(round)) => tr!(messages, "replays-labelled", label = label, round = round),
        (label, None) if label.is_empty() => printable(&file.name.recorded, 2 * MAX_LABEL_LEN),
        (label, None) => label,
    };
    let (icon, time) = match file.summary() {
        Some(Summary { time: Some(ticks), .. }) => (Some("icon-flag"), clock::format_exact(ticks)),
        Some(Summary { ticks, .. }) => (Some("icon-clock"), clock::format(ticks)),
        None => (None, messages.get("hud-clock-stopped")),
    };
    button(label, ListChoice::Item(index)).cells([
        Cell::new(players_of(file, messages), 0),
        Cell::new(time, TIME_WIDTH).with_icon(if file.has_record {
            Some("crown-icon")
        } else {
            icon
        }),
        Cell::new(file.date.clone(), DATE_WIDTH),
    ])
}

/// What the player has called it. A file may have been named by hand.
fn label_of(file: &ReplayFile) -> String {
    printable(&file.name.label, 2 * MAX_LABEL_LEN)
}

/// Its level and its mode.
fn round_of(file: &ReplayFile, messages: &Messages) -> Option<String> {
    let header = file.header.as_ref().ok()?;
    let mode = messages.mode_title(&header.activity);
    Some(tr!(messages, "replays-entry", level = messages.title(&header.title), mode = mode))
}

/// Its players, or why it cannot be played.
fn players_of(file: &ReplayFile, messages: &Messages) -> String {
    match &file.header {
        Ok(header) => messages.join("list-items", &header.players),
        Err(cause) => super::capitalise(&unplayable_text(cause, messages)),
    }
}

/// Reads a replay to play it. The error is a sentence.
pub(super) fn watch(path: &Path, messages: &Messages) -> Result<Box<Replay>, String> {
    folder::read(path).map(Box::new).map_err(|error| unplayable_sentence(&error, messages))
}

pub(super) fn unplayable_sentence(error: &Unplayable, messages: &Messages) -> String {
    tr!(messages, "replays-unplayable", cause = unplayable_text(error, messages))
}

pub(crate) fn unplayable_text(error: &Unplayable, messages: &Messages) -> String {
    match error {
        Unplayable::Foreign => messages.get("replays-error-foreign"),
        Unplayable::Later(version) => tr!(messages, "replays-error-later", version = version),
        Unplayable::Damaged(cause) => {
            tr!(messages, "replays-error-damaged", cause = messages.problem(cause))
        }
        _ => error.to_string(),
    }
}

pub(super) fn format_age(age: Duration, messages: &Messages) -> String {
    match age.as_secs() / 60 {
        0 => messages.get("replays-just-now"),
        minutes @ ..120 => tr!(messages, "replays-minutes-ago", count = minutes),
        minutes @ ..2_880 => tr!(messages, "replays-hours-ago", count = minutes / 60),
        minutes => tr!(messages, "replays-days-ago", count = minutes / 1_440),
    }
}
