//! The form for hosting a game that friends can join.

use stompede_shared::protocol::DEFAULT_PORT;
use stompede_shared::{HouseRules, Mode};

use super::capitalise;
use super::form_rows::{BotChoice, level_row, local_players_row, mode_row};
use super::rule_rows::RuleChoice;
use crate::couch::Roster;
use crate::render::gfx::ALARM;
use crate::ui::Ui;
use crate::ui::host::{Host, HostOptions};
use crate::ui::widgets::{Control, Menu, Panel, TextField, button, row};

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
    rules: RuleChoice,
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

    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        host: &dyn Host,
        roster: &mut Roster,
    ) -> Option<HostOutcome> {
        let messages = ui.messages;
        let mode = Mode::ALL[self.mode];
        let levels = host.levels(mode);
        let audiences = AUDIENCES.map(|(id, _)| messages.get(id));
        let port = TextField::new(&mut self.port, DEFAULT_PORT.to_string(), 5);
        let password = TextField::password(&mut self.password, messages.get("menu-no-password"));
        let mut rows = vec![mode_row(&mut self.mode, Mode::ALL, messages)];
        rows.extend(level_row(&mut self.level, levels, messages));
        rows.extend(self.rules.rows(mode, messages));
        rows.push(local_players_row(roster, messages));
        rows.extend(self.bots.rows(messages));
        rows.extend([
            row(messages.get("host-open-to"), Control::OneOf(&mut self.audience, audiences.into())),
            row(messages.get("host-port"), Control::Text(port, None)),
            row(messages.get("menu-password"), Control::Text(password, None)),
            button(messages.get("menu-start"), true),
            button(messages.get("menu-back"), false),
        ]);
        let panel = Panel::new(messages.get("host-heading")).notes(self.error.clone(), ALARM);
        let starts = self.menu.update(ui, panel, &mut rows, false)?;
        if !starts {
            return Some(HostOutcome::Back);
        }
        let port = match self.port.trim() {
            "" => Ok(None),
            port => port.parse().map(Some),
        };
        self.error = port.is_err().then(|| messages.get("host-bad-port"));
        let mode = Mode::ALL[self.mode];
        Some(HostOutcome::Start(HostOptions {
            mode,
            house_rules: self.rules.applied_to(HouseRules::for_menus(), mode),
            level: self.level,
            is_public: AUDIENCES[self.audience].1,
            port: port.ok()?,
            password: Some(self.password.clone()).filter(|password| !password.is_empty()),
            ..self.bots.options()
        }))
    }
}
