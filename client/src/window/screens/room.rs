//! What a room's owner can change: the game, the computer players and the password.

use stompede_shared::protocol::Command;
use stompede_shared::{Mode, Seat, World};

use super::rivals::first_level;
use super::{MODES, form};
use crate::Session;
use crate::window::desk::Desk;
use crate::window::field::Field;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::MUTED;

const MAX_BOTS: u16 = 15;

#[derive(Clone, Copy)]
enum Button {
    Begin,
    Password,
    Unlock,
    Back,
}

pub(in crate::window) struct RoomForm {
    menu: Menu,
    mode: usize,
    level: usize,
    /// As last asked for, and as the server last told it.
    bots: (usize, u16),
    password: String,
}

impl RoomForm {
    /// It opens on what is being played.
    pub(in crate::window) fn new(session: &Session) -> RoomForm {
        let playing = session.world().map(World::mode);
        let mode = MODES.iter().position(|(_, mode)| Some(*mode) == playing).unwrap_or(0);
        let name = session.level().map(|level| level.name());
        let level = levels(session, MODES[mode].1).0.iter().position(|it| Some(&**it) == name);
        let bots = (session.room().bots.into(), session.room().bots);
        RoomForm {
            menu: Menu::default(),
            mode,
            level: level.unwrap_or(0),
            bots,
            password: String::new(),
        }
    }

    /// Once it is left, gives whether a new game was begun.
    pub(in crate::window) fn show(
        &mut self,
        desk: &mut Desk,
        session: &mut Session,
    ) -> Option<bool> {
        let room = session.room();
        let lock =
            (if room.is_locked { "It has a password" } else { "It has no password" }.into(), MUTED);
        if !session.owns_the_room() {
            let owner = room.owner.and_then(|seat| session.world()?.seat(seat)).map(Seat::name);
            let owner = owner.map_or("Nobody owns this room".into(), |name| {
                format!("{name} owns this room, and can change it")
            });
            return self.menu.show(
                &mut desk.ui,
                &form("Room", &[(owner, MUTED), lock]),
                &mut [button("Back", false)],
                false,
            );
        }
        if room.bots != self.bots.1 {
            self.bots = (room.bots.into(), room.bots);
        }
        let (mode, modes) = (MODES[self.mode].1, MODES.map(|(name, _)| name.into()));
        let ((names, titles), bots) = (levels(session, mode), self.bots.0);
        let counts = Vec::from_iter((0..=room.bots.clamp(MAX_BOTS, 256)).map(|it| it.to_string()));
        let password = Field::password(&mut self.password, "A new one");
        let mut rows = vec![row("Mode", Control::OneOf(&mut self.mode, &modes))];
        rows.extend(first_level(&mut self.level, &titles));
        rows.extend([
            button("Begin that game for everyone", Button::Begin)
                .confirmed("Begin a new game?", "The one that is running ends for everyone"),
            row("Computer players", Control::OneOf(&mut self.bots.0, &counts)),
            row("Password", Control::Text(password, Some(Button::Password))),
        ]);
        let password_row = rows.len() - 1;
        rows.extend(room.is_locked.then(|| button("Take my password off", Button::Unlock)));
        rows.push(button("Back", Button::Back));
        let button =
            self.menu.show(&mut desk.ui, &form("Your room", &[lock]), &mut rows, Button::Back);
        if self.bots.0 != bots {
            session.command(Command::Bots(self.bots.0 as u16));
        }
        // A password holds as soon as its field is left, whichever way that is.
        if !self.password.is_empty() && (button.is_some() || self.menu.focus() != password_row) {
            session.command(Command::Password(Some(std::mem::take(&mut self.password))));
        }
        match button? {
            Button::Begin => {
                session.command(Command::Play(Some(mode), names.into_iter().nth(self.level)))
            }
            Button::Password => return None,
            Button::Unlock => {
                session.command(Command::Password(None));
                return None;
            }
            Button::Back => return Some(false),
        }
        Some(true)
    }
}

/// The names and the titles of those that a mode can begin on. A party votes.
fn levels(session: &Session, mode: Mode) -> (Vec<String>, Vec<String>) {
    let offers =
        session.room().levels.iter().filter(|it| mode != Mode::Party && mode.suits(it.kind));
    offers.map(|offer| (offer.name.clone(), offer.title.clone())).unzip()
}
