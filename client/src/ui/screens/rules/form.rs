//! The rows in which a form for starting a game sets its house rules.

use stompede_shared::{Activity, HouseRules, Mode, Team};

use crate::messages::Messages;
use crate::ui::widgets::{Control, Row, row};

/// The rules that the player has chosen. They are kept while the mode has no use for them.
pub(crate) struct RuleChoice {
    has_combat: bool,
    /// The number of teams less one, since a single team is the same as none.
    extra_teams: usize,
}

impl Default for RuleChoice {
    fn default() -> RuleChoice {
        RuleChoice { has_combat: HouseRules::for_menus().has_combat(), extra_teams: 0 }
    }
}

impl RuleChoice {
    /// Starts from the rules of a room that plays `mode`, as far as that mode uses them.
    pub(crate) fn in_room(mode: Mode, rules: HouseRules) -> RuleChoice {
        let mut choice = RuleChoice::default();
        if uses(mode, Activity::has_optional_combat) {
            choice.has_combat = rules.has_combat();
        }
        choice.extra_teams = rules.teams().clamp(1, Team::MAX) as usize - 1;
        choice
    }

    /// A row for each rule that `mode` uses.
    pub(crate) fn rows<Choice>(&mut self, mode: Mode, messages: &Messages) -> Vec<Row<'_, Choice>> {
        let mut rows = Vec::new();
        if uses(mode, Activity::has_optional_combat) {
            rows.push(row(messages.get("rules-combat"), Control::Toggle(&mut self.has_combat)));
        }
        if uses(mode, Activity::has_optional_teams) {
            let counts = (2..=Team::MAX).map(|count| count.to_string());
            let counts = [messages.get("menu-off")].into_iter().chain(counts).collect();
            rows.push(row(
                messages.get("rules-teams"),
                Control::OneOf(&mut self.extra_teams, counts),
            ));
        }
        rows
    }

    /// `rules`, with those that `mode` has a row for as they were chosen.
    pub(crate) fn applied_to(&self, rules: HouseRules, mode: Mode) -> HouseRules {
        let teams = if self.extra_teams == 0 { 0 } else { self.extra_teams + 1 };
        let combat = ("combat", self.has_combat.to_string());
        let chosen = [
            uses(mode, Activity::has_optional_combat).then_some(combat),
            uses(mode, Activity::has_optional_teams).then(|| ("teams", teams.to_string())),
        ];
        let pairs = chosen.iter().flatten().map(|(key, value)| (*key, value.as_str()));
        rules.with_all(pairs).unwrap_or(rules)
    }

    /// The entries of [`RuleChoice::applied_to`] that differ from `old`.
    pub(crate) fn changes_to(&self, old: HouseRules, mode: Mode) -> Vec<(&'static str, String)> {
        let new = self.applied_to(old, mode).entries();
        new.filter(|entry| old.entries().all(|it| it != *entry)).collect()
    }
}

fn uses(mode: Mode, rule: fn(Activity) -> bool) -> bool {
    mode.activities(&HouseRules::for_menus()).into_iter().any(rule)
}
