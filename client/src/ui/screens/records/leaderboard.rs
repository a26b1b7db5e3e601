//! One level's ten best times, and what can be done with each: watch it, or race it.

use std::sync::Arc;

use stompede_shared::Level;
use stompede_shared::protocol::Ghost;

use super::timed_level::{TimedLevel, is_race};
use super::{PANEL_WIDTH, RecordsOutcome};
use crate::discovery::ReplayLink;
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, MUTED};
use crate::render::hud::clock::format_exact;
use crate::transport::Address;
use crate::ui::screens::replays::watch;
use crate::ui::screens::trial::{Course, medal_cell};
use crate::ui::widgets::{
    Cell, Control, ListChoice, Menu, Panel, Picture, Preview, button, offered_buttons, row,
};
use crate::ui::{Host, RecordRow, Ui};

#[derive(Clone, Copy)]
enum Action {
    Watch,
    CopyLink,
    Race,
    Back,
}

pub(super) struct LeaderboardPage {
    menu: Menu,
    picture: Option<Arc<Level>>,
    board: usize,
    /// The index of the run that is open, and its menu.
    run: Option<(usize, Menu)>,
    error: Option<String>,
    /// If the times are a server's, each replay's path is its id there.
    server: Option<Address>,
}

impl LeaderboardPage {
    pub(super) fn new(level: &TimedLevel, server: Option<Address>) -> LeaderboardPage {
        let picture = match &level.course {
            Some(Course::Generated(seed)) => Some(seed.level().into()),
            _ => level.level.clone(),
        };
        let mut menu = Menu::default();
        menu.focus_on(usize::from(level.boards.len() == 1));
        LeaderboardPage { menu, picture, board: 0, run: None, error: None, server }
    }

    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        level: &TimedLevel,
        host: &dyn Host,
        player: &str,
    ) -> Option<RecordsOutcome> {
        if self.run.is_some() {
            return self.update_run(ui, level, host);
        }
        let (messages, runs) = (ui.messages, &level.boards[self.board]);
        let modes = Vec::from_iter(level.boards.iter().map(|it| board_title(&it[0], messages)));
        let mode = row(messages.get("menu-mode"), Control::OneOf(&mut self.board, modes));
        let mut rows = vec![if level.boards.len() > 1 { mode } else { mode.read_only(messages) }];
        rows.extend(runs.iter().enumerate().map(|(index, run)| {
            let label = tr!(messages, "records-run", place = index + 1, name = &run.name);
            let own = match run.name == player {
                true => Cell::new(messages.get("records-you"), 0).with_icon(Some("marker")),
                false => Cell::new(String::new(), 0),
            };
            button(label, ListChoice::Item(index))
                .cells([own, medal_cell(run.ticks, level.medal_times(run))])
        }));
        rows.push(button(messages.get("menu-back"), ListChoice::Back));
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(level.title.clone()) };
        let ListChoice::Item(index) = self.menu.update(ui, panel, &mut rows, ListChoice::Back)?
        else {
            return Some(RecordsOutcome::Back);
        };
        // The mode may have been changed in the same frame.
        self.run = (index < level.boards[self.board].len()).then(|| (index, Menu::default()));
        None
    }

    fn update_run(
        &mut self,
        ui: &mut Ui,
        level: &TimedLevel,
        host: &dyn Host,
    ) -> Option<RecordsOutcome> {
        let (messages, (index, menu)) = (ui.messages, self.run.as_mut()?);
        let run = &level.boards[self.board][*index];
        let place = tr!(messages, "records-run", place = *index + 1, name = &run.name);
        menu.show(Preview {
            picture: Picture::Level(self.picture.clone()),
            mode: None,
            title: format_exact(run.ticks),
            notes: vec![place, level.title.clone(), board_title(run, messages)],
        });
        let is_own = self.server.is_none();
        let link = self.server.clone().zip(run.replay.as_ref());
        let link = link.map(|(server, id)| ReplayLink::new(server, &id.to_string_lossy()));
        let no_replay = if is_own { "records-no-replay" } else { "records-replay-private" };
        let race = if is_own && is_race(run) { "records-race" } else { "records-try" };
        let offered = [
            (run.replay.is_some(), "menu-watch", Action::Watch),
            (link.is_some(), "records-copy-link", Action::CopyLink),
            (level.course.is_some(), race, Action::Race),
            (true, "menu-back", Action::Back),
        ];
        let mut rows = offered_buttons(messages, offered);
        let panel = Panel::new(String::new())
            .notes(self.error.clone(), ALARM)
            .notes(run.replay.is_none().then(|| messages.get(no_replay)), MUTED)
            .notes(
                (is_own && level.course.is_none()).then(|| messages.get("records-no-level")),
                MUTED,
            );
        let action = menu.update(ui, panel, &mut rows, Action::Back)?;
        self.error = None;
        match action {
            Action::Watch if !is_own => link.map(RecordsOutcome::Download),
            Action::CopyLink => {
                ui.copy(&link?.url(), "invite-link-copied");
                None
            }
            Action::Watch => {
                let replay = watch(run.replay.as_ref()?, messages);
                self.error = replay.as_ref().err().cloned();
                replay.ok().map(RecordsOutcome::Watch)
            }
            Action::Race => {
                let ghost =
                    host.ghost_of(run).filter(|_| is_own).and_then(|frame| Ghost::decode(&frame));
                Some(RecordsOutcome::Race(level.course?, ghost))
            }
            Action::Back => {
                self.run = None;
                None
            }
        }
    }
}

fn board_title(run: &RecordRow, messages: &Messages) -> String {
    if is_race(run) {
        messages.get("records-race-board")
    } else {
        messages.mode_title(&run.activity)
    }
}
