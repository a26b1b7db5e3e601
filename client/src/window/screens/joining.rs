//! The form for joining someone's game: by its address, from a list of rooms, or as of late.

use super::browsing::Browser;
use super::{form, sentence};
use crate::Address;
use crate::window::desk::Desk;
use crate::window::field::{Field, pasted};
use crate::window::lookout::Lookout;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::ALARM;

const MAX_ADDRESS_LEN: usize = 300;
const MAX_SHOWN: usize = 4;

pub(in crate::window) enum Choice {
    Join { address: Address, password: Option<String>, only_watches: bool },
    Back,
}

#[derive(Clone, Copy)]
enum Button {
    Paste,
    Rooms,
    Network,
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
    browser: Option<Browser>,
}

impl Form {
    pub(in crate::window) fn show(&mut self, desk: &mut Desk) -> Option<Choice> {
        if let Some(browser) = &mut self.browser {
            let pick = browser.show(desk)?;
            self.browser = None;
            let pick = pick?;
            self.address = pick.address.short();
            if pick.is_locked && self.password.is_empty() {
                self.error = Some("that room needs a password".into());
                self.menu.focus_on(1);
                return None;
            }
            return self.choice(pick.only_watches);
        }
        let address = Field::new(&mut self.address, "192.168.1.20", MAX_ADDRESS_LEN);
        let password = Field::password(&mut self.password, "None");
        let mut rows = vec![
            row("Address", Control::Text(address, Some(Button::Join))),
            row("Password", Control::Text(password, Some(Button::Join))),
            button("Paste an address", Button::Paste),
            button("Rooms at that address", Button::Rooms),
            button("Games on this network", Button::Network),
            desk.company.row(),
            button("Join", Button::Join),
            button("Watch", Button::Watch),
        ];
        let recent = desk.preferences.recent_servers.iter().take(MAX_SHOWN).enumerate();
        rows.extend(recent.map(|(index, address)| {
            let short = address.parse().map_or(address.clone(), |it: Address| it.short());
            row("Recent", Control::Button(Button::Recent(index), Some(short)))
        }));
        rows.push(button("Back", Button::Back));
        let notes = Vec::from_iter(self.error.as_deref().map(|error| (sentence(error), ALARM)));
        let button =
            self.menu.show(&mut desk.ui, &form("Join a game", &notes), &mut rows, Button::Back)?;
        match button {
            Button::Back => return Some(Choice::Back),
            Button::Paste => {
                self.address = stompede_shared::printable(&pasted(), MAX_ADDRESS_LEN);
                self.error =
                    self.address.is_empty().then(|| "there is no text on the clipboard".into());
                self.menu.focus_on(0);
                return None;
            }
            Button::Rooms => return self.browse(self.address.parse().map(Lookout::on)),
            Button::Network => return self.browse(Lookout::on_the_network()),
            Button::Recent(index) => self.address = desk.preferences.recent_servers[index].clone(),
            Button::Join | Button::Watch => {}
        }
        self.choice(matches!(button, Button::Watch))
    }

    fn browse(&mut self, lookout: Result<Lookout, String>) -> Option<Choice> {
        self.error = lookout.as_ref().err().cloned();
        self.browser = lookout.ok().map(Browser::new);
        None
    }

    fn choice(&mut self, only_watches: bool) -> Option<Choice> {
        let address = self.address.parse::<Address>();
        self.error = address.as_ref().err().cloned();
        let password = Some(self.password.clone()).filter(|password| !password.is_empty());
        Some(Choice::Join { address: address.ok()?, password, only_watches })
    }
}
