//! The list of everyone in the room, and a menu for each person: watch, mute, kick or ban.

use stompede_shared::protocol::{Command, GuestId};
use stompede_shared::{Seat, SeatId};

use crate::messages::{Messages, tr};
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

pub(crate) enum PeopleOutcome {
    Back,
    Chat,
    Watch(SeatId),
}

#[derive(Clone, Copy)]
enum ListAction {
    Chat,
    Select(GuestId),
    Back,
}

#[derive(Clone, Copy)]
enum PersonAction {
    Watch(SeatId),
    Kick,
    Ban,
    Back,
}

#[derive(Default)]
pub(crate) struct PeopleScreen {
    menu: Menu,
    /// The person is held by id and not by row, so that a change in the list cannot redirect a kick.
    selected: Option<(GuestId, Menu)>,
}

struct Person {
    id: GuestId,
    name: String,
    label: String,
    roles: String,
    is_local: bool,
}

impl PeopleScreen {
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        mutes_all: &mut bool,
    ) -> Option<PeopleOutcome> {
        let messages = ui.messages;
        let everyone = everyone(session, messages);
        if let Some((id, menu)) = &mut self.selected
            && let Some(person) = everyone.iter().find(|person| person.id == *id)
        {
            let action = person.update_menu(ui, menu, session)?;
            self.selected = None;
            match action {
                PersonAction::Watch(seat) => return Some(PeopleOutcome::Watch(seat)),
                PersonAction::Kick => session.command(Command::Kick(person.id)),
                PersonAction::Ban => session.command(Command::Ban(person.id)),
                PersonAction::Back => {}
            }
            return None;
        }
        self.selected = None;

        let mut rows = vec![
            button(messages.get("people-chat"), ListAction::Chat),
            row(messages.get("people-mute-all"), Control::Toggle(mutes_all)),
        ];
        for Person { id, label, roles, .. } in everyone {
            rows.push(row(label, Control::Button(ListAction::Select(id), Some(roles))));
        }
        rows.push(button(messages.get("menu-back"), ListAction::Back));
        let panel = Panel::new(messages.get("people-heading"));
        match self.menu.update(ui, panel, &mut rows, ListAction::Back)? {
            ListAction::Chat => return Some(PeopleOutcome::Chat),
            ListAction::Select(id) => self.selected = Some((id, Menu::default())),
            ListAction::Back => return Some(PeopleOutcome::Back),
        }
        None
    }
}

impl Person {
    fn update_menu(
        &self,
        ui: &mut Ui,
        menu: &mut Menu,
        session: &mut Session,
    ) -> Option<PersonAction> {
        let messages = ui.messages;
        let mut is_muted = session.has_muted(self.id);
        let mut rows = Vec::new();
        if let Some(seat) = self.id.seat()
            && session.seat().is_none()
        {
            rows.push(button(messages.get("menu-watch"), PersonAction::Watch(seat)));
        }
        if !self.is_local {
            rows.push(row(messages.get("people-mute"), Control::Toggle(&mut is_muted)));
        }
        if session.owns_the_room() && !self.is_local {
            let naming = |id| tr!(messages, id, name = &self.name);
            rows.extend([
                button(messages.get("people-kick"), PersonAction::Kick).confirmed(
                    naming("people-kick-question"),
                    messages.get("people-kick-consequence"),
                ),
                button(messages.get("people-ban"), PersonAction::Ban).confirmed(
                    naming("people-ban-question"),
                    messages.get("people-ban-consequence"),
                ),
            ]);
        }
        rows.push(button(messages.get("menu-back"), PersonAction::Back));
        let roles = Some(self.roles.clone()).filter(|roles| !roles.is_empty());
        let panel = Panel::new(self.label.clone()).notes(roles, MUTED);
        let action = menu.update(ui, panel, &mut rows, PersonAction::Back);
        session.mute(self.id, is_muted);
        action
    }
}

/// The players, and then the spectators.
fn everyone(session: &Session, messages: &Messages) -> Vec<Person> {
    let person = |id: GuestId, name: &str, seat: Option<&Seat>| {
        let is_local = id.seat().is_some_and(|it| session.couch().contains(it));
        let roles = [
            (is_local, "people-you"),
            (seat.is_some() && session.room().owner == id.seat(), "people-owner"),
            (seat.is_none(), "people-watching"),
            (seat.is_some_and(|seat| seat.is_bot()), "people-computer"),
            (seat.is_some_and(|seat| seat.is_away()), "people-away"),
            (seat.is_some_and(|seat| seat.is_idle()), "people-idle"),
            (session.has_muted(id), "people-muted"),
        ];
        let roles = roles.into_iter().filter(|(has, _)| *has).map(|(_, role)| messages.get(role));
        let label = tr!(messages, "people-entry", number = id.to_string(), name = name);
        Person { id, name: name.into(), label, roles: messages.join("list-items", roles), is_local }
    };
    let seats = session.world().into_iter().flat_map(|world| world.seats());
    let players = seats.map(|seat| person(seat.id().into(), seat.name(), Some(seat)));
    let spectators = session.room().spectators.iter().map(|(id, name)| person(*id, name, None));
    players.chain(spectators).collect()
}
