//! The form for a game against computer players.

use macroquad::color::WHITE;
use stompede_shared::{HouseRules, Mode};

use super::form_rows::{BotChoice, level_row, local_players_row};
use super::host::HostOutcome;
use super::previews;
use super::rules::RuleChoice;
use crate::couch::Roster;
use crate::render::gfx::MUTED;
use crate::ui::Ui;
use crate::ui::host::{Host, HostOptions};
use crate::ui::widgets::{FormChoice, Menu, Panel, button};

pub(crate) struct BotSetupScreen {
    menu: Menu,
    level: usize,
    bots: BotChoice,
    rules: RuleChoice,
}

impl Default for BotSetupScreen {
    fn default() -> BotSetupScreen {
        BotSetupScreen {
            menu: Menu::default(),
            level: 0,
            bots: BotChoice::THREE,
            rules: RuleChoice::default(),
        }
    }
}

impl BotSetupScreen {
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        mode: Mode,
        host: &dyn Host,
        roster: &mut Roster,
        player: &str,
    ) -> Option<HostOutcome> {
        let messages = ui.messages;
        let level = previews::of_hosted_level(host, mode, self.level, player, ui);
        let line = level.as_ref().and_then(|_| previews::mode_line(mode.name(), messages));
        self.menu.show(level.unwrap_or_else(|| previews::of_mode(mode.name(), messages)));
        let mut rows = vec![
            button(messages.get("menu-start"), FormChoice::Submit),
            local_players_row(roster, messages),
        ];
        rows.extend(self.bots.rows(messages));
        rows.extend(level_row(&mut self.level, host.levels(mode), messages));
        rows.extend(self.rules.rows(mode, messages));
        rows.push(button(messages.get("menu-back"), FormChoice::Back));
        let panel = Panel::new(messages.mode_title(mode.name()))
            .notes(line, WHITE)
            .notes([messages.get("bots-more-can-join")], MUTED);
        if self.menu.update(ui, panel, &mut rows, FormChoice::Back)? == FormChoice::Back {
            return Some(HostOutcome::Back);
        }
        let house_rules = self.rules.applied_to(HouseRules::for_menus(), mode);
        let options = HostOptions { mode, house_rules, level: self.level, ..self.bots.options() };
        Some(HostOutcome::Start(options))
    }
}
