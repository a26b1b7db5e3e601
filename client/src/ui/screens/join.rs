//! The form for joining a game: by its address or an invite code, from a list of rooms, or from the recent servers.

use stompede_shared::editing::{CodeError, Document, LevelCode};
use stompede_shared::printable;

use super::form_rows::local_players_row;
use super::server_browser::{BrowserOutcome, ServerBrowser};
use super::{read_code, sentence};
use crate::couch::Roster;
use crate::discovery::{Discovery, ServerRecords, server_of_page};
use crate::input::UiEvent;
use crate::messages::{Messages, tr};
use crate::render::gfx::ALARM;
use crate::transport::Address;
use crate::ui::Ui;
use crate::ui::join_params::JoinParams;
use crate::ui::widgets::{Control, Menu, Panel, TextField, button, row};

const MAX_ADDRESS_LEN: usize = 300;
const MAX_RECENT_ROWS: usize = 4;
const ADDRESS_ROW: usize = 0;
const PASSWORD_ROW: usize = 1;
const JOIN_ROW: usize = 6;
const INVITE_PREFIX: &str = "stompede:";

#[derive(Debug)]
pub(crate) enum JoinOutcome {
    Join(JoinParams),
    /// A level code was pasted in place of an address.
    Level(Result<Document, String>),
    Records(ServerRecords),
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Paste,
    ListRooms,
    SearchNetwork,
    Join,
    Watch,
    Recent(usize),
    Back,
}

#[derive(Default)]
pub(crate) struct JoinScreen {
    menu: Menu,
    address: String,
    password: String,
    error: Option<String>,
    browser: Option<ServerBrowser>,
    /// A page that has a server shows its rooms, until the player asks for the form.
    wants_form: bool,
    /// The last frame asked for the clipboard.
    awaits_clipboard: bool,
}

