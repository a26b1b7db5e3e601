//! The form for hosting a game that friends can join.

use stompede_shared::Mode;
use stompede_shared::protocol::DEFAULT_PORT;

use super::form_rows::{BotChoice, level_row, local_players_row, mode_row};
use super::rules::RuleChoice;
use super::{capitalise, previews};
use crate::couch::Roster;
use crate::render::gfx::ALARM;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::host::{Host, HostOptions};
use crate::ui::widgets::{Control, FormChoice, Menu, Panel, TextField, button, row};

const MODE_ROW: usize = 0;
/// The label of each choice of who can join, and whether the game is then public.
const AUDIENCES: [(&str, bool); 2] = [("host-network", true), ("host-this-machine", false)];

#[derive(Debug)]
pub(crate) enum HostOutcome {
    Start(HostOptions),
    Back,
}

#[derive(Default)]
pub(crate) struct HostScreen {
    menu: Menu,
    mode: usize,
    level: usize,
    bots: BotChoice,
    audience: usize,
    port: String,
    password: String,
    error: Option<String>,
}

impl HostScreen {
    /// Shows why the server could not start.
    pub(crate) fn show_error(&mut self, error: &str) {
        self.error = Some(capitalise(error));
    }

    /// Sets the mode, and the index of the first level among that mode's.
    pub(crate) fn choose(&mut self, mode: Mode, level: usize) {
        self.mode = Mode::ALL.iter().position(|&it| it == mode).unwrap_or(0);
        (self.level, self.menu) = (level, Menu::default());
        self.menu.focus_on(MODE_ROW + 1);
    }

    /// The game gets the house rules that `preferences` remembers, two of which the form can change.
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        host: &dyn Host,
        roster: &mut Roster,
        preferences: &mut Preferences,
        player: &str,
    ) -> Option<HostOutcome> {
        let messages = ui.messages;
        let mode = Mode::ALL[self.mode];
        let levels = host.levels(mode);
        let level = previews::of_hosted_level(host, mode, self.level, player, ui);
        let level = level.filter(|_| self.menu.focus() != MODE_ROW);
        self.menu.show(level.unwrap_or_else(|| previews::of_mode(mode.name(), messages)));
        let remembered = preferences.room_rules().house();
        let mut rules = RuleChoice::in_room(mode, remembered);
        let audiences = AUDIENCES.map(|(id, _)| messages.get(id));
        let port = TextField::new(&mut self.port, DEFAULT_PORT.to_string(), 5);
        let password = TextField::password(&mut self.password, messages.get("menu-no-password"));
        let mut rows = vec![mode_row(&mut self.mode, Mode::ALL, messages)];
        rows.extend(level_row(&mut self.level, levels, messages));
        rows.extend(rules.rows(mode, messages));
        rows.push(local_players_row(roster, messages));
        rows.extend(self.bots.rows(messages));
        rows.extend([
            row(messages.get("host-open-to"), Control::OneOf(&mut self.audience, audiences.into())),
            row(messages.get("host-port"), Control::Text(port, None)),
            row(messages.get("menu-password"), Control::Text(password, None)),
            button(messages.get("menu-start"), FormChoice::Submit),
            button(messages.get("menu-back"), FormChoice::Back),
        ]);
        let panel = Panel::new(messages.get("host-heading")).notes(self.error.clone(), ALARM);
        self.menu.pin(2);
        let choice = self.menu.update(ui, panel, &mut rows, FormChoice::Back);
        for (key, value) in rules.changes_to(remembered, mode) {
            preferences.remember_rule(key, &value);
        }
        if choice? == FormChoice::Back {
            return Some(HostOutcome::Back);
        }
        let port = match self.port.trim() {
            "" => Ok(None),
            port => port.parse().map(Some),
        };
        self.error = port.is_err().then(|| messages.get("host-bad-port"));
        let rules = preferences.room_rules();
        Some(HostOutcome::Start(HostOptions {
            mode: Mode::ALL[self.mode],
            house_rules: rules.house(),
            rules: rules.entries().map(|(key, value)| (key.into(), value)).collect(),
            has_lobby: true,
            level: self.level,
            is_public: AUDIENCES[self.audience].1,
            port: port.ok()?,
            password: Some(self.password.clone()).filter(|password| !password.is_empty()),
            ..self.bots.options()
        }))
    }
}
