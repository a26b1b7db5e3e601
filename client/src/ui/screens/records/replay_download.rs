//! The screen that waits for a server's replay, or says why it did not come.

use macroquad::color::WHITE;
use stompede_shared::protocol::replay::Replay;

use crate::discovery::ReplayLink;
use crate::render::gfx::ALARM;
use crate::transport::Download;
use crate::ui::Ui;
use crate::ui::screens::replays::{ReplaysOutcome, unplayable_sentence};
use crate::ui::screens::server_browser::failure_text;
use crate::ui::widgets::{FormChoice, Menu, Panel, button};

pub(crate) struct ReplayDownloadScreen {
    link: ReplayLink,
    download: Download,
    error: Option<String>,
    menu: Menu,
}

impl ReplayDownloadScreen {
    pub(crate) fn new(link: ReplayLink) -> ReplayDownloadScreen {
        ReplayDownloadScreen { download: link.download(), link, error: None, menu: Menu::default() }
    }

    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<ReplaysOutcome> {
        let messages = ui.messages;
        match self.download.poll() {
            None => {}
            Some(Ok(Some(file))) => match Replay::read(&file[..]) {
                Ok(replay) => return Some(ReplaysOutcome::Watch(replay.into())),
                Err(error) => self.error = Some(unplayable_sentence(&error, messages)),
            },
            Some(Ok(None)) => self.error = Some(messages.get("records-replay-gone")),
            Some(Err(status)) => self.error = failure_text(&status, messages),
        }
        let retry = self
            .error
            .is_some()
            .then(|| button(messages.get("connection-retry"), FormChoice::Submit));
        let mut rows = Vec::from_iter(retry);
        rows.push(button(messages.get("menu-back"), FormChoice::Back));
        let panel = Panel::new(messages.get("replays-heading"))
            .notes(self.error.is_none().then(|| messages.get("records-downloading")), WHITE)
            .notes(self.error.clone(), ALARM);
        if self.menu.update(ui, panel, &mut rows, FormChoice::Back)? == FormChoice::Back {
            return Some(ReplaysOutcome::Back);
        }
        *self = ReplayDownloadScreen::new(self.link.clone());
        None
    }
}
