//! The house rules screen. The room's owner changes the rules, and everyone else can read them.

mod choices;
mod draft;
mod form;
mod lists;
#[cfg(test)]
mod tests;

pub(super) use form::RuleChoice;

use stompede_shared::protocol::Command;
use stompede_shared::{FreshLevels, HouseRules};

use super::{Closed, is_in_lobby, owner_name};
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};
use choices::Choice;
use draft::{Draft, value_of};
use lists::{List, ListPage};

/// The label of each of [`HouseRules::PRESETS`].
const PRESET_LABELS: [&str; 3] = ["rules-short", "rules-medium", "rules-long"];
/// A typical round, and the vote and the results that come with it.
const ROUND_SECONDS: u32 = 90;
const BREAK_SECONDS: u32 = 15;

#[derive(Clone, Copy)]
enum Action {
    Preset(&'static str),
    Open(List),
    Back,
}

#[derive(Default)]
pub(crate) struct RulesScreen {
    menu: Menu,
    draft: Draft,
    page: Option<Box<ListPage>>,
}

impl RulesScreen {
    /// What the owner changes is also remembered in `preferences`.
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        preferences: &mut Preferences,
    ) -> Option<Closed> {
        let outcome = match &mut self.page {
            Some(page) => {
                if let Some(Closed) = page.update(ui, session, &mut self.draft) {
                    self.page = None;
                }
                None
            }
            None => self.update_menu(ui, session),
        };
        let changes = self.draft.poll_changes(ui.input.elapsed, outcome.is_some());
        if !changes.is_empty() {
            for (key, value) in &changes {
                preferences.remember_rule(key, value);
            }
            session.command(Command::Rules(changes));
        }
        outcome
    }

    /// The rules with the latest changes, which the room may not have yet.
    pub(super) fn house_rules(&self, session: &Session) -> HouseRules {
        self.draft.rules(session.room()).house()
    }

    fn update_menu(&mut self, ui: &mut Ui, session: &Session) -> Option<Closed> {
        let (messages, can_edit) = (ui.messages, session.owns_the_room());
        let rules = self.draft.rules(session.room());
        let mut rows = Vec::new();
        for (&preset, label) in HouseRules::PRESETS.iter().zip(PRESET_LABELS) {
            let set = HouseRules::default().with_all([("preset", preset)]).unwrap_or_default();
            let minutes = rough_minutes(number_in(set, "rounds"), set);
            let is_chosen = rules.house().preset() == Some(preset);
            let id = if is_chosen { "rules-preset-chosen" } else { "rules-preset" };
            let text = tr!(messages, id, minutes = minutes);
            if can_edit {
                rows.push(row(
                    messages.get(label),
                    Control::Button(Action::Preset(preset), Some(text)),
                ));
            } else if is_chosen {
                rows.push(row(messages.get(label), Control::Label(text)));
            }
        }
        let list = |it: List| {
            let summary = it.summary(&rules, session, messages);
            row(it.title(messages), Control::Button(Action::Open(it), Some(summary)))
        };
        rows.extend([List::Activities, List::Levels].map(list));
        let mut choices = Choice::all(&rules);
        let is_shown =
            |it: &&mut Choice| it.key != "difficulty" || rules.fresh() != FreshLevels::Off;
        let choice_rows = choices.iter_mut().filter(is_shown).map(|it| it.row(messages));
        rows.extend(choice_rows.map(|it| if can_edit { it } else { it.read_only(messages) }));
        rows.insert(rows.len() - 1, list(List::Items));
        rows.extend([list(List::Handicap), button(messages.get("menu-back"), Action::Back)]);

        let note = match owner_name(session) {
            _ if can_edit => (!is_in_lobby(session)).then(|| messages.get("rules-restart")),
            Some(name) => Some(tr!(messages, "rules-owner-decides", name = name)),
            None => Some(messages.get("room-no-owner")),
        };
        let panel = Panel::new(messages.get("rules-heading")).notes(note, MUTED);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        for choice in &choices {
            if let Some(value) = choice.change() {
                self.draft.set(session.room(), choice.key, value);
            }
        }
        match action? {
            Action::Preset(preset) => self.draft.set(session.room(), "preset", preset),
            Action::Open(list) => self.page = Some(ListPage::new(list).into()),
            Action::Back => return Some(Closed),
        }
        None
    }
}

/// How long this many rounds take. From 10 minutes on it is rounded to 5.
pub(super) fn rough_minutes(rounds: u32, rules: HouseRules) -> u32 {
    let limit = Some(number_in(rules, "time")).filter(|&seconds| seconds > 0);
    let round = limit.unwrap_or(ROUND_SECONDS).min(ROUND_SECONDS) + BREAK_SECONDS;
    match (rounds * round).div_ceil(60) {
        minutes @ ..10 => minutes,
        minutes => (minutes + 2) / 5 * 5,
    }
}

fn number_in(rules: HouseRules, key: &str) -> u32 {
    value_of(&rules.into(), key).parse().unwrap_or(0)
}
