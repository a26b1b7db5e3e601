//! The form for joining someone's game: an address, or one of the recent ones.

use super::{LONGEST_PASSWORD, form, sentence};
use crate::Address;
use crate::window::desk::Desk;
use crate::window::field::{Field, pasted};
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::ALARM;

const LONGEST_ADDRESS: usize = 300;
const MOST_SHOWN: usize = 4;

pub(in crate::window) enum Choice {
    Join { address: Address, password: Option<String>, only_watches: bool },
    Back,
}

#[derive(Clone, Copy)]
enum Button {
    Paste,
    Join,
    Watch,
    Recent(usize),
    Back,
}

#[derive(Default)]
pub(in crate::window) struct Form {
    menu: Menu,
    address: String,
    password: String,
    error: Option<String>,
}

impl Form {
    pub(in crate::window) fn show(&mut self, desk: &mut Desk) -> Option<Choice> {
        let address =
            Field { text: &mut self.address, hint: "192.168.1.20", longest: LONGEST_ADDRESS };
        let password = Field { text: &mut self.password, hint: "None", longest: LONGEST_PASSWORD };
        let mut rows = vec![
            row("Address", Control::Text(address, Some(Button::Join))),
            row("Password", Control::Text(password, Some(Button::Join))),
            button("Paste an address", Button::Paste),
            desk.company.row(),
            button("Join", Button::Join),
            button("Watch", Button::Watch),
        ];
        let recent = desk.preferences.recent_servers.iter().take(MOST_SHOWN).enumerate();
        rows.extend(recent.map(|(index, address)| {
            let short = address.trim_start_matches("ws://").trim_end_matches("/rooms/main");
            row("Recent", Control::Button(Button::Recent(index), Some(short.into())))
        }));
        rows.push(button("Back", Button::Back));
        let notes = Vec::from_iter(self.error.as_deref().map(|error| (sentence(error), ALARM)));
        let button =
            self.menu.show(&mut desk.ui, &form("Join a game", &notes), &mut rows, Button::Back)?;
        match button {
            Button::Back => return Some(Choice::Back),
            Button::Paste => {
                self.address = stompede_shared::printable(&pasted(), LONGEST_ADDRESS);
                self.error =
                    self.address.is_empty().then(|| "there is no text on the clipboard".into());
                self.menu.focus_on(0);
                return None;
            }
            Button::Recent(index) => self.address = desk.preferences.recent_servers[index].clone(),
            Button::Join | Button::Watch => {}
        }
        let address = self.address.parse::<Address>();
        self.error = address.as_ref().err().cloned();
        let password = Some(self.password.clone()).filter(|password| !password.is_empty());
        Some(Choice::Join {
            address: address.ok()?,
            password,
            only_watches: matches!(button, Button::Watch),
        })
    }
}
