//! The room's settings, which its owner can change: the game, the computer players and the password.

use stompede_shared::protocol::{Command, Offer};
use stompede_shared::{Mode, World};

use super::form_rows::{level_row, mode_row};
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, TextField, button, row};

/// The form offers up to this many computer players, unless the room already has more.
const MAX_BOTS: u16 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoomOutcome {
    StartedGame,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Begin,
    SetPassword,
    Unlock,
    Back,
}

pub(crate) struct RoomScreen {
    menu: Menu,
    mode: usize,
    level: usize,
    /// The number of computer players that the form shows.
    bots: usize,
    /// The number that the server last reported. If that changes, it replaces `bots`.
    server_bots: u16,
    password: String,
}

impl RoomScreen {
    /// The form starts with the mode and the level that are being played.
    pub(crate) fn new(session: &Session) -> RoomScreen {
        let playing = session.world().map(World::mode);
        let mode = Mode::ALL.iter().position(|&mode| Some(mode) == playing).unwrap_or(0);
        let name = session.level().map(|level| level.name());
        let level = first_levels(session, Mode::ALL[mode]).position(|it| Some(&*it.name) == name);
        let server_bots = session.room().bots;
        RoomScreen {
            menu: Menu::default(),
            mode,
            level: level.unwrap_or(0),
            bots: server_bots.into(),
            server_bots,
            password: String::new(),
        }
    }

    pub(crate) fn update(&mut self, ui: &mut Ui, session: &mut Session) -> Option<RoomOutcome> {
        let lock =
            ui.messages.get(if session.room().is_locked { "room-locked" } else { "room-unlocked" });
        if session.owns_the_room() {
            return self.update_as_owner(ui, session, lock);
        }
        let messages = ui.messages;
        let owner = match session.room().owner.and_then(|seat| session.world()?.seat(seat)) {
            Some(owner) => tr!(messages, "room-owner", name = owner.name()),
            None => messages.get("room-no-owner"),
        };
        let panel = Panel::new(messages.get("room-heading")).notes([owner, lock], MUTED);
        let rows = &mut [button(messages.get("menu-back"), RoomOutcome::Back)];
        self.menu.update(ui, panel, rows, RoomOutcome::Back)
    }

    fn update_as_owner(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        lock: String,
    ) -> Option<RoomOutcome> {
        let (messages, room) = (ui.messages, session.room());
        if room.bots != self.server_bots {
            (self.bots, self.server_bots) = (room.bots.into(), room.bots);
        }
        let (mode, old_bots) = (Mode::ALL[self.mode], self.bots);
        let titles = first_levels(session, mode).map(|offer| offer.title.clone()).collect();
        let counts = (0..=room.bots.clamp(MAX_BOTS, 256)).map(|it| it.to_string()).collect();
        let password = TextField::password(&mut self.password, messages.get("room-new-password"));
        let mut rows = vec![mode_row(&mut self.mode, messages)];
        rows.extend(level_row(&mut self.level, titles, messages));
        rows.extend([
            button(messages.get("room-begin"), Action::Begin).confirmed(
                messages.get("room-begin-question"),
                messages.get("room-begin-consequence"),
            ),
            row(messages.get("bots-count"), Control::OneOf(&mut self.bots, counts)),
            row(messages.get("menu-password"), Control::Text(password, Some(Action::SetPassword))),
        ]);
        let password_row = rows.len() - 1;
        if room.is_locked {
            rows.push(button(messages.get("room-unlock"), Action::Unlock));
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        let panel = Panel::new(messages.get("room-own-heading")).notes([lock], MUTED);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        if self.bots != old_bots {
            session.command(Command::Bots(self.bots as u16));
        }
        // The password is set as soon as the player leaves its field, by any means.
        if !self.password.is_empty() && (action.is_some() || self.menu.focus() != password_row) {
            session.command(Command::Password(Some(std::mem::take(&mut self.password))));
        }
        match action? {
            Action::Begin => {
                let level =
                    first_levels(session, mode).nth(self.level).map(|offer| offer.name.clone());
                session.command(Command::Play(Some(mode), level));
                return Some(RoomOutcome::StartedGame);
            }
            Action::SetPassword => {}
            Action::Unlock => session.command(Command::Password(None)),
            Action::Back => return Some(RoomOutcome::Back),
        }
        None
    }
}

/// The levels that a mode can start on. There are none if its players vote on the first level.
fn first_levels(session: &Session, mode: Mode) -> impl Iterator<Item = &Offer> {
    session.room().levels.iter().filter(move |it| !mode.has_votes() && mode.suits(it.kind))
}
