//! The screen that follows leaving a room in a browser, where the page cannot close itself.

use macroquad::color::WHITE;
use stompede_shared::Seat;

use super::describe;
use crate::settings::Settings;
use crate::transport::Address;
use crate::ui::Ui;
use crate::ui::widgets::{Control, ListChoice, Menu, Panel, TextField, button, row};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RejoinOutcome {
    Play,
    Watch,
}

#[derive(Default)]
pub(crate) struct RejoinScreen {
    menu: Menu,
}

impl RejoinScreen {
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        address: &Address,
        settings: &mut Settings,
    ) -> Option<RejoinOutcome> {
        let messages = ui.messages;
        let name = TextField::new(
            &mut settings.preferences.name,
            settings.login_name.clone(),
            Seat::MAX_NAME_LEN,
        );
        let rows = &mut [
            button(messages.get("rejoin-button"), ListChoice::Item(RejoinOutcome::Play)),
            button(messages.get("menu-watch"), ListChoice::Item(RejoinOutcome::Watch)),
            row(messages.get("menu-name"), Control::Text(name, None)),
        ];
        let panel =
            Panel::new(messages.get("rejoin-heading")).notes([describe(address, messages)], WHITE);
        match self.menu.update(ui, panel, rows, ListChoice::Back)? {
            ListChoice::Item(outcome) => Some(outcome),
            // There is no screen to go back to.
            ListChoice::Back => None,
        }
    }
}
