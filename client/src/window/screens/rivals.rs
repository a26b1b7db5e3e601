//! The form for a game against computer players, and the rows of it that hosting has too.

use stompede_shared::Mode;
use stompede_shared::bots::Skill;

use super::{Choice, MODES, form};
use crate::window::Host;
use crate::window::Plan;
use crate::window::desk::Desk;
use crate::window::menu::{Control, Menu, Row, button, row};
use crate::window::view::MUTED;

const COUNTS: [u16; 7] = [0, 1, 2, 3, 5, 7, 15];
const SKILLS: [(&str, Option<Skill>); 4] = [
    ("Easy", Some(Skill::Easy)),
    ("Normal", Some(Skill::Normal)),
    ("Hard", Some(Skill::Hard)),
    ("Mixed", None),
];

/// How many computer players are chosen, and of what skill.
pub(super) struct Rivals {
    count: usize,
    skill: usize,
    count_names: [String; 7],
    skill_names: [String; 4],
}

impl Rivals {
    fn new(count: usize) -> Rivals {
        let (count_names, skill_names) =
            (COUNTS.map(|it| it.to_string()), SKILLS.map(|it| it.0.into()));

        Rivals { count, skill: 0, count_names, skill_names }
    }

    pub(super) fn rows<Choice>(&mut self) -> [Row<'_, Choice>; 2] {
        [
            row("Computer players", Control::OneOf(&mut self.count, &self.count_names)),
            row("Their skill", Control::OneOf(&mut self.skill, &self.skill_names)),
        ]
    }

    pub(super) fn plan(&self) -> Plan {
        Plan { bots: COUNTS[self.count], skill: SKILLS[self.skill].1, ..Plan::default() }
    }
}

impl Default for Rivals {
    fn default() -> Rivals {
        Rivals::new(0)
    }
}

pub(in crate::window) struct Form {
    menu: Menu,
    level: usize,
    rivals: Rivals,
}

impl Default for Form {
    fn default() -> Form {
        Form { menu: Menu::default(), level: 0, rivals: Rivals::new(3) }
    }
}

impl Form {
    pub(in crate::window) fn show(
        &mut self,
        desk: &mut Desk,
        mode: Mode,
        host: &dyn Host,
    ) -> Option<Choice> {
        let ([count, skill], levels) = (self.rivals.rows(), host.levels(mode));
        let mut rows = vec![button("Start", true), desk.company.row(), count, skill];
        rows.extend(
            first_level(&mut self.level, &levels).into_iter().chain([button("Back", false)]),
        );
        let heading = MODES.iter().find(|(_, other)| *other == mode).map_or("", |(name, _)| name);
        let notes = [("More can join during the game, with a pad's A or with F2".into(), MUTED)];
        Some(match self.menu.show(&mut desk.ui, &form(heading, &notes), &mut rows, false)? {
            true => Choice::Start(Plan { mode, level: self.level, ..self.rivals.plan() }),
            false => Choice::Back,
        })
    }
}

/// The row that chooses among these levels, if there are any to choose from.
pub(super) fn first_level<'a, Choice>(
    level: &'a mut usize,
    levels: &'a [String],
) -> Option<Row<'a, Choice>> {
    *level = Some(*level).filter(|&it| it < levels.len()).unwrap_or(0);
    (!levels.is_empty()).then(|| row("First level", Control::OneOf(level, levels)))
}
