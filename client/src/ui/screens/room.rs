//! The room's settings, which its owner can change: the game and its house rules, the computer
//! players and the password.

use stompede_shared::protocol::{Command, Offer};
use stompede_shared::{Activity, HouseRules, Mode, World};

use super::form_rows::{level_row, mode_row};
use super::rules::{RuleChoice, RulesScreen};
use super::{
    Closed, HOUSE_RULES_VERSION, RoomLevelsOutcome, RoomLevelsScreen, has_level_for, is_in_lobby,
    owner_name, previews,
};
use crate::messages::{Messages, tr};
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, Row, TextField, button, row};

/// The form offers up to this many computer players, unless the room already has more.
const MAX_BOTS: u16 = 15;
const MODE_ROW: usize = 0;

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
    Rules,
    Bring,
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
    rules_screen: Option<Box<RulesScreen>>,
    levels_screen: Option<Box<RoomLevelsScreen>>,
}

impl RoomScreen {
    /// The form starts with the mode, the level and the rules that are being played.
    pub(crate) fn new(session: &Session) -> RoomScreen {
        let playing = session.world().map(World::mode).unwrap_or_default();
        let is_offered = |&it: &Mode| it == playing || session.server_has_rules(it.rules_version());
        let modes = Vec::from_iter(Mode::ALL.iter().copied().filter(is_offered));
        let server_bots = session.room().bots;
        RoomScreen {
            menu: Menu::default(),
            mode: modes.iter().position(|&mode| mode == playing).unwrap_or(0),
            modes,
            level: current_level(session, playing),
            rules: RuleChoice::in_room(playing, house_rules(session)),
            bots: server_bots.into(),
            server_bots,
            password: String::new(),
            rules_screen: None,
            levels_screen: None,
        }
    }

    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        preferences: &mut Preferences,
    ) -> Option<RoomOutcome> {
        if let Some(screen) = &mut self.rules_screen {
            let Closed = screen.update(ui, session, preferences)?;
            self.rules = RuleChoice::in_room(self.modes[self.mode], screen.house_rules(session));
            self.rules_screen = None;
            return None;
        }
        if let Some(screen) = &mut self.levels_screen {
            let outcome = screen.update(ui, session)?;
            self.levels_screen = None;
            return (outcome == RoomLevelsOutcome::Sent).then_some(RoomOutcome::StartedGame);
        }
        let lock =
            ui.messages.get(if session.room().is_locked { "room-locked" } else { "room-unlocked" });
        let action = match session.owns_the_room() {
            true => self.update_as_owner(ui, session, lock)?,
            false => self.update_as_guest(ui, session, lock)?,
        };
        let mode = self.modes[self.mode];
        match action {
            Action::Begin => {
                let changes = self.changed_rules(session, mode, preferences);
                if !changes.is_empty() {
                    session.command(Command::Rules(changes));
                }
                self.send_game(session);
                return Some(RoomOutcome::StartedGame);
            }
            Action::SetPassword => {}
            Action::Unlock => session.command(Command::Password(None)),
            Action::Rules => self.rules_screen = Some(Box::default()),
            Action::Bring => {
                self.send_lobby_choice(session);
                self.levels_screen = Some(Box::default());
            }
            Action::Back => {
                self.send_lobby_choice(session);
                return Some(RoomOutcome::Back);
            }
        }
        None
    }

    fn update_as_guest(&mut self, ui: &mut Ui, session: &Session, lock: String) -> Option<Action> {
        let messages = ui.messages;
        let owner = match owner_name(session) {
            Some(name) => tr!(messages, "room-owner", name = name),
            None => messages.get("room-no-owner"),
        };
        let panel = Panel::new(messages.get("room-heading")).notes([owner, lock], MUTED);
        self.menu.update(ui, panel, &mut last_rows(session, messages), Action::Back)
    }

    fn update_as_owner(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        lock: String,
    ) -> Option<Action> {
        let (messages, mode) = (ui.messages, self.modes[self.mode]);
        let offer = first_levels(session, mode).nth(self.level).cloned();
        self.menu.show(match offer.filter(|_| self.menu.focus() != MODE_ROW) {
            Some(offer) => previews::of_offer(session, &offer, mode, messages),
            None => previews::of_mode(mode.name(), messages),
        });
        let room = session.room();
        if room.bots != self.server_bots {
            (self.bots, self.server_bots) = (room.bots.into(), room.bots);
        }
        let old_bots = self.bots;
        let titles = first_levels(session, mode).map(|offer| offer.title.clone()).collect();
        let counts = (0..=room.bots.clamp(MAX_BOTS, 256)).map(|it| it.to_string()).collect();
        let password = TextField::password(&mut self.password, messages.get("room-new-password"));
        let mut rows = vec![mode_row(&mut self.mode, &self.modes, messages)];
        rows.extend(level_row(&mut self.level, titles, messages));
        if !is_in_lobby(session) {
            if session.server_has_rules(HOUSE_RULES_VERSION) {
                rows.extend(self.rules.rows(mode, messages));
            }
            rows.push(button(messages.get("room-begin"), Action::Begin).confirmed(
                messages.get("room-begin-question"),
                messages.get("room-begin-consequence"),
            ));
        } else if room.accepts_uploads {
            rows.push(button(messages.get("bring-own"), Action::Bring));
        }
        rows.push(row(messages.get("bots-count"), Control::OneOf(&mut self.bots, counts)));
        let (password_row, can_be_joined) = (rows.len(), !ui.is_in_local_game);
        let password = Control::Text(password, Some(Action::SetPassword));
        rows.extend(can_be_joined.then(|| row(messages.get("menu-password"), password)));
        if room.is_locked {
            rows.push(button(messages.get("room-unlock"), Action::Unlock));
        }
        rows.extend(last_rows(session, messages));
        let panel = Panel::new(messages.get("room-own-heading"))
            .notes(can_be_joined.then_some(lock), MUTED);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        if self.bots != old_bots {
            session.command(Command::Bots(self.bots as u16));
        }
        // The password is set as soon as the player leaves its field, by any means.
        if !self.password.is_empty() && (action.is_some() || self.menu.focus() != password_row) {
            session.command(Command::Password(Some(std::mem::take(&mut self.password))));
        }
        action
    }

    /// In the lobby the choice ends no game, and so needs no button.
    fn send_lobby_choice(&self, session: &mut Session) {
        let mode = self.modes[self.mode];
        let is_changed = session.world().map(World::mode) != Some(mode)
            || current_level(session, mode) != self.level;
        if is_changed && is_in_lobby(session) && session.owns_the_room() {
            self.send_game(session);
        }
    }

    fn send_game(&self, session: &mut Session) {
        let mode = self.modes[self.mode];
        let level = first_levels(session, mode).nth(self.level).map(|offer| offer.name.clone());
        session.command(Command::Play(Some(mode), level));
    }

    /// The rules that a game of `mode` needs the room to change. A party gets every activity that
    /// the room has a level for, unless someone has chosen its activities.
    fn changed_rules(
        &self,
        session: &Session,
        mode: Mode,
        preferences: &Preferences,
    ) -> Vec<(String, String)> {
        let old = house_rules(session);
        let mut changes = self.rules.changes_to(old, mode);
        let has_activities_of = |other: HouseRules| old.activities().eq(other.activities());
        let is_chosen = !has_activities_of(HouseRules::default())
            || has_activities_of(preferences.room_rules().house());
        if mode.has_votes() && !is_chosen {
            let all = HouseRules::for_menus().activities().filter(|&it| has_level_for(it, session));
            changes.push(("activities", Vec::from_iter(all.map(Activity::name)).join(",")));
        }
        changes.into_iter().map(|(key, value)| (key.into(), value)).collect()
    }
}

fn last_rows(session: &Session, messages: &Messages) -> Vec<Row<'static, Action>> {
    let rules = session
        .server_has_rules(HOUSE_RULES_VERSION)
        .then(|| button(messages.get("rules-heading"), Action::Rules));
    rules.into_iter().chain([button(messages.get("menu-back"), Action::Back)]).collect()
}

/// The index among [`first_levels`] of the level that is being played, or in the lobby will be.
fn current_level(session: &Session, mode: Mode) -> usize {
    let name = match is_in_lobby(session) {
        true => session.room().first_level.as_deref(),
        false => session.level().map(|level| level.name()),
    };
    first_levels(session, mode).position(|it| Some(&*it.name) == name).unwrap_or(0)
}

fn house_rules(session: &Session) -> HouseRules {
    session.world().map(World::house_rules).unwrap_or_default()
}

/// The levels that a mode can start on. There are none if its players vote on the first level, or it
/// brings its own.
fn first_levels(session: &Session, mode: Mode) -> impl Iterator<Item = &Offer> {
    let has_choice = !mode.has_votes() && !mode.has_own_levels();
    session.room().levels.iter().filter(move |it| has_choice && mode.suits(it.kind))
}
