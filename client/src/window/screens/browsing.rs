//! A list of rooms to pick from: one server's, or those of the games on this network.

use stompede_shared::Mode;
use stompede_shared::protocol::{Listing, RoomCode};

use super::{MODES, form, sentence};
use crate::Address;
use crate::window::desk::Desk;
use crate::window::lookout::Lookout;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::panel::Panel;
use crate::window::view::{ALARM, MUTED};

pub(super) struct Pick {
    pub(super) address: Address,
    pub(super) is_locked: bool,
    pub(super) only_watches: bool,
}

pub(super) struct Browser {
    lookout: Lookout,
    menu: Menu,
    only_watches: bool,
    has_shown_rooms: bool,
}

impl Browser {
    pub(super) fn new(lookout: Lookout) -> Browser {
        let (menu, only_watches, has_shown_rooms) = Default::default();
        Browser { lookout, menu, only_watches, has_shown_rooms }
    }

    /// Once it is left, gives the room that was picked, if any.
    pub(super) fn show(&mut self, desk: &mut Desk) -> Option<Option<Pick>> {
        let is_network = self.lookout.is_on_the_network();
        let (mut found, mut notes) = (Vec::new(), Vec::new());
        for server in self.lookout.look() {
            match &server.answer {
                Some(Ok((address, rooms))) => found.extend(entries(&server.name, address, rooms)),
                Some(Err(failure)) if notes.is_empty() => {
                    notes.push((sentence(&failure.to_string()), ALARM))
                }
                _ => {}
            }
        }
        if found.is_empty() && notes.is_empty() {
            let advice = if is_network {
                "Looking. A friend can start one with \"Host a game\""
            } else {
                "Asking the server"
            };
            notes.push((advice.into(), MUTED));
        }
        if !found.is_empty() && !std::mem::replace(&mut self.has_shown_rooms, true) {
            self.menu.focus_on(0);
        }
        let rooms = found.iter().enumerate().map(|(index, it)| {
            row(&it.label, Control::Button(Some(index), Some(it.facts.clone())))
        });
        let mut rows = Vec::from_iter(rooms);
        self.menu.pin(2);
        rows.extend([
            row("Only watch", Control::Toggle(&mut self.only_watches)),
            button("Back", None),
        ]);
        let panel = Panel {
            width: 400,
            ..form(if is_network { "Games on this network" } else { "Rooms" }, &notes)
        };
        let picked = self
            .menu
            .show(&mut desk.ui, &panel, &mut rows, None)?
            .map(|index| found.swap_remove(index));
        Some(picked.map(|Entry { address, is_locked, .. }| Pick {
            address,
            is_locked,
            only_watches: self.only_watches,
        }))
    }
}

struct Entry {
    label: String,
    facts: String,
    address: Address,
    is_locked: bool,
}

/// A server with no open room still has its main one, for whoever comes first.
fn entries(server: &str, address: &Address, rooms: &[Listing]) -> Vec<Entry> {
    let entry = |code: RoomCode, facts, is_locked| {
        let label = match server {
            "" => code.to_string(),
            _ if code == RoomCode::default() => server.into(),
            _ => format!("{server}: {code}"),
        };
        Entry { label, facts, address: address.clone().in_room(code), is_locked }
    };
    let open = rooms.iter().filter_map(|room| {
        let mode = MODES.iter().find(|(_, mode)| Some(*mode) == Mode::named(&room.mode));
        let (mode, lock) =
            (mode.map_or(&*room.mode, |it| it.0), if room.locked { "Password, " } else { "" });
        let facts = format!("{lock}{}/{}, {mode}, {}", room.players, room.max_players, room.level);
        Some(entry(room.code.parse().ok()?, facts, room.locked))
    });
    let unopened =
        rooms.is_empty().then(|| entry(RoomCode::default(), "Nobody is there yet".into(), false));
    open.chain(unopened).collect()
}
