//! The form for a race against computer players, and the rows of it that hosting has too.

use stompede_shared::Mode;
use stompede_shared::pilot::Skill;

use super::{Choice, form};
use crate::window::Plan;
use crate::window::desk::Desk;
use crate::window::menu::{Control, Menu, Row, button, row};

const COUNTS: [u16; 7] = [0, 1, 2, 3, 5, 7, 15];
const SKILLS: [(&str, Option<Skill>); 4] = [
    ("Easy", Some(Skill::Easy)),
    ("Normal", Some(Skill::Normal)),
    ("Hard", Some(Skill::Hard)),
    ("Mixed", None),
];

/// How many computer players are chosen, and of what skill.
pub(super) struct Rivals {
    counts: &'static [u16],
    count: usize,
    skill: usize,
    count_names: Vec<String>,
    skill_names: [String; 4],
}

impl Rivals {
    fn among(counts: &'static [u16], count: usize) -> Rivals {
        let count_names = counts.iter().map(u16::to_string).collect();
        let skill_names = SKILLS.map(|(name, _)| name.into());
        Rivals { counts, count, skill: 0, count_names, skill_names }
    }

    pub(super) fn rows<Choice>(&mut self) -> [Row<'_, Choice>; 2] {
        [
            row("Computer players", Control::OneOf(&mut self.count, &self.count_names)),
            row("Their skill", Control::OneOf(&mut self.skill, &self.skill_names)),
        ]
    }

    pub(super) fn plan(&self) -> Plan {
        Plan { bots: self.counts[self.count], skill: SKILLS[self.skill].1, ..Plan::default() }
    }
}

impl Default for Rivals {
    fn default() -> Rivals {
        Rivals::among(&COUNTS, 0)
    }
}

pub(in crate::window) struct Form {
    menu: Menu,
    level: usize,
    rivals: Rivals,
}

impl Default for Form {
    fn default() -> Form {
        Form { menu: Menu::default(), level: 0, rivals: Rivals::among(&COUNTS[1..], 2) }
    }
}

impl Form {
    pub(in crate::window) fn show(&mut self, desk: &mut Desk, levels: &[String]) -> Option<Choice> {
        let [count, skill] = self.rivals.rows();
        let level = row("First level", Control::OneOf(&mut self.level, levels));
        let rows = &mut [button("Start", true), skill, count, level, button("Back", false)];
        Some(match self.menu.show(&mut desk.ui, &form("Race the computer", &[]), rows, false)? {
            true => {
                Choice::Start(Plan { mode: Mode::Race, level: self.level, ..self.rivals.plan() })
            }
            false => Choice::Back,
        })
    }
}
