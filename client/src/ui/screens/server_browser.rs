//! The server browser: the rooms of one server, or of every game on the local network.

use stompede_shared::protocol::{Listing, RoomCode};

use crate::discovery::{Discovery, ServerRecords};
use crate::messages::{Messages, tr};
use crate::notices::WithNotice;
use crate::render::gfx::{ALARM, MUTED};
use crate::session::Status;
use crate::transport::{Address, Download};
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, offered_buttons, row};

pub(super) enum BrowserOutcome {
    Pick { address: Address, is_locked: bool, only_watches: bool },
    Records(ServerRecords),
    AnotherServer,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Pick(usize),
    Records,
    AnotherServer,
    Back,
}

struct Entry {
    label: String,
    details: String,
    address: Address,
    is_locked: bool,
}

pub(super) struct ServerBrowser {
    discovery: Discovery,
    menu: Menu,
    only_watches: bool,
    has_shown_rooms: bool,
    /// The one server that is listed, and the request for its records.
    server: Option<(Address, Download)>,
    records: Option<ServerRecords>,
    /// Whether it opened in place of the Join form, and so has a row that leads there.
    replaces_form: bool,
}

impl ServerBrowser {
    pub(super) fn new(discovery: Discovery) -> ServerBrowser {
        ServerBrowser {
            discovery,
            menu: Menu::default(),
            only_watches: false,
            has_shown_rooms: false,
            server: None,
            records: None,
            replaces_form: false,
        }
    }

    pub(super) fn of_server(server: Address, replaces_form: bool) -> ServerBrowser {
        let (discovery, records) =
            (Discovery::of_server(server.clone()), ServerRecords::download(&server));
        ServerBrowser {
            server: Some((server, records)),
            replaces_form,
            ..ServerBrowser::new(discovery)
        }
    }

    pub(super) fn update(&mut self, ui: &mut Ui) -> Option<BrowserOutcome> {
        let messages = ui.messages;
        let (heading, waiting) = if self.discovery.is_local_network() {
            ("join-network", "rooms-searching")
        } else {
            ("rooms-heading", "rooms-asking")
        };
        if let Some((server, download)) = &mut self.server
            && let Some(Ok(Some(json))) = download.poll()
        {
            self.records = ServerRecords::parse(server.clone(), &json);
        }
        let (mut found, mut error) = (Vec::new(), None);
        let default_name = match self.discovery.is_local_network() {
            true => messages.get("rooms-unnamed-server"),
            false => String::new(),
        };
        for server in self.discovery.poll() {
            match &server.response {
                Some(Ok((address, rooms))) => {
                    let name = server.name.as_ref().unwrap_or(&default_name);
                    found.extend(entries(name, address, rooms, messages))
                }
                Some(Err(status)) if error.is_none() => error = failure_text(status, messages),
                _ => {}
            }
        }
        if !found.is_empty() && !self.has_shown_rooms {
            self.has_shown_rooms = true;
            self.menu.focus_on(0);
        }
        let waiting = (found.is_empty() && error.is_none()).then(|| messages.get(waiting));
        let panel = Panel { width: 400, ..Panel::new(messages.get(heading)) }
            .notes(self.server.as_ref().map(|(it, _)| describe_server(it, messages)), MUTED)
            .notes(error, ALARM)
            .notes(waiting, MUTED);
        let mut rows = Vec::from_iter(found.iter().enumerate().map(|(index, it)| {
            row(it.label.clone(), Control::Button(Action::Pick(index), Some(it.details.clone())))
        }));
        rows.push(row(messages.get("rooms-only-watch"), Control::Toggle(&mut self.only_watches)));
        let offered = [
            (self.records.is_some(), "records-heading", Action::Records),
            (self.replaces_form, "rooms-another-server", Action::AnotherServer),
            (true, "menu-back", Action::Back),
        ];
        rows.extend(offered_buttons(messages, offered));
        self.menu.pin(2);
        Some(match self.menu.update(ui, panel, &mut rows, Action::Back)? {
            Action::Pick(index) => {
                let Entry { address, is_locked, .. } = found.swap_remove(index);
                BrowserOutcome::Pick { address, is_locked, only_watches: self.only_watches }
            }
            Action::Records => BrowserOutcome::Records(self.records.clone()?),
            Action::AnotherServer => BrowserOutcome::AnotherServer,
            Action::Back => BrowserOutcome::Back,
        })
    }
}

fn describe_server(address: &Address, messages: &Messages) -> String {
    super::describe(&address.clone().in_room(RoomCode::default()), messages)
}

pub(super) fn failure_text(status: &WithNotice<Status>, messages: &Messages) -> Option<String> {
    let (id, reason) = match &status.value {
        Status::Unreachable(reason) => ("rooms-unreachable", reason),
        Status::Refused(reason) => ("rooms-refused", reason),
        Status::Lost(reason) => ("rooms-lost", reason),
        Status::Joining | Status::Playing | Status::Reconnecting(_) => return None,
    };
    Some(tr!(messages, id, reason = messages.notice(status.notice.as_ref(), reason)))
}

/// A server with no open room is listed with its main room, which opens when someone joins.
fn entries(server: &str, address: &Address, rooms: &[Listing], messages: &Messages) -> Vec<Entry> {
    let entry = |code: RoomCode, details, is_locked| {
        let label = match server {
            "" => code.to_string(),
            _ if code == RoomCode::default() => server.into(),
            _ => tr!(messages, "rooms-on-server", server = server, code = code.to_string()),
        };
        Entry { label, details, address: address.clone().in_room(code), is_locked }
    };
    if rooms.is_empty() {
        return vec![entry(RoomCode::default(), messages.get("rooms-empty"), false)];
    }
    let open = rooms.iter().filter_map(|room| {
        let details = tr!(
            messages,
            if room.locked { "rooms-locked" } else { "rooms-open" },
            players = room.players,
            max = room.max_players,
            mode = messages.mode_title(&room.mode),
            level = messages.title(&room.level),
        );
        Some(entry(room.code.parse().ok()?, details, room.locked))
    });
    open.collect()
}
