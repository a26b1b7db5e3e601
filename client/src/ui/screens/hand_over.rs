//! The list from which a room's owner picks the next one.

use stompede_shared::protocol::Command;
use stompede_shared::{Seat, World};

use super::Closed;
use crate::messages::tr;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{ListChoice, Menu, Panel, button};

#[derive(Default)]
pub(crate) struct HandOverScreen {
    menu: Menu,
}

impl HandOverScreen {
    pub(crate) fn update(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Closed> {
        let messages = ui.messages;
        let mut rows = Vec::from_iter(candidates(session).map(|seat| {
            let label =
                tr!(messages, "people-entry", number = seat.id().number(), name = seat.name());
            let question = tr!(messages, "pause-hand-over-question", name = seat.name());
            button(label, ListChoice::Item(seat.id()))
                .confirmed(question, messages.get("pause-hand-over-consequence"))
        }));
        rows.push(button(messages.get("menu-back"), ListChoice::Back));
        let panel = Panel::new(messages.get("pause-hand-over"));
        if let ListChoice::Item(seat) = self.menu.update(ui, panel, &mut rows, ListChoice::Back)? {
            session.command(Command::HandOver(seat.into()));
        }
        Some(Closed)
    }
}

/// The people in other windows who are there to own the room.
pub(super) fn candidates(session: &Session) -> impl Iterator<Item = &Seat> {
    let is_local = |seat: &Seat| session.couch().contains(seat.id());
    let people = session.world().into_iter().flat_map(World::people);
    people.filter(move |seat| !is_local(seat) && !seat.is_away() && !seat.is_idle())
}