impl JoinScreen {
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        recent: &[String],
        roster: &mut Roster,
    ) -> Option<JoinOutcome> {
        let messages = ui.messages;
        if self.browser.is_none() && !self.wants_form {
            self.browser = server_of_page().map(|server| ServerBrowser::of_server(server, true));
            self.wants_form = self.browser.is_none();
        }
        if let Some(browser) = &mut self.browser {
            let outcome = browser.update(ui)?;
            return self.leave_browser(outcome, messages);
        }
        if let Some(level) = self.pasted_level(ui) {
            return Some(JoinOutcome::Level(level));
        }
        self.handle_paste(ui);
        // Outside the text fields, the shortcut does what the button does.
        let is_pasting = !ui.is_in_page
            && self.menu.focus() > PASSWORD_ROW
            && ui.events.contains(&UiEvent::Paste);
        match self.update_menu(ui, recent, roster).or(is_pasting.then_some(Action::Paste))? {
            Action::Back if server_of_page().is_some() => self.wants_form = false,
            Action::Back => return Some(JoinOutcome::Back),
            Action::Join => return self.join(false, messages),
            Action::Watch => return self.join(true, messages),
            Action::Recent(index) => {
                self.address = recent[index].clone();
                return self.join(false, messages);
            }
            Action::Paste => {
                (ui.output.wants_clipboard, self.awaits_clipboard) = (true, true);
                self.menu.focus_on(ADDRESS_ROW);
            }
            Action::ListRooms => {
                self.browser =
                    self.parse_address(messages).map(|it| ServerBrowser::of_server(it, false));
            }
            Action::SearchNetwork => {
                let discovery = Discovery::of_local_network();
                self.error = discovery
                    .as_ref()
                    .err()
                    .map(|it| tr!(messages, "join-cannot-search", cause = messages.translate(it)));
                self.browser = discovery.ok().map(ServerBrowser::new);
            }
        }
        None
    }

    fn leave_browser(
        &mut self,
        outcome: BrowserOutcome,
        messages: &Messages,
    ) -> Option<JoinOutcome> {
        self.browser.take_if(|_| !matches!(outcome, BrowserOutcome::Records(_)));
        match outcome {
            BrowserOutcome::Records(records) => return Some(JoinOutcome::Records(records)),
            BrowserOutcome::Back => return (!self.wants_form).then_some(JoinOutcome::Back),
            BrowserOutcome::AnotherServer => {}
            BrowserOutcome::Pick { address, is_locked, only_watches } => {
                self.address = address.as_typed();
                if !is_locked || !self.password.is_empty() {
                    return self.join(only_watches, messages);
                }
                self.error = Some(messages.get("join-needs-password"));
                self.menu.focus_on(PASSWORD_ROW);
            }
        }
        self.wants_form = true;
        None
    }

    /// A message that has an invite code too is taken for the invite.
    fn pasted_level(&mut self, ui: &Ui) -> Option<Result<Document, String>> {
        let text = &ui.input.clipboard;
        let is_for_address = self.awaits_clipboard || self.menu.focus() == ADDRESS_ROW;
        // A machine may be called "level", and a port is shorter than any code.
        let is_code = LevelCode::find(text) != Err(CodeError::Missing)
            && !text.contains(INVITE_PREFIX)
            && text.trim().parse::<Address>().is_err();
        (is_for_address && is_code && ui.level_folder.is_some()).then(|| {
            self.awaits_clipboard = false;
            read_code(text, ui.messages)
        })
    }

    /// Takes the clipboard after the Paste button. In the address field the shortcut pastes as in
    /// any other, unless it brings an invite code.
    fn handle_paste(&mut self, ui: &mut Ui) {
        let (input, messages) = (ui.input, ui.messages);
        if std::mem::take(&mut self.awaits_clipboard) && !self.take_code(&input.clipboard, messages)
        {
            self.address = printable(input.clipboard_line(), MAX_ADDRESS_LEN);
            self.error = self.address.is_empty().then(|| messages.get("join-empty-clipboard"));
        }
        if let Some(index) = ui.events.iter().position(|&event| event == UiEvent::Paste)
            && self.menu.focus() == ADDRESS_ROW
            && self.take_code(&input.clipboard, messages)
        {
            ui.events = &ui.events[index + 1..];
        }
    }

    /// Replaces the address with the invite code in `text`, without the words and line breaks
    /// around it, or shows at once what is wrong with it. Returns false if there is none.
    fn take_code(&mut self, text: &str, messages: &Messages) -> bool {
        match (Address::parse_with_notice(text), text.find(INVITE_PREFIX)) {
            (Ok(address), _) if address.is_invite() => {
                (self.address, self.error) = (address.as_typed(), None);
                self.menu.focus_on(JOIN_ROW);
            }
            (Err(error), Some(start)) => {
                self.address = printable(&text[start..], MAX_ADDRESS_LEN);
                self.error = Some(sentence(&error, messages));
            }
            _ => return false,
        }
        true
    }

    fn update_menu(
        &mut self,
        ui: &mut Ui,
        recent: &[String],
        roster: &mut Roster,
    ) -> Option<Action> {
        let messages = ui.messages;
        let hint = messages.get(if ui.is_in_page { "join-hint-in-page" } else { "join-hint" });
        let address = TextField::new(&mut self.address, hint, MAX_ADDRESS_LEN);
        let password = TextField::password(&mut self.password, messages.get("menu-no-password"));
        let mut rows = vec![
            row(messages.get("join-address"), Control::Text(address, Some(Action::Join))),
            row(messages.get("menu-password"), Control::Text(password, Some(Action::Join))),
        ];
        // A page can neither read the clipboard by itself nor search the network.
        rows.extend((!ui.is_in_page).then(|| button(messages.get("join-paste"), Action::Paste)));
        rows.push(button(messages.get("join-rooms"), Action::ListRooms));
        let search = || button(messages.get("join-network"), Action::SearchNetwork);
        rows.extend((!ui.is_in_page).then(search));
        rows.extend([
            local_players_row(roster, messages),
            button(messages.get("join-button"), Action::Join),
            button(messages.get("menu-watch"), Action::Watch),
        ]);
        for (index, address) in recent.iter().take(MAX_RECENT_ROWS).enumerate() {
            let short = address.parse().map_or(address.clone(), |it: Address| it.short());
            rows.push(row(
                messages.get("join-recent"),
                Control::Button(Action::Recent(index), Some(short)),
            ));
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        let panel = Panel::new(messages.get("join-heading")).notes(self.error.clone(), ALARM);
        self.menu.update(ui, panel, &mut rows, Action::Back)
    }

    /// Parses the typed address, and shows the error if it is invalid.
    fn parse_address(&mut self, messages: &Messages) -> Option<Address> {
        let address = Address::parse_with_notice(&self.address);
        self.error = address.as_ref().err().map(|error| sentence(error, messages));
        address.ok()
    }

    fn join(&mut self, only_watches: bool, messages: &Messages) -> Option<JoinOutcome> {
        let address = self.parse_address(messages)?;
        let password = Some(self.password.clone()).filter(|password| !password.is_empty());
        Some(JoinOutcome::Join(JoinParams { password, only_watches, ..JoinParams::to(address) }))
    }
}
