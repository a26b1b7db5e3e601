//! Everyone in the room, and what can be done about each: watching, muting, kicking and banning.

use stompede_shared::SeatId;
use stompede_shared::protocol::{Command, GuestId};

use super::form;
use crate::Session;
use crate::window::desk::Desk;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::MUTED;

pub(in crate::window) enum Exit {
    Back,
    Chat,
    Watch(SeatId),
}

#[derive(Default)]
pub(in crate::window) struct People {
    menu: Menu,
    /// By number, so that a list that changes cannot turn a kick on someone else.
    chosen: Option<(GuestId, Menu)>,
}

struct Person {
    who: GuestId,
    name: String,
    roles: String,
    is_own: bool,
}

fn everyone(session: &Session) -> Vec<Person> {
    let seats = session.world().into_iter().flat_map(|world| world.seats());
    let players = seats.map(|seat| (seat.id().into(), seat.name(), Some(seat)));
    let spectators = session.room().spectators.iter().map(|(who, name)| (*who, &**name, None));
    let person = |(who, name, seat): (GuestId, &str, Option<&stompede_shared::Seat>)| {
        let is_own = session.couch().seats().any(|own| Some(own) == who.seat());
        let roles = [
            (is_own, "you"),
            (seat.is_some() && session.room().owner == who.seat(), "owner"),
            (seat.is_none(), "watching"),
            (seat.is_some_and(|seat| seat.is_bot()), "computer"),
            (seat.is_some_and(|seat| seat.is_away()), "away"),
            (session.has_muted(who), "muted"),
        ];
        let roles = Vec::from_iter(roles.into_iter().filter_map(|(has, role)| has.then_some(role)));
        Person { who, name: name.into(), roles: roles.join(", "), is_own }
    };
    players.chain(spectators).map(person).collect()
}

impl People {
    pub(in crate::window) fn show(
        &mut self,
        desk: &mut Desk,
        session: &mut Session,
    ) -> Option<Exit> {
        let everyone = everyone(session);
        if let Some((who, menu)) = &mut self.chosen
            && let Some(person) = everyone.iter().find(|person| person.who == *who)
        {
            let watched = show_one(menu, person, desk, session)?;
            self.chosen = None;
            return watched.map(Exit::Watch);
        }
        self.chosen = None;

        #[derive(Clone, Copy)]
        enum Button {
            Chat,
            Person(GuestId),
            Back,
        }
        let mut rows = vec![
            button("Read and write chat", Button::Chat),
            row("Mute everyone", Control::Toggle(&mut desk.preferences.mute_chat)),
        ];
        let people = everyone.iter().map(|Person { who, name, roles, .. }| {
            row(
                &format!("{who}. {name}"),
                Control::Button(Button::Person(*who), Some(roles.clone())),
            )
        });
        rows.extend(people);
        rows.push(button("Back", Button::Back));
        let button =
            self.menu.show(&mut desk.ui, &form("People and chat", &[]), &mut rows, Button::Back)?;
        match button {
            Button::Chat => return Some(Exit::Chat),
            Button::Person(who) => self.chosen = Some((who, Menu::default())),
            Button::Back => return Some(Exit::Back),
        }
        None
    }
}

/// Once it is left, gives whom to watch, if anyone.
fn show_one(
    menu: &mut Menu,
    person: &Person,
    desk: &mut Desk,
    session: &mut Session,
) -> Option<Option<SeatId>> {
    #[derive(Clone, Copy)]
    enum Button {
        Watch(SeatId),
        Kick,
        Ban,
        Back,
    }
    let &Person { who, is_own, .. } = person;
    let mut is_muted = session.has_muted(who);
    let watchable = who.seat().filter(|_| session.seat().is_none());
    let mut rows = Vec::from_iter(watchable.map(|seat| button("Watch", Button::Watch(seat))));
    rows.extend((!is_own).then(|| row("Mute", Control::Toggle(&mut is_muted))));
    if session.owns_the_room() && !is_own {
        rows.extend([
            button("Kick", Button::Kick).confirmed(
                &format!("Kick {}?", person.name),
                "They lose their place and score, and can join again",
            ),
            button("Ban from this room for a day", Button::Ban).confirmed(
                &format!("Ban {}?", person.name),
                "Nobody at their address can join this room for a day",
            ),
        ]);
    }
    rows.push(button("Back", Button::Back));
    let heading = format!("{who}. {}", person.name);
    let notes = Vec::from_iter((!person.roles.is_empty()).then(|| (person.roles.clone(), MUTED)));
    let button = menu.show(&mut desk.ui, &form(&heading, &notes), &mut rows, Button::Back);
    session.mute(who, is_muted);
    match button? {
        Button::Watch(seat) => return Some(Some(seat)),
        Button::Kick => session.command(Command::Kick(who)),
        Button::Ban => session.command(Command::Ban(who)),
        Button::Back => {}
    }
    Some(None)
}
