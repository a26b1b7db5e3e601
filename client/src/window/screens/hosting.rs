//! The form for starting a game that friends can join.

use stompede_shared::protocol::DEFAULT_PORT;

use super::rivals::{Rivals, first_level};
use super::{Choice, MODES, form, sentence};
use crate::window::desk::Desk;
use crate::window::field::Field;
use crate::window::menu::{Control, Menu, button, row};
use crate::window::view::ALARM;
use crate::window::{Host, Plan};

const REACHES: [(&str, bool); 2] = [("The network", true), ("This machine only", false)];

#[derive(Default)]
pub(in crate::window) struct Form {
    menu: Menu,
    mode: usize,
    level: usize,
    rivals: Rivals,
    reach: usize,
    port: String,
    password: String,
    pub(in crate::window) error: Option<String>,
}

impl Form {
    pub(in crate::window) fn show(&mut self, desk: &mut Desk, host: &dyn Host) -> Option<Choice> {
        let (modes, reaches) =
            (MODES.map(|(name, _)| name.into()), REACHES.map(|(name, _)| name.into()));
        let usual_port = DEFAULT_PORT.to_string();
        let ([count, skill], levels) = (self.rivals.rows(), host.levels(MODES[self.mode].1));
        let mut rows = vec![row("Mode", Control::OneOf(&mut self.mode, &modes))];
        rows.extend(first_level(&mut self.level, &levels));
        rows.extend([
            desk.company.row(),
            count,
            skill,
            row("Open to", Control::OneOf(&mut self.reach, &reaches)),
            row("Port", Control::Text(Field::new(&mut self.port, &usual_port, 5), None)),
            row("Password", Control::Text(Field::password(&mut self.password, "None"), None)),
            button("Start", true),
            button("Back", false),
        ]);
        let notes = Vec::from_iter(self.error.as_deref().map(|error| (sentence(error), ALARM)));
        if !self.menu.show(&mut desk.ui, &form("Host a game", &notes), &mut rows, false)? {
            return Some(Choice::Back);
        }
        let port = match self.port.trim() {
            "" => Ok(None),
            port => port.parse().map(Some),
        };
        self.error = port.is_err().then(|| "a port is a number up to 65535".into());
        Some(Choice::Start(Plan {
            mode: MODES[self.mode].1,
            level: self.level,
            is_public: REACHES[self.reach].1,
            port: port.ok()?,
            password: Some(self.password.clone()).filter(|password| !password.is_empty()),
            ..self.rivals.plan()
        }))
    }
}
