//! What is shown while there is no game to show: joining, and why that failed.

use macroquad::color::WHITE;

use super::{form, sentence};
use crate::window::desk::Desk;
use crate::window::field::Field;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::ALARM;
use crate::{Address, Client, Status};

const MAX_UNSENT: usize = 3;

/// True if the player gives up.
pub(in crate::window) fn waiting(menu: &mut Menu, desk: &mut Desk, address: &Address) -> bool {
    let notes = [(address.to_string(), WHITE)];
    menu.show(&mut desk.ui, &form("Joining", &notes), &mut [button("Cancel", ())], ()).is_some()
}

/// Why a session has ended, and the way to mend it.
pub(in crate::window) struct Trouble {
    pub(in crate::window) status: Status,
    /// As typed so far, if it is what was missing.
    pub(in crate::window) password: Option<String>,
    /// What became of chat lines that were on their way.
    unsent: Vec<String>,
    menu: Menu,
}

impl Trouble {
    pub(in crate::window) fn of(client: &Client) -> Trouble {
        let session = client.session();
        let password = session.wants_a_password().then(String::new);
        let status = client.status().clone();
        let menu = if matches!(status, Status::Lost(_)) { Menu::notice() } else { Menu::default() };
        let unsent = session.pending_chat().take(MAX_UNSENT).map(|it| format!("Not sent: {it}"));
        Trouble { status, password, unsent: unsent.collect(), menu }
    }

    /// Gives whether to try again.
    pub(in crate::window) fn show(&mut self, desk: &mut Desk) -> Option<bool> {
        let (heading, reason) = match &self.status {
            Status::Unreachable(reason) => ("Could not connect", reason),
            Status::Refused(reason) => ("The server said no", reason),
            Status::Lost(reason) => ("Disconnected", reason),
            Status::Joining | Status::Playing | Status::Reconnecting(_) => return None,
        };
        let field = self.password.as_mut().map(|text| Field::password(text, ""));
        let mut rows =
            Vec::from_iter(field.map(|it| row("Password", Control::Text(it, Some(true)))));
        rows.extend([button("Try again", true), button("Leave", false)]);
        let unsent = self.unsent.iter().map(|line| (line.clone(), ALARM));
        let notes = Vec::from_iter([(sentence(reason), WHITE)].into_iter().chain(unsent));
        self.menu.show(&mut desk.ui, &form(heading, &notes), &mut rows, false)
    }
}
