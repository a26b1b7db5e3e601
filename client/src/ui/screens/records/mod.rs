//! The records screen: the levels that have best times, and the leaderboards of each.

mod leaderboard;
mod replay_download;
#[cfg(test)]
mod tests;
mod timed_level;

pub(crate) use replay_download::ReplayDownloadScreen;

use stompede_shared::generator::Seed;
use stompede_shared::protocol::Ghost;
use stompede_shared::protocol::replay::Replay;

use super::capitalise;
use super::trial::{Course, medal_cell};
use crate::discovery::{ReplayLink, ServerRecord, ServerRecords};
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, MUTED};
use crate::transport::Address;
use crate::ui::widgets::{Cell, ListChoice, Menu, Panel, button};
use crate::ui::{Host, RecordRow, Ui};
use leaderboard::LeaderboardPage;
use timed_level::TimedLevel;

/// In font pixels.
const PANEL_WIDTH: i32 = 340;

pub(crate) enum RecordsOutcome {
    Watch(Box<Replay>),
    Download(ReplayLink),
    /// Holds the ghost to race, if the run has one.
    Race(Course, Option<Ghost>),
    Back,
}

pub(crate) struct RecordsScreen {
    menu: Menu,
    /// The error is why the records cannot be read.
    levels: Result<Vec<TimedLevel>, String>,
    /// The open level's index, and its page.
    page: Option<(usize, LeaderboardPage)>,
    /// The server that the records are from, unless they are the player's own.
    server: Option<Address>,
}

impl RecordsScreen {
    pub(crate) fn new(host: &dyn Host, messages: &Messages) -> RecordsScreen {
        let levels = host
            .records()
            .map(|rows| timed_level::group(rows, &host.level_list().courses(), messages));
        RecordsScreen { menu: Menu::default(), levels, page: None, server: None }
    }

    /// `host` supplies the pictures and the time trials of the levels that it has too.
    pub(crate) fn of_server(
        from: ServerRecords,
        host: &dyn Host,
        messages: &Messages,
    ) -> RecordsScreen {
        let courses = host.level_list().courses();
        let row = |ServerRecord { level, title, hash, activity, name, ticks, replay }| {
            let course = courses.iter().position(|it| it.name() == level && it.title() == title);
            let level = if Seed::of_level(&level).is_some() { level } else { title };
            RecordRow { hash, level, course, activity, name, ticks, replay: replay.map(Into::into) }
        };
        let rows = from.records.into_iter().map(row).collect();
        let mut levels = timed_level::group(rows, &courses, messages);
        for level in levels.iter_mut().filter(|it| it.course.is_none()) {
            level.title.clone_from(&level.boards[0][0].level);
        }
        let server = Some(from.server);
        RecordsScreen { menu: Menu::default(), levels: Ok(levels), page: None, server }
    }

    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        host: &dyn Host,
        player: &str,
    ) -> Option<RecordsOutcome> {
        let (messages, levels) = (ui.messages, self.levels.as_deref().unwrap_or_default());
        if let Some((index, page)) = &mut self.page {
            let outcome = page.update(ui, &levels[*index], host, player)?;
            let RecordsOutcome::Back = outcome else { return Some(outcome) };
            self.page = None;
            return None;
        }
        let mut rows = Vec::from_iter(levels.iter().enumerate().map(|(index, level)| {
            let best = &level.boards[0][0];
            let cells =
                [name_cell(&best.name, player), medal_cell(best.ticks, level.medal_times(best))];
            let title = match level.has_race() {
                true => level.title.clone(),
                false => tr!(messages, "records-coop-only", level = &level.title),
            };
            button(title, ListChoice::Item(index)).cells(cells)
        }));
        rows.push(button(messages.get("menu-back"), ListChoice::Back));
        let is_empty = self.levels.as_ref().is_ok_and(Vec::is_empty);
        let none = if self.server.is_some() { "records-none-on-server" } else { "records-none" };
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("records-heading")) }
            .notes(self.levels.as_ref().err().map(|cause| capitalise(cause)), ALARM)
            .notes(self.levels.is_err().then(|| messages.get("records-left-alone")), MUTED)
            .notes(is_empty.then(|| messages.get(none)), MUTED);
        let ListChoice::Item(index) = self.menu.update(ui, panel, &mut rows, ListChoice::Back)?
        else {
            return Some(RecordsOutcome::Back);
        };
        self.page = Some((index, LeaderboardPage::new(&levels[index], self.server.clone())));
        None
    }
}

/// The player's own name has the marker that is over their figure in a game.
fn name_cell(name: &str, player: &str) -> Cell {
    Cell::new(name.into(), 0).with_icon((name == player).then_some("marker"))
}
