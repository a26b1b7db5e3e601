//! What is shown while there is no game to show: joining, and why that failed.

use macroquad::color::WHITE;

use super::{LONGEST_PASSWORD, form, sentence};
use crate::window::desk::Desk;
use crate::window::field::Field;
use crate::window::menu::{Control, Menu, button, row};
use crate::{Address, Session, Status};

/// True if the player gives up.
pub(in crate::window) fn waiting(desk: &mut Desk, address: &Address) -> bool {
    let notes = [(address.to_string(), WHITE)];
    Menu::default()
        .show(&mut desk.ui, &form("Joining", &notes), &mut [button("Cancel", ())], ())
        .is_some()
}

/// Why a session has ended, and the way to mend it.
pub(in crate::window) struct Trouble {
    pub(in crate::window) status: Status,
    /// As typed so far, if it is what was missing.
    pub(in crate::window) password: Option<String>,
    menu: Menu,
}

impl Trouble {
    pub(in crate::window) fn of(session: &Session) -> Trouble {
        let password = session.wants_a_password().then(String::new);
        Trouble { status: session.status().clone(), password, menu: Menu::default() }
    }

    /// Gives whether to try again.
    pub(in crate::window) fn show(&mut self, desk: &mut Desk) -> Option<bool> {
        let (heading, reason) = match &self.status {
            Status::Unreachable(reason) => ("Could not connect", reason),
            Status::Refused(reason) => ("The server said no", reason),
            Status::Lost(reason) => ("Disconnected", reason),
            Status::Joining | Status::Playing | Status::Reconnecting(_) => return None,
        };
        let field =
            self.password.as_mut().map(|text| Field { text, hint: "", longest: LONGEST_PASSWORD });
        let mut rows =
            Vec::from_iter(field.map(|it| row("Password", Control::Text(it, Some(true)))));
        rows.extend([button("Try again", true), button("Leave", false)]);
        self.menu.show(&mut desk.ui, &form(heading, &[(sentence(reason), WHITE)]), &mut rows, false)
    }
}
