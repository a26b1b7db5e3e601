//! The room's settings, which its owner can change: the game and its house rules, the computer
//! players and the password.

use stompede_shared::protocol::{Command, Offer};
use stompede_shared::{Activity, HouseRules, Mode, World};

use super::form_rows::{level_row, mode_row};
use super::rule_rows::RuleChoice;
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, TextField, button, row};

/// The form offers up to this many computer players, unless the room already has more.
const MAX_BOTS: u16 = 15;
/// The first rules version whose servers have house rules.
const HOUSE_RULES_VERSION: u32 = 3;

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
    /// The modes that the server has, and the index of the one that the form shows.
    modes: Vec<Mode>,
    mode: usize,
    level: usize,
    rules: RuleChoice,
    /// The number of computer players that the form shows.
    bots: usize,
    /// The number that the server last reported. If that changes, it replaces `bots`.
    server_bots: u16,
    password: String,
}

impl RoomScreen {
    /// The form starts with the mode, the level and the rules that are being played.
    pub(crate) fn new(session: &Session) -> RoomScreen {
        let playing = session.world().map(World::mode).unwrap_or_default();
        let is_offered = |&it: &Mode| it == playing || session.server_has_rules(it.rules_version());
        let modes = Vec::from_iter(Mode::ALL.iter().copied().filter(is_offered));
        let name = session.level().map(|level| level.name());
        let level = first_levels(session, playing).position(|it| Some(&*it.name) == name);
        let server_bots = session.room().bots;
        RoomScreen {
            menu: Menu::default(),
            mode: modes.iter().position(|&mode| mode == playing).unwrap_or(0),
            modes,
            level: level.unwrap_or(0),
            rules: RuleChoice::in_room(playing, house_rules(session)),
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
        let (mode, old_bots) = (self.modes[self.mode], self.bots);
        let titles = first_levels(session, mode).map(|offer| offer.title.clone()).collect();
        let counts = (0..=room.bots.clamp(MAX_BOTS, 256)).map(|it| it.to_string()).collect();
        let password = TextField::password(&mut self.password, messages.get("room-new-password"));
        let mut rows = vec![mode_row(&mut self.mode, &self.modes, messages)];
        rows.extend(level_row(&mut self.level, titles, messages));
        if session.server_has_rules(HOUSE_RULES_VERSION) {
            rows.extend(self.rules.rows(mode, messages));
        }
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
                let changes = self.changed_rules(session, mode);
                if !changes.is_empty() {
                    session.command(Command::Rules(changes));
                }
                session.command(Command::Play(Some(mode), level));
                return Some(RoomOutcome::StartedGame);
            }
            Action::SetPassword => {}
            Action::Unlock => session.command(Command::Password(None)),
            Action::Back => return Some(RoomOutcome::Back),
        }
        None
    }

    /// The rules that a game of `mode` needs the room to change. A party gets every activity that
    /// the room has a level for, unless someone has chosen its activities.
    fn changed_rules(&self, session: &Session, mode: Mode) -> Vec<(String, String)> {
        let old = house_rules(session);
        let mut new = self.rules.applied_to(old, mode);
        if mode.has_votes() && old.activities().eq(HouseRules::default().activities()) {
            let levels = &session.room().levels;
            let has_level =
                |it: &Activity| levels.iter().any(|level| level.kind == it.level_kind());
            let all = HouseRules::for_menus().activities().filter(has_level);
            let all = Vec::from_iter(all.map(Activity::name)).join(",");
            new = new.with_all([("activities", all.as_str())]).unwrap_or(new);
        }
        let changed = new.entries().filter(|entry| old.entries().all(|it| it != *entry));
        changed.map(|(key, value)| (key.into(), value)).collect()
    }
}

fn house_rules(session: &Session) -> HouseRules {
    session.world().map(World::house_rules).unwrap_or_default()
}

/// The levels that a mode can start on. There are none if its players vote on the first level.
fn first_levels(session: &Session, mode: Mode) -> impl Iterator<Item = &Offer> {
    session.room().levels.iter().filter(move |it| !mode.has_votes() && mode.suits(it.kind))
}
