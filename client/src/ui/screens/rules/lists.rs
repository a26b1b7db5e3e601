//! The rules that are lists, each with a page of toggles: activities, levels, items and handicaps.

use stompede_shared::{Activity, HouseRules, RoomRules, Seat, World};

use super::draft::{Draft, value_of};
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, MUTED};
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::screens::{Closed, has_level_for, previews};
use crate::ui::widgets::{Control, Menu, Panel, Preview, button, row};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    Activities,
    Levels,
    Items,
    Handicap,
}

struct Entry {
    /// What the rule's value calls it.
    name: String,
    label: String,
    is_on: bool,
}

impl List {
    fn key(self) -> &'static str {
        match self {
            List::Activities => "activities",
            List::Levels => "levels",
            List::Items => "items",
            List::Handicap => "handicap",
        }
    }

    pub(super) fn title(self, messages: &Messages) -> String {
        messages.rule_label(self.key())
    }

    /// How much of the list is on.
    pub(super) fn summary(
        self,
        rules: &RoomRules,
        session: &Session,
        messages: &Messages,
    ) -> String {
        let entries = self.entries(rules, session, messages);
        match Vec::from_iter(entries.iter().filter(|it| it.is_on))[..] {
            [] => messages.get("rules-none"),
            [only] => only.label.clone(),
            ref on if on.len() == entries.len() => messages.get("rules-all"),
            ref on => tr!(messages, "rules-some", count = on.len(), all = entries.len()),
        }
    }

    fn entries(self, rules: &RoomRules, session: &Session, messages: &Messages) -> Vec<Entry> {
        let value = value_of(rules, self.key());
        let entry = |name: &str, label| {
            // The rule `daily` stands for a level such as `daily:2026-12-31`.
            let is_it = |it| it == name || name.split_once(':').is_some_and(|name| name.0 == it);
            let is_on = value == "all" || value.split(',').any(is_it);
            Entry { name: name.into(), label, is_on }
        };
        match self {
            List::Activities => activities(session)
                .map(|it| entry(it.name(), messages.mode_title(it.name())))
                .collect(),
            List::Levels => session
                .room()
                .levels
                .iter()
                .map(|it| entry(&it.name, messages.title(&it.title)))
                .collect(),
            List::Items => HouseRules::item_names()
                .map(|it| entry(it, tr!(messages, "rules-item", item = it)))
                .collect(),
            List::Handicap => {
                let entry = |seat: &Seat| Entry {
                    name: handicap_name(seat),
                    label: seat.name().into(),
                    is_on: rules.has_handicap(seat.id(), seat.name()),
                };
                session.world().into_iter().flat_map(World::people).map(entry).collect()
            }
        }
    }

    /// The rule's value for these entries. `None` if the rule needs at least one.
    fn value(self, entries: &[Entry]) -> Option<String> {
        let on = Vec::from_iter(entries.iter().filter(|it| it.is_on).map(|it| it.name.as_str()));
        match self {
            List::Activities | List::Levels if on.is_empty() => None,
            _ if on.is_empty() => Some("none".into()),
            List::Levels | List::Items if on.len() == entries.len() => Some("all".into()),
            _ => Some(on.join(",")),
        }
    }

    fn preview(self, index: usize, session: &mut Session, messages: &Messages) -> Option<Preview> {
        let mode = session.world().map(World::mode).unwrap_or_default();
        match self {
            List::Activities => {
                Some(previews::of_mode(activities(session).nth(index)?.name(), messages))
            }
            List::Levels => {
                let offer = session.room().levels.get(index)?.clone();
                Some(previews::of_offer(session, &offer, mode, messages))
            }
            List::Items | List::Handicap => None,
        }
    }
}

/// Those that the room has a level for.
fn activities(session: &Session) -> impl Iterator<Item = Activity> {
    Activity::for_parties().filter(|&it| has_level_for(it, session))
}

/// The player's name, which stays valid in a later room. If the rule would misread it, their seat's
/// number.
fn handicap_name(seat: &Seat) -> String {
    let name = seat.name();
    let is_ambiguous =
        name.contains(',') || name.eq_ignore_ascii_case("none") || name.parse::<i64>().is_ok();
    if is_ambiguous { seat.id().number().to_string() } else { name.into() }
}

#[derive(Clone, Copy)]
enum Action {
    SetAll(bool),
    Back,
}

pub(super) struct ListPage {
    list: List,
    menu: Menu,
    /// Everything is off in a list that needs an entry. The room keeps its old value meanwhile.
    is_emptied: bool,
}

impl ListPage {
    pub(super) fn new(list: List) -> ListPage {
        ListPage { list, menu: Menu::default(), is_emptied: false }
    }

    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        draft: &mut Draft,
    ) -> Option<Closed> {
        let (messages, list, can_edit) = (ui.messages, self.list, session.owns_the_room());
        let mut entries = list.entries(&draft.rules(session.room()), session, messages);
        for entry in &mut entries {
            entry.is_on &= !self.is_emptied;
        }
        let before = Vec::from_iter(entries.iter().map(|it| it.is_on));
        let focus = self.menu.focus().min(entries.len().saturating_sub(1));
        self.menu.show(list.preview(focus, session, messages));

        let toggles =
            entries.iter_mut().map(|it| row(it.label.clone(), Control::Toggle(&mut it.is_on)));
        let mut rows =
            Vec::from_iter(toggles.map(|it| if can_edit { it } else { it.read_only(messages) }));
        if can_edit {
            let is_any_off = before.contains(&false) && list != List::Handicap;
            let id = if is_any_off { "rules-turn-all-on" } else { "rules-turn-all-off" };
            rows.push(button(messages.get(id), Action::SetAll(is_any_off)));
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        self.menu.pin(1 + usize::from(can_edit));
        let help = match list {
            List::Levels => Some(messages.get("rules-levels-help")),
            List::Handicap => Some(messages.get("rules-handicap-help")),
            List::Activities | List::Items => None,
        };
        // The warning takes the heading's place, so that the rows do not move.
        let panel = match self.is_emptied {
            true => Panel::new(String::new()).notes([messages.get("rules-needs-one")], ALARM),
            false => Panel::new(list.title(messages)),
        };
        let panel = panel.notes(help, MUTED);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);

        if let Some(Action::SetAll(is_on)) = action {
            for entry in &mut entries {
                entry.is_on = is_on;
            }
        }
        if !entries.iter().map(|it| it.is_on).eq(before) {
            let value = list.value(&entries);
            self.is_emptied = value.is_none();
            if let Some(value) = value {
                draft.set(session.room(), list.key(), &value);
            }
        }
        matches!(action, Some(Action::Back)).then_some(Closed)
    }
}
