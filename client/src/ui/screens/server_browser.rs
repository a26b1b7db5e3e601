//! The server browser: the rooms of one server, or of every game on the local network.

use stompede_shared::protocol::{Listing, RoomCode};

use crate::discovery::Discovery;
use crate::messages::{Messages, tr};
use crate::modes::mode_title;
use crate::notices::WithNotice;
use crate::render::gfx::{ALARM, MUTED};
use crate::session::Status;
use crate::transport::Address;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

pub(super) enum BrowserOutcome {
    Pick { address: Address, is_locked: bool, only_watches: bool },
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Pick(usize),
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
}

impl ServerBrowser {
    pub(super) fn new(discovery: Discovery) -> ServerBrowser {
        ServerBrowser {
            discovery,
            menu: Menu::default(),
            only_watches: false,
            has_shown_rooms: false,
        }
    }

    pub(super) fn update(&mut self, ui: &mut Ui) -> Option<BrowserOutcome> {
        let messages = ui.messages;
        let (heading, waiting) = if self.discovery.is_local_network() {
            ("join-network", "rooms-searching")
        } else {
            ("rooms-heading", "rooms-asking")
        };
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
            .notes(error, ALARM)
            .notes(waiting, MUTED);
        let mut rows = Vec::from_iter(found.iter().enumerate().map(|(index, it)| {
            row(it.label.clone(), Control::Button(Action::Pick(index), Some(it.details.clone())))
        }));
        rows.extend([
            row(messages.get("rooms-only-watch"), Control::Toggle(&mut self.only_watches)),
            button(messages.get("menu-back"), Action::Back),
        ]);
        self.menu.pin(2);
        Some(match self.menu.update(ui, panel, &mut rows, Action::Back)? {
            Action::Pick(index) => {
                let Entry { address, is_locked, .. } = found.swap_remove(index);
                BrowserOutcome::Pick { address, is_locked, only_watches: self.only_watches }
            }
            Action::Back => BrowserOutcome::Back,
        })
    }
}

fn failure_text(status: &WithNotice<Status>, messages: &Messages) -> Option<String> {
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
            mode = mode_title(&room.mode, messages),
            level = messages.title(&room.level),
        );
        Some(entry(room.code.parse().ok()?, details, room.locked))
    });
    open.collect()
}
