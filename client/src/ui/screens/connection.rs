//! The screens that show the state of the connection: connecting, and why it failed or ended.

use macroquad::color::WHITE;

use super::{Closed, capitalise, describe};
use crate::messages::tr;
use crate::notices::WithNotice;
use crate::render::gfx::ALARM;
use crate::session::{Session, Status};
use crate::transport::Address;
use crate::ui::Ui;
use crate::ui::widgets::{Control, FormChoice, Menu, Panel, TextField, button, row};

const MAX_UNSENT_LINES: usize = 3;

pub(crate) struct ConnectingScreen {
    menu: Menu,
}

impl ConnectingScreen {
    pub(crate) fn new() -> ConnectingScreen {
        ConnectingScreen { menu: Menu::guarded() }
    }

    /// It closes if the player cancels.
    pub(crate) fn update(&mut self, ui: &mut Ui, address: &Address) -> Option<Closed> {
        let messages = ui.messages;
        let panel = Panel::new(messages.get("connection-joining"))
            .notes([describe(address, messages)], WHITE);
        self.menu.update(ui, panel, &mut [button(messages.get("menu-cancel"), Closed)], Closed)
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum ErrorOutcome {
    /// Holds the password that was typed, if the server asked for one.
    Retry(Option<String>),
    Leave,
}

/// Shows why a session has ended, and offers to try again.
pub(crate) struct ErrorScreen {
    pub(crate) status: WithNotice<Status>,
    /// The text of the password field, which is only there if the server asked for a password.
    password: Option<String>,
    /// Chat lines that the server never confirmed.
    unsent: Vec<String>,
    menu: Menu,
}

impl ErrorScreen {
    pub(crate) fn new(status: WithNotice<Status>, session: &Session) -> ErrorScreen {
        ErrorScreen {
            menu: if matches!(status.value, Status::Lost(_)) {
                Menu::guarded()
            } else {
                Menu::default()
            },
            status,
            password: session.wants_a_password().then(String::new),
            unsent: session.pending_chat().take(MAX_UNSENT_LINES).map(String::from).collect(),
        }
    }

    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<ErrorOutcome> {
        let messages = ui.messages;
        let (heading, reason) = match &self.status.value {
            Status::Unreachable(reason) => ("connection-unreachable", reason),
            Status::Refused(reason) => ("connection-refused", reason),
            Status::Lost(reason) => ("connection-lost", reason),
            Status::Joining | Status::Playing | Status::Reconnecting(_) => return None,
        };
        let mut rows = Vec::new();
        if let Some(password) = &mut self.password {
            let field = TextField::password(password, String::new());
            rows.push(row(
                messages.get("menu-password"),
                Control::Text(field, Some(FormChoice::Submit)),
            ));
        }
        rows.extend([
            button(messages.get("connection-retry"), FormChoice::Submit),
            button(messages.get("menu-leave"), FormChoice::Back),
        ]);
        let unsent = self.unsent.iter().map(|text| tr!(messages, "connection-unsent", text = text));
        let panel = Panel::new(messages.get(heading))
            .notes([capitalise(&messages.notice(self.status.notice.as_ref(), reason))], WHITE)
            .notes(unsent, ALARM);
        Some(match self.menu.update(ui, panel, &mut rows, FormChoice::Back)? {
            FormChoice::Submit => ErrorOutcome::Retry(self.password.clone()),
            FormChoice::Back => ErrorOutcome::Leave,
        })
    }
}
